<?xml version="1.0"?>
<!-- The flower. Four straight streams leave the Empress. Two seconds after its birth each bullet
     starts to turn 45 degrees a second and to orbit her at 30 degrees a second. A mirrored set closes
     the petals. Circle with a petal as it opens, and slip out through its thin tip. -->
<phase spell="Lotus Sign: The Night Bloom Opens" hp="980" seconds="40" at="192,168" bonus="1000000" drop="power*2 point*12">
  <bulletml>
    <action label="top">
      <charge/>
      <wait>30</wait>
      <actionRef label="bloom"><param>$aim</param></actionRef>
      <wait>pick(150, 110, 80, 60)</wait>
    </action>
    <action label="bloom">
      <repeat><times>360 / pick(9, 6, 4, 3)</times><action>
        <actionRef label="streams"><param>$1</param><param>1</param><param>$loop.index * pick(9, 6, 4, 3)</param></actionRef>
        <actionRef label="streams"><param>$1</param><param>-1</param><param>$loop.index * pick(9, 6, 4, 3)</param></actionRef>
        <wait>pick(9, 6, 4, 3)</wait>
      </action></repeat>
    </action>
    <!-- $2 is the way round, and $3 the bloom's age. Each swell of the speed draws one petal. -->
    <action label="streams">
      <shooter count="4" direction="$1" speed="1.2 - 0.6 * cos(4 * $3)" lifetime="1000" sprite="petal"
               color="amber white rose rose rose rose white amber" variant="$3 * 8/90">
        <action>
          <wait>120</wait>
          <changeDirection><direction type="sequence">$2 * -45/60</direction><term>300</term></changeDirection>
          <orbit rate="$2 * 30/60" term="300"/>
        </action>
      </shooter>
    </action>
  </bulletml>
  <still/>
</phase>
