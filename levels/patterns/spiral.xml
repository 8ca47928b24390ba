<?xml version="1.0"?>
<!-- An Archimedean spiral. The muzzle circles the boss at a steady rate (`spin`) while it moves
     outward at a steady rate (`radius`). It lays still bullets on that curve, then lets them go. -->
<bulletml>
  <action label="top">
    <!-- A parameter is worked out once, so the curve keeps its shape while the ship moves. -->
    <actionRef label="coil"><param>$aim</param></actionRef>
    <signal name="unwind"/>
    <wait>60</wait>
  </action>

  <action label="coil">
    <shooter direction="$1" spin="9 - 4*$rank" radius="20 + 0.65*$loop.index"
             interval="1" volleys="120 + 120*$rank" speed="0"
             sprite="star" color="yellow amber orange rose magenta violet" variant="$loop.index / 30">
      <action>
        <await signal="unwind"/>
        <!-- Outer bullets leave faster, so the spiral opens as it grows. -->
        <changeSpeed><speed>0.8 + 0.4*$rank + $loop.index/150</speed><term>60</term></changeSpeed>
      </action>
    </shooter>
  </action>
</bulletml>
