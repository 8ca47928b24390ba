<?xml version="1.0" encoding="UTF-8"?>
<!-- Two wings of frozen feathers open, and wake quill by quill to fly at the ship.
     Lead them slowly across the field, and turn back when the wings open again. -->
<phase name="Ruffled Feathers" hp="580" seconds="22" at="192,116" drop="point*6">
  <pattern id="wing">
    <action label="top">
      <repeat><times>11</times><action>
        <shooter direction="30 + 11 * $loop.index" speed="2" layers="pick(4, 5, 6, 7)" speed-step="(5.6 - 0.3 * $loop.index) / pick(3, 4, 5, 6)" sprite="feather" color="white">
          <actionRef label="quill"><param>$speed</param></actionRef>
        </shooter>
        <wait>2</wait>
      </action></repeat>
      <wait>pick(220, 150, 130, 116)</wait>
    </action>
    <!-- The long feathers fly true. The down, thrown at a lower speed $1, curls away. -->
    <action label="quill">
      <changeSpeed><speed>0</speed><term>30</term></changeSpeed>
      <wait>50 + (10 - $loop.index) * 9</wait>
      <if><cond>$1 > 3.4</cond>
        <then>
          <changeLook color="red"/>
          <changeDirection><direction type="aim">0</direction><term>10</term></changeDirection>
          <wait>10</wait>
          <changeSpeed><speed>2.1 + 0.7 * $rank</speed><term>30</term></changeSpeed>
        </then>
        <else>
          <changeLook color="amber"/>
          <changeDirection><direction type="relative">$1 * 10</direction><term>40</term></changeDirection>
          <changeSpeed><speed>1.5</speed><term>40</term></changeSpeed>
        </else>
      </if>
    </action>
  </pattern>
  <attack pattern="wing" offset="40,-19"/>
  <attack pattern="wing" offset="-40,-19" mirror="true"/>
  <shooter direction="$rand * 360" count="pick(6, 16, 32, 36)" speed="1.3" delay="30" interval="pick(120, 70, 52, 46)" sprite="ball" color="magenta"/>
  <wander range="30,8" rest="200"/>
</phase>
