<?xml version="1.0" encoding="UTF-8"?>
<!-- The works of the Mainspring. Magenta is aimed, white and green are fixed, and yellow comes from behind. -->
<library>
  <include src="warnings.xml"/>
  <include src="paths.xml"/>

  <!-- Crowds, which never fire. Those that come from behind show a chevron first. -->
  <enemy id="key" sprite="winder" scale="0.8" hp="5" size="8" score="300" drop="none" explosion="death-brass"/>
  <enemy id="cinder" sprite="mainspring-cinder" hp="4" size="7" score="300" drop="none" turns="true">
    <attack pattern="short-warning"/>
  </enemy>
  <enemy id="wingnut" sprite="mainspring-wingnut" hp="5" size="8" score="300" drop="none" explosion="death-brass"/>
  <enemy id="hairspring" sprite="mainspring-hairspring" hp="5" size="8" score="300" drop="none" explosion="death-star"/>
  <enemy id="chick" sprite="mainspring-chick" hp="4" size="9" score="1000" drop="none" explosion="death-paper"/>

  <!-- The few in a crowd that shoot. -->
  <enemy id="winder" sprite="winder" hp="16" size="11" hold-fire="72" explosion="death-brass">
    <attack after="22" for="3s">
      <shooter count="pick(1, 3, 5, 5)" spread="pick(0, 50, 80, 70)" speed="1.4 + 0.9 * $rank" layers="pick(2, 2, 3, 3)" speed-step="0.18"
               interval="pick(140, 100, 72, 56)" sprite="kunai" color="magenta"/>
    </attack>
  </enemy>
  <!-- It unwinds as it flies, and lets out a coil. -->
  <enemy id="unwinder" sprite="winder" hp="30" size="11" hold-fire="64" explosion="death-brass" drop="power point">
    <attack after="24" for="150">
      <shooter direction="$age * 7" count="pick(2, 3, 3, 3)" speed="1.1 + 0.7 * $rank" interval="pick(30, 14, 10, 7)" sprite="scale" color="green"/>
    </attack>
  </enemy>
  <enemy id="ratchet" sprite="ratchet" hp="22" size="11" hold-fire="72" explosion="death-brass">
    <attack after="36" for="3s">
      <shooter count="pick(5, 9, 14, 18)" speed="1.2 + 0.7 * $rank" interval="pick(120, 100, 74, 60)" sprite="dot" color="white"/>
    </attack>
  </enemy>

  <!-- Climbers come from behind, and fire once they are well up the field. -->
  <enemy id="climber" sprite="ratchet" hp="20" size="11" explosion="death-brass" drop="point*2">
    <attack pattern="warning"/>
    <attack after="96">
      <action label="top">
        <repeat times="5">
          <shooter count="if($distance > 120 and $y > 0, pick(1, 2, 3, 3), 0)" spread="pick(0, 40, 60, 50)" speed="1.1 + 0.5 * $rank" sprite="ball" color="yellow"/>
          <wait>pick(110, 70, 44, 32)</wait>
        </repeat>
      </action>
    </attack>
  </enemy>
  <!-- It climbs a pillar, and lays the rungs of a ladder across the field. -->
  <enemy id="rung-layer" sprite="ratchet" hp="40" size="11" explosion="death-brass" drop="point*2">
    <attack pattern="warning"/>
    <attack after="88">
      <shooter direction="84" count="$distance > 90" speed="0.9 + 0.3 * $rank" layers="pick(3, 4, 5, 6)" speed-step="0.08"
               interval="pick(50, 42, 32, 26)" volleys="pick(3, 4, 5, 6)" sprite="rice" color="yellow"/>
    </attack>
  </enemy>

  <!-- On the ground. A crucible only simmers while it is ahead, but one that is let past boils over from behind. -->
  <enemy id="crucible" sprite="mainspring-crucible" hp="34" size="15" score="3000" drop="point*2">
    <attack>
      <action label="top">
        <await until="$y > 10"/>
        <repeat times="pick(2, 2, 3, 3)">
          <shooter direction="180" count="pick(3, 7, 9, 13) * ($distance > 70)" speed="1.1 + 0.4 * $rank" sprite="drop" color="green"/>
          <wait>pick(110, 100, 80, 64)</wait>
        </repeat>
        <await until="$y > 390"/>
        <actionRef label="warn" across="$x"/>
        <wait>50</wait>
        <shooter direction="0" count="pick(2, 5, 7, 9)" spread="pick(40, 110, 110, 110)" layers="3" speed="1.1" speed-step="0.14" sprite="flame" color="yellow"/>
      </action>
    </attack>
  </enemy>
  <enemy id="coal-tub" sprite="mainspring-tub" hp="6" size="12" score="500" drop="none"/>
  <!-- A jewelled bearing, which throws the light of its facets at the ship. -->
  <enemy id="jewel" sprite="mainspring-jewel" hp="28" size="14" score="3000" drop="point*2" hold-fire="80" explosion="death-glass">
    <attack>
      <action label="top">
        <await until="$y > 6"/>
        <shooter count="pick(2, 3, 5, 7)" spread="pick(50, 60, 84, 104)" layers="pick(1, 2, 2, 3)" speed="1.2 + 0.8 * $rank" speed-step="0.15"
                 interval="pick(110, 110, 90, 74)" volleys="3" sprite="shard" color="rose"/>
      </action>
    </attack>
  </enemy>

  <!-- Each flyball throws its own spiral, against the other's. $1 is its colour. -->
  <pattern id="flyball">
    <shooter direction="$age * 1.3" count="pick(3, 5, 5, 7)" speed="1.1 + 0.8 * $rank" interval="pick(42, 22, 14, 11)"
             sprite="rice" color="green white" variant="$1"/>
  </pattern>
  <enemy id="governor" sprite="governor" hp="130" size="18" score="8000" drop="power point*4" hold-fire="56" explosion="death-brass">
    <attack pattern="flyball" params="0" offset="16,3" after="36" for="4s"/>
    <attack pattern="flyball" params="1" offset="-16,3" after="36" for="4s" mirror="true"/>
  </enemy>
  <enemy id="straggler" sprite="governor" hp="56" size="15" score="5000" drop="point*3" hold-fire="64" explosion="death-brass">
    <attack after="20">
      <action label="top">
        <shooter count="pick(7, 11, 15, 21)" layers="2" speed="1.3 + 0.6 * $rank" speed-step="0.12" sprite="rice" color="white"/>
        <await until="$y > 350"/>
        <actionRef label="warn" across="$x"/>
        <wait>36</wait>
        <shooter count="pick(1, 3, 5, 7)" spread="80" layers="2" speed="1.1 + 0.4 * $rank" speed-step="0.14" sprite="ball" color="yellow"/>
      </action>
    </attack>
  </enemy>

  <!-- The furnace roars in front, and its draught lifts flames from behind. -->
  <const name="flues" value="pick(1, 2, 3, 4)"/>
  <const name="roar_flames" value="pick(7, 14, 20, 26)"/>
  <pattern id="draught">
    <action label="top">
      <repeat times="$flues">
        <actionRef label="jet" across="($loop.index + 0.15 + 0.7 * $rand) * 384 / $flues" flames="pick(3, 4, 5, 6)" pace="1.2 + 0.3 * $rank"/>
      </repeat>
      <wait>pick(190, 130, 110, 90)</wait>
    </action>
  </pattern>
  <shooter id="roar" direction="aim + $loop.index * 180 / $roar_flames" count="$roar_flames" speed="1.25 + 0.65 * $rank"
           layers="3" speed-step="0.1" interval="pick(100, 62, 52, 42)" sprite="flame" color="white magenta magenta" variant="2 - $layer"/>
  <enemy id="furnace" sprite="furnace" hp="220" size="28" score="30000" drop="power*3 point*10" cancel="true">
    <attack pattern="roar" after="50" for="7s" offset="0,16"/>
    <attack pattern="draught" after="30" for="7s" loop="true"/>
  </enemy>

  <enemy id="spark" sprite="sunspark" hp="18" size="9" hold-fire="56" explosion="death-star">
    <attack after="50">
      <shooter direction="parent" twist="60" speed="1.2 + 0.4 * $rank" interval="pick(56, 24, 17, 12)" sprite="glint" color="green"/>
    </attack>
  </enemy>
  <enemy id="great-furnace" sprite="furnace" scale="1.25" hp="280" size="34" score="50000" drop="big-power point*16" cancel="true">
    <attack pattern="roar" after="60" for="9s" offset="0,20"/>
    <attack pattern="draught" after="60" for="9s" loop="true"/>
    <familiar enemy="spark" count="6" radius="74" spin="1.1"/>
  </enemy>
</library>
