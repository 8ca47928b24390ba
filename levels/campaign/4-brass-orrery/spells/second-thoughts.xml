<?xml version="1.0" encoding="UTF-8"?>
<!-- Planets wander as they do on her charts: onward, back in a loop, and onward again. Each one's track
     then unrolls into a slanting curtain. Slip behind the curtains, and watch the planets, which loop longest. -->
<phase spell="Retrograde Sign: Second Thoughts" hp="800" seconds="30" at="192,112" bonus="650000" drop="power*2 point*14">
  <const name="lanes" value="pick(3, 5, 6, 9)"/>
  <const name="beads" value="pick(14, 15, 22, 30)"/>
  <still/>

  <attack after="pick(90, 70, 50, 40)">
    <action label="top">
      <actionRef label="chart" from="$aim - 180 / $lanes" way="1"/>
      <actionRef label="chart" from="$aim + 180 / $lanes" way="-1"/>
    </action>

    <!-- The lanes loop clockwise if the way is 1. Afterwards she sets off herself, and thinks better of it. -->
    <action label="chart" takes="from way">
      <sound name="chime"/>
      <repeat times="$beads"><action>
        <actionRef label="round" from="$from" way="$way" along="$loop.index / $beads"/>
        <wait>pick(8, 6, 5, 4)</wait>
      </action></repeat>
      <moveTo x="192 + 60 * $way" y="90" frames="pick(60, 40, 30, 26)"/>
      <moveTo x="192" y="112" frames="pick(60, 40, 30, 26)"/>
    </action>

    <action label="round" takes="from way along">
      <repeat times="$lanes"><action>
        <actionRef label="bead" lane="$from + 360 * $loop.index / $lanes" way="$way" along="$along"/>
      </action></repeat>
    </action>

    <!-- A steady drift down the lane, plus a circle: an epicycle. `along` runs from 0, the planet, to 1. -->
    <action label="bead" takes="lane way along">
      <fire>
        <direction type="absolute">$lane</direction><speed>1.6</speed><offset radius="14"/>
        <bullet sprite="dot" color="lime magenta" variant="$way > 0"><action>
          <if cond="$along == 0"><then><changeLook sprite="ringed-world"/></then></if>
          <accel><horizontal>0.55 * sin($lane)</horizontal><vertical>-0.55 * cos($lane)</vertical><term>1</term></accel>
          <wait>28</wait>
          <changeDirection><direction type="sequence">2.4 * $way</direction><term>if($along == 0, pick(150, 150, 150, 300), 128 + 44 * $along)</term></changeDirection>
          <wait>150</wait>
          <changeSpeed><speed>if($along == 0, pick(0.5, 0.6, 0.8, 1), pick(0.9, 0.95, 1.1, 1.3))</speed><term>40</term></changeSpeed>
        </action></bullet>
      </fire>
    </action>
  </attack>

  <!-- The fixed stars, against which they wander. -->
  <shooter direction="aim" delay="120" count="pick(8, 13, 20, 28)" radius="14" speed="1.2" interval="pick(120, 84, 70, 62)" sprite="star" scale="0.8" color="white"/>
</phase>
