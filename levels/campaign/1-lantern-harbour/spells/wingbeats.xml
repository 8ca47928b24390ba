<?xml version="1.0" encoding="UTF-8"?>
<!-- Each beat of the Queen's wings shakes a scalloped ring of scales from both of their eyes. The two
     rings cross in a lace of arches: find where two notches meet, and slip through there. -->
<phase name="Wingbeats" hp="390" seconds="18" drop="power*2 point*8">
  <wander range="56,14" frames="60" rest="110"/>
  <attack pattern="scales" offset="-50,-30" params="0"/>
  <attack pattern="scales" offset="50,-30" params="1" mirror="true" after="40"/>

  <!-- $1 is the colour. -->
  <pattern id="scales">
    <action label="top">
      <actionRef label="ring"><param>$1</param><param>$aim</param><param>pick(6, 9, 12, 15)</param></actionRef>
      <wait>pick(100, 80, 64, 48)</wait>
    </action>

    <!-- $3 arches, the first of which faces $2. -->
    <action label="ring">
      <repeat><times>7 * $3</times><action>
        <fire>
          <direction type="absolute">$2 + (floor($loop.index / 7) + ($loop.index % 7 - 3) * pick(0.05, 0.075, 0.1, 0.11)) * 360 / $3</direction>
          <speed>3.4 * (1 - pow($loop.index % 7 - 3, 2) / 70)</speed>
          <bullet sprite="scale" color="rose sky white" variant="if($loop.index % 7 == 3, 2, $1)"><action>
            <changeSpeed><speed>$speed * pick(0.38, 0.44, 0.52, 0.64)</speed><term>40</term></changeSpeed>
          </action></bullet>
        </fire>
      </action></repeat>
    </action>
  </pattern>
</phase>
