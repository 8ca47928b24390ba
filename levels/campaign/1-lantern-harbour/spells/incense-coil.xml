<?xml version="1.0" encoding="UTF-8"?>
<!-- An Archimedean spiral: the muzzle turns at a steady rate and the beads fly at a steady speed, so
     the turns of the coil lie evenly apart. It smoulders as it grows, and crumbles into flakes of ash.
     The doors between the flakes creep sideways from one turn to the next: walk with them. -->
<phase spell="Coil Sign: All-Night Incense" hp="650" seconds="32" at="192,140" bonus="500000" drop="power*2 point*14">
  <!-- The frames that a turn takes, the beads laid in a frame, and the degrees from one bead to the next. -->
  <const name="turn" value="pick(58, 43, 39, 37)"/>
  <const name="beads" value="pick(2, 2, 3, 3)"/>
  <const name="pitch" value="360 / $turn / $beads"/>
  <const name="pace" value="1.15"/>
  <still/>
  <bulletml>
    <action label="top">
      <var name="start" value="$aim"/>
      <repeat times="32 * 60 * $beads">
        <fire>
          <direction type="absolute">$start + $loop.index * $pitch</direction><speed>$pace</speed>
          <!-- Beads of one frame start as far apart as if they had been fired in turn. -->
          <offset radius="$pace * (1 - $loop.index % $beads / $beads)"/>
          <bulletRef label="bead" place="$loop.index % 7 - 3"/>
        </fire>
        <wait>$loop.index % $beads == $beads - 1</wait>
      </repeat>
    </action>

    <!-- Seven beads make a flake, and draw together toward its middle, which is place 0. Each glows for one turn. -->
    <bullet label="bead" takes="place" sprite="dot" color="lime"><action>
      <wait>104</wait>
      <changeLook sprite="flame" color="red"/>
      <changeDirection><direction type="relative">-$place * $pitch * pick(2.1, 1.7, 1.8, 1.45)</direction><term>20</term></changeDirection>
      <changeSpeed><speed>$pace + 0.02 * $place</speed><term>30</term></changeSpeed>
      <wait>$turn</wait>
      <changeLook sprite="rice" color="white"/>
      <wait>70 - $turn</wait>
      <changeDirection><direction type="relative">$place * $pitch * pick(1.3, 1.1, 1.15, 1)</direction><term>20</term></changeDirection>
    </action></bullet>
  </bulletml>
</phase>
