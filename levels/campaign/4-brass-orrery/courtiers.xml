<?xml version="1.0" encoding="UTF-8"?>
<!-- The Brass Orrery's fliers, and their orbits. -->
<library>
  <!-- How fast an aimed shot flies, and a ring. -->
  <const name="brisk" value="pick(1.4, 1.55, 1.8, 2.1)"/>
  <const name="stately" value="pick(1.05, 1.15, 1.3, 1.45)"/>

  <!-- Crowds, which hold their fire -->

  <enemy id="rivet" sprite="foundry-rivet" hp="4" size="8" score="300" drop="none" explosion="death-brass"/>
  <enemy id="moonlet" sprite="orbit-moonlet" hp="4" size="8" score="300" drop="none" explosion="death-brass"/>
  <enemy id="page" sprite="aegis" scale="0.55" hp="4" size="9" score="1000" explosion="death-brass"/>

  <!-- Down one side, across in front of the ship, and out. -->
  <path id="ladle-out" speed="pick(2.2, 2.4, 2.6, 2.8)">70,-20 64,120 110,240 220,284 330,250 410,170</path>
  <!-- In low at one side, and up the other. -->
  <path id="updraught" speed="1.3" to-speed="3">-20,280 90,276 220,236 310,130 330,-20</path>
  <!-- Once round the middle of the field. -->
  <path id="round" speed="pick(2, 2.2, 2.5, 2.8)">-20,250 90,278 192,286 300,240 320,140 240,66 130,70 70,150 110,226 230,230 410,120</path>
  <!-- Along one edge, to the bottom. -->
  <path id="gutter" speed="2.2">150,-20 70,70 34,190 26,270 -24,340</path>

  <!-- Straight down, left behind by the ship. -->
  <path id="rush" speed="3.4">192,-24 192,480</path>

  <!-- Beetles -->

  <enemy id="beetle" sprite="cog-beetle" hp="6" size="11" turns="true" hold-fire="90" explosion="death-brass">
    <attack after="30">
      <shooter direction="aim" count="pick(1, 3, 3, 5)" spread="pick(0, 64, 50, 76)" speed="$brisk"
               layers="pick(1, 1, 2, 2)" speed-step="0.2" sprite="scale" color="green"/>
    </attack>
  </enemy>

  <!-- One tooth of a wheel. -->
  <enemy id="cog" sprite="cog-beetle" hp="4" size="11" score="500" drop="none" hold-fire="90" explosion="death-brass">
    <attack after="70" difficulty="normal+">
      <shooter direction="aim" count="pick(1, 1, 2, 2)" spread="pick(0, 0, 50, 44)" speed="$stately"
               interval="pick(240, 240, 150, 110)" sprite="gear" scale="0.8" color="green"/>
    </attack>
  </enemy>

  <enemy id="marcher" sprite="cog-beetle" hp="4" size="11" turns="true" score="500" drop="none" hold-fire="80" explosion="death-brass">
    <attack after="40" difficulty="normal+">
      <shooter direction="180" speed="$stately" layers="pick(2, 2, 3, 4)" speed-step="0.12"
               interval="pick(150, 120, 84, 72)" sprite="scale" color="green"/>
    </attack>
  </enemy>

  <!-- It throws to the outside of its bend. -->
  <enemy id="slinger" sprite="cog-beetle" hp="6" size="11" turns="true" hold-fire="90" explosion="death-brass">
    <attack after="30" difficulty="normal+">
      <shooter direction="230" spin="-1" count="pick(2, 3, 3, 3)" spread="pick(80, 70, 60, 56)" speed="$brisk"
               interval="pick(40, 32, 22, 20)" volleys="pick(2, 3, 4, 5)" sprite="shard" color="lime"/>
    </attack>
  </enemy>

  <path id="loop" speed="pick(2.1, 2.3, 2.6, 2.8)">-20,60 90,110 200,130 262,90 230,44 170,62 172,130 260,176 410,150</path>
  <path id="march" speed="1.7">-20,130 90,146 192,152 294,146 410,130</path>
  <path id="slingshot" speed="pick(2, 2.3, 2.6, 2.8)">50,-20 66,100 120,176 200,196 280,168 330,90 345,-30</path>

  <!-- Sextants -->

  <!-- A sixth of a circle, and a line through the middle of it. -->
  <enemy id="surveyor" sprite="sextant" hp="18" size="12" hold-fire="80" explosion="death-brass">
    <attack after="36">
      <shooter direction="aim" count="pick(4, 4, 6, 10)" spread="60" speed="$stately" layers="pick(1, 2, 2, 2)" speed-step="0.12" sprite="rice" color="lime"/>
    </attack>
    <attack after="36">
      <shooter direction="aim" layers="pick(2, 3, 4, 5)" speed="$stately" speed-step="0.2" sprite="needle" color="magenta"/>
    </attack>
  </enemy>

  <enemy id="archer" sprite="sextant" hp="12" size="12" hold-fire="80" explosion="death-brass">
    <attack after="70">
      <shooter direction="aim" count="pick(1, 1, 1, 3)" spread="pick(0, 0, 0, 56)" layers="pick(2, 3, 4, 3)" speed="$brisk" speed-step="0.15"
               interval="pick(220, 160, 110, 110)" sprite="needle" color="magenta"/>
    </attack>
  </enemy>

  <!-- Two that circle each other leave a double helix. -->
  <enemy id="twin" sprite="sextant" hp="18" size="12" hold-fire="70" explosion="death-brass">
    <attack after="16">
      <shooter direction="180" count="pick(1, 2, 2, 3)" spread="pick(0, 56, 48, 76)" speed="$brisk" interval="pick(10, 9, 7, 7)"
               volleys="pick(8, 10, 15, 18)" sprite="dot" color="rose white" variant="$loop.index % 4 == 0"/>
    </attack>
  </enemy>

  <path id="sighting" speed="3.5" ease="out">30,-20 56,124 <hold frames="80"/><move speed="0.5" to-speed="3">110,90 170,-40</move></path>
  <path id="descend" speed="1.3">100,-30 116,80 150,146 <move to-speed="3">230,170 440,110</move></path>

  <!-- Shield-bearers. Each one's death turns its own bullets into score. -->

  <enemy id="bearer" sprite="aegis" hp="70" size="19" shield="76" cancel="true" hold-fire="90" score="5000" drop="power point*3" explosion="death-brass">
    <attack after="44">
      <shooter direction="aim" count="pick(7, 11, 17, 22)" speed="$stately" interval="pick(130, 66, 54, 44)" sprite="ring" color="rose">
        <action><orbit rate="if($loop.index % 2, 0.3, -0.3)" term="60" around="here" turn="true"/></action>
      </shooter>
    </attack>
  </enemy>

  <enemy id="sentry" sprite="aegis" hp="60" size="19" shield="68" cancel="true" hold-fire="90" score="5000" drop="power point*2" explosion="death-brass">
    <attack after="56">
      <shooter direction="aim" count="pick(5, 9, 17, 19)" speed="$stately" interval="pick(150, 84, 70, 60)" sprite="ring" color="rose"/>
    </attack>
  </enemy>

  <enemy id="chamberlain" sprite="aegis" scale="1.2" hp="130" size="22" shield="140" cancel="true" hold-fire="90" score="8000" drop="power*2 point*4" explosion="death-brass">
    <attack after="70">
      <shooter direction="aim" count="pick(1, 1, 3, 5)" spread="pick(0, 0, 56, 84)" speed="$brisk" interval="80" sprite="orb" color="magenta"/>
    </attack>
  </enemy>

  <path id="visit" speed="3" ease="out">96,-70 112,110 <hold seconds="4.5"/><move speed="0.4" to-speed="2.5">90,60 60,-110</move></path>
  <path id="advance" speed="2.6" ease="out">192,-30 192,116 <move speed="0.15">192,170</move><move speed="0.3" to-speed="3">192,-90</move></path>

  <!-- Armillaries -->

  <!-- Hoops of an armillary sphere: ellipses, each turned $1 degrees from the last, $2 frames apart. -->
  <const name="hoop_step" value="pick(30, 20, 12, 9)"/>
  <pattern id="hoops">
    <shooter direction="30" spin="$1 / $2" interval="$2" count="360 / $hoop_step" sprite="dot" color="lime green white" variant="$loop.index"
             twist="atan2(0.55 * sin($index * $hoop_step), cos($index * $hoop_step)) - $index * $hoop_step"
             speed="($brisk + 0.1) * sqrt(1 - 0.7 * pow(sin($index * $hoop_step), 2))"/>
  </pattern>

  <enemy id="moon" sprite="satellite" hp="12" size="10" hold-fire="80" explosion="death-brass">
    <attack after="60" difficulty="normal+">
      <shooter direction="aim" speed="$brisk" interval="pick(140, 140, 100, 70)" sprite="crescent" color="magenta"/>
    </attack>
  </enemy>

  <enemy id="armillary" sprite="armillary" hp="160" size="28" cancel="true" hold-fire="90" score="20000" drop="power*3 point*8" explosion="death-brass">
    <familiar enemy="moon" count="5" radius="84" radius-y="56" spin="1.5" shields="true"/>
    <attack pattern="hoops" params="61; pick(70, 42, 36, 30)" after="50" for="7s"/>
  </enemy>

  <enemy id="globe" sprite="armillary" hp="90" size="28" cancel="true" hold-fire="90" score="15000" drop="power*2 point*6" explosion="death-brass">
    <attack pattern="hoops" params="47; pick(150, 80, 70, 60)" after="50" for="7s"/>
  </enemy>

  <path id="preside" speed="2.8" ease="out">192,-60 192,116 <hold seconds="7"/><move speed="0.4" to-speed="2.5">192,-170</move></path>

  <!-- Meteors and planets -->

  <enemy id="meteor" sprite="satellite" hp="6" size="10" hold-fire="80" explosion="death-brass">
    <attack after="12" difficulty="normal+">
      <shooter direction="160" speed="$brisk" layers="pick(2, 2, 3, 5)" speed-step="-0.14"
               sprite="star dot pellet pellet pellet" color="white lime green green green" variant="$layer"/>
    </attack>
  </enemy>

  <!-- A ring in colour $1 gathers round its planet, and leaves along the tangent. -->
  <pattern id="rings">
    <shooter direction="aim" count="pick(8, 10, 15, 21)" speed="1.2" interval="pick(100, 64, 50, 36)" volleys="pick(2, 6, 7, 8)"
             sprite="dot" color="rose lime green magenta" variant="$1">
      <action>
        <orbit rate="if($loop.index % 2, 2, -2)" term="50" turn="true"/>
        <changeSpeed><speed>0.4</speed><term>50</term></changeSpeed>
        <wait>50</wait>
        <changeLook sprite="rice"/>
        <changeDirection><direction type="relative">if($loop.index % 2, 70, -70)</direction><term>1</term></changeDirection>
        <changeSpeed><speed>$stately + 0.1</speed><term>1</term></changeSpeed>
      </action>
    </shooter>
  </pattern>

  <enemy id="ember" sprite="planet-ember" hp="60" size="17" score="6000" drop="point*4" hold-fire="70" explosion="death-brass">
    <attack pattern="rings" params="0" after="24"/>
  </enemy>
  <enemy id="ocean" sprite="planet-ocean" hp="60" size="17" score="6000" drop="point*4" hold-fire="70" explosion="death-brass">
    <attack pattern="rings" params="1" after="24"/>
  </enemy>
  <enemy id="storm" sprite="planet-storm" hp="60" size="17" score="6000" drop="point*4" hold-fire="70" explosion="death-brass">
    <attack pattern="rings" params="2" after="24"/>
  </enemy>
  <enemy id="ringed" sprite="planet-ringed" hp="60" size="17" score="6000" drop="point*4" hold-fire="70" explosion="death-brass">
    <attack pattern="rings" params="3" after="24"/>
  </enemy>

  <path id="streak" speed="2.6">-10,-20 50,100 <move to-speed="3.6">150,150 430,180</move></path>
  <path id="transit" speed="1.6">-24,60 80,116 192,136 304,116 410,60</path>
</library>
