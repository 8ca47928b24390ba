<?xml version="1.0" encoding="UTF-8"?>
<!-- A bow as wide as the field takes aim, bends and looses. The arrow leaves a wake of feathers, and the bow
     flies apart after it. Lure the aim to one side, leave the line, and let the wake pass before going back. -->
<phase spell="Bow Sign: The Long Draw" hp="1560" seconds="50" at="192,116"
       backdrop="waking-zodiac-finale" bonus="700000" drop="point*20">
  <still/>
  <bulletml>
    <!-- He grows quicker with every shot, and the later ones are three arrows at once. -->
    <action label="top">
      <repeat><times>99</times><action>
        <fire><direction type="aim">0</direction><speed>0</speed><bulletRef label="bow"/></fire>
        <wait>max(pick(240, 200, 180, 160), pick(280, 240, 220, 200) - 8 * $loop.index)</wait>
      </action></repeat>
    </action>

    <!-- Unseen, it faces the target. The bow is strung by frame 30, drawn from 40 to 100, and loosed at 120. -->
    <bullet label="bow" visible="false" lifetime="122"><action>
      <repeat><times>30</times><action>
        <actionRef label="limb"><param>($loop.index + 0.5) / 30</param><param>$loop.index</param></actionRef>
        <actionRef label="limb"><param>-($loop.index + 0.5) / 30</param><param>$loop.index</param></actionRef>
        <wait>1</wait>
      </action></repeat>
      <actionRef label="string"><param>$direction</param><param>-1</param></actionRef>
      <actionRef label="string"><param>$direction</param><param>1</param></actionRef>
      <shooter direction="parent" radius="24" color="rose">
        <laser warning="30" duration="60" width="12" length="190"/>
        <actionRef label="draw"><param>$direction</param><param>0</param></actionRef>
      </shooter>
      <wait>10</wait>
      <shooter direction="parent" radius="214" twist="180" speed="106 / 60" lifetime="80" sprite="nocked-arrowhead" color="rose" collision="harmless">
        <action><wait>60</wait><changeSpeed><speed>0</speed><term>1</term></changeSpeed></action>
      </shooter>
      <wait>20</wait>
      <charge/>
      <!-- The warning is wider than the arrowhead that follows it. -->
      <shooter direction="parent" color="rose"><laser warning="60" duration="30" width="40"/></shooter>
      <shooter direction="parent" count="if($loop.index >= pick(8, 4, 3, 2), 2, 0)" spread="56" color="lime"><laser warning="60" duration="24" width="36"/></shooter>
      <wait>60</wait>
      <sound name="enemy-fire-heavy"/>
      <shooter direction="parent" count="if($loop.index >= pick(8, 4, 3, 2), 2, 0)" spread="56" radius="60" speed="8" sprite="arrowhead" color="lime"/>
      <shooter direction="parent" radius="108" speed="8" sprite="arrowhead" color="rose"/>
      <shooter direction="parent" radius="-80" speed="8" visible="false" lifetime="70">
        <!-- The wake spares a ship that has kept close to the line. -->
        <shooter direction="parent" count="if($distance > pick(48, 36, 26, 22), 2, 0)" spread="150" layers="pick(2, 3, 3, 4)"
                 speed="0.1" speed-step="0.035" delay="1" interval="pick(9, 8, 7, 6)" sprite="feather" color="rose">
          <action><wait>16</wait><changeSpeed><speed>0.6 + 0.3 * $rank + 4 * $speed</speed><term>70</term></changeSpeed></action>
        </shooter>
      </shooter>
    </action></bullet>

    <!-- Half of the string of a bow that faces $1, on side $2. -->
    <action label="string">
      <shooter direction="$1 + 90 * $2" color="lime">
        <offset type="absolute" radius="24" angle="$1"/>
        <laser warning="30" duration="60" width="6" length="165"/>
        <actionRef label="draw"><param>$1</param><param>-30 * $2</param></actionRef>
      </shooter>
    </action>

    <!-- The nock goes 106 back from direction $1, and what rides on it turns by $2. -->
    <action label="draw">
      <wait>10</wait>
      <accel><horizontal>-sin($1) * 106 / 60</horizontal><vertical>cos($1) * 106 / 60</vertical><term>1</term></accel>
      <changeDirection><direction type="relative">$2</direction><term>60</term></changeDirection>
      <wait>60</wait>
      <accel><horizontal>0</horizontal><vertical>0</vertical><term>1</term></accel>
    </action>

    <!-- The wood at $1, from -1 at one tip to 1 at the other, drawn in frame $2. It is thickest at the grip. -->
    <action label="limb">
      <repeat><times>if($2 > 22, 1, 2)</times><action>
        <shooter direction="parent" speed="0" sprite="scale dot" color="amber orange" variant="$loop.index" collision="harmless">
          <offset x="165 * $1" y="-(92 - 88 * $1 * $1 + 20 * pow($1, 10)) + $loop.index * (13 - 9 * abs($1))"/>
          <actionRef label="bend"><param>$1</param><param>$2</param><param>$loop.index</param><param>$direction</param></actionRef>
        </shooter>
      </action></repeat>
    </action>
    <action label="bend">
      <wait>40 - $2</wait>
      <changeLook collision="spent"/>
      <accel>
        <horizontal>(-22 * pow($1, 3) * cos($4) - 24 * $1 * $1 * sin($4)) / 60</horizontal>
        <vertical>(-22 * pow($1, 3) * sin($4) + 24 * $1 * $1 * cos($4)) / 60</vertical><term>1</term>
      </accel>
      <wait>60</wait>
      <accel><horizontal>0</horizontal><vertical>0</vertical><term>1</term></accel>
      <wait>20</wait>
      <!-- The back of the bow fans out wide, and its belly follows in a narrower fan. -->
      <if><cond>if($3, $2 % pick(4, 2, 2, 2), $2 % pick(2, 1, 1, 1))</cond><then><vanish/></then></if>
      <changeDirection><direction type="relative">$1 * if($3, 110, 170)</direction><term>20</term></changeDirection>
      <changeSpeed><speed>1.5 + 0.5 * $rank + 0.35 * ($2 % 2) - 0.35 * $3</speed><term>30</term></changeSpeed>
    </action>
  </bulletml>
  <shooter direction="$rand * 360" count="pick(7, 14, 18, 24)" speed="1.2" delay="120" interval="pick(110, 80, 64, 50)" sprite="star" color="cyan" scale="0.85"/>
</phase>
