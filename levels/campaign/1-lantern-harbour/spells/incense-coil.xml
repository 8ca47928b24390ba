<?xml version="1.0" encoding="UTF-8"?>
<!-- An Archimedean spiral: the muzzle turns at a steady rate and the beads fly at a steady speed, so
     the turns of the coil lie evenly apart. It smoulders as it grows, and crumbles into flakes of ash.
     The doors between the flakes creep sideways from one turn to the next: walk with them. -->
<phase spell="Coil Sign: Incense for a Long Night" hp="720" seconds="34" at="192,140" bonus="500000" drop="power*3 point*14">
  <still/>
  <bulletml>
    <action label="top">
      <actionRef label="coil"><param>$aim</param><param>pick(56, 44, 36, 30)</param></actionRef>
    </action>

    <!-- It starts toward $1, and takes $2 frames a turn. -->
    <action label="coil">
      <repeat><times>2040</times><action>
        <actionRef label="bead"><param>$1</param><param>2 * $loop.index</param><param>$2</param></actionRef>
        <actionRef label="bead"><param>$1</param><param>2 * $loop.index + 1</param><param>$2</param></actionRef>
        <wait>1</wait>
      </action></repeat>
    </action>

    <!-- Bead number $2. Seven make a flake. -->
    <action label="bead">
      <fire>
        <direction type="absolute">$1 + $2 * 180 / $3</direction><speed>1.15</speed>
        <offset radius="0.575 * (1 - $2 % 2)"/>
        <bullet sprite="dot" color="lime"><action>
          <wait>112</wait>
          <changeLook sprite="flame" color="red"/>
          <changeDirection><direction type="relative">(3 - $2 % 7) * pick(600, 400, 280, 200) / $3 / 3</direction><term>30</term></changeDirection>
          <changeSpeed><speed>1.15 + ($2 % 7 - 3) * 0.03</speed><term>30</term></changeSpeed>
          <wait>pick(56, 44, 36, 30)</wait>
          <changeLook sprite="rice" color="white"/>
          <wait>30</wait>
          <changeDirection><direction type="absolute">$1 + ($2 + 3 - $2 % 7) * 180 / $3</direction><term>30</term></changeDirection>
        </action></bullet>
      </fire>
    </action>
  </bulletml>
</phase>
