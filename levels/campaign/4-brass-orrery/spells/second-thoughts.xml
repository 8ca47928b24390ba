<?xml version="1.0" encoding="UTF-8"?>
<!-- Planets wander as they do on her charts: onward, back in a loop, and onward again, each with its
     track behind it. A head that has passed will return, so read the loop and wait between two lanes. -->
<phase spell="Retrograde Sign: Second Thoughts" hp="960" seconds="35" at="192,128" bonus="2000000" drop="power*2 point*14">
  <still/>

  <bulletml>
    <action label="top">
      <actionRef label="chart"><param>$aim</param><param>1</param></actionRef>
      <actionRef label="chart"><param>$aim</param><param>-1</param></actionRef>
    </action>

    <!-- Lanes from the direction $1, which loop clockwise if $2 is 1. -->
    <action label="chart">
      <sound name="chime"/>
      <repeat><times>pick(20, 28, 32, 34)</times><action>
        <actionRef label="beads"><param>$1</param><param>$2</param><param>$loop.index</param></actionRef>
        <wait>4</wait>
      </action></repeat>
      <wait>pick(130, 76, 44, 24)</wait>
    </action>

    <action label="beads">
      <repeat><times>pick(5, 7, 9, 10)</times><action>
        <actionRef label="bead"><param>$1 + 360 * $loop.index / pick(5, 7, 9, 10)</param><param>$2</param><param>$3</param></actionRef>
      </action></repeat>
    </action>

    <!-- A steady drift along the lane $1, plus a circle: an epicycle. Bead 0 is the planet. -->
    <action label="bead">
      <fire>
        <direction type="absolute">$1</direction><speed>1.7</speed>
        <bullet sprite="dot" color="cyan violet" variant="$2 > 0"><action>
          <if><cond>$3 == 0</cond><then><changeLook sprite="ringed-world"/></then></if>
          <accel><horizontal>0.95 * sin($1)</horizontal><vertical>-0.95 * cos($1)</vertical><term>1</term></accel>
          <changeDirection><direction type="sequence">3 * $2</direction><term>900</term></changeDirection>
        </action></bullet>
      </fire>
    </action>
  </bulletml>

  <!-- The fixed stars, against which they wander. -->
  <shooter direction="aim" delay="90" count="pick(10, 18, 24, 32)" speed="1.2" interval="pick(110, 90, 80, 66)" sprite="star" scale="0.8" color="white"/>
</phase>
