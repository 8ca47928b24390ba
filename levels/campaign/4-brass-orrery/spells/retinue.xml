<?xml version="1.0" encoding="UTF-8"?>
<!-- Each hand in turn bowls out a fan of planets, and every planet brings its moons. Treat a system as
     one wide bullet, or cut through it behind a moon. A hand that is shot off misses its turns. -->
<phase name="Retinue" hp="520" seconds="24" at="192,100" drop="power*2 point*8">
  <wander range="40,10" rest="120"/>

  <!-- In colour $1. -->
  <pattern id="systems">
    <action label="top">
      <repeat><times>pick(5, 7, 9, 10)</times><action>
        <actionRef label="system"><param>$aim + 360 * $loop.index / pick(5, 7, 9, 10)</param><param>$1</param><param>1.3 + 0.4 * $rank</param></actionRef>
      </action></repeat>
      <wait>pick(170, 130, 116, 100)</wait>
    </action>

    <!-- Toward $1 at the speed $3. -->
    <action label="system">
      <fire><direction type="absolute">$1</direction><speed>$3</speed><bullet sprite="ringed-world" color="violet green" variant="$2"/></fire>
      <actionRef label="moons"><param>$1</param><param>$2</param><param>$3</param><param>22</param><param>3</param><param>pick(4, 6, 7, 8)</param></actionRef>
      <actionRef label="moons"><param>$1</param><param>$2</param><param>$3</param><param>38</param><param>-1.2</param><param>pick(4, 8, 10, 12)</param></actionRef>
    </action>

    <!-- $6 moons at the radius $4, which turn by $5 degrees a frame and drift with their planet. -->
    <action label="moons">
      <repeat><times>$6</times><action>
        <fire>
          <direction type="absolute">360 * $loop.index / $6</direction><speed>$4 * abs($5) / 57.3</speed>
          <offset x="-$4 * sign($5)" y="0"/>
          <bullet sprite="dot" color="violet green white" variant="if($5 > 0, 2, $2)"><action>
            <accel><horizontal>$3 * sin($1)</horizontal><vertical>-$3 * cos($1)</vertical><term>1</term></accel>
            <changeDirection><direction type="sequence">$5</direction><term>900</term></changeDirection>
          </action></bullet>
        </fire>
      </action></repeat>
    </action>
  </pattern>

  <enemy id="left-arm" sprite="orrery-arm-left" hp="300" size="18" score="10000" drop="point*4" explosion="death-brass">
    <attack pattern="systems" params="0" offset="0,18" after="30" loop="true"/>
  </enemy>
  <enemy id="right-arm" sprite="orrery-arm-right" hp="300" size="18" score="10000" drop="point*4" explosion="death-brass">
    <attack pattern="systems" params="1" offset="0,18" after="90" loop="true" mirror="true"/>
  </enemy>
  <familiar enemy="left-arm" offset="-58,22" respawn="5s"/>
  <familiar enemy="right-arm" offset="58,22" respawn="5s"/>

  <shooter direction="aim" delay="60" count="pick(10, 18, 24, 30)" radius="18" speed="1.9 + 0.5 * $rank" interval="pick(100, 70, 60, 50)" sprite="shard" color="cyan"/>
</phase>
