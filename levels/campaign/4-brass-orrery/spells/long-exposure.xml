<?xml version="1.0" encoding="UTF-8"?>
<!-- The sky as her camera sees it: stars wheel round the pole and draw their trails. Drift with the
     turn, and step inward behind each trail as it passes. -->
<phase name="Long Exposure" hp="600" seconds="22" at="192,140" drop="power*2 point*8">
  <still/>

  <shooter direction="$rand * 360" count="pick(4, 6, 8, 10)" radius="14" speed="1.5" interval="pick(58, 42, 31, 25)" lifetime="480"
           sprite="star" color="cyan violet sky white" variant="$loop.index">
    <trail length="pick(34, 44, 44, 46)" width="6"/>
    <action>
      <changeSpeed><speed>0.7</speed><term>60</term></changeSpeed>
      <!-- Outer stars turn more slowly, so that none outruns the ship. -->
      <repeat><times>48</times><action>
        <orbit rate="pick(36, 46, 58, 70) / (50 + 0.7 * $age)" turn="true"/>
        <wait>10</wait>
      </action></repeat>
    </action>
  </shooter>

  <!-- The faint stars, which hardly move on the plate. -->
  <shooter direction="aim" delay="60" count="pick(8, 12, 20, 30)" radius="14" speed="1.1" interval="pick(100, 80, 70, 60)" sprite="star" scale="0.8" color="green"/>
</phase>
