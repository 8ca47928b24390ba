<?xml version="1.0"?>
<!-- Accelerating rotation. Evenly spaced muzzles circle the boss at `radius` and fire outward,
     every third frame at the middle ranks. `spin-acceleration` adds to their angular speed in
     every frame, so straight arms wind up into ever tighter coils.
     There are four at rank 0.5, but three or five in play: four bent arms can look like a hooked cross. -->
<shooter count="min(5, round(3 + 4*$rank*$rank))" radius="28" direction="45" spin-acceleration="0.03"
         interval="pick(5, 3, 3, 2)" speed="1.3 + 1.2*$rank"
         sprite="scale" color="amber rose yellow magenta" variant="$index"/>
