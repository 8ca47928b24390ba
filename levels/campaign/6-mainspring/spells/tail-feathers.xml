<?xml version="1.0" encoding="UTF-8"?>
<!-- The Cockerel shakes out wheels of sickle feathers, curled one way and then the other.
     Stand where the tip of one sickle has passed, and slide along the inside of its curve. -->
<phase name="Tail Feathers" hp="570" seconds="20" drop="power*2 point*8">
  <bulletml>
    <action label="top">
      <actionRef label="tail"><param>1</param></actionRef>
      <actionRef label="tail"><param>-1</param></actionRef>
    </action>
    <!-- $1 is the way that it curls. -->
    <action label="tail">
      <shooter direction="$rand * 360" count="pick(9, 11, 13, 15)" layers="pick(7, 9, 9, 11)" speed="1.3 + 0.5 * $rank" speed-step="0.11"
               twist="$1 * $layer * $layer * pick(0.5, 0.26, 0.18, 0.13)" sprite="feather" color="violet violet blue blue sky sky cyan cyan white white white" variant="$layer"/>
      <wait>pick(56, 50, 42, 35)</wait>
    </action>
  </bulletml>
  <wander range="56,16" rest="90"/>
</phase>
