<?xml version="1.0" encoding="UTF-8"?>
<!-- Survival. The whole field is a dial, and the owl strikes twelve: one bell and one spoke for each
     hour so far. After every stroke the shots freeze, but the great hand never stops. Dodge while they
     fly, and walk clockwise through them while they stand. -->
<phase spell="Last Hour: Twelve Strokes of Midnight" survival="true" seconds="42" at="192,224" bonus="600000"
       backdrop="frozen-hour-finale" drop="power*2 point*16">
  <still/>
  <bulletml>
    <action label="top">
      <charge/>
      <repeat><times>pick(13, 35, 35, 35)</times><action><fireRef label="link"><param>$loop.index</param></fireRef></action></repeat>
      <repeat><times>12</times><action><fireRef label="numeral"><param>$loop.index + 1</param></fireRef></action></repeat>
      <wait>70</wait>
      <repeat><times>12</times><action>
        <sound name="chime"/>
        <signal name="stroke"/>
        <actionRef label="stroke"><param>$loop.index + 1</param><param>$rand * 360</param></actionRef>
        <sound name="timer-tick"/>
        <signal name="hush"/>
        <wait>if($loop.index == 11, 0, 92)</wait>
      </action></repeat>
      <wait>30</wait>
      <signal name="stroke"/>
      <wait>9999</wait>
    </action>

    <!-- Except on Easy, the great hand reaches the corners, and there is no way past it. -->
    <fire label="link">
      <direction type="absolute">0</direction><speed>(20 + $1 * 8) / 30</speed>
      <bullet sprite="clock-hand gear" variant="$1 == pick(10, 14, 14, 14)" color="red" scale="1.2" lifetime="2600"><action>
        <changeSpeed><speed>0</speed><term>60</term></changeSpeed>
        <await signal="stroke"/>
        <orbit rate="pick(360, 360, 720, 720) / 2448" turn="true"/>
      </action></bullet>
    </fire>
    <fire label="numeral">
      <direction type="absolute">30 * $1</direction><speed>0</speed><offset radius="172"/>
      <bullet color="sky" scale="1.3" collision="harmless" variant="$1 - 1"
              sprite="hour-i hour-ii hour-iii hour-iv hour-v hour-vi hour-vii hour-viii hour-ix hour-x hour-xi hour-xii"><action>
        <repeat><times>$1</times><action><await signal="stroke"/></action></repeat>
        <changeLook color="yellow" scale="2"/>
        <await signal="hush"/>
        <changeLook scale="1.3"/>
      </action></bullet>
    </fire>

    <!-- Hour $1 takes 112 frames. Its bells lead, the spokes follow them, and rings fill the dial. -->
    <action label="stroke">
      <shooter direction="30 * $1" count="$1" speed="1.5" sprite="hour-bell" color="amber">
        <actionRef label="keep-time"><param>$speed</param><param>0</param></actionRef>
      </shooter>
      <!-- A rosette with a petal for each hour opens round the owl, and closes again. -->
      <shooter direction="30 * $1" count="$1 * ceil(72 / $1)" speed="1.9 + abs(cos(180 * $index / ceil(72 / $1)))" sprite="petal" color="red">
        <actionRef label="rosette"><param>$speed</param></actionRef>
      </shooter>
      <repeat><times>8</times><action>
        <wait>7</wait>
        <if><cond>$loop.index % pick(4, 4, 3, 2) == 0</cond><then>
          <shooter direction="$2 + 7 * $loop.index" count="pick(6, 7, 11, 15) + $1 * pick(0.3, 0.4, 0.8, 1)" speed="1.25" sprite="rice" color="magenta">
            <actionRef label="keep-time"><param>$speed</param><param>1</param></actionRef>
          </shooter>
        </then></if>
        <wait>7</wait>
        <if><cond>$loop.index &lt; pick(1, 1, 4, 5)</cond><then>
          <shooter direction="30 * $1" count="$1" speed="1.5" sprite="dot" color="amber">
            <actionRef label="keep-time"><param>$speed</param><param>0</param></actionRef>
          </shooter>
        </then></if>
      </action></repeat>
    </action>
    <action label="rosette">
      <changeSpeed><speed>0</speed><term>60</term></changeSpeed>
      <await signal="hush"/>
      <changeLook color="white"/>
      <wait>50</wait>
      <changeSpeed><speed>-$1 * 1.2</speed><term>44</term></changeSpeed>
      <wait>44</wait>
      <vanish/>
    </action>
    <action label="keep-time">
      <await signal="hush"/>
      <changeSpeed><speed>0</speed><term>pick(60, 50, 32, 26)</term></changeSpeed>
      <changeLook color="white"/>
      <await signal="stroke"/>
      <changeSpeed><speed>$1</speed><term>pick(90, 80, 60, 50)</term></changeSpeed>
      <changeLook color="amber magenta" variant="$2"/>
      <actionRef label="keep-time"><param>$1</param><param>$2</param></actionRef>
    </action>
  </bulletml>
</phase>
