<?xml version="1.0" encoding="UTF-8"?>
<!-- Each hand in turn bowls out a fan of planets, and every planet brings a ring and moons. Treat a
     system as one wide bullet, and pass between two when their moons have gone by. -->
<phase name="Retinue" hp="620" seconds="22" at="192,100" drop="power*2 point*8">
  <wander range="40,10" rest="120"/>

  <!-- In colour $1. -->
  <pattern id="systems">
    <action label="top">
      <repeat><times>pick(3, 5, 7, 7)</times><action>
        <actionRef label="system"><param>$aim + pick(50, 36, 32, 28) * (pick(1, 2, 3, 3) - $loop.index)</param><param>$1</param><param>1.4 + 0.4 * $rank</param></actionRef>
        <wait>pick(24, 18, 14, 12)</wait>
      </action></repeat>
      <wait>pick(78, 40, 18, 12)</wait>
    </action>

    <!-- Toward $1 at the speed $3. -->
    <action label="system">
      <fire><direction type="absolute">$1</direction><speed>$3</speed><bullet sprite="ringed-world" color="violet green" variant="$2"/></fire>
      <actionRef label="moons"><param>$1</param><param>$2</param><param>$3</param><param>23</param><param>1.2</param><param>pick(12, 14, 16, 18)</param></actionRef>
      <actionRef label="moons"><param>$1</param><param>$2</param><param>$3</param><param>36</param><param>-1.5</param><param>pick(1, 2, 2, 3)</param></actionRef>
    </action>

    <!-- $6 moons at the radius $4, which turn by $5 degrees a frame and drift with their planet. -->
    <action label="moons">
      <repeat><times>$6</times><action>
        <fire>
          <direction type="absolute">$1 + 360 * $loop.index / $6</direction><speed>$4 * abs($5) / 57.3</speed>
          <offset x="-$4 * sign($5)" y="0"/>
          <bullet sprite="pellet pellet ball" color="violet green white" variant="if($5 > 0, $2, 2)"><action>
            <accel><horizontal>$3 * sin($1)</horizontal><vertical>-$3 * cos($1)</vertical><term>1</term></accel>
            <changeDirection><direction type="sequence">$5</direction><term>900</term></changeDirection>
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

  <shooter direction="aim" delay="60" count="pick(16, 24, 36, 44)" radius="18" speed="1.9 + 0.5 * $rank" interval="pick(84, 62, 48, 38)" sprite="shard" color="sky"/>
</phase>
