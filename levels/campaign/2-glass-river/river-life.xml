<?xml version="1.0"?>
<!-- The Glass River's enemies and the ways they swim. A shot that bounces changes colour at the bank. -->
<library>
  <!-- Koi -->

  <!-- On Easy, only about half of a school fires. -->
  <enemy id="koi" sprite="glass-koi" hp="18" size="11" turns="true" hold-fire="104" explosion="death-glass">
    <attack after="30">
      <shooter direction="aim" delay="$rand * 30" count="pick($rand &lt; 0.5, 1, 3, 3)" spread="pick(0, 0, 50, 40)" speed="1.3 + 0.8 * $rank"
               layers="pick(3, 3, 3, 4)" speed-step="pick(0.1, 0.12, 0.2, 0.2)" interval="90" volleys="pick(1, 1, 1, 2)" sprite="scale" color="orange"/>
    </attack>
  </enemy>

  <!-- It leaps from bank to bank, and shakes off drops that fall. -->
  <enemy id="leaper" sprite="glass-koi" hp="16" size="11" turns="true" hold-fire="104" explosion="death-glass">
    <attack after="14">
      <shooter direction="0" count="pick(1, 2, 3, 5)" spread="80" speed="1" interval="pick(14, 26, 26, 22)" volleys="pick(2, 3, 5, 5)" sprite="drop" color="white">
        <action>
          <changeDirection><direction type="absolute">180 - 14 * sin($direction)</direction><term>50</term></changeDirection>
          <changeSpeed><speed>1.35 + 0.8 * $rank</speed><term>110</term></changeSpeed>
        </action>
      </shooter>
    </attack>
  </enemy>

  <!-- It lets go a ribbon that swims for the ship. -->
  <enemy id="angler" sprite="glass-koi" scale="1.2" hp="26" turns="true" hold-fire="104" explosion="death-glass">
    <attack after="44">
      <shooter direction="aim - 30" count="pick(1, 1, 2, 2)" spread="50" speed="1.4 + 0.8 * $rank" interval="90" volleys="pick(1, 1, 1, 2)" color="rose">
        <trail length="36" width="9"/>
        <action>
          <repeat><times>6</times><action>
            <changeDirection><direction type="sequence">if($loop.index % 2, -2.1, 2.1) * pow(0.68, $loop.index)</direction><term>24</term></changeDirection>
            <wait>24</wait>
          </action></repeat>
        </action>
      </shooter>
    </attack>
  </enemy>

  <!-- It circles a lotus, and throws fry outward. -->
  <enemy id="courtier" sprite="glass-koi" hp="12" size="11" turns="true" hold-fire="104" explosion="death-glass">
    <attack after="50">
      <shooter direction="parent" speed="1.6" interval="pick(60, 36, 24, 18)" sprite="koi" scale="0.8" color="orange"/>
    </attack>
  </enemy>

  <path id="meander" speed="2.3">70,-20 60,60 150,110 290,90 330,150 230,180 90,160 -30,180</path>
  <path id="leap" speed="2.8">-20,170 50,96 170,50 300,84 404,160</path>
  <path id="glide" speed="2" to-speed="0.9">192,-24 192,90 <move speed="0.9" to-speed="2.6">200,130 300,170 430,150</move></path>
  <path id="rapids" speed="3.4">30,-20 70,90 190,150 310,110 410,20</path>

  <!-- Dragonflies -->

  <enemy id="darter" sprite="dragonfly" hp="14" size="11" hold-fire="104" explosion="death-glass">
    <attack after="30">
      <shooter direction="aim" count="pick(2, 3, 3, 5)" spread="pick(50, 76, 60, 84)" speed="1.35 + 0.85 * $rank" layers="pick(2, 2, 3, 3)" speed-step="0.2"
               interval="66" volleys="pick(1, 1, 2, 2)" sprite="needle" color="orange"/>
    </attack>
  </enemy>

  <!-- It dips into the river as it crosses, and each dip is a ripple. -->
  <enemy id="skimmer" sprite="dragonfly" hp="36" size="11" hold-fire="104" explosion="death-glass">
    <attack after="22">
      <shooter direction="aim" count="pick(6, 12, 15, 20)" speed="0.6" acceleration="0.01" max-speed="1.5 + 0.4 * $rank"
               interval="pick(60, 44, 40, 40)" volleys="pick(1, 3, 4, 4)" sprite="crescent" scale="0.9" color="white amber" variant="$loop.index"/>
    </attack>
  </enemy>

  <!-- It aims at the ship's reflection in the left bank, so the shot arrives on the rebound. -->
  <enemy id="banker" sprite="dragonfly" hp="21" size="11" hold-fire="104" explosion="death-glass">
    <attack after="32">
      <shooter direction="atan2(-$ship.x - $x, $y - $ship.y)" count="pick(1, 1, 3, 3)" spread="22" speed="1.4 + 0.7 * $rank"
               layers="pick(3, 5, 5, 7)" speed-step="0.12" interval="66" volleys="pick(1, 2, 2, 2)" sprite="shard" color="amber">
        <action>
          <bounce times="1" walls="left"/>
          <wait>$x / max(0.1, abs($speed * sin($direction)))</wait>
          <changeLook color="rose"/>
        </action>
      </shooter>
    </attack>
  </enemy>

  <path id="dart" frames="26" ease="out">40,-20 70,70
    <hold frames="44"/><move frames="22" ease="in-out">130,120</move>
    <hold frames="44"/><move speed="1" to-speed="5">170,-30</move>
  </path>
  <path id="skim" speed="2.4">-20,60 60,90 130,66 200,104 270,80 340,118 410,96</path>

  <!-- Lotuses -->

  <!-- It pours a swaying jet at the nearer bank. -->
  <enemy id="fountain" sprite="lotus" hp="85" size="19" score="5000" drop="power*2 point*3" hold-fire="104" explosion="death-glass">
    <attack after="40">
      <shooter direction="232 + 17 * sin($age * 3)" count="pick(1, 2, 3, 4)" spread="pick(0, 24, 40, 52)" speed="1.55 + 0.6 * $rank"
               interval="pick(8, 7, 7, 6)" volleys="pick(20, 26, 28, 32)" sprite="shard" color="amber">
        <action>
          <bounce times="1" walls="left right"/>
          <wait>$x / max(0.1, abs($speed * sin($direction)))</wait>
          <changeLook color="rose"/>
        </action>
      </shooter>
    </attack>
  </enemy>

  <!-- It opens in rings of five petals. -->
  <enemy id="bloom" sprite="lotus" hp="110" size="19" score="5000" drop="power*2 point*3" hold-fire="104" explosion="death-glass">
    <attack after="56">
      <shooter direction="aim + 36 * $loop.index" count="pick(15, 25, 40, 55)" interval="70" volleys="pick(2, 4, 4, 4)"
               speed="1.1 + 0.3 * $rank + 0.55 * abs(cos($index * 900 / pick(15, 25, 40, 55)))" sprite="petal" color="rose white" variant="$loop.index"/>
    </attack>
  </enemy>
  <enemy id="crowned-bloom" sprite="lotus" scale="1.2" hp="130" size="22" score="8000" drop="power*2 point*5" hold-fire="104" explosion="death-glass">
    <attack after="60">
      <shooter direction="aim + 22.5 * $loop.index" count="pick(16, 40, 48, 64)" interval="75" volleys="5"
               speed="1.1 + 0.3 * $rank + 0.45 * abs(cos($index * 1440 / pick(16, 40, 48, 64)))" sprite="petal" color="rose white" variant="$loop.index"/>
    </attack>
    <familiar enemy="courtier" count="6" radius="58" spin="1.4"/>
  </enemy>

  <path id="float" frames="60" ease="out">110,-30 110,84
    <move speed="0.2">110,130</move><move speed="0.4" to-speed="2">60,170 -40,190</move>
  </path>

  <!-- Jellies drift down in a bloom. Each pulses once, and pops into a ring of bubbles. -->
  <enemy id="jelly" sprite="jelly" scale="1.2" hp="15" size="11" hold-fire="104" explosion="death-glass">
    <attack after="56">
      <shooter direction="180" count="pick(1, 3, 4, 5)" spread="50" speed="1.3" layers="3" speed-step="0.1" sprite="pellet" scale="1.2" color="rose"/>
    </attack>
    <attack on="death">
      <shooter direction="aim" count="pick(2, 4, 7, 9)" speed="1.1 + 0.4 * $rank" sprite="ring" scale="0.85" color="white"/>
    </attack>
  </enemy>

  <path id="pulse" frames="50" ease="out">50,-20 56,50
    <move frames="60" ease="in-out">44,100</move><move frames="60" ease="in-out">58,150</move>
    <move speed="0.4" to-speed="2.4">48,-30</move>
  </path>

  <!-- Turtles -->

  <!-- Its shots spread as the hexagons of its shell, and the banks fold them. -->
  <enemy id="turtle" sprite="glass-turtle" hp="230" size="28" score="20000" drop="power*4 point*8" cancel="true" explosion="explosion-large">
    <attack after="60">
      <shooter direction="aim + 30 * $loop.index" count="pick(18, 30, 42, 48)" interval="pick(110, 80, 68, 58)" volleys="pick(3, 4, 6, 7)"
               speed="(1.35 + 0.3 * $rank) / cos($index * 360 / pick(18, 30, 42, 48) % 60 - 30)" sprite="card" color="amber">
        <action>
          <bounce times="1" walls="left right"/>
          <wait>(192 - ($x - 192) * sign(sin($direction))) / max(0.1, abs($speed * sin($direction)))</wait>
          <changeLook color="rose"/>
        </action>
      </shooter>
    </attack>
  </enemy>

  <!-- It rows: each stroke of a flipper sends a sheaf of ribbons curling off the bank. -->
  <enemy id="rower" sprite="glass-turtle" hp="170" size="28" score="20000" drop="power*2 point*8" cancel="true" explosion="explosion-large">
    <attack after="60">
      <shooter direction="216 + 10 * sin($loop.index * 130)" count="pick(2, 3, 4, 5)" spread="pick(16, 70, 70, 70)" speed="1.7 + 0.4 * $rank" interval="pick(190, 135, 98, 78)" volleys="pick(2, 3, 4, 4)" color="orange">
        <trail length="32" width="9"/>
        <action>
          <bounce times="1" walls="left right"/>
          <changeDirection><direction type="sequence">-0.8</direction><term>44</term></changeDirection>
        </action>
      </shooter>
    </attack>
    <attack after="100">
      <shooter direction="aim" count="pick(10, 14, 22, 30)" speed="1.3" interval="pick(190, 135, 98, 78)" volleys="pick(2, 3, 4, 4)" sprite="ring" scale="0.85" color="white"/>
    </attack>
  </enemy>

  <path id="surface" frames="80" ease="out">192,-46 192,104
    <hold seconds="6.5"/><move speed="0.3" to-speed="2">192,-60</move>
  </path>
</library>
