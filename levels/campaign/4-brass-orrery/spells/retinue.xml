<?xml version="1.0" encoding="UTF-8"?>
<!-- He runs up, and each hand in turn bowls out a fan of planets, every one with a ring and moons. Treat a
     system as one wide bullet, and pass between two when their moons have gone by. -->
<phase name="Retinue" hp="540" seconds="20" at="192,100" drop="power*2 point*8">
  <const name="worlds" value="pick(3, 5, 5, 7)"/>
  <const name="pace" value="1.4 + 0.4 * $rank"/>
  <still/>

  <pattern id="systems">
    <action label="top" takes="hue">
      <repeat times="$worlds"><action>
        <actionRef label="system" toward="$aim + pick(50, 36, 32, 28) * (($worlds - 1) / 2 - $loop.index)" hue="$hue"/>
        <wait>pick(24, 18, 16, 12)</wait>
      </action></repeat>
      <wait>pick(78, 40, 24, 20)</wait>
    </action>

    <action label="system" takes="toward hue">
      <fire><direction type="absolute">$toward</direction><speed>$pace</speed><bullet sprite="ringed-world" color="magenta green" variant="$hue"/></fire>
      <actionRef label="moons" toward="$toward" hue="$hue" reach="23" turn="1.2" count="pick(12, 12, 14, 14)"/>
      <actionRef label="moons" toward="$toward" hue="2" reach="36" turn="-1.5" count="pick(1, 2, 2, 3)"/>
    </action>

    <!-- They circle by `turn` degrees a frame, and drift with their planet. -->
    <action label="moons" takes="toward hue reach turn count">
      <repeat times="$count"><action>
        <fire>
          <direction type="absolute">$toward + 360 * $loop.index / $count</direction><speed>$reach * abs($turn) / 57.3</speed>
          <offset x="-$reach * sign($turn)" y="0"/>
          <bullet sprite="pellet pellet ball" color="magenta green white" variant="$hue"><action>
            <accel><horizontal>$pace * sin($toward)</horizontal><vertical>-$pace * cos($toward)</vertical><term>1</term></accel>
            <changeDirection><direction type="sequence">$turn</direction><term>900</term></changeDirection>
          </action></bullet>
        </fire>
      </action></repeat>
    </action>
  </pattern>

  <enemy id="left-arm" sprite="orrery-arm-left" size="16" invulnerable="true">
    <attack pattern="systems" params="0" offset="0,18" after="30" loop="true"/>
  </enemy>
  <enemy id="right-arm" sprite="orrery-arm-right" size="16" invulnerable="true">
    <attack pattern="systems" params="1" offset="0,18" after="90" loop="true" mirror="true"/>
  </enemy>
  <familiar enemy="left-arm" offset="-58,22"/>
  <familiar enemy="right-arm" offset="58,22"/>

  <!-- The run-up. -->
  <attack>
    <action label="top">
      <moveTo y="76" frames="50"/>
      <charge/>
      <wait>50</wait>
      <moveTo x="max(140, min($ship.x, 244))" y="128" frames="30" ease="out"/>
      <wait>40</wait>
    </action>
  </attack>

  <shooter direction="aim" delay="60" count="pick(14, 20, 30, 40)" radius="18" speed="1.7 + 0.5 * $rank" interval="pick(84, 66, 50, 40)" sprite="shard" color="rose"/>
</phase>
