<?xml version="1.0" encoding="UTF-8"?>
<!-- The steam hammer lines up over the ship, marks the spot and strikes. The sparks of each blow come back off the
     wall behind. Each boiler that is shot off weakens the blow; with both gone the ram hangs dead, and the frame blows off steam. -->
<library>
  <include src="warnings.xml"/>
  <const name="anvil_y" value="pick(216, 250, 272, 296)"/>
  <var name="boilers" value="2"/>
  <var name="hammer_down" value="0"/>

  <enemy id="hammer-ram" sprite="mainspring-ram" size="34" invulnerable="true">
    <attack loop="true">
      <action label="top">
        <await signal="strike"/>
        <var name="rest" value="$y"/>
        <repeat times="4"><actionRef label="warn" across="$x" down="$anvil_y - 44 * $loop.index" toward="180"/></repeat>
        <moveTo y="$rest - 12" frames="40" ease="out"/>
        <moveTo y="$anvil_y" frames="22" ease="in"/>
        <shake strength="2 + 2 * $boilers" frames="18"/>
        <sound name="enemy-fire-heavy"/>
        <actionRef label="sparks" count="pick(3, 5, 8, 12) + pick(1, 2, 3, 4) * $boilers"/>
        <wait>12</wait>
        <moveTo y="$rest" frames="44"/>
      </action>
    </attack>
  </enemy>
  <!-- They turn yellow as they rebound. -->
  <action label="sparks" takes="count">
    <shooter direction="180 + 180 / $count" count="$count" radius="18" layers="pick(1, 2, 2, 2)" speed="1.1 + 0.3 * $rank" speed-step="0.14" sprite="glint" color="white">
      <action>
        <bounce times="1" walls="bottom"/>
        <await until="$y > 436"/>
        <changeLook color="yellow"/>
      </action>
    </shooter>
  </action>

  <enemy id="hammer-boiler" sprite="mainspring-boiler" hp="130" size="20" score="10000" drop="point*4" explosion="explosion-large" cancel="true">
    <attack after="100" offset="0,26">
      <shooter direction="180 + 26 * sin($age * 1.1)" count="pick(2, 2, 3, 5)" spread="pick(70, 60, 90, 130)" speed="1.3 + 0.4 * $rank"
               interval="pick(100, 66, 38, 34)" sprite="ring" color="green"/>
    </attack>
    <attack on="death"><action label="top"><set name="boilers" to="$boilers - 1"/><shake/></action></attack>
  </enemy>
  <enemy id="hammer-whistle" sprite="mainspring-whistle" hp="40" size="12" score="4000" drop="point*2" hold-fire="72" explosion="death-brass">
    <attack after="130" offset="0,12" difficulty="normal+">
      <shooter layers="pick(2, 3, 4, 5)" speed="1.6 + 0.4 * $rank" speed-step="0.14" interval="pick(150, 150, 90, 64)" sprite="needle" color="magenta"/>
    </attack>
  </enemy>
  <!-- The cylinder is a part only so that it is drawn over the ram's rod. -->
  <enemy id="hammer-cylinder" sprite="mainspring-cylinder" size="8" invulnerable="true" harmless="true"/>

  <enemy id="steam-hammer" sprite="mainspring-hammer" hp="340" size="32" score="100000" drop="big-power point*20" explosion="boss-blast" cancel="true">
    <part enemy="hammer-ram" at="0,58"/>
    <part enemy="hammer-cylinder" at="0,-8"/>
    <part enemy="hammer-boiler" at="-58,44"/>
    <part enemy="hammer-boiler" at="58,44" mirror="true"/>
    <part enemy="hammer-whistle" at="-96,14"/>
    <part enemy="hammer-whistle" at="96,14" mirror="true"/>
    <attack after="100">
      <action label="top">
        <repeat times="6">
          <if cond="$boilers > 0">
            <then>
              <moveTo x="max(max(110, $x - 70), min(min(274, $x + 70), $ship.x))" frames="50"/>
              <charge/>
              <signal name="strike" to="family"/>
              <wait>124</wait>
            </then>
            <else><moveTo x="192" y="110" frames="174"/></else>
          </if>
        </repeat>
        <changeDirection><direction type="absolute">0</direction><term>1</term></changeDirection>
        <changeSpeed><speed>4</speed><term>60</term></changeSpeed>
        <wait>5s</wait>
      </action>
    </attack>
    <attack if="$boilers == 0">
      <shooter delay="30" direction="30 * sin($age * 1.4)" count="pick(5, 9, 11, 15)" radius="30" speed="1.1 + 0.7 * $rank"
               interval="pick(50, 26, 17, 12)" sprite="scale" color="white green"/>
    </attack>
    <attack if="$boilers == 0" loop="true" difficulty="normal+">
      <action label="top">
        <actionRef label="jet" across="$ship.x" flames="pick(3, 4, 5, 6)"/>
        <wait>pick(220, 150, 100, 80)</wait>
      </action>
    </attack>
    <attack on="death"><action label="top"><set name="hammer_down" to="1"/><shake strength="7" frames="45"/></action></attack>
  </enemy>
</library>
