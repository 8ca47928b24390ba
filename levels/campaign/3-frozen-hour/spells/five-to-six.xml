<?xml version="1.0" encoding="UTF-8"?>
<!-- The hands of a clock whirl and throw spirals, and always stop at five to six. While time stands
     still, each hour lays a file of knives at the ship. Walk out of their way through the frozen
     spirals, before time starts again. -->
<phase spell="Dial Sign: Five to Six, Forever" hp="860" seconds="33" at="192,140" bonus="600000" drop="power*3 point*12">
  <include src="../frost.xml"/>
  <const name="rim" value="130"/>
  <const name="five_to" value="330"/>
  <still/>
  <bulletml>
    <action label="top">
      <shooter direction="0" count="60" radius="$rim" speed="0" sprite="pellet" color="amber" collision="harmless"/>
      <shooter direction="30" count="12" radius="$rim - 17" speed="0" color="yellow" collision="harmless" variant="$index"
               sprite="hour-i hour-ii hour-iii hour-iv hour-v hour-vi hour-vii hour-viii hour-ix hour-x hour-xi hour-xii"/>
      <repeat times="pick(9, 10, 13, 13)"><fireRef label="hand" points="$five_to" link="$loop.index" rate="4"/></repeat>
      <repeat times="pick(6, 7, 8, 8)"><fireRef label="hand" points="177" link="$loop.index" rate="2"/></repeat>
      <wait>40</wait>
      <repeat times="99">
        <signal name="go"/>
        <actionRef label="whirl" lead="$rand * 16"/>
        <sound name="chime"/>
        <signal name="stop"/>
        <wait>16</wait>
        <shooter direction="0" count="pick(3, 6, 6, 12)" radius="$rim" speed="0" visible="false"><actionRef label="knives"/></shooter>
        <wait>pick(100, 84, 76, 70)</wait>
      </repeat>
    </action>

    <!-- A link of a hand. Its `rate` makes whole turns in 180 frames. -->
    <fire label="hand" takes="points link rate">
      <direction type="absolute">$points</direction><speed>0</speed><offset radius="8 + $link * 8"/>
      <bullet sprite="clock-hand gear" variant="$link == 1.5 * $rate" color="red" scale="1.2 - $link * 0.02"><action>
        <repeat times="99">
          <await signal="go"/>
          <orbit rate="$rate" term="180" turn="true"/>
        </repeat>
      </action></bullet>
    </fire>

    <action label="whirl" takes="lead">
      <repeat times="90">
        <if cond="$loop.index % pick(3, 2, 2, 1) == 0"><then>
          <shooter direction="$five_to + $lead + 8 * $loop.index" radius="pick(80, 88, 112, 112)" twist="pick(0, 0, 0, 20) * (1 - 2 * $layer)"
                   speed="1.2 + 0.3 * $rank" layers="pick(3, 3, 4, 2)" speed-step="pick(0.1, 0.1, 0.1, 0)" sprite="rice" color="amber">
            <actionRef label="keep-time" hue="$amber" pace="$speed"/>
          </shooter>
        </then></if>
        <if cond="$loop.index % 45 == 5"><then>
          <shooter direction="aim" count="pick(6, 8, 13, 16)" speed="1.3" sprite="ring" color="magenta">
            <actionRef label="keep-time" hue="$magenta" pace="$speed"/>
          </shooter>
        </then></if>
        <wait>2</wait>
      </repeat>
    </action>
    <action label="keep-time" takes="hue pace">
      <await signal="stop"/>
      <actionRef label="melt-within" reach="pick(130, 112, 80, 70)"/>
      <actionRef label="freeze" frames="1"/>
      <await signal="go"/>
      <actionRef label="wake" hue="$hue" pace="$pace" frames="80"/>
      <actionRef label="keep-time" hue="$hue" pace="$pace"/>
    </action>

    <action label="knives">
      <actionRef label="melt-within" reach="pick(110, 90, 50, 0)"/>
      <shooter direction="aim" speed="0.8" layers="pick(3, 3, 3, 4)" speed-step="0.9" sprite="kunai" color="red" scale="1.15">
        <action>
          <changeSpeed><speed>0</speed><term>24</term></changeSpeed>
          <await signal="go"/>
          <actionRef label="wake" hue="$red" pace="1.6 + 0.6 * $rank" frames="70"/>
        </action>
      </shooter>
      <vanish/>
    </action>
  </bulletml>
</phase>
