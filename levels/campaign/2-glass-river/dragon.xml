<?xml version="1.0"?>
<!-- The dragon of the falls. It swims under the ship as a shadow, breaches, winds round, and dives again, twice over.
     While it swims only its coils can be hurt. Then it rears, and breathes one more ring for each seven coils that it has kept.

     It is two files of enemies that take turns on one course: each jumps out of sight where the other jumps in. -->
<library>
  <include src="river-life.xml"/>

  <!-- The frames of each leg, under the water and over it. -->
  <const name="under1" value="132"/>
  <const name="over1" value="188"/>
  <const name="under2" value="108"/>
  <const name="over2" value="322"/>
  <const name="under3" value="187"/>
  <const name="swim" value="$under1 + $over1 + $under2 + $over2 + $under3"/>

  <!-- Its coils, the frames between them, and the frames from its head to its shoulders. -->
  <const name="coils" value="28"/>
  <const name="coil_gap" value="6"/>
  <const name="neck" value="9"/>
  <var name="coils_left" value="$coils"/>

  <path id="submerged" frames="$under1">120,490 200,410 170,330 250,260 300,190
    <move frames="1">192,-300</move><hold frames="$over1 - 2"/><move frames="1">76,310</move>
    <move frames="$under2">120,380 192,408 264,380 308,310</move>
    <move frames="1">192,-300</move><hold frames="$over2 - 2"/><move frames="1">84,280</move>
    <move frames="$under3">80,350 170,396 270,360 260,270 200,200 192,110</move>
    <move frames="1">192,-300</move>
  </path>
  <path id="breaching" frames="$under1 - 1">192,-300 192,-310
    <move frames="1">300,190</move>
    <move frames="$over1">310,110 220,56 110,76 52,160 48,250 76,310</move>
    <move frames="1">192,-300</move><hold frames="$under2 - 2"/><move frames="1">308,310</move>
    <move frames="$over2">326,240 270,186 150,180 80,130 120,66 240,60 316,120 270,200 160,236 84,280</move>
    <move frames="1">192,-300</move>
  </path>
  <path id="second-breach" frames="$over2">308,310 326,240 270,186 150,180 80,130 120,66 240,60 316,120 270,200 160,236 84,280
    <move frames="1">192,-300</move>
  </path>
  <path id="rear-up" frames="40" ease="out">192,110 192,90
    <move frames="90" ease="in-out">150,104</move><move frames="120" ease="in-out">234,104</move>
    <move frames="90" ease="in-out">192,90</move><move speed="0.5" to-speed="5">192,-70</move>
  </path>

  <!-- Under the water -->

  <action label="mark-breach" takes="across down">
    <shooter direction="0" count="3" speed="0.7" lifetime="30" interval="16" volleys="3" sprite="warning-chevron" color="red" collision="harmless">
      <place x="$across" y="$down"/>
    </shooter>
  </action>
  <enemy id="shadow-head" sprite="falls-shadow-head" size="16" turns="true" invulnerable="true" harmless="true">
    <attack after="$under1 - 60"><action label="top"><actionRef label="mark-breach" across="300" down="190"/></action></attack>
    <attack after="$under1 + $over1 + $under2 - 60"><action label="top"><actionRef label="mark-breach" across="308" down="310"/></action></attack>
    <attack after="$swim - 60"><action label="top"><actionRef label="mark-breach" across="192" down="110"/></action></attack>
  </enemy>
  <enemy id="shadow-coil" sprite="falls-shadow-coil" size="12" turns="true" invulnerable="true" harmless="true"/>

  <!-- Over it -->

  <enemy id="dragon-head" sprite="falls-dragon-head" size="pick(11, 14, 17, 17)" turns="true" invulnerable="true">
    <attack after="$under1">
      <action label="top">
        <shake/><sound name="enemy-fire-heavy"/>
        <wait>$over1 - 40</wait>
        <signal name="shed"/>
        <wait>40 + $under2</wait>
        <shake/><sound name="enemy-fire-heavy"/>
        <wait>170</wait>
        <signal name="shed"/>
        <wait>110</wait>
        <signal name="shed"/>
      </action>
    </attack>
  </enemy>

  <!-- At the head's word, every so many coils shed a scale to each side, so the whole curve of the body spreads. -->
  <enemy id="dragon-coil" sprite="falls-dragon-coil" hp="15" size="pick(10, 12, 13, 13)" score="1500" drop="none" turns="true" hold-fire="$shy - 40" explosion="death-glass">
    <attack loop="false">
      <action label="top">
        <repeat times="3">
          <await signal="shed"/>
          <shooter direction="parent" count="2 * (floor($age / $coil_gap) % pick(7, 5, 3, 2) == 0)" spread="180" speed="1 + 0.3 * $rank"
                   layers="pick(1, 2, 2, 2)" speed-step="0.1" sprite="scale" color="amber">
            <actionRef label="rebound"/>
          </shooter>
        </repeat>
      </action>
    </attack>
    <attack on="death"><action label="top"><set name="coils_left" to="$coils_left - 1"/></action></attack>
  </enemy>
  <enemy id="dragon-claws" sprite="falls-dragon-claws" hp="22" size="13" score="3000" drop="point*2" turns="true" explosion="death-glass"/>
  <enemy id="dragon-tail" sprite="falls-dragon-tail" hp="22" size="11" score="3000" drop="power*2" turns="true" explosion="death-glass"/>

  <enemy id="dragon" sprite="falls-dragon-head" scale="1.35" hp="200" size="26" score="60000" drop="big-power point*10" cancel="true" explosion="boss-blast">
    <attack>
      <action label="top">
        <shake strength="5" frames="30"/>
        <charge/>
        <wait>50</wait>
        <repeat times="2 + $coils_left / 7">
          <shooter direction="aim" count="pick(11, 15, 25, 33)" speed="1.2 + 0.3 * $rank" layers="pick(1, 2, 2, 2)" speed-step="0.08" sprite="flame" color="orange red" variant="$loop.index"/>
          <wait>pick(60, 52, 46, 42)</wait>
        </repeat>
      </action>
    </attack>
  </enemy>
</library>
