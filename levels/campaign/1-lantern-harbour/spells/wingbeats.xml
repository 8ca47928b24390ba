<?xml version="1.0" encoding="UTF-8"?>
<!-- Each beat of the Queen's wings shakes a scalloped ring of scales from both of their eyes. The two rings cross in a lace of
     arches: find where two notches meet, and slip through there. At half health she starts to swoop, low and from side to side. -->
<phase name="Wingbeats" hp="440" seconds="22" drop="power*2 point*8">
  <const name="arches" value="pick(6, 7, 10, 13)"/>
  <!-- The degrees from one scale of an arch to the next. -->
  <const name="pitch" value="pick(0.035, 0.05, 0.07, 0.09) * 360 / $arches"/>
  <wander range="36,14" frames="60" rest="110"/>
  <attack pattern="scales" offset="-50,-30" params="0"/>
  <attack pattern="scales" offset="50,-30" params="1" mirror="true" after="40"/>

  <attack if="$health &lt; 0.5">
    <action label="top">
      <charge/>
      <wait>1s</wait>
      <moveTo x="if($x > 192, 150, 234)" y="150" frames="60"/>
      <wait>40</wait>
    </action>
  </attack>

  <!-- $1 is the colour. -->
  <pattern id="scales">
    <action label="top">
      <repeat times="7"><actionRef label="ring" hue="$1" step="$loop.index - 3"/></repeat>
      <wait>pick(100, 84, 68, 52)</wait>
    </action>

    <!-- One scale of every arch, so many steps from its crown. -->
    <action label="ring" takes="hue step">
      <shooter direction="aim + $step * $pitch" count="$arches" speed="3.4 * (1 - $step * $step / 70)"
               sprite="scale" color="rose amber white" variant="if($step == 0, 2, $hue)">
        <action><changeSpeed><speed>$speed * pick(0.35, 0.39, 0.47, 0.54)</speed><term>40</term></changeSpeed></action>
      </shooter>
    </action>
  </pattern>
</phase>
