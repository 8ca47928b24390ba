<?xml version="1.0" encoding="UTF-8"?>
<!-- The Queen draws a moth as wide as the field, holds the pose, and lets it fly apart. The wings only
     scatter, but their eyes come for the ship: lure the eyes to one side, then thread the scales. -->
<phase spell="Wing Sign: Larger Than Life" hp="650" seconds="32" at="192,140" bonus="500000" drop="power*2 point*14">
  <!-- What is thrown settles this many frames' flight away. -->
  <const name="throw" value="29.5"/>
  <const name="eye_speed" value="pick(1.4, 1.6, 2, 2.15)"/>
  <const name="lashes" value="pick(10, 10, 8, 10)"/>

  <!-- She sits for each portrait in a new place. A sitting and a flight take 220 frames. -->
  <path frames="1">192,140 192,140
    <hold frames="199"/><move frames="70" ease="in-out">184,120 172,134</move>
    <hold frames="150"/><move frames="70" ease="in-out">192,156 212,134</move>
    <hold frames="150"/><move frames="70" ease="in-out">200,120 192,140</move>
  </path>
  <attack pattern="half"/>
  <attack pattern="half" mirror="true"/>

  <pattern id="half">
    <action label="top">
      <!-- The drawing is thrown far, so she warns of it. -->
      <charge/>
      <wait>60</wait>
      <sound name="chime"/>
      <actionRef label="wing" way="70" length="172" width="66" scales="pick(22, 34, 42, 48)" hue="0"/>
      <actionRef label="wing" way="134" length="138" width="56" scales="pick(12, 18, 27, 33)" hue="1"/>
      <if cond="pick(0, 0, 1, 1)"><then>
        <actionRef label="wing" way="70" length="152" width="47" scales="pick(1, 1, 15, 18)" hue="2"/>
      </then></if>
      <actionRef label="eye" way="70" length="116" hunts="pick(0, 0, 0, 1)"/>
      <actionRef label="eye" way="134" length="96" hunts="1"/>
      <!-- A feeler, and the long tail of a moon moth. -->
      <repeat times="7">
        <actionRef label="plume" way="5 + $loop.index * $loop.index / 2" length="66 + 9 * $loop.index"/>
        <actionRef label="plume" way="152 + 7 * sin(28 * $loop.index)" length="130 + 9 * $loop.index"/>
        <wait>2</wait>
      </repeat>
      <wait>146</wait>
    </action>

    <!-- A teardrop, with about `width` to each side. -->
    <action label="wing" takes="way length width scales hue">
      <repeat times="$scales">
        <var name="arc" value="20 + 140 * ($loop.index + 0.5) / $scales"/>
        <actionRef label="scale" way="$way" hue="$hue" ahead="$length * sin($arc) * (1 - 0.1 * sin(2 * $arc))"
                   aside="$width * sin(2 * $arc) * pow(sin($arc), 1.2)"/>
      </repeat>
    </action>

    <!-- Neighbours part three ways. -->
    <action label="scale" takes="way ahead aside hue">
      <fire>
        <direction type="absolute">$way + atan2($aside, $ahead)</direction><speed>sqrt($ahead * $ahead + $aside * $aside) / $throw</speed>
        <bullet sprite="scale" color="orange yellow white" variant="$hue">
          <actionRef label="pose" sweep="if($hue == 1, -20, 10) + pick(12, 24, 34, 42) * ($loop.index % 3)" haste="1 + $aside / 140 + 0.1 * $hue"/>
        </bullet>
      </fire>
    </action>

    <action label="plume" takes="way length">
      <fire>
        <direction type="absolute">$way</direction><speed>$length / $throw</speed>
        <bullet sprite="rice" color="lime"><actionRef label="pose" sweep="12 * $loop.index - 36" haste="1"/></bullet>
      </fire>
    </action>

    <action label="settle"><changeSpeed><speed>0</speed><term>60</term></changeSpeed></action>

    <!-- Settles, waits, and sweeps round. -->
    <action label="pose" takes="sweep haste">
      <actionRef label="settle"/>
      <wait>120</wait>
      <changeSpeed><speed>$haste * pick(1.05, 1.2, 1.35, 1.5)</speed><term>50</term></changeSpeed>
      <changeDirection><direction type="relative">$sweep</direction><term>40</term></changeDirection>
    </action>

    <!-- From Hard on, an eye's lashes fly with it. -->
    <action label="eye" takes="way length hunts">
      <fire>
        <direction type="absolute">$way</direction><speed>$length / $throw</speed>
        <bullet sprite="orb" color="red"><action>
          <actionRef label="settle"/>
          <wait>60</wait>
          <repeat times="$lashes">
            <fire>
              <direction type="absolute">360 * $loop.index / $lashes</direction><speed>2.1</speed>
              <bulletRef label="lash" eye_x="$x" eye_y="$y" hunts="$hunts"/>
            </fire>
          </repeat>
          <wait>60</wait>
          <if cond="$hunts"><then><changeDirection><direction type="aim">0</direction><term>1</term></changeDirection></then></if>
          <changeSpeed><speed>$eye_speed</speed><term>50</term></changeSpeed>
        </action></bullet>
      </fire>
    </action>

    <!-- It aims as its eye does, so that the ring keeps its shape. -->
    <bullet label="lash" takes="eye_x eye_y hunts" sprite="pellet" color="white"><action>
      <changeSpeed><speed>0</speed><term>20</term></changeSpeed>
      <wait>59</wait>
      <if cond="pick(1, 1, 0, 0) or not $hunts"><then><vanish/></then></if>
      <changeDirection><direction type="absolute">atan2($ship.x - $eye_x, $eye_y - $ship.y)</direction><term>1</term></changeDirection>
      <changeSpeed><speed>$eye_speed</speed><term>50</term></changeSpeed>
    </action></bullet>
  </pattern>
</phase>
