<?xml version="1.0" encoding="UTF-8"?>
<!-- A bow as wide as the field takes aim, bends and looses. The arrow leaves a wake of feathers, and the bow
     flies apart after it. Lure the aim to one side, leave the line, and let the wake pass before going back. -->
<phase spell="Bow Sign: The Long Draw" hp="1240" seconds="42" at="192,116"
       backdrop="waking-zodiac-finale" bonus="700000" drop="point*20">
  <!-- How far the nock goes back, in the second for which the bow is drawn. -->
  <const name="pull" value="106"/>
  <still/>
  <bulletml>
    <!-- She grows quicker with every shot. When she is hurt, or has waited long, she looses three arrows at once. -->
    <action label="top">
      <repeat><times>99</times><action>
        <fire><direction type="aim">0</direction><speed>0</speed><bulletRef label="bow" triple="$health &lt; pick(0.2, 0.4, 0.55, 0.7) or $loop.index > 7"/></fire>
        <wait>max(pick(260, 225, 192, 178), pick(290, 255, 222, 205) - 8 * $loop.index)</wait>
      </action></repeat>
    </action>

    <!-- Unseen, it faces the target. The bow is strung by frame 30, drawn from 40 to 100, and loosed at 120. -->
    <bullet label="bow" takes="triple" visible="false" lifetime="122"><action>
      <repeat><times>30</times><action>
        <actionRef label="limb" along="($loop.index + 0.5) / 30" order="$loop.index"/>
        <actionRef label="limb" along="-($loop.index + 0.5) / 30" order="$loop.index"/>
        <wait>1</wait>
      </action></repeat>
      <actionRef label="string" facing="$direction" side="-1"/>
      <actionRef label="string" facing="$direction" side="1"/>
      <shooter direction="parent" radius="24" color="rose">
        <laser warning="30" duration="60" width="12" length="190"/>
        <actionRef label="draw" facing="$direction" turn="0"/>
      </shooter>
      <wait>10</wait>
      <shooter direction="parent" radius="214" twist="180" speed="$pull / 60" lifetime="80" sprite="nocked-arrowhead" color="rose" collision="harmless">
        <action><wait>60</wait><changeSpeed><speed>0</speed><term>1</term></changeSpeed></action>
      </shooter>
      <wait>20</wait>
      <charge/>
      <!-- The warning is wider than the arrowhead that follows it. -->
      <shooter direction="parent" color="rose"><laser warning="60" duration="30" width="40"/></shooter>
      <shooter direction="parent" count="2 * $triple" spread="56" color="yellow"><laser warning="60" duration="24" width="36"/></shooter>
      <wait>60</wait>
      <sound name="enemy-fire-heavy"/>
      <shooter direction="parent" count="2 * $triple" spread="56" radius="60" speed="8" sprite="arrowhead" color="yellow"/>
      <shooter direction="parent" radius="108" speed="8" sprite="arrowhead" color="rose"/>
      <shooter direction="parent" radius="-80" speed="8" visible="false" lifetime="70">
        <!-- The wake spares a ship that has kept close to the line. -->
        <shooter direction="parent" count="if($distance > pick(130, 76, 50, 34), 2, 0)" spread="150" layers="pick(2, 2, 3, 3)"
                 speed="0.1" speed-step="0.035" delay="1" interval="pick(10, 9, 8, 7)" sprite="feather" color="rose">
          <action><wait>16</wait><changeSpeed><speed>0.6 + 0.3 * $rank + 4 * $speed</speed><term>70</term></changeSpeed></action>
        </shooter>
      </shooter>
    </action></bullet>

    <!-- Half of the string. -->
    <action label="string" takes="facing side">
      <shooter direction="$facing + 90 * $side" color="yellow">
        <offset type="absolute" radius="24" angle="$facing"/>
        <laser warning="30" duration="60" width="6" length="165"/>
        <actionRef label="draw" facing="$facing" turn="-30 * $side"/>
      </shooter>
    </action>

    <!-- The nock goes back, and what rides on it turns. -->
    <action label="draw" takes="facing turn">
      <wait>10</wait>
      <accel><horizontal>-sin($facing) * $pull / 60</horizontal><vertical>cos($facing) * $pull / 60</vertical><term>1</term></accel>
      <changeDirection><direction type="relative">$turn</direction><term>60</term></changeDirection>
      <wait>60</wait>
      <accel><horizontal>0</horizontal><vertical>0</vertical><term>1</term></accel>
    </action>

    <!-- The wood, from -1 at one tip to 1 at the other. It is thickest at the grip. -->
    <action label="limb" takes="along order">
      <repeat><times>if($order > 22, 1, 2)</times><action>
        <shooter direction="parent" speed="0" sprite="scale dot" color="amber orange" variant="$loop.index" collision="harmless">
          <offset x="165 * $along" y="-(92 - 88 * $along * $along + 20 * pow($along, 10)) + $loop.index * (13 - 9 * abs($along))"/>
          <actionRef label="bend" along="$along" order="$order" belly="$loop.index" facing="$direction"/>
        </shooter>
      </action></repeat>
    </action>
    <action label="bend" takes="along order belly facing">
      <wait>40 - $order</wait>
      <changeLook collision="spent"/>
      <accel>
        <horizontal>(-22 * pow($along, 3) * cos($facing) - 24 * $along * $along * sin($facing)) / 60</horizontal>
        <vertical>(-22 * pow($along, 3) * sin($facing) + 24 * $along * $along * cos($facing)) / 60</vertical><term>1</term>
      </accel>
      <wait>60</wait>
      <accel><horizontal>0</horizontal><vertical>0</vertical><term>1</term></accel>
      <wait>20</wait>
      <!-- The back of the bow fans out wide, and its belly follows in a narrower fan. -->
      <if><cond>if($belly, $order % pick(8, 4, 3, 2), $order % pick(3, 2, 1, 1))</cond><then><vanish/></then></if>
      <changeDirection><direction type="relative">$along * if($belly, 110, 170)</direction><term>20</term></changeDirection>
      <changeSpeed><speed>1.5 + 0.5 * $rank + 0.35 * ($order % 2) - 0.35 * $belly</speed><term>30</term></changeSpeed>
    </action>
  </bulletml>
  <shooter direction="$rand * 360" count="pick(5, 9, 13, 17)" speed="pick(1.6, 1.2, 1.2, 1.2)" delay="120" interval="pick(110, 90, 74, 60)" sprite="star" color="white" scale="0.85"/>
</phase>
