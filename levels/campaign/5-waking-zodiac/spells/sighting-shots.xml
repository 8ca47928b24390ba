<?xml version="1.0" encoding="UTF-8"?>
<!-- Two stars close their beams on the ship like a gunsight, and flights of arrows follow. Stay between the beams,
     and step round the point of each flight. A star that is shot off takes its beam along, and she shoots faster. -->
<phase name="Sighting Shots" hp="400" seconds="19">
  <const name="flights" value="pick(11, 13, 15, 17)"/>
  <wander range="56,14" rest="130" frames="44"/>

  <enemy id="sight" sprite="lodestar" scale="1.3" hp="70" size="12" score="10000" drop="point*3" explosion="death-star">
    <attack>
      <shooter direction="aim + 55" interval="174" color="lime">
        <laser warning="36" duration="110" width="14" attach="true"/>
        <action>
          <wait>16</wait>
          <changeDirection term="50"><direction type="relative">-pick(26, 30, 32, 32)</direction></changeDirection>
          <wait>50</wait>
          <changeDirection term="56"><direction type="relative">-pick(3, 6, 9, 12)</direction></changeDirection>
        </action>
      </shooter>
    </attack>
  </enemy>
  <part enemy="sight" at="-76,20"/>
  <part enemy="sight" at="-76,20" mirror="true"/>

  <attack>
    <action label="top">
      <repeat times="2">
        <actionRef label="chevrons" heading="$aim + $loop.index * 180 / $flights" tint="$loop.index"/>
        <wait>pick(56, 44, 33, 26) + 6 * $familiars</wait>
      </repeat>
    </action>
  </attack>
  <action label="chevrons" takes="heading tint">
    <repeat times="5">
      <shooter direction="$heading + ($loop.index - 2) * pick(1.4, 1.7, 2, 2.2)" count="$flights"
               speed="1.9 + 0.7 * $rank - 0.14 * abs($loop.index - 2)" sprite="arrow" color="amber rose" variant="$tint"/>
    </repeat>
  </action>
</phase>
