<?xml version="1.0" encoding="UTF-8"?>
<!-- Bells within bells, swung left and right, creep outward and stand like statues by turns.
     Line up with a gap while they are white, and hold your nerve while they run. -->
<phase spell="Bell Sign: Grandmother's Footsteps" hp="760" seconds="30" at="192,124" bonus="600000" drop="power*6 point*10">
  <bulletml>
    <action label="top">
      <wait>20</wait>
      <repeat><times>99</times><action>
        <sound name="chime"/>
        <signal name="run"/>
        <actionRef label="swing"><param>if($loop.index % 2, 1, -1) * (10 + $rand * 12)</param></actionRef>
        <signal name="stand"/>
        <wait>pick(70, 60, 48, 42)</wait>
      </action></repeat>
    </action>
    <!-- One bell, tilted by $1, and then its clapper and its red lining. -->
    <action label="swing">
      <actionRef label="bell"><param>$1</param><param>pick(9, 15, 21, 25)</param><param>0</param></actionRef>
      <wait>18</wait>
      <shooter direction="aim" count="pick(1, 1, 3, 3)" spread="70" speed="1.3" sprite="hour-bell" color="magenta">
        <actionRef label="statue"><param>$speed</param><param>2</param></actionRef>
      </shooter>
      <actionRef label="bell"><param>$1</param><param>pick(13, 17, 11, 15)</param><param>1</param></actionRef>
      <wait>64</wait>
    </action>

    <!-- $2 shots make the lip, and 20 each shoulder. $3 is the colour. -->
    <action label="bell">
      <repeat><times>$2</times><action>
        <actionRef label="point">
          <param>$1</param><param>1.9 * $loop.index / ($2 - 1) - 0.95</param><param>0.65 + 0.18 * sin(180 * $loop.index / ($2 - 1))</param><param>$3</param>
        </actionRef>
      </action></repeat>
      <repeat><times>20</times><action>
        <actionRef label="shoulders">
          <param>$1</param><param>0.52 * sin(min(90, ($loop.index + 0.5) * 10)) + 0.43 * pow(($loop.index + 0.5) / 20.5, 4)</param>
          <param>1.6 * pow(($loop.index + 0.5) / 20.5, 1.45) - 0.95</param><param>$3</param>
        </actionRef>
      </action></repeat>
    </action>
    <action label="shoulders">
      <actionRef label="point"><param>$1</param><param>$2</param><param>$3</param><param>$4</param></actionRef>
      <actionRef label="point"><param>$1</param><param>-$2</param><param>$3</param><param>$4</param></actionRef>
    </action>
    <!-- A shot's velocity is its place ($2, $3) in the drawing, so the drawing grows. -->
    <action label="point">
      <fire>
        <direction type="absolute">$1 + atan2($2, -$3)</direction><speed>pick(1.4, 1.6, 1.8, 1.8) * sqrt($2 * $2 + $3 * $3)</speed>
        <bullet sprite="dot" color="amber red" variant="$4">
          <actionRef label="statue"><param>$speed</param><param>$4</param></actionRef>
        </bullet>
      </fire>
    </action>

    <action label="statue">
      <await signal="stand"/>
      <changeSpeed><speed>0</speed><term>pick(44, 34, 22, 18)</term></changeSpeed>
      <changeLook color="white"/>
      <await signal="run"/>
      <!-- Below Hard the lining melts before it reaches the ship. -->
      <if><cond>$2 == 1 and $rank &lt; 0.5 and $age > 200</cond><then>
        <changeLook scale="0.5" collision="harmless"/>
        <wait>10</wait>
        <vanish/>
      </then></if>
      <changeSpeed><speed>$1</speed><term>pick(76, 66, 50, 44)</term></changeSpeed>
      <changeLook color="amber red magenta" variant="$2"/>
      <actionRef label="statue"><param>$1</param><param>$2</param></actionRef>
    </action>
  </bulletml>
  <wander range="20,8" rest="220"/>
</phase>
