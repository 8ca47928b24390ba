<?xml version="1.0" encoding="UTF-8"?>
<!-- The sky as her camera sees it: stars wheel round the pole and draw their trails. Drift with the
     turn, and step inward behind each trail as it passes. -->
<phase name="Long Exposure" hp="520" seconds="20" at="192,140" drop="power*2 point*8">
  <still/>

  <shooter direction="137.5 * $loop.index" count="pick(3, 5, 6, 7)" radius="14" speed="1.5" interval="pick(58, 54, 52, 40)" lifetime="460"
           sprite="star" color="lime magenta rose white" variant="$loop.index">
    <trail length="pick(34, 38, 40, 40)" width="6"/>
    <action>
      <changeSpeed><speed>0.7</speed><term>60</term></changeSpeed>
      <!-- Outer stars turn more slowly, so that none outruns the ship. -->
      <repeat times="23"><action>
        <orbit rate="pick(34, 38, 42, 52) / (56 + 0.7 * $age)" turn="true"/>
        <wait>20</wait>
      </action></repeat>
    </action>
  </shooter>

  <!-- The faint stars, which hardly move on the plate. -->
  <shooter direction="aim" delay="60" count="pick(7, 10, 16, 24)" radius="14" speed="1.1" interval="pick(100, 90, 76, 64)" sprite="star" scale="0.8" color="green"/>
</phase>
