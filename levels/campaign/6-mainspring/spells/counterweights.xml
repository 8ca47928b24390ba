<!-- Four weights hold the Engine back, and pay out chains that fence the field into corridors. Cut one down to widen yours, and
     step aside: it falls, and splashes back from behind. With each that goes, the Engine's rings come faster. -->
<phase spell="Weight Sign: What Goes Down" hp="560" seconds="32" at="192,96" bonus="600000" drop="power*2 point*14">
  <include src="../warnings.xml"/>
  <still/>

  <enemy id="weight" sprite="mainspring-weight" hp="80" size="16" score="10000" drop="point*3" explosion="death-brass">
    <attack after="30" loop="true" offset="0,20">
      <action label="top">
        <shooter direction="180 + 7 * sin($age * 3)" speed="1.6" interval="8" volleys="pick(5, 8, 10, 12)" sprite="ring" color="green"/>
        <wait>pick(100, 62, 50, 40)</wait>
      </action>
    </attack>
    <attack on="death">
      <action label="top">
        <actionRef label="warn" across="$x"/>
        <fire>
          <direction type="absolute">180</direction><speed>0.5</speed>
          <bullet sprite="plumb-bob" color="white"><action>
            <changeSpeed><speed>3</speed><term>60</term></changeSpeed>
            <await until="$y > 446"/>
            <sound name="enemy-fire-heavy"/>
            <shooter direction="0" count="pick(4, 6, 8, 10)" spread="140" layers="pick(2, 3, 3, 4)" speed="0.9" speed-step="0.13" sprite="drop" color="yellow"/>
            <vanish/>
          </action></bullet>
        </fire>
      </action>
    </attack>
  </enemy>
  <part enemy="weight" at="-132,66"/>
  <part enemy="weight" at="-54,82"/>
  <part enemy="weight" at="54,82" mirror="true"/>
  <part enemy="weight" at="132,66" mirror="true"/>

  <attack>
    <shooter direction="aim" count="pick(9, 19, 25, 35)" layers="2" speed="1.2 + 0.55 * $rank" speed-step="0.12"
             interval="pick(90, 52, 40, 32) + 16 * $familiars" sprite="rice" color="magenta white" variant="$layer"/>
  </attack>
  <!-- With nothing to hold it, it lurches after the ship, and the slack chains run up from behind. -->
  <attack if="$familiars == 0">
    <action label="top">
      <charge/>
      <repeat times="pick(2, 3, 3, 4)"><actionRef label="jet" across="($ship.x + 384 * ($loop.index + 0.5) / pick(2, 3, 3, 4)) % 384" flames="pick(5, 6, 8, 9)"/></repeat>
      <wait>1s</wait>
      <moveTo x="max(110, min(274, $ship.x))" y="140" frames="30" ease="out"/>
      <moveTo y="96" frames="70"/>
    </action>
  </attack>
</phase>
