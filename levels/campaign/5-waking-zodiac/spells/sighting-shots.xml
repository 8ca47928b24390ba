<?xml version="1.0" encoding="UTF-8"?>
<!-- Two beams close on the ship like a gunsight, and flights of arrows follow. Stay between the beams,
     and step round the point of each flight. -->
<phase name="Sighting Shots" hp="700" seconds="23">
  <bulletml>
    <action label="top">
      <repeat><times>2</times><action>
        <shooter direction="aim - 55 + 110 * $loop.index" color="lime">
          <laser warning="36" duration="110" width="14" attach="true"/>
          <actionRef label="close"><param>1 - 2 * $loop.index</param></actionRef>
        </shooter>
      </action></repeat>
      <repeat><times>pick(2, 3, 4, 6)</times><action>
        <actionRef label="flights"><param>$aim + $loop.index * 180 / pick(10, 13, 15, 17)</param><param>$loop.index</param></actionRef>
        <wait>150 / pick(2, 3, 4, 6)</wait>
      </action></repeat>
      <wait>24</wait>
    </action>
    <action label="close">
      <wait>16</wait>
      <changeDirection><direction type="relative">$1 * 32</direction><term>50</term></changeDirection>
      <wait>50</wait>
      <changeDirection><direction type="relative">$1 * pick(3, 7, 10, 13)</direction><term>56</term></changeDirection>
    </action>

    <!-- A ring of chevrons toward $1, in colour $2. -->
    <action label="flights">
      <repeat><times>5</times><action>
        <shooter direction="$1 + ($loop.index - 2) * pick(1.4, 1.8, 2.1, 2.3)" count="pick(10, 13, 15, 17)"
                 speed="1.9 + 0.8 * $rank - 0.14 * abs($loop.index - 2)" sprite="arrow" color="amber rose" variant="$2"/>
      </action></repeat>
    </action>
  </bulletml>
  <wander range="56,14" rest="130" frames="44"/>
</phase>
