<!-- The Cockerel shakes out wheels of sickle feathers, curled one way and then the other, and flaps to a new perch.
     Stand where the tip of one sickle has passed, and slide along the inside of its curve. His two best plumes can be shot off. -->
<phase name="Tail Feathers" hp="370" seconds="18" drop="power*2 point*8">
  <var name="side" value="1"/>
  <still/>

  <enemy id="plume" sprite="mainspring-plume" hp="56" size="12" score="5000" drop="point*2" explosion="death-paper">
    <attack after="50" difficulty="normal+">
      <shooter layers="3" speed="1.6 + 0.4 * $rank" speed-step="0.15" interval="pick(190, 130, 90, 70)" sprite="feather" color="yellow"/>
    </attack>
  </enemy>
  <part enemy="plume" at="-50,14"/>
  <part enemy="plume" at="54,14"/>

  <action label="tail" takes="curl">
    <shooter direction="$rand * 360" count="pick(6, 8, 10, 12)" layers="pick(7, 8, 9, 10)" speed="1.2 + 0.3 * $rank" speed-step="0.1"
             twist="$curl * $layer * $layer * pick(0.4, 0.3, 0.24, 0.18)" sprite="feather" color="green green green lime lime lime white white white white" variant="$layer"/>
  </action>

  <attack>
    <action label="top">
      <actionRef label="tail" curl="1"/>
      <wait>pick(72, 52, 48, 42)</wait>
      <actionRef label="tail" curl="-1"/>
      <!-- Plucked, he stops for nothing. -->
      <wait>if($familiars > 0, 30, 0)</wait>
      <moveTo x="192 + 44 * $side" y="112 - 12 * $side" frames="pick(72, 52, 48, 42)" ease="out"/>
      <set name="side" to="-$side"/>
    </action>
  </attack>
</phase>
