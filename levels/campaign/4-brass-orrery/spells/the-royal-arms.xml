<?xml version="1.0" encoding="UTF-8"?>
<!-- The King hides behind his hands, and each winds out a pinwheel. He cannot be hurt until both are
     shot off: stand under one, and the lattice loses half of its threads. -->
<phase name="The Royal Arms" hp="330" seconds="25" at="192,108" drop="power*2 point*8">
  <wander range="30,8" rest="160"/>

  <!-- In colour $1. -->
  <pattern id="pinwheel">
    <shooter direction="0" count="pick(4, 5, 7, 8)" spin="1.13" interval="pick(10, 8, 7, 6)" speed="1.7 + 0.6 * $rank"
             sprite="scale" color="cyan green" variant="$1"/>
  </pattern>
  <enemy id="left-arm" sprite="orrery-arm-left" hp="190" size="18" cancel="true" score="10000" drop="point*4" explosion="death-brass">
    <attack pattern="pinwheel" params="0" offset="0,18" after="30"/>
  </enemy>
  <enemy id="right-arm" sprite="orrery-arm-right" hp="190" size="18" cancel="true" score="10000" drop="point*4" explosion="death-brass">
    <attack pattern="pinwheel" params="1" offset="0,18" after="30" mirror="true"/>
  </enemy>
  <familiar enemy="left-arm" offset="-58,22" shields="true"/>
  <familiar enemy="right-arm" offset="58,22" shields="true"/>

  <!-- His own crown of rays comes oftener as he loses his temper. -->
  <attack after="70"><bulletml>
    <action label="top">
      <repeat><times>99</times><action>
        <shooter direction="aim" count="pick(12, 20, 26, 32)" radius="18" speed="1.6 + 0.5 * $rank" layers="if($age > 330, 4, 1)" speed-step="-0.13"
                 twist="$layer * if($loop.index % 2, 2.2, -2.2)" sprite="ball dot dot pellet" color="violet violet sky white" variant="$layer"/>
        <wait>max(pick(56, 40, 34, 28), 100 - 10 * $loop.index)</wait>
      </action></repeat>
    </action>
  </bulletml></attack>
</phase>
