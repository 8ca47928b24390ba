<?xml version="1.0"?>
<!-- Aimed fire. Each bullet heads for where the ship is as it is fired, and never corrects,
     so a slow sidestep leaves the whole stream behind. -->
<bulletml>
  <action label="top">
    <!-- A stream. Each volley takes aim afresh, and its layers draw out into a lance. -->
    <shooter direction="aim" volleys="8 + 8*$rank" interval="8"
             speed="1.8 + $rank" layers="2 + 3*$rank" speed-step="0.3"
             sprite="kunai" color="amber orange rose" variant="$layer"/>
    <!-- A slow, heavy shot closes it. The pause is the player's chance to turn round. -->
    <shooter direction="aim" speed="1.4 + $rank" sprite="orb" color="violet"/>
    <wait>60 - 30*$rank</wait>
  </action>
</bulletml>
