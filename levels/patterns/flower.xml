<?xml version="1.0"?>
<!-- A flower. Straight streams leave the boss. Two seconds after its birth each bullet starts
     to turn 45 degrees a second and to orbit the boss at 30 degrees a second, the other way.
     There are four at rank 0.5, but five in play: four bent arms can look like a hooked cross. -->
<bulletml>
  <action label="top">
    <!-- A parameter is worked out once, so the streams stay straight while the ship moves. -->
    <actionRef label="bloom"><param>$aim</param></actionRef>
    <wait>200</wait>
  </action>

  <action label="bloom">
    <!-- Faster bullets swing wider, so each swell of the speed draws one petal.
         The lifetime keeps a bullet alive while its petal is off the field. -->
    <shooter count="if(abs($rank - 0.5) > 0.1, 5, 4)" direction="$1 + 45"
             interval="5 - 3*$rank" volleys="432 / floor(5 - 3*$rank)"
             speed="1.2 - 0.65*cos(5*$age)" lifetime="1100" sprite="petal"
             color="amber rose magenta white white magenta rose amber" variant="$age/9">
      <action>
        <wait>120</wait>
        <!-- Both rates are degrees a frame. After six seconds the petals fall away. -->
        <changeDirection><direction type="sequence">-45/60</direction><term>360</term></changeDirection>
        <orbit rate="30/60" term="360"/>
      </action>
    </shooter>
  </action>
</bulletml>
