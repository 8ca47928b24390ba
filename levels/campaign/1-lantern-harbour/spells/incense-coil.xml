<?xml version="1.0" encoding="UTF-8"?>
<!-- An Archimedean spiral: the muzzle turns at a steady rate and the beads fly at a steady speed, so
     the turns of the coil lie evenly apart. It smoulders as it grows, and crumbles into flakes of ash.
     The doors between the flakes creep sideways from one turn to the next: walk with them. -->
<phase spell="Coil Sign: All-Night Incense" hp="650" seconds="30" at="192,140" bonus="500000" drop="power*2 point*14">
  <still/>
  <bulletml>
    <action label="top">
      <actionRef label="coil"><param>$aim</param><param>pick(60, 46, 38, 31)</param><param>pick(2, 2, 3, 4)</param></actionRef>
    </action>

    <!-- It starts toward $1, takes $2 frames a turn, and lays $3 beads a frame. -->
    <action label="coil">
      <repeat><times>1800 * $3</times><action>
        <fire>
          <direction type="absolute">$1 + $loop.index * 360 / $2 / $3</direction><speed>1.15</speed>
          <!-- Beads of one frame start as far apart as if they had been fired in turn. -->
          <offset radius="1.15 * (1 - $loop.index % $3 / $3)"/>
          <bulletRef label="bead">
            <param>(3 - $loop.index % 7) * 360 / $2 / $3</param><param>$loop.index % 7 - 3</param><param>$2</param>
          </bulletRef>
        </fire>
        <wait>$loop.index % $3 == $3 - 1</wait>
      </action></repeat>
    </action>

    <!-- Seven beads make a flake. This one is $1 degrees and $2 beads from the middle of its own,
         and glows for $3 frames: one turn. -->
    <bullet label="bead" sprite="dot" color="lime"><action>
      <wait>104</wait>
      <changeLook sprite="flame" color="red"/>
      <changeDirection><direction type="relative">$1 * pick(2.1, 1.7, 1.72, 1.15)</direction><term>20</term></changeDirection>
      <changeSpeed><speed>1.15 + 0.02 * $2</speed><term>30</term></changeSpeed>
      <wait>$3</wait>
      <changeLook sprite="rice" color="white"/>
      <wait>70 - $3</wait>
      <changeDirection><direction type="relative">$1 * pick(-1.3, -1.1, -1.1, -0.8)</direction><term>20</term></changeDirection>
    </action></bullet>
  </bulletml>
</phase>
