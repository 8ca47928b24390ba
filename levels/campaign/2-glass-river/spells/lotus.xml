<?xml version="1.0"?>
<!-- The flower. Eight straight streams leave the Empress. Two seconds after its birth each bullet starts
     to turn 45 degrees a second and to orbit her at 30, which sweeps the streams into a lotus. Then it
     opens over the field. Enter a petal by its side, and leave it by its base. -->
<phase spell="Lotus Sign: Night Bloom" hp="1000" seconds="41" at="192,160" bonus="550000" drop="power*2 point*12">
  <!-- The frames for which the streams pour, the frames between their bullets, and the age at which the flower is whole. -->
  <const name="pour" value="78"/>
  <const name="gap" value="pick(11, 7, 5, 4)"/>
  <const name="whole" value="280"/>

  <bulletml>
    <action label="top">
      <repeat><times>2</times><action>
        <actionRef label="bloom" heading="$aim + $rand * 45" way="1 - 2 * $loop.index"/>
        <wait>pick(270, 215, 180, 140)</wait>
      </action></repeat>
    </action>

    <action label="bloom" takes="heading way">
      <repeat><times>$pour / $gap</times><action>
        <actionRef label="whorls" heading="$heading" way="$way" born="$loop.index * $gap" swell="$loop.index * $gap * 180 / $pour"/>
        <wait>$gap</wait>
      </action></repeat>
    </action>

    <!-- Each speed is a radius over the time that is left. The radius swells and shrinks, so each stream draws a pointed petal. -->
    <action label="whorls" takes="heading way born swell">
      <shooter count="8" direction="$heading" speed="(184 - 40 * pow(cos($swell), 8) - 56 * abs(cos($swell))) / ($whole - $born)"
               sprite="petal" color="rose" lifetime="760">
        <actionRef label="petal" way="$way" turning="$whole - 120 - $born"/>
      </shooter>
      <shooter count="if($loop.index % 2 == 0, 8, 0)" direction="$heading" speed="(124 - 56 * abs(sin($swell))) / ($whole - $born)"
               sprite="petal" color="white" lifetime="760">
        <actionRef label="petal" way="$way" turning="$whole - 120 - $born"/>
      </shooter>
    </action>

    <action label="petal" takes="way turning">
      <wait>120</wait>
      <changeDirection><direction type="sequence">$way * 45/60</direction><term>$turning</term></changeDirection>
      <orbit rate="$way * 30/60" term="$turning"/>
      <wait>$turning</wait>
      <!-- Speed grows with distance, so the flower keeps its shape as it opens. -->
      <changeDirection><direction type="absolute">atan2($x - $emitter.x, $emitter.y - $y)</direction><term>10</term></changeDirection>
      <changeSpeed><speed>0</speed><term>1</term></changeSpeed>
      <wait>20</wait>
      <changeSpeed><speed>0.5 + sqrt(pow($x - $emitter.x, 2) + pow($y - $emitter.y, 2)) / pick(190, 165, 140, 130)</speed><term>50</term></changeSpeed>
    </action>

    <action label="top-pollen">
      <shooter direction="$rand * 360" count="pick(5, 9, 13, 19)" speed="1.5" interval="pick(108, 98, 88, 78)" volleys="4" sprite="dot" color="amber"/>
    </action>
  </bulletml>
  <still/>
</phase>
