<?xml version="1.0" encoding="UTF-8"?>
<!-- Bells within bells creep outward and stand like statues by turns, and the hare's leverets creep up on the ship
     with them. Line up with a gap while all is white, and pick off the leverets. Shoot the bell from her paw,
     and the clappers stop, but she calls out more of the family. -->
<phase spell="Bell Sign: Grandmother's Footsteps" hp="510" seconds="31" at="192,116" sprite="frost-hare-empty-handed" bonus="600000" drop="power*6 point*10">
  <include src="../frost.xml"/>
  <const name="slowing" value="pick(44, 34, 26, 20)"/>
  <const name="starting" value="pick(76, 70, 60, 50)"/>

  <enemy id="handbell" sprite="frost-handbell" hp="90" size="12" score="10000" drop="point*4" explosion="death-brass">
    <attack loop="true">
      <action label="top">
        <await signal="run"/>
        <wait>18</wait>
        <shooter direction="aim" count="pick(1, 1, 1, 3)" spread="80" speed="1.3" sprite="hour-bell" color="magenta">
          <actionRef label="statue" hue="$magenta" pace="$speed"/>
        </shooter>
      </action>
    </attack>
  </enemy>
  <part enemy="handbell" at="-31,7"/>

  <!-- It takes aim afresh at each of its first three runs. -->
  <enemy id="leveret" sprite="frost-leveret" hp="7" size="9" score="300" drop="none" explosion="death-frost">
    <attack>
      <action label="top">
        <repeat times="99">
          <await signal="stand"/>
          <changeSpeed><speed>0</speed><term>12</term></changeSpeed>
          <await signal="run"/>
          <if cond="$loop.index &lt; 3"><then><changeDirection><direction type="aim">0</direction><term>1</term></changeDirection></then></if>
          <changeSpeed><speed>0.9 + 0.6 * $rank</speed><term>30</term></changeSpeed>
        </repeat>
      </action>
    </attack>
  </enemy>

  <action label="statue" takes="hue pace">
    <await signal="stand"/>
    <actionRef label="freeze" frames="$slowing"/>
    <await signal="run"/>
    <!-- Below Lunatic the lining melts before it reaches the ship. -->
    <if cond="$hue == $red and $rank &lt; 0.9 and $age > 200"><then><actionRef label="melt-within" reach="999"/></then></if>
    <actionRef label="wake" hue="$hue" pace="$pace" frames="$starting"/>
    <actionRef label="statue" hue="$hue" pace="$pace"/>
  </action>

  <bulletml>
    <action label="top">
      <wait>20</wait>
      <repeat times="99">
        <var name="swing" value="if($loop.index % 2, 1, -1) * (10 + $rand * 12)"/>
        <sound name="chime"/>
        <signal name="run"/>
        <actionRef label="bell" tilt="$swing" lip="pick(5, 12, 15, 19)" hue="$amber"/>
        <repeat times="if($familiars, 1, 2)">
          <spawn enemy="leveret" direction="100 + 24 * $loop.index" speed="1.8"/>
          <spawn enemy="leveret" direction="260 - 24 * $loop.index" speed="1.8"/>
        </repeat>
        <wait>18</wait>
        <actionRef label="bell" tilt="$swing" lip="pick(13, 17, 19, 11)" hue="$red"/>
        <wait>64</wait>
        <signal name="stand"/>
        <wait>pick(70, 60, 52, 46)</wait>
      </repeat>
    </action>

    <!-- `lip` shots make the lip, and 20 each shoulder. -->
    <action label="bell" takes="tilt lip hue">
      <repeat times="$lip">
        <var name="along" value="$loop.index / ($lip - 1)"/>
        <actionRef label="point" tilt="$tilt" hue="$hue" across="1.9 * $along - 0.95" down="0.65 + 0.18 * sin(180 * $along)"/>
      </repeat>
      <repeat times="40">
        <var name="step" value="floor($loop.index / 2) + 0.5"/>
        <var name="width" value="0.52 * sin(min(90, $step * 10)) + 0.43 * pow($step / 20.5, 4)"/>
        <actionRef label="point" tilt="$tilt" hue="$hue" across="if($loop.index % 2, $width, -$width)" down="1.6 * pow($step / 20.5, 1.45) - 0.95"/>
      </repeat>
    </action>
    <!-- A shot's velocity is its place in the drawing, so the drawing grows. -->
    <action label="point" takes="tilt hue across down">
      <shooter direction="$tilt + atan2($across, -$down)" speed="pick(1.3, 1.5, 1.6, 1.8) * sqrt($across * $across + $down * $down)"
               sprite="dot" color="red magenta amber" variant="$hue">
        <actionRef label="statue" hue="$hue" pace="$speed"/>
      </shooter>
    </action>
  </bulletml>
  <wander range="20,8" rest="220"/>
</phase>
