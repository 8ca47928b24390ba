<?xml version="1.0" encoding="UTF-8"?>
<!-- The works of the Mainspring. Yellow fire comes from behind, and red chevrons always come first. -->
<library>
  <!-- Chevrons on the bottom edge, where a climber is about to come in. -->
  <shooter id="warning" direction="0" speed="0.9" lifetime="44" interval="12" volleys="4"
           sprite="warning-chevron" color="red" collision="harmless"><place y="446"/></shooter>

  <enemy id="winder" sprite="winder" hp="16" size="11" hold-fire="56" explosion="death-brass">
    <attack after="22" for="3s">
      <shooter count="pick(1, 3, 5, 5)" spread="pick(0, 44, 76, 70)" speed="1.7 + 0.9 * $rank" layers="2" speed-step="0.25"
               interval="pick(120, 90, 60, 54)" sprite="kunai" color="sky"/>
    </attack>
  </enemy>
  <!-- It unwinds as it flies, and lets out a coil. -->
  <enemy id="unwinder" sprite="winder" hp="30" size="11" hold-fire="56" explosion="death-brass" drop="power point">
    <attack after="24" for="150">
      <shooter direction="$age * 7" count="pick(2, 3, 3, 4)" speed="1.3 + 0.6 * $rank" interval="pick(15, 11, 6, 7)" sprite="scale" color="violet"/>
    </attack>
  </enemy>

  <!-- Climbers wait a second below the field, behind their warning, and fire once they are well up it. -->
  <enemy id="climber" sprite="ratchet" hp="20" size="11" explosion="death-brass" drop="point*2">
    <attack pattern="warning"/>
    <attack after="96"><bulletml><action label="top">
      <repeat><times>5</times><action>
        <if><cond>$distance > 110 and $y > 0</cond><then>
          <shooter count="pick(1, 2, 3, 3)" spread="pick(0, 40, 60, 50)" speed="1.1 + 0.7 * $rank" sprite="ball" color="yellow"/>
        </then></if>
        <wait>pick(90, 54, 38, 30)</wait>
      </action></repeat>
    </action></bulletml></attack>
  </enemy>
  <!-- It climbs a pillar, and lays the rungs of a ladder across the field. -->
  <enemy id="rung-layer" sprite="ratchet" hp="40" size="11" explosion="death-brass" drop="point*2">
    <attack pattern="warning"/>
    <attack after="88"><bulletml><action label="top">
      <repeat><times>pick(3, 4, 7, 8)</times><action>
        <if><cond>$distance > 90</cond><then>
          <shooter direction="84" speed="1 + 0.4 * $rank" layers="pick(3, 4, 5, 6)" speed-step="0.1" sprite="rice" color="yellow"/>
        </then></if>
        <wait>pick(56, 42, 24, 21)</wait>
      </action></repeat>
    </action></bulletml></attack>
  </enemy>
  <enemy id="ratchet" sprite="ratchet" hp="22" size="11" hold-fire="64" explosion="death-brass">
    <attack after="36" for="3s">
      <shooter count="pick(6, 10, 15, 20)" speed="1.5 + 0.6 * $rank" interval="pick(120, 90, 70, 56)" sprite="dot" color="white"/>
    </attack>
  </enemy>

  <!-- Each flyball throws its own spiral, against the other's. -->
  <pattern id="flyball">
    <shooter direction="$age * 1.3" count="pick(3, 4, 6, 7)" speed="1.5 + 0.6 * $rank" interval="pick(18, 12, 9, 8)"
             sprite="rice" color="violet sky" variant="$1"/>
  </pattern>
  <enemy id="governor" sprite="governor" hp="110" size="18" score="8000" drop="power point*4" hold-fire="56" explosion="death-brass">
    <attack pattern="flyball" params="0" offset="16,3" after="36" for="4s"/>
    <attack pattern="flyball" params="1" offset="-16,3" after="36" for="4s" mirror="true"/>
  </enemy>

  <!-- The furnace roars in front, and its draught lifts embers from behind. -->
  <pattern id="draught">
    <action label="top">
      <repeat><times>pick(2, 3, 5, 5)</times><action>
        <fire>
          <place x="($loop.index + 0.15 + 0.7 * $rand) * 384 / pick(2, 3, 5, 5)" y="446"/>
          <direction type="absolute">0</direction><speed>0</speed>
          <bullet visible="false" lifetime="120">
            <shooter direction="0" speed="0.9" lifetime="44" interval="12" volleys="4" sprite="warning-chevron" color="red" collision="harmless"/>
            <shooter direction="0" speed="1.3 + 0.4 * $rank" delay="52" interval="9" volleys="pick(3, 4, 5, 6)" sprite="flame" color="yellow">
              <place y="460"/>
            </shooter>
          </bullet>
        </fire>
      </action></repeat>
      <wait>pick(140, 110, 100, 84)</wait>
    </action>
  </pattern>
  <shooter id="roar" direction="aim + $loop.index * 180 / pick(10, 16, 26, 30)" count="pick(10, 16, 26, 30)" speed="1.5 + 0.6 * $rank"
           layers="pick(2, 3, 3, 3)" speed-step="0.12" interval="pick(70, 56, 46, 38)" sprite="flame" color="white sky violet" variant="2 - $layer"/>
  <enemy id="furnace" sprite="furnace" hp="330" size="28" score="30000" drop="power*3 point*10" cancel="true">
    <attack pattern="roar" after="50" for="7s" offset="0,16"/>
    <attack pattern="draught" after="30" for="7s" loop="true"/>
  </enemy>

  <enemy id="spark" sprite="sunspark" hp="18" size="9" hold-fire="56" explosion="death-star">
    <attack after="50">
      <shooter direction="parent" twist="60" speed="1.4 + 0.5 * $rank" interval="pick(30, 20, 11, 10)" sprite="glint" color="sky"/>
    </attack>
  </enemy>
  <enemy id="great-furnace" sprite="furnace" scale="1.25" hp="380" size="34" score="50000" drop="big-power point*16" cancel="true">
    <attack pattern="roar" after="60" for="9s" offset="0,20"/>
    <attack pattern="draught" after="60" for="9s" loop="true"/>
    <familiar enemy="spark" count="6" radius="74" spin="1.1"/>
  </enemy>

  <path id="coil" speed="3.4">-20,40 200,36 310,110 230,190 120,140 170,80 240,110 200,140 190,-30</path>
  <path id="swing" speed="3">-20,30 70,130 192,170 314,130 404,30</path>
  <path id="climb" speed="2.2">60,468 60,467 <hold frames="56"/><move speed="1.3" to-speed="2.8">60,300 70,160 150,70 260,-30</move></path>
  <path id="pillar" speed="2.2">16,468 16,467 <hold frames="56"/><move speed="1.4" to-speed="2.8">16,-30</move></path>
  <path id="station" frames="50" ease="out">96,-36 96,96 <hold seconds="4"/><move speed="0.4" to-speed="2.6">60,70 -40,20</move></path>
  <path id="stoke" frames="70" ease="out">192,-60 192,104 <hold seconds="8"/><move speed="0.2" to-speed="2">192,-110</move></path>
</library>
