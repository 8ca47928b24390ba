<?xml version="1.0" encoding="UTF-8"?>
<!-- He canters to and fro, and every hoofbeat throws a ring of horseshoes that grow as they fly.
     Go between the shoes: the inside of one is a dead end. -->
<phase name="Hoofbeats" hp="660" seconds="23" at="192,100">
  <glide to="250,92 192,112 134,92 192,112" frames="60" rest="30"/>
  <bulletml>
    <action label="top">
      <repeat><times>3</times><action>
        <shooter direction="$aim + $loop.index * 120 / pick(5, 7, 9, 11) + $rand * 6" count="pick(5, 7, 9, 11)" visible="false">
          <actionRef label="shoe"><param>1.9 + 0.6 * $rank</param><param>$loop.index</param></actionRef>
        </shooter>
        <wait>pick(28, 22, 20, 18)</wait>
      </action></repeat>
      <wait>pick(40, 28, 22, 16)</wait>
    </action>

    <!-- Each nail has the shoe's speed $1, and a little of its own outward. $2 is the colour. -->
    <action label="shoe">
      <repeat><times>11</times><action>
        <actionRef label="nail">
          <param>0.15 * sin(55 + 25 * $loop.index)</param><param>$1 + 0.2 * cos(55 + 25 * $loop.index)</param><param>$2</param>
        </actionRef>
      </action></repeat>
      <vanish/>
    </action>
    <action label="nail">
      <shooter direction="parent + atan2($1, $2)" speed="sqrt($1 * $1 + $2 * $2)" sprite="dot" color="amber rose cyan" variant="$3"/>
    </action>
  </bulletml>
</phase>
