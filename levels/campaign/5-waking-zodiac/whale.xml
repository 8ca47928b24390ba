<?xml version="1.0" encoding="UTF-8"?>
<!-- Cetus, the star whale, with a town on its back. It swims below the ship, so it does not hurt by touch. Its heart is
     shielded while a tower stands. It blows when it has lost three parts, and sings when it has lost them all. -->
<library>
  <include src="tuning.xml"/>

  <var name="teapot" value="0"/>

  <enemy id="whale-tower" sprite="cetus-tower" hp="52" size="13" score="5000" drop="point*2" harmless="true" hold-fire="$mercy" explosion="death-brass">
    <attack after="2s">
      <shooter delay="$1" count="pick(2, 3, 3, 5)" spread="pick(60, 50, 40, 66)" layers="3" speed="1.5 + 0.5 * $rank" speed-step="0.14"
               interval="pick(140, 140, 110, 100)" sprite="kunai" color="amber"/>
    </attack>
  </enemy>
  <enemy id="whale-bell" sprite="cetus-bell" hp="60" size="12" score="5000" drop="point*2" harmless="true" hold-fire="$mercy" explosion="death-brass">
    <attack after="2s">
      <shooter delay="$1" direction="$loop.index * 11" count="pick(7, 13, 17, 23)" speed="1.5" interval="100" sprite="ring" color="rose" scale="0.85"/>
    </attack>
  </enemy>
  <!-- Its lamp sweeps in from one side and then the other, and stops short of the middle. -->
  <enemy id="whale-light" sprite="cetus-lighthouse" hp="90" size="15" score="10000" drop="point*4" harmless="true" explosion="death-brass">
    <attack after="2.5s" offset="0,-16">
      <shooter direction="if($loop.index % 2, 110, 250)" interval="170" color="amber">
        <laser warning="36" duration="110" width="18" attach="true"/>
        <action><changeDirection term="140"><direction type="relative">if($loop.index % 2, 1, -1) * pick(26, 46, 56, 62)</direction></changeDirection></action>
      </shooter>
    </attack>
  </enemy>

  <!-- The secret. A teapot rides on the spout, for a ship that will fly in among the towers to fetch it. -->
  <enemy id="stranded-teapot" sprite="zodiac-teapot" scale="0.7" invulnerable="true" harmless="true" explosion="sparks">
    <attack>
      <action label="top">
        <await until="$distance &lt; 24"/>
        <set name="teapot" to="1"/>
        <sound name="extra-bomb"/>
        <charge/>
        <moveTo y="-600" frames="90" ease="in"/>
      </action>
    </attack>
  </enemy>
  <enemy id="teapot" sprite="zodiac-teapot" scale="1.3" hp="40" size="20" score="200000" drop="bomb point*12" harmless="true" explosion="fireworks"/>
  <enemy id="teacup" sprite="zodiac-teacup" hp="4" size="10" score="5000" harmless="true" explosion="death-glass"/>

  <enemy id="whale" sprite="cetus" hp="300" size="26" score="80000" drop="power*4 point*20" harmless="true" cancel="true" explosion="boss-death">
    <hitbox at="-64,0" size="18"/>
    <hitbox at="64,4" size="26"/>
    <part enemy="whale-tower" at="-76,-34" shields="true" params="0"/>
    <part enemy="whale-tower" at="-42,-50" shields="true" params="70"/>
    <part enemy="whale-light" at="0,-66" shields="true"/>
    <part enemy="whale-tower" at="42,-58" shields="true" params="35"/>
    <part enemy="whale-bell" at="-52,58" shields="true" params="0"/>
    <part enemy="whale-bell" at="58,72" shields="true" params="50"/>
    <part enemy="stranded-teapot" at="92,-100"/>

    <!-- The teapot counts as a part. The spout goes up, and comes down as rain. -->
    <attack if="$familiars &lt;= 4" offset="92,-50">
      <shooter direction="340 + 8 * sin($loop.index * 80)" count="pick(4, 6, 8, 10)" spread="90" speed="1.5" interval="pick(54, 44, 36, 30)"
               lifetime="480" sprite="drop" color="white">
        <action><changeDirection term="100"><direction type="absolute">200 - $index * 24 / pick(4, 6, 8, 10)</direction></changeDirection></action>
      </shooter>
    </attack>
    <attack if="$familiars == 1" offset="112,18">
      <action label="top">
        <shake strength="4" frames="40"/>
        <charge/>
        <wait>40</wait>
        <shooter direction="aim + $loop.index % 2 * 180 / $notes" count="$notes" speed="1.4 + 0.4 * $rank + 0.18 * sin($index * 1800 / $notes)"
                 interval="pick(50, 42, 36, 30)" sprite="crescent" color="rose orange" variant="$loop.index"/>
      </action>
    </attack>
  </enemy>
  <const name="notes" value="pick(15, 20, 30, 35)"/>

  <path id="cruise" frames="3.5s" ease="out">-150,190 170,150
    <move frames="15s">200,164 226,150 204,140 186,152</move>
    <move speed="0.4" to-speed="2.4">260,90 380,-140</move>
  </path>
  <path id="pour" frames="40" ease="out">192,-40 192,130 <hold seconds="7"/></path>
</library>
