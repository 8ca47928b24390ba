<?xml version="1.0" encoding="UTF-8"?>
<!-- Planets wander as they do on her charts: onward, back in a loop, and onward again. Each one's track
     then unrolls into a slanting curtain. Slip behind the curtains, and watch the planets, which never stop looping. -->
<phase spell="Retrograde Sign: Second Thoughts" hp="960" seconds="35" at="192,140" bonus="650000" drop="power*2 point*14">
  <still/>

  <bulletml>
    <action label="top">
      <actionRef label="chart"><param>$aim - 20</param><param>1</param></actionRef>
      <actionRef label="chart"><param>$aim + 20</param><param>-1</param></actionRef>
    </action>

    <!-- Lanes from the direction $1, which loop clockwise if $2 is 1. -->
    <action label="chart">
      <sound name="chime"/>
      <repeat><times>pick(20, 30, 36, 45)</times><action>
        <actionRef label="beads"><param>$1</param><param>$2</param><param>$loop.index / pick(20, 30, 36, 45)</param></actionRef>
        <wait>pick(8, 6, 5, 4)</wait>
      </action></repeat>
      <wait>pick(120, 30, 10, 1)</wait>
    </action>

    <action label="beads">
      <repeat><times>pick(5, 7, 9, 11)</times><action>
        <actionRef label="bead"><param>$1 + 360 * $loop.index / pick(5, 7, 9, 11)</param><param>$2</param><param>$3</param></actionRef>
      </action></repeat>
    </action>

    <!-- A steady drift along the lane $1, plus a circle: an epicycle. $3 runs from 0, the planet, to 1. -->
    <action label="bead">
      <fire>
        <direction type="absolute">$1</direction><speed>1.6</speed><offset radius="14"/>
        <bullet sprite="dot" color="sky violet" variant="$2 > 0"><action>
          <if><cond>$3 == 0</cond><then><changeLook sprite="ringed-world"/></then></if>
          <accel><horizontal>0.55 * sin($1)</horizontal><vertical>-0.55 * cos($1)</vertical><term>1</term></accel>
          <wait>28</wait>
          <changeDirection><direction type="sequence">2.4 * $2</direction><term>if($3 == 0, 1200, 128 + 44 * $3)</term></changeDirection>
          <wait>150</wait>
          <changeSpeed><speed>if($3 == 0, pick(0.5, 0.75, 1, 1.1), pick(0.9, 1, 1.2, 1.4))</speed><term>40</term></changeSpeed>
        </action></bullet>
      </fire>
    </action>
  </bulletml>

  <!-- The fixed stars, against which they wander. -->
  <shooter direction="aim" delay="90" count="pick(8, 18, 28, 36)" radius="14" speed="1.2" interval="pick(120, 70, 63, 60)" sprite="star" scale="0.8" color="white"/>
</phase>
