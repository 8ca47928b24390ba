<?xml version="1.0" encoding="UTF-8"?>
<!-- Four planets swing into line, and their shields join into one wall, which bears down on the ship. Shoot a planet
     to breach it. The ninth planet waits behind the wall, for a pilot who will fly through the breach and touch it. -->
<library>
  <include src="courtiers.xml"/>

  <const name="aligned" value="4s"/>
  <const name="bearing_down" value="8s"/>

  <!-- Each planet, with its guards, takes one of these or its mirror image. -->
  <path id="outer-orbit" frames="$aligned" ease="out">470,170 330,240 192,262 84,220 48,120
    <move frames="$bearing_down" ease="in-out">48,256</move><move speed="0.4" to-speed="3">-90,230</move>
  </path>
  <path id="inner-orbit" frames="$aligned" ease="out">350,-70 310,40 220,44 160,76 144,120
    <move frames="$bearing_down" ease="in-out">144,256</move><move speed="0.4" to-speed="3">110,-90</move>
  </path>

  <!-- It keeps its planet from harm until they are all in line. -->
  <enemy id="usher" sprite="satellite" scale="0.7" size="6" invulnerable="true" harmless="true" fuse="$aligned + 40" explosion="death-star"/>

  <!-- A planet's length of the wall, and its fire, in colour $1. -->
  <pattern id="wall">
    <action label="top">
      <charge/>
      <wait>60</wait>
      <shooter direction="90" count="2" color="rose lime green magenta" variant="$1">
        <laser length="48" width="12" warning="40" duration="$bearing_down - 40" attach="true"/>
      </shooter>
      <wait>40</wait>
      <shooter direction="180" count="pick(2, 2, 3, 5)" spread="pick(50, 44, 90, 120)" speed="$stately" layers="pick(2, 3, 3, 3)" speed-step="0.1"
               interval="pick(110, 90, 70, 64)" volleys="pick(2, 4, 5, 5)" sprite="ball" color="rose lime green magenta" variant="$1"/>
      <wait>$bearing_down</wait>
    </action>
  </pattern>

  <enemy id="ember-wall" sprite="planet-ember" scale="1.3" hp="90" size="21" shield="60" cancel="true" score="12000" drop="point*4" explosion="death-brass">
    <familiar enemy="usher" radius="24" spin="-4" shields="true"/>
    <attack pattern="wall" params="0" after="$aligned - 60"/>
  </enemy>
  <enemy id="ocean-wall" sprite="planet-ocean" scale="1.3" hp="90" size="21" shield="60" cancel="true" score="12000" drop="point*4" explosion="death-brass">
    <familiar enemy="usher" radius="24" spin="-4" shields="true"/>
    <attack pattern="wall" params="1" after="$aligned - 60"/>
  </enemy>
  <enemy id="storm-wall" sprite="planet-storm" scale="1.3" hp="90" size="21" shield="60" cancel="true" score="12000" drop="point*4" explosion="death-brass">
    <familiar enemy="usher" radius="24" spin="-4" shields="true"/>
    <attack pattern="wall" params="2" after="$aligned - 60"/>
  </enemy>
  <enemy id="ringed-wall" sprite="planet-ringed" scale="1.3" hp="90" size="21" shield="60" cancel="true" score="12000" drop="point*4" explosion="death-brass">
    <familiar enemy="usher" radius="24" spin="-4" shields="true"/>
    <attack pattern="wall" params="3" after="$aligned - 60"/>
  </enemy>

  <!-- The secret -->

  <var name="ninth_found" value="0"/>
  <var name="at_court" value="0"/>

  <!-- Once touched it picks an orbit, the ship's, and keeps to it as far as the throne. -->
  <enemy id="ninth" sprite="orbit-ninth" size="10" invulnerable="true" harmless="true">
    <attack after="$aligned / 4">
      <action label="top">
        <await until="$distance &lt; 26"/>
        <set name="ninth_found" to="1"/>
        <sound name="chime"/>
        <actionRef label="keep-company"/>
      </action>
      <action label="keep-company">
        <moveTo x="$ship.x + 40 * sin(3 * $age)" y="$ship.y - 40 * cos(3 * $age)" frames="8" ease="none"/>
        <if cond="$at_court">
          <then><moveTo y="-200" frames="2s" ease="in"/><changeDirection><direction type="absolute">0</direction><term>1</term></changeDirection><changeSpeed><speed>4</speed><term>1</term></changeSpeed><wait>1s</wait></then>
          <else><actionRef label="keep-company"/></else>
        </if>
      </action>
    </attack>
  </enemy>
  <path id="peep" frames="1s" ease="out">300,-24 288,52 <hold seconds="6"/><move speed="0.5" to-speed="2">310,-40</move></path>

  <!-- Its gift: a ring of its own moons, which are full of treasure. -->
  <enemy id="keepsake" sprite="orbit-ninth" scale="0.7" hp="3" size="10" harmless="true" score="10000" drop="point*3" explosion="death-star"/>
</library>
