<?xml version="1.0" encoding="UTF-8"?>
<!-- Comets swing out on long ellipses with the King at one focus, their tails always away from him.
     One turns just where the ship stood at its launch: lure it, step out of its orbit, and sift its dust. -->
<phase spell="Comet Sign: Return Ticket" hp="1080" seconds="40" at="192,120" bonus="2000000" drop="power*2 point*14">
  <include src="../arms.xml"/>
  <familiar enemy="left-arm" offset="-58,22"/>
  <familiar enemy="right-arm" offset="58,22"/>
  <still/>

  <bulletml>
    <action label="top">
      <actionRef label="launch"><param>1</param></actionRef>
      <actionRef label="launch"><param>-1</param></actionRef>
    </action>

    <!-- $1 is the way round. -->
    <action label="launch">
      <charge/>
      <wait>50</wait>
      <sound name="enemy-fire-heavy"/>
      <repeat><times>pick(3, 5, 7, 9)</times><action>
        <fire>
          <direction type="absolute">$aim + 360 * $loop.index / pick(3, 5, 7, 9)</direction><speed>0</speed>
          <offset radius="-22"/>
          <bulletRef label="comet"><param>$aim + 360 * $loop.index / pick(3, 5, 7, 9)</param><param>max(170, $distance)</param><param>$1</param></bulletRef>
        </fire>
      </action></repeat>
      <wait>pick(220, 190, 180, 170)</wait>
    </action>

    <!-- Its orbit reaches $2 toward $1. It hurries near the King, and dawdles far from him. -->
    <bullet label="comet" sprite="orb" color="white" lifetime="280"><action>
      <repeat><times>140</times><action>
        <actionRef label="place"><param>$1</param><param>$2</param><param>$3</param><param>1.286 * ($age + 2) + 16 * sin(1.286 * ($age + 2))</param></actionRef>
        <fire>
          <direction type="absolute">atan2($x - 192, 120 - $y) + 9 * sin(137.5 * $loop.index)</direction><speed>3.4</speed>
          <bullet sprite="needle" color="white sky" lifetime="pick(12, 15, 17, 18)"/>
        </fire>
        <if><cond>$loop.index % pick(4, 3, 3, 3) == 0</cond><then>
          <fire>
            <direction type="relative">if($loop.index % pick(8, 6, 6, 6), 90, -90)</direction><speed>0</speed>
            <bullet sprite="dot" color="cyan green" variant="$3 > 0"><action>
              <wait>130</wait>
              <changeLook sprite="rice"/>
              <changeSpeed><speed>pick(0.9, 1.1, 1.2, 1.4)</speed><term>80</term></changeSpeed>
            </action></bullet>
          </fire>
        </then></if>
        <wait>2</wait>
      </action></repeat>
    </action></bullet>

    <!-- The point at the angle $4 of the ellipse, along its axis and across it. -->
    <action label="place">
      <actionRef label="turn">
        <param>$1</param><param>($2 - 22) / 2 - ($2 + 22) / 2 * cos($4)</param><param>$3 * sqrt(22 * $2) * sin($4)</param>
      </actionRef>
    </action>

    <action label="turn">
      <actionRef label="head-for">
        <param>192 + $2 * sin($1) + $3 * cos($1) - $x</param><param>120 - $2 * cos($1) + $3 * sin($1) - $y</param>
      </actionRef>
    </action>

    <action label="head-for">
      <changeDirection><direction type="absolute">atan2($1, -$2)</direction><term>1</term></changeDirection>
      <changeSpeed><speed>sqrt($1 * $1 + $2 * $2) / 3</speed><term>1</term></changeSpeed>
    </action>
  </bulletml>
</phase>
