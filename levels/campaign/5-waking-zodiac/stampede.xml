<?xml version="1.0" encoding="UTF-8"?>
<!-- The Bull's herd. It is the beasts themselves that hurt, so every charge is announced by a herald on its line. -->
<library>
  <include src="tuning.xml"/>

  <!-- Arrows flash at the edge, with a thin line along the way that the herd will run. The line never burns. -->
  <enemy id="herald" sprite="zodiac-herald" turns="true" invulnerable="true" harmless="true" fuse="170" explosion="sparks">
    <attack after="2">
      <shooter direction="parent" color="amber"><laser warning="180" width="40"/><action><wait>164</wait><vanish/></action></shooter>
    </attack>
  </enemy>

  <enemy id="calf" sprite="zodiac-calf" hp="pick(4, 6, 6, 6)" size="$girth + 2" score="400" drop="none" turns="true" explosion="death-star"/>
  <!-- It kicks up sparks, which hang for a moment and then fall behind. -->
  <enemy id="steer" sprite="zodiac-bull" scale="0.45" hp="20" size="15" score="2000" drop="point*2" turns="true" hold-fire="$mercy + 10" explosion="death-star">
    <attack after="20">
      <shooter count="pick(2, 3, 3, 5)" spread="pick(90, 80, 60, 100)" speed="0.3" acceleration="0.02" max-speed="1.5 + 0.5 * $rank"
               interval="pick(70, 60, 44, 40)" sprite="star" color="orange" scale="0.85"/>
    </attack>
  </enemy>

  <!-- The Bull lowers two beams like horns, one to each side of the ship, and charges between them. -->
  <enemy id="bull" sprite="zodiac-bull" hp="340" size="30" score="50000" drop="power*2 point*14" cancel="true" explosion="boss-blast">
    <attack after="40">
      <action label="top">
        <repeat times="2">
          <moveTo x="min(320, max(64, $ship.x))" y="84" frames="30"/>
          <charge/>
          <shooter direction="180" count="2" spread="pick(70, 60, 52, 46)" radius="44" color="rose"><laser warning="44" duration="60" width="14" attach="true"/></shooter>
          <wait>54</wait>
          <moveTo y="pick(160, 175, 195, 215)" frames="40"/>
          <shake strength="5" frames="20"/>
          <sound name="enemy-fire-heavy"/>
          <shooter direction="180" count="pick(10, 18, 26, 34)" layers="pick(1, 1, 2, 2)" speed="pick(1.6, 1.2, 1.3, 1.4)" speed-step="0.15" sprite="ball" color="orange"/>
          <wait>16</wait>
          <moveTo y="84" frames="56"/>
        </repeat>
      </action>
    </attack>
  </enemy>

  <!-- A herald creeps along the start of the herd's path. -->
  <path id="cross" speed="3.6">-40,-14 430,56</path>
  <path id="cross-herald" speed="0.1">14,-6 61,1</path>
  <path id="overtake" speed="pick(1.9, 2, 2.2, 2.4)" to-speed="5">0,476 0,-40</path>
  <path id="overtake-herald" speed="0.1">0,436 0,380</path>
  <path id="head-on" speed="pick(2, 2.2, 2.5, 2.8)">192,-30 192,480</path>
  <path id="paw-the-ground" frames="40" ease="out">192,-70 192,84 <hold frames="10"/><move speed="0.4" to-speed="3">192,-120</move></path>
</library>
