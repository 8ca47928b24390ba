<?xml version="1.0"?>
<!-- The Glass River's small and middling enemies. -->
<library>
  <include src="banks.xml"/>
  <include src="currents.xml"/>

  <!-- Nothing fires from nearer to the ship than this. -->
  <const name="shy" value="pick(150, 130, 120, 110)"/>

  <!-- Crowds. They keep to the water, below the ship, so touching one does no harm. -->

  <!-- Above Easy, some of those that are left alive spit to either side of the ship, so a shoal is best caught early. -->
  <enemy id="fry" sprite="river-fry" hp="5" size="9" score="300" drop="none" turns="true" harmless="true" hold-fire="$shy" explosion="death-glass">
    <attack after="50">
      <action label="top">
        <await until="$y &lt; 220"/>
        <shooter direction="aim" count="2 * ($rand &lt; pick(0, 0.12, 0.2, 0.35))" spread="50" speed="1.4 + 0.5 * $rank" sprite="dot" color="red"/>
      </action>
    </attack>
  </enemy>

  <enemy id="duck" sprite="river-duck" hp="6" size="10" score="400" drop="none" turns="true" harmless="true" explosion="death-brass"/>

  <!-- It lies just below the field, and marks where koi are about to come from behind. -->
  <enemy id="bow-wave" sprite="river-fry" scale="0.1" size="1" invulnerable="true" harmless="true">
    <shooter direction="0" speed="1.2" lifetime="44" interval="12" volleys="4" sprite="warning-chevron" color="red" collision="harmless">
      <place y="446"/>
    </shooter>
  </enemy>

  <!-- Koi -->

  <enemy id="koi" sprite="glass-koi" hp="12" size="11" turns="true" hold-fire="$shy" explosion="death-glass">
    <attack after="30">
      <shooter direction="aim" count="pick(1, 1, 3, 3)" spread="64" speed="1.25 + 0.7 * $rank"
               layers="pick(1, 2, 3, 3)" speed-step="0.06" interval="90" volleys="pick(1, 1, 1, 2)" sprite="scale" color="orange"/>
    </attack>
  </enemy>

  <!-- It leaps from bank to bank, and shakes off drops that fall. -->
  <enemy id="leaper" sprite="glass-koi" hp="10" size="11" drop="none" turns="true" hold-fire="$shy" explosion="death-glass">
    <attack after="24">
      <shooter direction="0" count="pick(1, 1, 2, 3)" spread="80" speed="1" interval="pick(30, 30, 26, 22)" volleys="pick(1, 2, 2, 3)" sprite="drop" color="white">
        <action>
          <changeDirection term="50"><direction type="absolute">180 - 14 * sin($direction)</direction></changeDirection>
          <changeSpeed term="110"><speed>1.3 + 0.6 * $rank</speed></changeSpeed>
        </action>
      </shooter>
    </attack>
  </enemy>

  <!-- It lets go a ribbon that swims for the ship, or on the lower difficulties past it. -->
  <enemy id="angler" sprite="glass-koi" scale="1.2" hp="22" turns="true" hold-fire="$shy" explosion="death-glass">
    <attack after="44">
      <shooter direction="aim - pick(52, 46, 36, 30)" count="pick(1, 1, 1, 2)" spread="50" speed="1.3 + 0.7 * $rank" interval="90" volleys="pick(1, 1, 1, 2)" color="rose">
        <trail length="pick(22, 28, 36, 36)" width="9"/>
        <actionRef label="wriggle"/>
      </shooter>
    </attack>
  </enemy>

  <!-- It circles a lotus, and throws fry outward. -->
  <enemy id="courtier" sprite="glass-koi" hp="10" size="11" drop="none" turns="true" hold-fire="$shy" explosion="death-glass">
    <attack after="50">
      <shooter direction="parent" speed="1.4" interval="pick(110, 70, 42, 28)" sprite="koi" scale="0.8" color="orange"/>
    </attack>
  </enemy>

  <!-- Dragonflies -->

  <enemy id="darter" sprite="dragonfly" hp="10" size="11" drop="none" hold-fire="$shy" explosion="death-glass">
    <attack after="30">
      <shooter direction="aim" count="pick(2, 2, 3, 5)" spread="pick(70, 56, 70, 90)" speed="1.3 + 0.7 * $rank" layers="pick(1, 2, 3, 3)" speed-step="0.08"
               interval="66" volleys="pick(1, 1, 1, 2)" sprite="needle" color="orange"/>
    </attack>
  </enemy>

  <!-- It dips into the river as it crosses, and each dip is a ripple. -->
  <enemy id="skimmer" sprite="dragonfly" hp="24" size="11" hold-fire="$shy" explosion="death-glass">
    <attack after="22">
      <shooter direction="aim" count="pick(6, 9, 11, 15)" speed="0.6" acceleration="0.01" max-speed="1.3 + 0.4 * $rank"
               interval="pick(60, 56, 48, 44)" volleys="pick(1, 2, 3, 3)" sprite="crescent" scale="0.9" color="white amber" variant="$loop.index"/>
    </attack>
  </enemy>

  <!-- A string of shards at the ship's reflection in the left bank, so that it arrives on the rebound. -->
  <action label="trick-shot" takes="ways length">
    <shooter direction="atan2(-$ship.x - $x, $y - $ship.y)" count="$ways" spread="26" speed="1.4 + 0.6 * $rank"
             layers="$length" speed-step="0.05" sprite="shard" color="amber">
      <actionRef label="rebound"/>
    </shooter>
  </action>

  <enemy id="banker" sprite="dragonfly" hp="16" size="11" hold-fire="$shy" explosion="death-glass">
    <attack after="32">
      <action label="top">
        <repeat times="pick(1, 1, 2, 2)">
          <actionRef label="trick-shot" ways="pick(1, 1, 1, 3)" length="pick(2, 4, 5, 5)"/>
          <wait>66</wait>
        </repeat>
      </action>
    </attack>
  </enemy>

  <!-- On the ground -->

  <!-- It sits on a lily pad, and spits trick shots until the ship has passed. -->
  <enemy id="frog" sprite="river-frog" hp="18" size="13" score="2000" hold-fire="$shy" explosion="death-glass">
    <attack loop="true">
      <action label="top">
        <await until="$y > 6 and $y &lt; 210"/>
        <actionRef label="trick-shot" ways="pick(1, 1, 1, 3)" length="pick(2, 3, 5, 4)"/>
        <wait>pick(250, 190, 130, 110)</wait>
      </action>
    </attack>
  </enemy>

  <!-- It clings to a rock in the rapids, and snaps both claws at the ship. -->
  <enemy id="crayfish" sprite="river-crayfish" hp="14" size="13" score="2000" turns="aim" hold-fire="$shy" explosion="death-glass">
    <attack loop="true" offset="0,14">
      <action label="top">
        <await until="$y > 24 and $y &lt; 220"/>
        <shooter direction="parent" count="pick(2, 2, 3, 5)" spread="pick(60, 48, 60, 84)" speed="1.5 + 0.6 * $rank" layers="pick(1, 2, 3, 3)" speed-step="0.08"
                 sprite="kunai" color="orange"/>
        <wait>pick(120, 100, 70, 60)</wait>
      </action>
    </attack>
  </enemy>

  <!-- Lotuses -->

  <!-- It pours a swaying jet at the nearer bank. -->
  <enemy id="fountain" sprite="lotus" hp="75" size="19" score="5000" drop="power*2 point*3" hold-fire="$shy" explosion="death-glass">
    <attack after="40">
      <shooter direction="232 + 15 * sin($age * 3)" count="pick(1, 1, 2, 3)" spread="pick(0, 0, 30, 48)" speed="1.5 + 0.5 * $rank"
               interval="pick(6, 6, 7, 7)" volleys="pick(12, 22, 24, 26)" sprite="shard" color="amber">
        <actionRef label="rebound"/>
      </shooter>
    </attack>
  </enemy>

  <!-- A ring of bullets in the outline of a flower. -->
  <action label="corolla" takes="petals each turn">
    <shooter direction="aim + $turn * 180 / $petals" count="$petals * $each" speed="1 + 0.3 * $rank + 0.4 * abs(cos($index * 180 / $each))"
             sprite="petal" color="rose white" variant="$turn"/>
  </action>

  <enemy id="bloom" sprite="lotus" hp="80" size="19" score="5000" drop="power*2 point*3" hold-fire="$shy" explosion="death-glass">
    <attack after="56">
      <action label="top">
        <repeat times="pick(2, 2, 3, 4)">
          <actionRef label="corolla" petals="5" each="pick(2, 4, 6, 8)" turn="$loop.index"/>
          <wait>pick(100, 90, 80, 70)</wait>
        </repeat>
      </action>
    </attack>
  </enemy>

  <enemy id="crowned-bloom" sprite="lotus" scale="1.2" hp="130" size="22" score="8000" drop="power*2 point*5" hold-fire="$shy" explosion="death-glass">
    <attack after="60">
      <action label="top">
        <repeat times="4">
          <actionRef label="corolla" petals="7" each="pick(2, 4, 6, 8)" turn="$loop.index"/>
          <wait>pick(110, 95, 85, 75)</wait>
        </repeat>
      </action>
    </attack>
    <familiar enemy="courtier" count="6" radius="58" spin="1.4"/>
  </enemy>

  <!-- Jellies pulse up the falls. One that is popped high up leaves a ring of bubbles. -->
  <enemy id="jelly" sprite="jelly" scale="1.2" hp="6" size="11" score="500" drop="none" harmless="true" hold-fire="$shy + 30" explosion="death-glass">
    <attack on="death">
      <shooter direction="aim + 180" count="pick(1, 3, 3, 5)" speed="1 + 0.4 * $rank" sprite="ring" scale="0.85" color="white"/>
    </attack>
  </enemy>

  <!-- Turtles -->

  <!-- Its shots spread as the hexagons of its shell, and the banks fold them. -->
  <enemy id="turtle" sprite="glass-turtle" hp="170" size="28" score="20000" drop="power*4 point*6" cancel="true" explosion="explosion-large">
    <const name="plates" value="pick(12, 18, 30, 42)"/>
    <attack after="60">
      <shooter direction="aim + 30 * $loop.index" count="$plates" interval="pick(120, 110, 85, 70)" volleys="pick(3, 3, 4, 5)"
               speed="(1.2 + 0.3 * $rank) / cos($index * 360 / $plates % 60 - 30)" sprite="card" color="amber">
        <actionRef label="rebound"/>
      </shooter>
    </attack>
  </enemy>

  <!-- It rows: each stroke of a flipper sends a sheaf of ribbons curling off the bank. -->
  <enemy id="rower" sprite="glass-turtle" hp="120" size="28" score="20000" drop="power*2 point*6" cancel="true" explosion="explosion-large">
    <const name="stroke" value="pick(190, 160, 130, 100)"/>
    <attack after="60">
      <shooter direction="216 + 10 * sin($loop.index * 130)" count="pick(1, 1, 2, 3)" spread="pick(0, 0, 44, 64)" speed="1.6 + 0.4 * $rank"
               interval="$stroke" volleys="pick(2, 2, 2, 3)" color="orange">
        <trail length="32" width="9"/>
        <action>
          <bounce times="1" walls="left right"/>
          <changeDirection term="44"><direction type="sequence">-0.8</direction></changeDirection>
        </action>
      </shooter>
    </attack>
    <attack after="100">
      <shooter direction="aim" count="pick(7, 11, 15, 22)" speed="1.2" interval="$stroke" volleys="pick(2, 2, 3, 3)" sprite="ring" scale="0.85" color="white"/>
    </attack>
  </enemy>
</library>
