<?xml version="1.0" encoding="UTF-8"?>
<!-- Survival. The whole field is a dial, and the owl strikes twelve: one bell for each hour so far.
     After every stroke the shots freeze, but the great hand never stops. Dodge while they
     fly, and walk clockwise through them while they stand. -->
<phase spell="Last Hour: Twelve Strokes of Midnight" survival="true" seconds="37" at="192,224" bonus="600000"
       backdrop="frozen-hour-finale" drop="power*2 point*16">
  <include src="../frost.xml"/>
  <const name="ringing" value="104"/>
  <const name="hush" value="74"/>
  <const name="toll" value="pick(1.1, 1.3, 1.35, 1.4)"/>
  <still/>
  <bulletml>
    <action label="top">
      <charge/>
      <repeat times="pick(9, 19, 35, 35)"><fireRef label="link" place="$loop.index"/></repeat>
      <repeat times="12"><fireRef label="numeral" hour="$loop.count"/></repeat>
      <wait>70</wait>
      <repeat times="12">
        <sound name="chime"/>
        <shake strength="$loop.count / 4" frames="16"/>
        <signal name="stroke"/>
        <actionRef label="stroke" hour="$loop.count" start="$rand * 360"/>
        <sound name="timer-tick"/>
        <signal name="hush"/>
        <wait>if($loop.last, 30, $hush)</wait>
      </repeat>
      <signal name="stroke"/>
      <wait>9999</wait>
    </action>

    <!-- From Hard up the great hand reaches the corners, and there is no way past it. -->
    <fire label="link" takes="place">
      <direction type="absolute">0</direction><speed>(20 + $place * 8) / 30</speed>
      <bullet sprite="clock-hand gear" variant="$place == pick(6, 12, 14, 14)" color="red" scale="1.2" lifetime="2600"><action>
        <changeSpeed><speed>0</speed><term>60</term></changeSpeed>
        <await signal="stroke"/>
        <orbit rate="30 / ($ringing + $hush)" turn="true"/>
      </action></bullet>
    </fire>
    <fire label="numeral" takes="hour">
      <direction type="absolute">30 * $hour</direction><speed>0</speed><offset radius="172"/>
      <bullet color="#8c7c58" scale="1.3" collision="harmless" variant="$hour - 1"
              sprite="hour-i hour-ii hour-iii hour-iv hour-v hour-vi hour-vii hour-viii hour-ix hour-x hour-xi hour-xii"><action>
        <repeat times="$hour"><await signal="stroke"/></repeat>
        <changeLook color="yellow" scale="2"/>
        <await signal="hush"/>
        <changeLook scale="1.3"/>
      </action></bullet>
    </fire>

    <!-- The bells lead, spokes follow them, and rings fill the dial. The small hours have spokes to spare. -->
    <action label="stroke" takes="hour start">
      <var name="to_a_petal" value="ceil(72 / $hour)"/>
      <shooter direction="30 * $hour" count="$hour" speed="$toll" sprite="hour-bell" color="amber">
        <actionRef label="keep-time" hue="$amber" pace="$speed"/>
      </shooter>
      <shooter direction="30 * $hour" count="$hour * $to_a_petal" speed="pick(0.75, 0.85, 1, 1) * (1.9 + abs(cos(180 * $index / $to_a_petal)))" sprite="petal" color="red">
        <actionRef label="rosette" thrown="$speed"/>
      </shooter>
      <repeat times="8">
        <wait>7</wait>
        <if cond="$loop.index % pick(8, 4, 4, 3) == 0"><then>
          <shooter direction="$start + 7 * $loop.index" count="pick(5, 7, 7, 13) + $hour * pick(0.2, 0.45, 0.5, 0.8)" speed="1.2" sprite="rice" color="magenta">
            <actionRef label="keep-time" hue="$magenta" pace="$speed"/>
          </shooter>
        </then></if>
        <wait>$ringing / 8 - 7</wait>
        <if cond="$loop.index &lt; pick(1, 1, 2, 5)"><then>
          <shooter direction="30 * $hour" count="$hour * ceil(5 / $hour)" speed="$toll" sprite="dot" color="amber">
            <actionRef label="keep-time" hue="$amber" pace="$speed"/>
          </shooter>
        </then></if>
        <if cond="$loop.last and $rank > 0"><then>
          <shooter direction="aim" speed="1.2" sprite="gear" color="red"><actionRef label="keep-time" hue="$red" pace="$speed"/></shooter>
        </then></if>
      </repeat>
    </action>
    <!-- A rosette with a petal for each hour opens round the owl, and closes again. -->
    <action label="rosette" takes="thrown">
      <changeSpeed><speed>0</speed><term>60</term></changeSpeed>
      <await signal="hush"/>
      <changeLook color="white"/>
      <wait>$hush - 42</wait>
      <changeSpeed><speed>-$thrown * 1.2</speed><term>44</term></changeSpeed>
      <wait>44</wait>
      <vanish/>
    </action>
    <action label="keep-time" takes="hue pace">
      <await signal="hush"/>
      <actionRef label="freeze" frames="pick(56, 48, 36, 28)"/>
      <await signal="stroke"/>
      <actionRef label="wake" hue="$hue" pace="$pace" frames="pick(90, 80, 66, 56)"/>
      <actionRef label="keep-time" hue="$hue" pace="$pace"/>
    </action>
  </bulletml>
</phase>
