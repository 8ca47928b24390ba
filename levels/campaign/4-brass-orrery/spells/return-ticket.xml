<?xml version="1.0" encoding="UTF-8"?>
<!-- The King plots long ellipses with himself at one focus, and comets run them, scattering the dots.
     One orbit points near the ship, and a tail always points away from the King: lure that orbit aside,
     step out from under its tip, and sift the dust. -->
<phase spell="Comet Sign: Return Ticket" hp="980" seconds="38" at="192,104" bonus="650000" drop="power*2 point*14">
  <include src="../arms.xml"/>
  <familiar enemy="left-arm" offset="-58,22"/>
  <familiar enemy="right-arm" offset="58,22"/>
  <const name="orbits" value="pick(3, 5, 5, 7)"/>
  <!-- Where he stands. -->
  <const name="sun_x" value="192"/>
  <const name="sun_y" value="104"/>
  <!-- Half an ellipse's length and width, and how far its middle is from the King. -->
  <const name="long" value="108"/>
  <const name="wide" value="pick(56, 46, 50, 56)"/>
  <const name="focus" value="78"/>
  <still/>

  <bulletml>
    <action label="top">
      <!-- Time to gather what the last phase dropped, and get out from under him. -->
      <wait>pick(150, 110, 110, 110)</wait>
      <repeat times="99"><action>
        <actionRef label="launch" from="$aim + pick(50, 36, 28, 23) * if($loop.index % 2, -1, 1)" way="if($loop.index % 2, -1, 1)"/>
      </action></repeat>
    </action>

    <action label="launch" takes="from way">
      <charge/>
      <repeat times="$orbits"><action>
        <fire><speed>0</speed><bulletRef label="orbit" axis="$from + 360 * $loop.index / $orbits" way="$way"/></fire>
      </action></repeat>
      <wait>60</wait>
      <sound name="enemy-fire-heavy"/>
      <wait>pick(220, 200, 180, 165)</wait>
    </action>

    <bullet label="orbit" takes="axis way" visible="false"><action>
      <repeat times="60"><action>
        <!-- Fewer dots where the orbits crowd round the King. -->
        <if cond="$loop.index % 2 == 0 or 0.4 > cos(6 * $loop.index)"><then>
          <actionRef label="plot" axis="$axis" way="$way" angle="6 * $loop.index"/>
        </then></if>
        <wait>1</wait>
      </action></repeat>
      <fire>
        <direction type="absolute">$axis</direction><speed>0</speed><offset radius="$focus - $long"/>
        <bulletRef label="comet" axis="$axis" way="$way"/>
      </fire>
      <vanish/>
    </action></bullet>

    <!-- A dot is harmless while it is new, and flies when the comet gets to it. -->
    <action label="plot" takes="axis way angle">
      <fire>
        <direction type="absolute">$axis</direction><speed>0</speed>
        <offset x="$way * $wide * sin($angle)" y="$long * cos($angle) - $focus"/>
        <bullet sprite="pellet" color="rose green" variant="$way > 0" collision="harmless"><action>
          <wait>30</wait>
          <changeLook sprite="dot" collision="spent"/>
          <wait>30 - $angle / 6 + ($angle - 16 * sin($angle)) / 1.8</wait>
          <if cond="$loop.index % pick(4, 3, 2, 3) >= pick(1, 1, 1, 2)"><then><vanish/></then></if>
          <changeLook sprite="rice"/>
          <changeDirection><direction type="relative">$way * (180 - $angle)</direction><term>1</term></changeDirection>
          <changeSpeed><speed>pick(0.8, 0.85, 1, 1.1)</speed><term>30</term></changeSpeed>
        </action></bullet>
      </fire>
    </action>

    <!-- It hurries near the King, and dawdles far from him. -->
    <bullet label="comet" takes="axis way" sprite="orb" color="magenta" lifetime="200"><action>
      <repeat times="100"><action>
        <actionRef label="run" axis="$axis" way="$way" angle="1.8 * ($age + 3) + 16 * sin(1.8 * ($age + 3))"/>
        <if cond="$age > 16 and 184 > $age"><then>
          <actionRef label="tail" dx="$speed * sin($direction)" dy="-$speed * cos($direction)"/>
        </then></if>
        <wait>2</wait>
      </action></repeat>
    </action></bullet>

    <!-- The tail keeps up with its comet. -->
    <action label="tail" takes="dx dy">
      <fire>
        <direction type="absolute">atan2($x - $sun_x, $sun_y - $y) + 11 * sin(137.5 * $loop.index)</direction><speed>1.5</speed><offset radius="14"/>
        <bullet sprite="needle" color="white magenta" lifetime="pick(12, 13, 15, 18)"><action>
          <accel><horizontal>0.8 * $dx</horizontal><vertical>0.8 * $dy</vertical><term>1</term></accel>
        </action></bullet>
      </fire>
    </action>

    <action label="run" takes="axis way angle">
      <actionRef label="turn" axis="$axis" along="$focus - $long * cos($angle)" across="$way * $wide * sin($angle)"/>
    </action>

    <action label="turn" takes="axis along across">
      <actionRef label="head-for" dx="$sun_x + $along * sin($axis) + $across * cos($axis) - $x" dy="$sun_y - $along * cos($axis) + $across * sin($axis) - $y"/>
    </action>

    <action label="head-for" takes="dx dy">
      <changeDirection><direction type="absolute">atan2($dx, -$dy)</direction><term>1</term></changeDirection>
      <changeSpeed><speed>sqrt($dx * $dx + $dy * $dy) / 3</speed><term>1</term></changeSpeed>
    </action>
  </bulletml>

  <!-- The solar wind, which blows their tails. -->
  <shooter direction="aim" delay="20" count="pick(7, 11, 17, 19)" radius="18" speed="1.2" interval="pick(90, 76, 64, 54)" sprite="pellet" color="lime"/>
</phase>
