<?xml version="1.0" encoding="UTF-8"?>
<!-- A pair of scales as wide as the field weighs the ship. The pan on its side sinks and spills, and the
     pointer burns whoever keeps to the middle. Lean a little, and change sides while the pointer is dark. -->
<phase spell="Balance Sign: Found Wanting" hp="1040" seconds="34" at="192,92" bonus="700000" drop="power*4 point*12">
  <still/>
  <bulletml>
    <action label="top"><actionRef label="weigh"><param>0</param><param>0</param></actionRef></action>

    <!-- $1 is the tilt, which eases toward the ship every fourth frame. $2 counts those steps.
         The scales are drawn afresh every 160 frames, so that they come back after a bomb. -->
    <action label="weigh">
      <if><cond>$2 % 40 == 0</cond><then>
        <shooter direction="90 + $1" count="2" color="rose">
          <laser warning="30" duration="160" width="10" length="124"/><actionRef label="turn"><param>$1</param></actionRef>
        </shooter>
        <shooter direction="180 + $1" color="rose">
          <laser warning="84" duration="pick(24, 50, 60, 70)" width="16"/><actionRef label="turn"><param>$1</param></actionRef>
        </shooter>
        <actionRef label="pan"><param>$1</param><param>-124</param></actionRef>
        <actionRef label="pan"><param>$1</param><param>124</param></actionRef>
      </then></if>
      <wait>4</wait>
      <actionRef label="weigh"><param>$1 + (atan2($ship.x - 192, 50) / 3.2 - $1) / 20</param><param>$2 + 1</param></actionRef>
    </action>

    <!-- A hook, two chains, a bowl and its load, all hung $2 along the beam. -->
    <action label="pan">
      <shooter direction="90 + $1" radius="$2" speed="0" lifetime="160" sprite="fixed-star" color="rose">
        <actionRef label="hang"><param>$1</param><param>$2</param></actionRef>
      </shooter>
      <shooter direction="180" count="2" spread="60" color="amber cyan" variant="$2 > 0">
        <offset type="absolute" x="$2 * cos($1)" y="$2 * sin($1)"/>
        <laser warning="30" duration="160" width="5" length="76"/>
        <actionRef label="hang"><param>$1</param><param>$2</param></actionRef>
      </shooter>
      <repeat><times>11</times><action>
        <shooter speed="0" lifetime="160" sprite="ball" scale="0.85" color="amber cyan" variant="$2 > 0">
          <offset type="absolute" x="$2 * cos($1) + 40 * cos(18 * $loop.index)" y="$2 * sin($1) + 66 + 20 * sin(18 * $loop.index)"/>
          <actionRef label="hang"><param>$1</param><param>$2</param></actionRef>
        </shooter>
      </action></repeat>
      <shooter speed="0" lifetime="160" sprite="orb" color="amber cyan" variant="$2 > 0">
        <offset type="absolute" x="$2 * cos($1)" y="$2 * sin($1) + 62"/>
        <actionRef label="hang"><param>$1</param><param>$2</param></actionRef>
        <!-- The lower the pan, the more it spills. Level, it is at y = 154. -->
        <shooter direction="168 + $rand * 24" count="max(2, pick(4, 7, 10, 12) * (1 + ($y - 154) / 46))" spread="140" radius="22"
                 delay="6" interval="pick(80, 54, 40, 40)" speed="1.3 + 0.5 * $rank" layers="3" speed-step="0.1"
                 sprite="dot crescent" scale="if($2 > 0, 0.7, 1.1)" color="amber cyan" variant="$2 > 0"/>
      </shooter>
    </action>

    <!-- Every part follows the same tilt as "weigh" does. -->
    <action label="turn">
      <changeDirection><direction type="relative">(atan2($ship.x - 192, 50) / 3.2 - $1) / 20</direction><term>4</term></changeDirection>
      <wait>4</wait>
      <actionRef label="turn"><param>$1 + (atan2($ship.x - 192, 50) / 3.2 - $1) / 20</param></actionRef>
    </action>
    <action label="hang">
      <actionRef label="swing"><param>$1</param><param>$2</param><param>$1 + (atan2($ship.x - 192, 50) / 3.2 - $1) / 20</param></actionRef>
    </action>
    <action label="swing">
      <accel><horizontal>$2 * (cos($3) - cos($1)) / 4</horizontal><vertical>$2 * (sin($3) - sin($1)) / 4</vertical><term>1</term></accel>
      <wait>4</wait>
      <actionRef label="hang"><param>$3</param><param>$2</param></actionRef>
    </action>
  </bulletml>
  <shooter direction="aim" count="pick(8, 16, 20, 26)" speed="1.3" delay="40" interval="pick(120, 80, 70, 60)" sprite="star" color="rose" scale="0.85"/>
</phase>
