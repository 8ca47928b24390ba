<?xml version="1.0"?>
<!-- The Heron stalks to above the ship, stands very still, and stabs. Step out of the marked lane, shoot the fry that he
     flushes, and slip between the quills that glance off the banks as he climbs. Once he is hurt, he stabs twice. -->
<phase spell="Beak Sign: Catch of the Day" hp="560" seconds="28" at="192,88" bonus="550000" drop="power*3 point*10">
  <include src="../banks.xml"/>
  <const name="quills" value="pick(7, 11, 14, 19)"/>

  <enemy id="flushed-fry" sprite="river-fry" hp="3" size="9" score="300" drop="none" turns="true" harmless="true" hold-fire="120" explosion="death-glass">
    <attack><action label="top"><bounce times="1" walls="left right"/><wait>9s</wait></action></attack>
    <attack after="75"><shooter direction="aim" count="pick(0, 0, 1, 2)" spread="30" speed="1.4 + 0.5 * $rank" sprite="dot" color="red"/></attack>
  </enemy>

  <attack>
    <action label="top">
      <actionRef label="stab"/>
      <if cond="$health &lt; 0.5"><then><actionRef label="stab"/></then></if>
      <signal name="beat"/>
      <moveTo x="($x + 192) / 2" y="88" frames="70"/>
      <wait>pick(70, 50, 30, 20)</wait>
    </action>
  </attack>

  <action label="stab">
    <moveTo x="max(50, min(334, $ship.x))" y="76" frames="40"/>
    <charge/>
    <shooter direction="180" speed="4" lifetime="44" interval="8" volleys="6" sprite="warning-chevron" color="red" collision="harmless"/>
    <moveTo y="max(pick(120, 145, 190, 220), min(236, $ship.y - pick(130, 110, 80, 60)))" frames="18" ease="out"/>
    <shake/><sound name="enemy-fire-heavy"/>
    <shooter direction="aim" count="pick(7, 11, 15, 21)" speed="0.5" acceleration="0.012" max-speed="1.2 + 0.4 * $rank"
             layers="2" speed-step="0.2" sprite="drop" color="amber"/>
    <repeat times="6"><spawn enemy="flushed-fry" direction="30 * $loop.index - 75" speed="2"/></repeat>
    <wait>24</wait>
  </action>

  <!-- Each wingbeat is a curved fan of feathers. -->
  <pattern id="wing">
    <action label="top">
      <await signal="beat"/>
      <wait>$1</wait>
      <shooter direction="-10 + $loop.index * 200 / $quills" volleys="$quills" interval="1"
               speed="1 + 0.6 * sin($loop.index * 150 / $quills)" layers="pick(2, 3, 3, 4)" speed-step="0.09" sprite="feather" color="white">
        <actionRef label="rebound"/>
      </shooter>
    </action>
  </pattern>
  <attack pattern="wing" params="40"/>
  <attack pattern="wing" params="70" mirror="true"/>
  <still/>
</phase>
