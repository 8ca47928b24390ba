<?xml version="1.0"?>
<!-- Accelerating rotation. Four muzzles, a quarter turn apart, circle the boss at `radius` and
     fire outward, every third frame at the middle ranks. `spin-acceleration` adds to their
     angular speed in every frame, so four straight arms wind up into ever tighter coils. -->
<shooter count="4" radius="28" direction="45" spin-acceleration="0.03"
         interval="pick(5, 3, 3, 2)" speed="1.3 + 1.2*$rank"
         sprite="scale" color="amber rose yellow magenta" variant="$index"/>
