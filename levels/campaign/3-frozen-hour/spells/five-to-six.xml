<?xml version="1.0" encoding="UTF-8"?>
<!-- The hands of a clock whirl and throw spirals, and always stop at five to six. While time stands
     still, each hour lays a file of knives at the ship. Walk out of their way through the frozen
     spirals, before time starts again. -->
<phase spell="Dial Sign: Five to Six, Forever" hp="980" seconds="36" at="192,140" bonus="600000" drop="power*3 point*12">
  <still/>
  <bulletml>
    <action label="top">
      <shooter direction="0" count="60" radius="130" speed="0" sprite="pellet" color="amber" collision="harmless"/>
      <shooter direction="30" count="12" radius="113" speed="0" color="yellow" collision="harmless" variant="$index"
               sprite="hour-i hour-ii hour-iii hour-iv hour-v hour-vi hour-vii hour-viii hour-ix hour-x hour-xi hour-xii"/>
      <repeat><times>13</times><action><fireRef label="hand"><param>330</param><param>$loop.index</param><param>4</param></fireRef></action></repeat>
      <repeat><times>8</times><action><fireRef label="hand"><param>177</param><param>$loop.index</param><param>2</param></fireRef></action></repeat>
      <wait>40</wait>
      <repeat><times>99</times><action>
        <signal name="go"/>
        <actionRef label="whirl"><param>$rand * 16</param></actionRef>
        <sound name="chime"/>
        <signal name="stop"/>
        <wait>16</wait>
        <shooter direction="0" count="pick(6, 12, 12, 12)" radius="130" speed="0" visible="false"><actionRef label="knives"/></shooter>
        <wait>pick(100, 84, 76, 70)</wait>
      </action></repeat>
    </action>

    <!-- Link $2 of a hand that points to $1. It turns $3 degrees a frame: whole turns in 180 frames. -->
    <fire label="hand">
      <direction type="absolute">$1</direction><speed>0</speed><offset radius="8 + $2 * 8"/>
      <bullet sprite="clock-hand gear" variant="$2 == 2.5 * $3" color="red" scale="1.2 - $2 * 0.02"><action>
        <repeat><times>99</times><action>
          <await signal="go"/>
          <orbit rate="$3" term="180" turn="true"/>
        </action></repeat>
      </action></bullet>
    </fire>

    <action label="whirl">
      <repeat><times>90</times><action>
        <if><cond>$loop.index % pick(3, 2, 1, 1) == 0</cond><then>
          <shooter direction="330 + $1 + 8 * $loop.index" radius="112" twist="pick(0, 0, 20, 30) * (1 - 2 * $layer / pick(1, 1, 1, 2))"
                   speed="1.3 + 0.3 * $rank" layers="pick(3, 3, 2, 3)" speed-step="pick(0.1, 0.1, 0, 0)" sprite="rice" color="amber">
            <actionRef label="keep-time"><param>$speed</param><param>0</param></actionRef>
          </shooter>
        </then></if>
        <if><cond>$loop.index % 45 == 5</cond><then>
          <shooter direction="aim" count="pick(8, 14, 22, 24)" speed="1.4" sprite="ring" color="magenta">
            <actionRef label="keep-time"><param>$speed</param><param>1</param></actionRef>
          </shooter>
        </then></if>
        <wait>2</wait>
      </action></repeat>
    </action>
    <action label="keep-time">
      <await signal="stop"/>
      <if><cond>$distance &lt; pick(120, 72, 44, 54)</cond><then><actionRef label="melt"/></then></if>
      <changeSpeed><speed>0</speed><term>1</term></changeSpeed>
      <changeLook color="white"/>
      <await signal="go"/>
      <changeSpeed><speed>$1</speed><term>80</term></changeSpeed>
      <changeLook color="amber magenta" variant="$2"/>
      <actionRef label="keep-time"><param>$1</param><param>$2</param></actionRef>
    </action>

    <!-- No shot freezes close to the ship, where it could not be read: it melts. -->
    <action label="melt">
      <changeLook color="white" scale="0.5" collision="harmless"/>
      <wait>10</wait>
      <vanish/>
    </action>

    <action label="knives">
      <shooter direction="aim" count="pick(1, 1, 1, 3)" spread="116" speed="0.8" layers="pick(3, 3, 4, 3)" speed-step="0.9" sprite="kunai" color="red" scale="1.15">
        <action>
          <changeSpeed><speed>0</speed><term>24</term></changeSpeed>
          <await signal="go"/>
          <changeSpeed><speed>1.7 + 0.7 * $rank</speed><term>70</term></changeSpeed>
        </action>
      </shooter>
      <vanish/>
    </action>
  </bulletml>
</phase>
