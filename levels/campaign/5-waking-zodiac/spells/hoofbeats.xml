<?xml version="1.0" encoding="UTF-8"?>
<!-- He canters to and fro, and every hoofbeat throws a ring of horseshoes that grow as they fly.
     Go between the shoes: the inside of one is a dead end. -->
<phase name="Hoofbeats" hp="660" seconds="23" at="192,100">
  <glide to="250,92 192,112 134,92 192,112" frames="60" rest="30"/>
  <bulletml>
    <action label="top">
      <repeat><times>3</times><action>
        <shooter direction="$aim + $loop.index * 120 / pick(5, 7, 7, 9) + $rand * 6" count="pick(5, 7, 7, 9)" visible="false">
          <actionRef label="shoe"><param>1.6 + 0.6 * $rank</param><param>$loop.index</param></actionRef>
        </shooter>
        <wait>pick(42, 40, 32, 26)</wait>
      </action></repeat>
      <wait>pick(40, 28, 20, 14)</wait>
    </action>

    <!-- Each nail has the shoe's speed $1, and a little of its own outward. $2 is the beat.
         Shoes fly toe first on Easy, and open end first from Hard on. -->
    <action label="shoe">
      <repeat><times>15</times><action>
        <actionRef label="nail">
          <param>pick(0.15, 0.16, 0.17, 0.19) * sin(47 + 19 * $loop.index)</param><param>$1 + pick(-0.2, if($2 == 1, 0.2, -0.2), 0.22, 0.24) * cos(47 + 19 * $loop.index)</param><param>$2</param>
        </actionRef>
      </action></repeat>
      <vanish/>
    </action>
    <action label="nail">
      <shooter direction="parent + atan2($1, $2)" speed="sqrt($1 * $1 + $2 * $2)" sprite="dot" color="amber rose cyan" variant="$3"/>
    </action>
  </bulletml>
</phase>
