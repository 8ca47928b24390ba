<?xml version="1.0" encoding="UTF-8"?>
<!-- She spreads her coins in a sunflower, swoops toward the ship, and steals every one that she passes. The rest fall.
     Her swoop clears a lane, but she throws what she took: step out for the throw, and back into the lane. -->
<phase spell="Thief Sign: Finders Keepers" hp="860" seconds="32" at="192,110" bonus="550000" drop="point*8">
  <const name="coins" value="pick(60, 104, 154, 250)"/>
  <const name="reach" value="46"/>
  <var name="swooping" value="0"/>
  <still/>

  <attack>
    <action label="top">
      <sound name="chime"/>
      <shooter direction="$rand * 360" count="$coins" spread="0" twist="137.508 * $index" speed="sqrt(($index + 6) / $coins) * pick(6, 7, 7, 7)"
               sprite="odd-coin" color="yellow amber" variant="$index">
        <actionRef label="coin"/>
      </shooter>
      <charge/>
      <var name="mark" value="max(60, min(324, $ship.x))"/>
      <wait>62</wait>
      <set name="swooping" to="1"/>
      <moveTo x="$mark" y="pick(220, 250, 260, 270)" frames="pick(60, 46, 42, 40)"/>
      <moveTo x="192 + ($mark - 192) / 3" y="110" frames="40"/>
      <set name="swooping" to="0"/>
      <wait>30</wait>
      <sound name="enemy-fire-heavy"/>
      <signal name="throw"/>
      <moveTo x="192" frames="pick(110, 70, 60, 50)"/>
    </action>
  </attack>

  <action label="coin">
    <changeSpeed><speed>0</speed><term>60</term></changeSpeed>
    <await until="$swooping"/>
    <await until="not $swooping or pow($x - $emitter.x, 2) + pow($y - $emitter.y, 2) &lt; $reach * $reach"/>
    <if cond="$swooping">
      <then>
        <changeLook color="red"/>
        <orbit rate="5"/>
        <await signal="throw"/>
        <orbit rate="0" term="1"/>
        <changeDirection><direction type="aim">pick(8, 18, 24, 30) * sin($index * 47)</direction><term>1</term></changeDirection>
        <changeSpeed><speed>1.5 + 0.6 * $rank + $index % 7 / 6</speed><term>20</term></changeSpeed>
      </then>
      <else>
        <changeDirection><direction type="absolute">180 - ($x - 192) / 24</direction><term>1</term></changeDirection>
        <changeSpeed><speed>pick(1.15, 1.55, 1.7, 1.8)</speed><term>50</term></changeSpeed>
      </else>
    </if>
  </action>
</phase>
