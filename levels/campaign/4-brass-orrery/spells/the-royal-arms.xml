<?xml version="1.0" encoding="UTF-8"?>
<!-- The King hides behind his hands, and each winds out a spiral. He cannot be hurt until both are
     shot off: stand under one, and the lattice loses half of its threads. Disarmed, he stamps about. -->
<phase name="The Royal Arms" hp="300" seconds="23" at="192,108" drop="power*2 point*8">
  <still/>

  <!-- In colour $1. -->
  <pattern id="pinwheel">
    <shooter direction="0" count="pick(3, 5, 6, 7)" spin="1.13" interval="pick(13, 10, 8, 7)" speed="pick(1.5, 1.6, 1.8, 2.1)"
             sprite="scale" color="lime green" variant="$1"/>
  </pattern>
  <enemy id="left-arm" sprite="orrery-arm-left" hp="170" size="18" cancel="true" score="10000" drop="point*4" explosion="death-brass">
    <attack pattern="pinwheel" params="0" offset="0,18" after="30"/>
  </enemy>
  <enemy id="right-arm" sprite="orrery-arm-right" hp="170" size="18" cancel="true" score="10000" drop="point*4" explosion="death-brass">
    <attack pattern="pinwheel" params="1" offset="0,18" after="30" mirror="true"/>
  </enemy>
  <familiar enemy="left-arm" offset="-58,22" shields="true"/>
  <familiar enemy="right-arm" offset="58,22" shields="true"/>

  <action label="crown" takes="depth way">
    <shooter direction="aim" count="pick(9, 15, 25, 30)" radius="18" speed="pick(1.5, 1.6, 1.8, 2)" layers="$depth" speed-step="-0.13"
             twist="$layer * 2.2 * $way" sprite="ball dot dot pellet" color="magenta magenta rose white" variant="$layer"/>
  </action>

  <attack after="70" if="$familiars > 0">
    <action label="top">
      <actionRef label="crown" depth="1" way="1"/>
      <wait>pick(110, 90, 70, 56)</wait>
    </action>
  </attack>

  <attack after="70" if="$familiars == 0">
    <action label="top">
      <charge/>
      <wait>30</wait>
      <repeat times="99"><action>
        <moveTo x="if($loop.index % 2, 152, 232)" y="if($loop.index % 4 > 1, 100, 124)" frames="pick(50, 40, 32, 26)" ease="in"/>
        <shake strength="2" frames="8"/>
        <actionRef label="crown" depth="4" way="if($loop.index % 2, 1, -1)"/>
        <wait>pick(24, 16, 14, 12)</wait>
      </action></repeat>
    </action>
  </attack>
</phase>
