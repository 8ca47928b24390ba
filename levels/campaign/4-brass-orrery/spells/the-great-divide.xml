<?xml version="1.0" encoding="UTF-8"?>
<!-- The King puts on rings, tilted like a planet's, and they widen over the field. Each band has gaps
     and turns against the last. Go in by a gap, and run along the dark division to the next. -->
<phase spell="Ring Sign: The Great Divide" hp="1100" seconds="40" at="192,132" bonus="650000" drop="power*2 point*14">
  <include src="../arms.xml"/>
  <familiar enemy="left-arm" offset="-58,22"/>
  <familiar enemy="right-arm" offset="58,22"/>
  <still/>

  <bulletml>
    <action label="top">
      <repeat><times>6</times><action>
        <actionRef label="band"><param>$rand * 360</param><param>if($loop.index % 2, 1, -1)</param><param>$loop.index</param></actionRef>
      </action></repeat>
    </action>

    <!-- Four ringlets from the angle $1, turning the way $2, in colour $3; then the moons of the division. -->
    <action label="band">
      <repeat><times>4</times><action>
        <actionRef label="ringlet"><param>$1 + $2 * $loop.index * 0.5</param><param>$2</param><param>$3</param><param>$loop.index</param></actionRef>
        <wait>9</wait>
      </action></repeat>
      <wait>pick(44, 30, 24, 18)</wait>
      <repeat><times>pick(5, 11, 15, 19)</times><action>
        <fire>
          <speed>0</speed>
          <bullet sprite="ball" color="white">
            <actionRef label="circle"><param>$1 + 360 * $loop.index / pick(5, 11, 15, 19)</param><param>-4 * $2</param></actionRef>
          </bullet>
        </fire>
      </action></repeat>
      <wait>pick(53, 39, 33, 27)</wait>
    </action>

    <action label="ringlet">
      <repeat><times>180</times><action>
        <if><cond>$loop.index % 10 >= pick(5, 3, 2, 2)</cond><then>
          <fire>
            <speed>0</speed>
            <bullet sprite="pellet" color="sky violet green" variant="$3"><action>
              <if><cond>$4 == 1 or $4 == 2</cond><then><changeLook sprite="dot"/></then></if>
              <actionRef label="circle"><param>$1 + 2 * $loop.index</param><param>$2 * pick(1.4, 1.8, 2.1, 2.4)</param></actionRef>
            </action></bullet>
          </fire>
        </then></if>
      </action></repeat>
    </action>

    <!-- Spirals out from the angle $1, ever more slowly; $2 is how far it turns. -->
    <action label="circle">
      <repeat><times>60</times><action>
        <actionRef label="tilt"><param>100 + 1.4 * $age</param><param>$1 + $2 * sqrt($age + 20)</param></actionRef>
      </action></repeat>
    </action>

    <!-- The point at radius $1 and angle $2 of the ring's plane, as the field sees it. -->
    <action label="tilt">
      <actionRef label="step">
        <param>192 + $1 * (0.95 * cos($2) + 0.17 * sin($2)) - $x</param>
        <param>132 + $1 * (0.53 * sin($2) - 0.31 * cos($2)) - $y</param>
      </actionRef>
    </action>

    <action label="step">
      <accel><horizontal>$1 / 20</horizontal><vertical>$2 / 20</vertical><term>1</term></accel>
      <wait>20</wait>
    </action>
  </bulletml>
</phase>
