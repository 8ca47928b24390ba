<?xml version="1.0" encoding="UTF-8"?>
<!-- She photographs the ship. While the shutter is open, each move that it makes smears the stars on her plate,
     and at the flash the picture flies outward. Move as little as her cameras allow, and the gaps stay wide. -->
<phase spell="Plate Sign: Hold Still, Please" hp="500" seconds="30" at="192,108" bonus="650000" drop="power*2 point*14">
  <const name="copies" value="pick(5, 7, 11, 17)"/>
  <const name="stars" value="14"/>
  <still/>

  <enemy id="camera" sprite="orbit-camera" hp="110" size="15" cancel="true" score="10000" drop="point*2" hold-fire="60" explosion="death-brass">
    <attack after="70">
      <shooter direction="aim" count="pick(1, 3, 3, 5)" spread="pick(0, 70, 50, 80)" speed="pick(1.3, 1.4, 1.7, 1.9)" interval="pick(120, 100, 70, 60)" sprite="card" color="green"/>
    </attack>
  </enemy>
  <familiar enemy="camera" count="2" radius="76" radius-y="30" spin="0.8" shields="true"/>

  <!-- With her cameras broken she exposes each plate twice, and does her own aiming. -->
  <attack if="$familiars == 0">
    <shooter direction="aim" delay="40" count="pick(5, 9, 13, 19)" speed="1.3" interval="pick(110, 90, 70, 60)" sprite="card" color="green"/>
  </attack>

  <attack after="pick(70, 50, 40, 30)">
    <action label="top">
      <charge/>
      <wait>20</wait>
      <actionRef label="expose" from="$aim + 180 / $copies"/>
      <wait>24</wait>
      <sound name="enemy-fire-heavy"/>
      <signal name="flash"/>
      <shake strength="2" frames="8"/>
      <wait>pick(50, 24, 12, 1)</wait>
      <moveTo x="max(112, min($ship.x + if($ship.x > 192, -60, 60), 272))" frames="36" ease="out"/>
    </action>

    <action label="expose" takes="from">
      <var name="smear" value="0"/>
      <var name="mark" value="$ship.x"/>
      <var name="last" value="$ship.x + $ship.y"/>
      <repeat times="$stars"><action>
        <!-- The longest smear is 0.7 of the way from one copy to the next. -->
        <set name="smear" to="$smear + (0.25 + 0.45 * min(abs($ship.x + $ship.y - $last) / 10, 1)) * 360 / $copies / $stars"/>
        <set name="last" to="$ship.x + $ship.y"/>
        <actionRef label="grain" angle="$from + $smear" reach="40 + 2.2 * $loop.index + max(-12, min(($ship.x - $mark) / 4, 12))" hue="0"/>
        <if cond="$familiars == 0"><then>
          <actionRef label="grain" angle="$from - $smear / 2" reach="40 + 2.2 * $loop.index" hue="1"/>
        </then></if>
        <wait>5</wait>
      </action></repeat>
    </action>

    <!-- It is harmless until the flash. Its speed goes with its reach, so that the picture keeps its shape. -->
    <action label="grain" takes="angle reach hue">
      <shooter direction="$angle" count="$copies" radius="$reach" speed="0" sprite="pellet" color="white" collision="harmless">
        <action>
          <await signal="flash"/>
          <changeLook sprite="star" scale="0.85" color="rose lime" variant="$hue" collision="spent"/>
          <changeSpeed><speed>$reach / pick(50, 44, 38, 32)</speed><term>30</term></changeSpeed>
        </action>
      </shooter>
    </action>
  </attack>
</phase>
