<?xml version="1.0"?>
<!-- The flower. Eight straight streams leave the Empress. Two seconds after its birth each bullet starts
     to turn 45 degrees a second and to orbit her at 30, which sweeps the streams into a lotus. Then it
     opens over the field. Enter a petal by its side, and leave it by its base. -->
<phase spell="Lotus Sign: Night Bloom" hp="1020" seconds="42" at="192,160" bonus="550000" drop="power*2 point*12">
  <bulletml>
    <action label="top">
      <repeat><times>2</times><action>
        <actionRef label="bloom"><param>$aim + $rand * 45</param><param>1 - 2 * $loop.index</param><param>pick(7, 5, 4, 3)</param></actionRef>
        <wait>pick(178, 134, 94, 98)</wait>
      </action></repeat>
    </action>

    <!-- $1 is the streams' direction, $2 the way round, and $3 the frames between bullets. -->
    <action label="bloom">
      <repeat><times>78 / $3</times><action>
        <actionRef label="whorls"><param>$1</param><param>$2</param><param>$loop.index * $3</param></actionRef>
        <wait>$3</wait>
      </action></repeat>
    </action>

    <!-- $3 is the bloom's age. At 280 it is whole, so each speed is a radius over the time that is left.
         The radius swells and shrinks, so each stream draws a pointed petal. -->
    <action label="whorls">
      <shooter count="8" direction="$1" speed="(184 - 40 * pow(cos($3 * 180/78), 8) - 56 * abs(cos($3 * 180/78))) / (280 - $3)"
               sprite="petal" color="rose" lifetime="760">
        <actionRef label="petal"><param>$2</param><param>$3</param></actionRef>
      </shooter>
      <shooter count="if($loop.index % 2 == 0, 8, 0)" direction="$1" speed="(124 - 56 * abs(sin($3 * 180/78))) / (280 - $3)"
               sprite="petal" color="white" lifetime="760">
        <actionRef label="petal"><param>$2</param><param>$3</param></actionRef>
      </shooter>
    </action>

    <action label="petal">
      <wait>120</wait>
      <changeDirection><direction type="sequence">$1 * 45/60</direction><term>160 - $2</term></changeDirection>
      <orbit rate="$1 * 30/60" term="160 - $2"/>
      <wait>160 - $2</wait>
      <!-- Speed grows with distance, so the flower keeps its shape as it opens. -->
      <changeDirection><direction type="absolute">atan2($x - $emitter.x, $emitter.y - $y)</direction><term>10</term></changeDirection>
      <changeSpeed><speed>0</speed><term>1</term></changeSpeed>
      <wait>20</wait>
      <changeSpeed><speed>0.5 + sqrt(pow($x - $emitter.x, 2) + pow($y - $emitter.y, 2)) / pick(190, 165, 140, 130)</speed><term>50</term></changeSpeed>
    </action>

    <action label="top-pollen">
      <shooter direction="$rand * 360" count="pick(8, 14, 20, 24)" speed="1.5" interval="pick(108, 98, 88, 78)" volleys="4" sprite="dot" color="amber"/>
    </action>
  </bulletml>
  <still/>
</phase>
