<!-- The Cockerel bowls a clutch of eggs past the ship, and crows until they hatch. Each that hatches sprays the field from
     behind, and its chick runs home. Break the eggs on one side before they do, and slip between the arcs of his crow there. -->
<phase spell="Egg Sign: Counting Chickens" hp="480" seconds="pick(30, 30, 30, 33)" at="192,96" bonus="600000" drop="power*2 point*12">
  <include src="../warnings.xml"/>
  <const name="clutch" value="pick(4, 6, 7, 8)"/>
  <still/>

  <enemy id="hatchling" sprite="mainspring-chick" hp="3" size="8" score="300" drop="none" explosion="death-paper">
    <attack><action label="top"><homing turn-rate="0.5" term="3s" target="192,96"/><wait>6s</wait></action></attack>
  </enemy>
  <!-- $1 is where it comes to rest. -->
  <enemy id="egg" sprite="mainspring-egg" hp="pick(16, 22, 22, 22)" size="11" score="500" drop="none" harmless="true" fuse="112" explosion="death-paper">
    <attack params="192">
      <action label="top">
        <moveTo x="$1" y="434" frames="60" ease="out"/>
        <actionRef label="warn" across="$x" down="424"/>
        <wait>48</wait>
        <shooter direction="0" count="pick(2, 4, 5, 5)" spread="pick(30, 80, 100, 100)" layers="2" speed="1 + 0.2 * $rank" speed-step="0.12" sprite="feather" color="yellow"/>
        <spawn enemy="hatchling" direction="0" speed="1.5"/>
      </action>
    </attack>
  </enemy>

  <!-- Three arcs, each wider than the last. -->
  <action label="crow">
    <repeat times="3">
      <shooter direction="aim" count="pick(5, 9, 11, 11) + 2 * $loop.index" spread="(pick(4, 8, 10, 10) + 2 * $loop.index) * pick(22, 15, 12.5, 11.5)"
               layers="2" speed="1.4 + 0.6 * $rank" speed-step="0.1" sprite="crescent" color="magenta white" variant="$layer"><place x="$x - 26" y="$y - 22"/></shooter>
      <wait>22</wait>
    </repeat>
  </action>

  <attack>
    <action label="top">
      <charge/>
      <actionRef label="crow"/>
      <sound name="pop"/>
      <repeat times="$clutch"><spawn enemy="egg" direction="180" speed="0" params="($loop.index + 0.5) * 384 / $clutch"/></repeat>
      <moveTo x="max(110, min(274, $ship.x))" frames="50"/>
      <actionRef label="crow"/>
      <!-- Once he is losing, he does not wait to see them hatch. -->
      <wait>if($health > 0.4, 110, 50)</wait>
    </action>
  </attack>
</phase>
