<?xml version="1.0" encoding="UTF-8"?>
<!-- A pair of scales as wide as the field weighs the ship. The pan on its side sinks and spills, and the pointer burns
     whoever keeps to the middle. Lean a little, and change sides while the pointer is dark. Shoot the sun or the moon
     out of its pan to stop that spill, but the beam then swings the other way until both are gone. She soon tosses in two more. -->
<phase spell="Balance Sign: Found Wanting" hp="480" seconds="33" at="192,92" sprite="balance-bare" bonus="700000" drop="power*4 point*12">
  <const name="arm" value="124"/>
  <!-- The scales are drawn afresh this often, so that they come back after a bomb or a crack. -->
  <const name="weighing" value="160"/>
  <var name="tilt" value="0"/>
  <var name="sun" value="0"/>
  <var name="moon" value="0"/>
  <still/>

  <attack>
    <action label="top">
      <set name="tilt" to="$tilt + (atan2($ship.x - 192, 50) / 3.2 + 12 * ($moon - $sun) - $tilt) / 20"/>
      <wait>4</wait>
    </action>
  </attack>
  <attack>
    <action label="top">
      <shooter direction="90 + $tilt" count="2" color="rose">
        <laser warning="30" duration="$weighing" width="10" length="$arm"/><actionRef label="turn" level="$direction - $tilt"/>
      </shooter>
      <shooter direction="180 + $tilt" color="rose">
        <laser warning="84" duration="pick(10, 20, 34, 56)" width="pick(10, 12, 14, 16)"/><actionRef label="turn" level="180"/>
      </shooter>
      <actionRef label="pan" along="-$arm"/>
      <actionRef label="pan" along="$arm"/>
      <wait>$weighing</wait>
    </action>
  </attack>

  <!-- Two chains and a bowl, hung so far along the beam. -->
  <action label="pan" takes="along">
    <shooter direction="180" count="2" spread="60" color="amber white" variant="$along > 0">
      <offset type="absolute" x="$along * cos($tilt)" y="$along * sin($tilt)"/>
      <laser warning="30" duration="$weighing" width="5" length="76"/>
      <actionRef label="hang" along="$along" dx="0" dy="0"/>
    </shooter>
    <repeat times="11">
      <var name="dx" value="40 * cos(18 * $loop.index)"/>
      <var name="dy" value="66 + 20 * sin(18 * $loop.index)"/>
      <shooter speed="0" lifetime="$weighing" sprite="ball" scale="0.85" color="amber white" variant="$along > 0">
        <offset type="absolute" x="$along * cos($tilt) + $dx" y="$along * sin($tilt) + $dy"/>
        <actionRef label="hang" along="$along" dx="$dx" dy="$dy"/>
      </shooter>
    </repeat>
  </action>
  <action label="turn" takes="level">
    <repeat times="99"><changeDirection term="4"><direction type="absolute">$level + $tilt</direction></changeDirection><wait>4</wait></repeat>
  </action>
  <action label="hang" takes="along dx dy">
    <repeat times="99">
      <accel term="1">
        <horizontal>(192 + $along * cos($tilt) + $dx - $x) / 4</horizontal><vertical>(92 + $along * sin($tilt) + $dy - $y) / 4</vertical>
      </accel>
      <wait>4</wait>
    </repeat>
  </action>

  <!-- A weight rides in its pan. The lower it is, the more it spills: level, it is at y = 154. -->
  <pattern id="weight">
    <action label="top" takes="along">
      <repeat times="999">
        <moveTo x="192 + $along * cos($tilt)" y="154 + $along * sin($tilt)" frames="if($loop.first, 30, 4)" ease="none"/>
      </repeat>
    </action>
    <shooter direction="168 + 8 * ($loop.index % 4)" count="max(2, pick(4, 6, 8, 12) * (1 + ($y - 154) / 46))" spread="140" radius="22"
             delay="34" interval="pick(64, 50, 42, 36)" speed="1.3 + 0.5 * $rank" layers="3" speed-step="0.1"
             sprite="dot crescent" scale="if($1 > 0, 0.7, 1.1)" color="amber white" variant="$1 > 0"/>
  </pattern>
  <enemy id="sun" sprite="balance-sun" hp="80" size="14" score="5000" explosion="death-star">
    <attack pattern="weight" params="-$arm"/>
    <attack on="death"><action label="top"><set name="sun" to="0"/></action></attack>
  </enemy>
  <enemy id="moon" sprite="balance-moon" hp="80" size="14" score="5000" explosion="death-star">
    <attack pattern="weight" params="$arm"/>
    <attack on="death"><action label="top"><set name="moon" to="0"/></action></attack>
  </enemy>
  <attack>
    <action label="top">
      <set name="sun" to="1"/><spawn enemy="sun" speed="0"/>
      <set name="moon" to="1"/><spawn enemy="moon" speed="0"/>
      <await until="$sun + $moon == 0"/>
      <wait>4s</wait>
      <charge/>
      <wait>1s</wait>
    </action>
  </attack>

  <!-- She makes up for every empty pan herself. -->
  <shooter direction="aim" count="pick(7, 11, 17, 21) + pick(2, 6, 8, 10) * (2 - $sun - $moon)" speed="1.3 + 0.3 * $rank" delay="40"
           interval="pick(90, 70, 56, 44)" sprite="star" color="rose" scale="0.85"/>
</phase>
