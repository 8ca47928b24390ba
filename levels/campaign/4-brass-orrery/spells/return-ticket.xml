<?xml version="1.0" encoding="UTF-8"?>
<!-- The King plots long ellipses with himself at one focus, and comets run them, scattering the dots.
     One orbit points near the ship, and a tail always points away from the King: lure that orbit aside,
     step out from under its tip, and sift the dust. -->
<phase spell="Comet Sign: Return Ticket" hp="1080" seconds="40" at="192,136" bonus="650000" drop="power*2 point*14">
  <include src="../arms.xml"/>
  <familiar enemy="left-arm" offset="-58,22"/>
  <familiar enemy="right-arm" offset="58,22"/>
  <still/>

  <bulletml>
    <action label="top">
      <!-- Time to gather what the last phase dropped, and get out from under him. -->
      <wait>pick(170, 110, 110, 110)</wait>
      <repeat><times>99</times><action>
        <actionRef label="launch"><param>$aim + pick(14, 13, 6, 4) * if($loop.index % 2, -1, 1) + 24 * $rand - 12</param><param>if($loop.index % 2, -1, 1)</param></actionRef>
      </action></repeat>
    </action>

    <!-- Orbits from the direction $1, which run the way $2. -->
    <action label="launch">
      <charge/>
      <repeat><times>pick(3, 5, 7, 9)</times><action>
        <fire>
          <speed>0</speed>
          <bulletRef label="orbit"><param>$1 + 360 * $loop.index / pick(3, 5, 7, 9)</param><param>$2</param></bulletRef>
        </fire>
      </action></repeat>
      <wait>60</wait>
      <sound name="enemy-fire-heavy"/>
      <wait>pick(220, 170, 160, 150)</wait>
    </action>

    <!-- Each ellipse is 216 long and 150 wide. At the angle E it is 78 - 108 cos E along its axis, and 75 sin E across. -->
    <bullet label="orbit" visible="false"><action>
      <repeat><times>60</times><action>
        <!-- Fewer dots where the orbits crowd round the King. -->
        <if><cond>$loop.index % 2 == 0 or 0.4 > cos(6 * $loop.index)</cond><then>
          <actionRef label="plot"><param>$1</param><param>$2</param><param>6 * $loop.index</param></actionRef>
        </then></if>
        <wait>1</wait>
      </action></repeat>
      <fire>
        <direction type="absolute">$1</direction><speed>0</speed><offset radius="-30"/>
        <bulletRef label="comet"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <vanish/>
    </action></bullet>

    <!-- A dot at the angle $3. It is harmless while it is new, and flies when the comet gets to it. -->
    <action label="plot">
      <fire>
        <direction type="absolute">$1</direction><speed>0</speed>
        <offset x="$2 * 75 * sin($3)" y="108 * cos($3) - 78"/>
        <bullet sprite="pellet" color="sky green" variant="$2 > 0" collision="harmless"><action>
          <wait>30</wait>
          <changeLook sprite="dot" collision="spent"/>
          <wait>30 - $3 / 6 + ($3 - 16 * sin($3)) / 1.8</wait>
          <if><cond>$loop.index % pick(4, 2, 4, 4) >= pick(1, 1, 3, 4)</cond><then><vanish/></then></if>
          <changeLook sprite="rice"/>
          <changeDirection><direction type="relative">$2 * (180 - $3)</direction><term>1</term></changeDirection>
          <changeSpeed><speed>pick(0.8, 0.95, 1.1, 1.3)</speed><term>30</term></changeSpeed>
        </action></bullet>
      </fire>
    </action>

    <!-- It hurries near the King, and dawdles far from him. -->
    <bullet label="comet" sprite="orb" color="violet" lifetime="200"><action>
      <repeat><times>100</times><action>
        <actionRef label="place"><param>$1</param><param>$2</param><param>1.8 * ($age + 3) + 16 * sin(1.8 * ($age + 3))</param></actionRef>
        <if><cond>$age > 16 and 184 > $age</cond><then>
          <actionRef label="tail"><param>$speed * sin($direction)</param><param>-$speed * cos($direction)</param></actionRef>
        </then></if>
        <wait>2</wait>
      </action></repeat>
    </action></bullet>

    <!-- The tail keeps up with its comet, which moves by $1,$2. -->
    <action label="tail">
      <fire>
        <direction type="absolute">atan2($x - 192, 136 - $y) + 11 * sin(137.5 * $loop.index)</direction><speed>1.5</speed><offset radius="14"/>
        <bullet sprite="needle" color="white violet" lifetime="pick(14, 17, 20, 22)"><action>
          <accel><horizontal>0.8 * $1</horizontal><vertical>0.8 * $2</vertical><term>1</term></accel>
        </action></bullet>
      </fire>
    </action>

    <action label="place">
      <actionRef label="turn"><param>$1</param><param>78 - 108 * cos($3)</param><param>$2 * 75 * sin($3)</param></actionRef>
    </action>

    <action label="turn">
      <actionRef label="head-for">
        <param>192 + $2 * sin($1) + $3 * cos($1) - $x</param><param>136 - $2 * cos($1) + $3 * sin($1) - $y</param>
      </actionRef>
    </action>

    <action label="head-for">
      <changeDirection><direction type="absolute">atan2($1, -$2)</direction><term>1</term></changeDirection>
      <changeSpeed><speed>sqrt($1 * $1 + $2 * $2) / 3</speed><term>1</term></changeSpeed>
    </action>
  </bulletml>

  <!-- The solar wind, which blows their tails. -->
  <shooter direction="$rand * 360" delay="20" count="pick(7, 18, 24, 28)" radius="18" speed="1.2" interval="pick(80, 60, 55, 50)" sprite="pellet" color="amber"/>
</phase>
