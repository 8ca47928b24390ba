<!-- The Engine flies a lap outside the field, right round behind the ship, and leaves old mornings all along the edge. Then it opens
     its door, and they stream home. Keep off the edges, and stand between two streams, facing its rings. -->
<phase spell="Door Sign: Two Million Mornings" hp="700" seconds="34" at="192,110" bonus="700000" drop="power*2 point*14">
  <include src="../warnings.xml"/>
  <const name="pace" value="pick(1.15, 1.2, 1.3, 1.4)"/>
  <!-- The way round of the next lap, and whether one is being flown. -->
  <var name="way" value="1"/>
  <var name="lapping" value="0"/>
  <still/>

  <attack>
    <action label="top">
      <var name="near" value="192 + 210 * $way"/>
      <charge/>
      <repeat times="6">
        <actionRef label="warn" across="192 + 180 * $way" down="130 + 52 * $loop.index" toward="180"/>
      </repeat>
      <actionRef label="ring"/>
      <wait>40</wait>
      <moveTo x="$near" frames="40"/>
      <repeat times="7">
        <actionRef label="warn" across="36 + 52 * $loop.index" down="436" toward="-90 * $way"/>
      </repeat>
      <set name="lapping" to="1"/>
      <moveTo y="466" frames="70" ease="none"/>
      <repeat times="6">
        <actionRef label="warn" across="192 - 180 * $way" down="130 + 52 * $loop.index"/>
      </repeat>
      <moveTo x="384 - $near" frames="80" ease="none"/>
      <moveTo y="110" frames="70" ease="none"/>
      <set name="lapping" to="0"/>
      <set name="way" to="-$way"/>
      <moveTo x="192" frames="36" ease="out"/>
      <sound name="chime"/>
      <signal name="door-opens"/>
      <wait>30</wait>
      <repeat times="pick(3, 4, 5, 6)">
        <actionRef label="ring"/>
        <wait>pick(70, 56, 52, 46)</wait>
      </repeat>
      <!-- Near its end it can hardly wait to be off again. -->
      <wait>if($health > 0.3, 100, 60)</wait>
    </action>
  </attack>

  <action label="ring">
    <shooter direction="aim" count="pick(11, 17, 21, 23)" radius="24" layers="2" speed="1.45 + 0.3 * $rank" speed-step="0.1" sprite="petal" color="magenta white" variant="$layer"/>
  </action>

  <!-- A morning sends its rays to the door in three bursts, and is spent. -->
  <attack if="$lapping">
    <shooter speed="0" interval="pick(17, 15, 13, 11)" sprite="little-sun" color="yellow" collision="harmless">
      <place x="max(10, min(374, $x))" y="min(438, $y)"/>
      <action>
        <var name="home" value="atan2(192 - $x, $y - 110)"/>
        <var name="journey" value="sqrt(pow(192 - $x, 2) + pow($y - 110, 2)) / $pace"/>
        <await signal="door-opens"/>
        <repeat times="3">
          <shooter direction="$home" count="$distance > 48" speed="$pace" interval="7" volleys="pick(4, 5, 6, 7)" lifetime="$journey" sprite="sunbeam" color="yellow"/>
          <wait>pick(46, 40, 32, 24)</wait>
        </repeat>
        <vanish/>
      </action>
    </shooter>
  </attack>
</phase>
