<?xml version="1.0" encoding="UTF-8"?>
<!-- A bow as wide as the field takes aim, bends and looses. The arrow leaves a wake of feathers, and the bow
     flies apart after it. Lure the aim to one side, leave the line, and let the wake pass before going back. -->
<phase spell="Last Arrow: Six Thousand Years at Full Draw" hp="1560" seconds="50" at="192,116"
       backdrop="waking-zodiac-finale" bonus="2500000" drop="point*20">
  <still/>
  <bulletml>
    <!-- He grows quicker with every shot. -->
    <action label="top">
      <repeat><times>99</times><action>
        <fire><direction type="aim">0</direction><speed>0</speed><bulletRef label="bow"/></fire>
        <wait>max(pick(220, 185, 165, 150), pick(260, 225, 205, 190) - 8 * $loop.index)</wait>
      </action></repeat>
    </action>

    <!-- Unseen, it faces the target. The bow is strung by frame 30, drawn from 40 to 100, and loosed at 120. -->
    <bullet label="bow" visible="false" lifetime="122"><action>
      <repeat><times>30</times><action>
        <actionRef label="limb"><param>($loop.index + 0.5) / 30</param><param>$loop.index</param></actionRef>
        <actionRef label="limb"><param>-($loop.index + 0.5) / 30</param><param>$loop.index</param></actionRef>
        <wait>1</wait>
      </action></repeat>
      <shooter direction="parent" count="2" spread="180" color="cyan">
        <offset type="absolute" radius="24" angle="$direction"/>
        <laser warning="10" duration="80" width="6" length="165"/>
        <actionRef label="draw"><param>$direction</param><param>30 - 60 * $index</param></actionRef>
      </shooter>
      <shooter direction="parent" radius="24" color="rose">
        <laser warning="10" duration="80" width="12" length="190"/>
        <actionRef label="draw"><param>$direction</param><param>0</param></actionRef>
      </shooter>
      <wait>10</wait>
      <shooter direction="parent" radius="214" speed="0" lifetime="80" sprite="arrowhead" color="rose" collision="harmless">
        <action><changeSpeed><speed>-106 / 60</speed><term>1</term></changeSpeed><wait>60</wait><changeSpeed><speed>0</speed><term>1</term></changeSpeed></action>
      </shooter>
      <wait>20</wait>
      <charge/>
      <shooter direction="parent" color="rose"><laser warning="60" duration="30" width="34"/></shooter>
      <wait>60</wait>
      <sound name="enemy-fire-heavy"/>
      <shooter direction="parent" radius="108" speed="8" sprite="arrowhead" color="rose"/>
      <shooter direction="parent" radius="-80" speed="8" visible="false" lifetime="70">
        <shooter direction="parent" count="2" spread="pick(130, 140, 150, 156)" layers="pick(1, 2, 3, 3)" speed-step="0.12" delay="1" interval="pick(7, 5, 4, 4)"
                 speed="0" sprite="feather" color="rose"><actionRef label="wake"><param>$layer</param></actionRef></shooter>
      </shooter>
    </action></bullet>
    <action label="wake"><changeSpeed><speed>1 + 0.3 * $rank + 0.2 * $1</speed><term>70</term></changeSpeed></action>

    <!-- The nock goes 106 back from direction $1, and the beam on it turns by $2. -->
    <action label="draw">
      <wait>10</wait>
      <accel><horizontal>-sin($1) * 106 / 60</horizontal><vertical>cos($1) * 106 / 60</vertical><term>1</term></accel>
      <changeDirection><direction type="relative">$2</direction><term>60</term></changeDirection>
      <wait>60</wait>
      <accel><horizontal>0</horizontal><vertical>0</vertical><term>1</term></accel>
    </action>

    <!-- The wood at $1, from -1 at one tip to 1 at the other, drawn in frame $2. It is thickest at the grip. -->
    <action label="limb">
      <shooter direction="parent" count="if($2 > 22, 1, 2)" spread="0" speed="0" sprite="scale dot" color="amber lime" variant="$index" collision="harmless">
        <offset x="165 * $1" y="-(92 - 88 * $1 * $1 + 20 * pow($1, 10)) + $index * (13 - 9 * abs($1))"/>
        <actionRef label="bend"><param>$1</param><param>$2</param><param>$index</param><param>$direction</param></actionRef>
      </shooter>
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
      <!-- The back of the bow fans out, and its belly crosses over. -->
      <if><cond>$2 % pick(3, 2, 1, 1) and $3</cond><then><vanish/></then></if>
      <changeDirection><direction type="relative">$1 * if($3, 110, -120)</direction><term>20</term></changeDirection>
      <changeSpeed><speed>1.5 + 0.5 * $rank + 0.3 * ($2 % 2) - 0.4 * $3</speed><term>30</term></changeSpeed>
    </action>
  </bulletml>
  <shooter direction="$rand * 360" count="pick(10, 20, 30, 40)" speed="1.4" delay="120" interval="pick(90, 64, 52, 42)" sprite="star" color="cyan" scale="0.85"/>
</phase>
