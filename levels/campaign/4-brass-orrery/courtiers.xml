<?xml version="1.0" encoding="UTF-8"?>
<!-- The Brass Orrery's enemies and their orbits. -->
<library>
  <!-- Beetles -->

  <enemy id="beetle" sprite="cog-beetle" hp="21" size="11" turns="true" hold-fire="56" explosion="death-brass">
    <attack after="24">
      <shooter direction="aim" delay="$rand * 24" count="pick(1, 3, 5, 5)" spread="pick(0, 56, 72, 60)" speed="1.4 + 1.1 * $rank"
               layers="pick(1, 2, 2, 3)" speed-step="0.25" interval="80" volleys="pick(1, 1, 2, 2)" sprite="scale" color="green"/>
    </attack>
  </enemy>

  <!-- One tooth of a wheel. -->
  <enemy id="cog" sprite="cog-beetle" hp="14" size="11" hold-fire="56" explosion="death-brass">
    <attack after="50">
      <shooter direction="aim" count="pick(2, 2, 3, 5)" spread="pick(50, 36, 60, 100)" speed="1.3 + 1 * $rank"
               interval="pick(150, 96, 56, 50)" sprite="gear" scale="0.8" color="green"/>
    </attack>
  </enemy>

  <enemy id="marcher" sprite="cog-beetle" hp="14" size="11" turns="true" hold-fire="56" explosion="death-brass">
    <attack after="20">
      <shooter direction="180" count="pick(2, 2, 2, 3)" spread="pick(40, 24, 24, 44)" speed="1.2 + 0.8 * $rank" layers="pick(2, 3, 3, 3)" speed-step="0.15"
               interval="pick(120, 70, 44, 44)" volleys="pick(1, 4, 6, 6)" sprite="scale" color="green"/>
    </attack>
  </enemy>

  <!-- It throws to the outside of its bend. -->
  <enemy id="slinger" sprite="cog-beetle" hp="24" size="11" turns="true" hold-fire="72" explosion="death-brass">
    <attack after="20">
      <shooter direction="230" spin="-1" count="pick(2, 3, 4, 5)" spread="pick(80, 64, 64, 64)" speed="1.3 + 1.1 * $rank"
               interval="pick(40, 26, 16, 14)" volleys="pick(2, 4, 7, 8)" sprite="shard" color="cyan"/>
    </attack>
  </enemy>

  <path id="loop" speed="2.8">-20,60 90,110 200,130 262,90 230,44 170,62 172,130 260,176 410,150</path>
  <path id="march" speed="1.7">-20,130 90,146 192,152 294,146 410,130</path>
  <path id="slingshot" speed="2.6" to-speed="4">50,-20 70,100 130,176 200,194 270,168 330,90 345,-30</path>

  <!-- Sextants -->

  <!-- A sixth of a circle, and a line through the middle of it. -->
  <enemy id="surveyor" sprite="sextant" hp="30" size="12" hold-fire="56" explosion="death-brass">
    <attack after="36">
      <shooter direction="aim" count="pick(4, 6, 10, 14)" spread="60" speed="1.3 + 0.7 * $rank" interval="70" volleys="pick(1, 1, 2, 2)"
               sprite="rice" color="sky"/>
    </attack>
    <attack after="36">
      <shooter direction="aim" layers="pick(2, 4, 5, 6)" speed="1.3 + 0.6 * $rank" speed-step="0.25" sprite="needle" color="violet"/>
    </attack>
  </enemy>

  <enemy id="archer" sprite="sextant" hp="16" size="12" hold-fire="56" explosion="death-brass">
    <attack after="70">
      <shooter direction="aim" count="pick(1, 1, 3, 3)" spread="pick(0, 0, 50, 36)" layers="pick(2, 3, 3, 4)" speed="1.5 + 1 * $rank" speed-step="0.2"
               interval="pick(170, 80, 80, 70)" sprite="needle" color="violet"/>
    </attack>
  </enemy>

  <!-- Two that circle each other leave a double helix. -->
  <enemy id="twin" sprite="sextant" hp="32" size="12" hold-fire="56" explosion="death-brass">
    <attack after="16">
      <shooter direction="180" count="pick(2, 2, 3, 3)" spread="pick(56, 44, 76, 60)" speed="1.7 + 1.1 * $rank" interval="pick(10, 8, 7, 5)"
               volleys="pick(8, 14, 18, 26)" sprite="dot" color="cyan white" variant="$loop.index % 4 == 0"/>
    </attack>
  </enemy>

  <path id="sighting" speed="3.5" ease="out">30,-20 56,124 <hold frames="80"/><move speed="0.5" to-speed="3">110,90 170,-40</move></path>
  <path id="descend" speed="1.3">100,-30 116,80 150,146 <move to-speed="3">230,170 440,110</move></path>

  <!-- Shield-bearers. Each one's death turns its own bullets into score. -->

  <enemy id="bearer" sprite="aegis" hp="96" size="19" shield="76" cancel="true" score="5000" drop="power point*3" explosion="death-brass">
    <attack after="44">
      <shooter direction="aim" count="pick(10, 18, 30, 38)" speed="1.15 + 0.55 * $rank" interval="pick(84, 54, 44, 36)" sprite="ring" color="sky">
        <action><orbit rate="if($loop.index % 2, 0.3, -0.3)" term="80" around="here" turn="true"/></action>
      </shooter>
    </attack>
  </enemy>

  <enemy id="sentry" sprite="aegis" hp="90" size="19" shield="68" cancel="true" score="5000" drop="power point*2" explosion="death-brass">
    <attack after="56">
      <shooter direction="$rand * 360" count="pick(8, 18, 24, 30)" speed="1.2 + 0.4 * $rank" interval="pick(110, 70, 60, 54)" sprite="ring" color="sky"/>
    </attack>
  </enemy>

  <enemy id="chamberlain" sprite="aegis" scale="1.2" hp="150" size="22" shield="140" cancel="true" score="8000" drop="power*2 point*4" explosion="death-brass">
    <attack after="70">
      <shooter direction="aim" count="pick(1, 3, 3, 5)" spread="pick(0, 60, 44, 70)" speed="1.5 + 1 * $rank" interval="70" sprite="orb" color="violet"/>
    </attack>
  </enemy>

  <path id="visit" speed="3" ease="out">96,-70 112,110 <hold seconds="4.5"/><move speed="0.4" to-speed="2.5">90,60 60,-110</move></path>
  <path id="advance" speed="2.6" ease="out">192,-30 192,116 <move speed="0.15">192,170</move><move speed="0.3" to-speed="3">192,-90</move></path>

  <!-- Armillaries -->

  <!-- Hoops of an armillary sphere: ellipses, each turned $1 degrees from the last, $2 frames apart. -->
  <pattern id="hoops">
    <shooter direction="30" spin="$1 / $2" interval="$2" count="pick(18, 36, 48, 60)" sprite="dot" color="cyan green white" variant="$loop.index"
             twist="atan2(0.55 * sin($index * pick(20, 10, 7.5, 6)), cos($index * pick(20, 10, 7.5, 6))) - $index * pick(20, 10, 7.5, 6)"
             speed="(1.8 + 0.8 * $rank) * sqrt(1 - 0.7 * pow(sin($index * pick(20, 10, 7.5, 6)), 2))"/>
  </pattern>

  <enemy id="moon" sprite="satellite" hp="20" size="10" hold-fire="56" explosion="death-brass">
    <attack after="60">
      <shooter direction="aim" speed="1.4 + 1.1 * $rank" interval="pick(200, 80, 60, 44)" sprite="crescent" color="violet"/>
    </attack>
  </enemy>

  <enemy id="armillary" sprite="armillary" hp="220" size="28" cancel="true" score="20000" drop="power*3 point*8" explosion="death-brass">
    <familiar enemy="moon" count="5" radius="84" radius-y="56" spin="1.5" shields="true"/>
    <attack pattern="hoops" params="61; pick(46, 28, 24, 20)" after="50" for="7s"/>
  </enemy>

  <enemy id="globe" sprite="armillary" hp="130" size="28" cancel="true" score="15000" drop="power*2 point*6" explosion="death-brass">
    <attack pattern="hoops" params="47; pick(90, 54, 46, 42)" after="50" for="7s"/>
  </enemy>

  <path id="preside" speed="2.8" ease="out">192,-60 192,116 <hold seconds="7"/><move speed="0.4" to-speed="2.5">192,-170</move></path>

  <!-- Meteors and planets -->

  <enemy id="meteor" sprite="satellite" hp="12" size="10" hold-fire="56" drop="point*2" explosion="death-brass">
    <attack after="12">
      <shooter direction="160" speed="1.7 + 0.8 * $rank" layers="pick(2, 3, 4, 5)" speed-step="-0.18" interval="pick(60, 40, 28, 22)" volleys="pick(1, 3, 3, 3)"
               sprite="star dot pellet pellet pellet" color="white cyan sky sky sky" variant="$layer"/>
    </attack>
  </enemy>

  <!-- A ring in colour $1 gathers round its planet, and leaves along the tangent. -->
  <pattern id="rings">
    <shooter direction="$rand * 360" count="pick(9, 20, 28, 36)" speed="1.2" interval="pick(44, 32, 28, 24)" volleys="pick(4, 6, 7, 8)"
             sprite="dot" color="rose sky green violet" variant="$1">
      <action>
        <orbit rate="if($loop.index % 2, 2, -2)" term="50" turn="true"/>
        <changeSpeed><speed>0.4</speed><term>50</term></changeSpeed>
        <wait>50</wait>
        <changeLook sprite="rice"/>
        <changeDirection><direction type="relative">if($loop.index % 2, 70, -70)</direction><term>1</term></changeDirection>
        <changeSpeed><speed>1.3 + 0.8 * $rank</speed><term>1</term></changeSpeed>
      </action>
    </shooter>
  </pattern>

  <enemy id="ember" sprite="planet-ember" hp="90" size="17" score="6000" drop="point*4" hold-fire="56" explosion="death-brass">
    <attack pattern="rings" params="0" after="24"/>
  </enemy>
  <enemy id="ocean" sprite="planet-ocean" hp="90" size="17" score="6000" drop="point*4" hold-fire="56" explosion="death-brass">
    <attack pattern="rings" params="1" after="24"/>
  </enemy>
  <enemy id="storm" sprite="planet-storm" hp="90" size="17" score="6000" drop="point*4" hold-fire="56" explosion="death-brass">
    <attack pattern="rings" params="2" after="24"/>
  </enemy>
  <enemy id="ringed" sprite="planet-ringed" hp="90" size="17" score="6000" drop="point*4" hold-fire="56" explosion="death-brass">
    <attack pattern="rings" params="3" after="24"/>
  </enemy>

  <path id="streak" speed="3">-10,-20 60,130 <move to-speed="4">150,180 430,190</move></path>
  <path id="transit" speed="1.6">-24,60 80,116 192,136 304,116 410,60</path>
</library>
