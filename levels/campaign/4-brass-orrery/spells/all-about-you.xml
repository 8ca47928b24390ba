<?xml version="1.0" encoding="UTF-8"?>
<!-- He throws his moons into orbit round the ship, and they follow it wherever it goes. When they chime they stop following,
     and draw a broken circle, which closes on the place where it was. Leave by a gap, early. Below half his health he throws two rings. -->
<phase spell="Heresy Sign: All About You" hp="960" seconds="38" at="192,100" bonus="700000" drop="power*2 point*14">
  <include src="../arms.xml"/>
  <familiar enemy="left-arm" offset="-58,22"/>
  <familiar enemy="right-arm" offset="58,22"/>
  <const name="moons" value="pick(5, 6, 7, 7)"/>
  <!-- The share of the circle that is drawn, and the beads in each arc. -->
  <const name="drawn" value="pick(0.36, 0.44, 0.5, 0.56)"/>
  <const name="beads" value="pick(6, 7, 7, 8)"/>
  <!-- The middle of the orbits. -->
  <var name="hub_x" value="192"/>
  <var name="hub_y" value="400"/>
  <still/>

  <enemy id="courtier" sprite="orbit-moonlet" size="9" invulnerable="true" harmless="true">
    <var name="angle" value="0"/>
    <attack>
      <action label="top" takes="from reach way">
        <set name="angle" to="$from"/>
        <actionRef label="swing" reach="$reach" by="0" frames="40"/>
        <repeat times="14"><action><actionRef label="swing" reach="$reach" by="9 * $way" frames="5"/></action></repeat>
        <repeat times="$beads"><action>
          <actionRef label="swing" reach="$reach" by="$way * $drawn * 360 / $moons / ($beads - 1)" frames="3"/>
          <shooter direction="$angle + 180" speed="0" lifetime="420" sprite="pellet" color="white" collision="harmless">
            <action>
              <wait>16</wait>
              <changeLook sprite="dot" color="magenta lime" variant="$way > 0" collision="spent"/>
              <await signal="close"/>
              <changeSpeed><speed>pick(0.8, 0.9, 1, 1.15)</speed><term>40</term></changeSpeed>
            </action>
          </shooter>
        </action></repeat>
        <!-- Home, and out at the top. -->
        <moveTo x="192" y="-60" frames="50" ease="in"/>
        <changeDirection><direction type="absolute">0</direction><term>1</term></changeDirection>
        <changeSpeed><speed>4</speed><term>1</term></changeSpeed>
        <wait>1s</wait>
      </action>

      <action label="swing" takes="reach by frames">
        <set name="angle" to="$angle + $by"/>
        <moveTo x="$hub_x + $reach * sin($angle)" y="$hub_y - $reach * cos($angle)" frames="$frames" ease="none"/>
      </action>
    </attack>
  </enemy>

  <bulletml>
    <action label="top">
      <charge/>
      <moveTo x="if($x > 192, 150, 234)" frames="40"/>
      <actionRef label="throw" reach="100" way="1"/>
      <if cond="$health &lt; 0.5"><then><actionRef label="throw" reach="150" way="-1"/></then></if>
      <repeat times="105"><action>
        <set name="hub_x" to="$ship.x"/>
        <set name="hub_y" to="$ship.y"/>
        <wait>1</wait>
      </action></repeat>
      <sound name="chime"/>
      <wait>70</wait>
      <signal name="close"/>
      <wait>pick(70, 40, 24, 10)</wait>
    </action>

    <action label="throw" takes="reach way">
      <set name="hub_x" to="$ship.x"/>
      <set name="hub_y" to="$ship.y"/>
      <repeat times="$moons"><action>
        <spawn enemy="courtier" params="360 * $loop.index / $moons; $reach; $way"/>
      </action></repeat>
    </action>
  </bulletml>

  <!-- He sulks, in long slow rays. -->
  <shooter direction="aim" delay="40" count="pick(7, 11, 15, 21)" radius="20" speed="1.2" layers="pick(2, 3, 3, 3)" speed-step="0.08"
           interval="pick(110, 84, 70, 58)" sprite="needle" color="rose"/>
</phase>
