<?xml version="1.0" encoding="UTF-8"?>
<!-- The Queen draws a moth as wide as the field, holds the pose, and lets it fly apart. The wings only
     scatter, but their eyes come for the ship: lure the eyes to one side, then thread the scales. -->
<phase spell="Wing Sign: Larger Than Life" hp="650" seconds="30" at="192,140" bonus="500000" drop="power*2 point*14">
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
      <actionRef label="wing"><param>70</param><param>172</param><param>66</param><param>pick(24, 42, 54, 66)</param><param>0</param></actionRef>
      <actionRef label="wing"><param>134</param><param>138</param><param>56</param><param>pick(18, 30, 42, 50)</param><param>1</param></actionRef>
      <if><cond>pick(0, 0, 1, 1)</cond><then>
        <actionRef label="wing"><param>70</param><param>152</param><param>47</param><param>pick(0, 0, 20, 36)</param><param>2</param></actionRef>
      </then></if>
      <actionRef label="eye"><param>70</param><param>116</param><param>pick(0, 0, 1, 1)</param></actionRef>
      <actionRef label="eye"><param>134</param><param>96</param><param>1</param></actionRef>
      <!-- A feeler, and the long tail of a moon moth. -->
      <repeat><times>7</times><action>
        <actionRef label="plume"><param>5 + $loop.index * $loop.index / 2</param><param>66 + 9 * $loop.index</param></actionRef>
        <actionRef label="plume"><param>152 + 7 * sin(28 * $loop.index)</param><param>130 + 9 * $loop.index</param></actionRef>
        <wait>2</wait>
      </action></repeat>
      <wait>146</wait>
    </action>

    <!-- A teardrop toward $1, $2 long and about $3 to each side, of $4 scales in colour $5. -->
    <action label="wing">
      <repeat><times>$4</times><action>
        <actionRef label="scale">
          <param>$1</param>
          <param>$2 * sin(20 + 140 * ($loop.index + 0.5) / $4) * (1 - 0.1 * sin(40 + 280 * ($loop.index + 0.5) / $4))</param>
          <param>$3 * sin(40 + 280 * ($loop.index + 0.5) / $4) * pow(sin(20 + 140 * ($loop.index + 0.5) / $4), 1.2)</param>
          <param>$5</param>
        </actionRef>
      </action></repeat>
    </action>

    <!-- A scale that settles $2 along the direction $1, and $3 to its right. Neighbours part three ways. -->
    <action label="scale">
      <fire>
        <direction type="absolute">$1 + atan2($3, $2)</direction><speed>sqrt($2 * $2 + $3 * $3) / 29.5</speed>
        <bullet sprite="scale" color="rose sky white" variant="$4">
          <actionRef label="pose">
            <param>if($4 == 1, -20, 10) + pick(30, 48, 55, 55) * ($loop.index % 3)</param><param>1 + $3 / 140 + 0.1 * $4</param>
          </actionRef>
        </bullet>
      </fire>
    </action>

    <action label="plume">
      <fire>
        <direction type="absolute">$1</direction><speed>$2 / 29.5</speed>
        <bullet sprite="rice" color="lime"><actionRef label="pose"><param>12 * $loop.index - 36</param><param>1</param></actionRef></bullet>
      </fire>
    </action>

    <!-- Settles, waits, and sweeps round by $1 degrees at $2 times the usual speed. -->
    <action label="pose">
      <changeSpeed><speed>0</speed><term>60</term></changeSpeed>
      <wait>120</wait>
      <changeSpeed><speed>$2 * pick(1.2, 1.4, 1.6, 1.9)</speed><term>50</term></changeSpeed>
      <changeDirection><direction type="relative">$1</direction><term>40</term></changeDirection>
    </action>

    <!-- An eye, $2 away toward $1, which hunts the ship if $3. From Hard on, its lashes fly with it. -->
    <action label="eye">
      <fire>
        <direction type="absolute">$1</direction><speed>$2 / 29.5</speed>
        <bullet sprite="orb" color="red"><action>
          <changeSpeed><speed>0</speed><term>60</term></changeSpeed>
          <wait>60</wait>
          <repeat><times>pick(10, 10, 8, 12)</times><action>
            <fire>
              <direction type="absolute">360 * $loop.index / pick(10, 10, 8, 12)</direction><speed>2.1</speed>
              <bulletRef label="lash"><param>$x</param><param>$y</param></bulletRef>
            </fire>
          </action></repeat>
          <wait>60</wait>
          <if><cond>$3</cond><then>
            <changeDirection><direction type="aim">0</direction><term>1</term></changeDirection>
          </then></if>
          <changeSpeed><speed>pick(1.7, 2.2, 2.6, 3.2)</speed><term>50</term></changeSpeed>
        </action></bullet>
      </fire>
    </action>

    <!-- It aims as its eye at $1,$2 does, so that the ring keeps its shape. -->
    <bullet label="lash" sprite="pellet" color="white"><action>
      <changeSpeed><speed>0</speed><term>20</term></changeSpeed>
      <wait>59</wait>
      <if><cond>pick(1, 1, 0, 0)</cond><then><vanish/></then></if>
      <changeDirection><direction type="absolute">atan2($ship.x - $1, $2 - $ship.y)</direction><term>1</term></changeDirection>
      <changeSpeed><speed>pick(1.7, 2.2, 2.6, 3.2)</speed><term>50</term></changeSpeed>
    </action></bullet>
  </pattern>
</phase>
