<?xml version="1.0" encoding="UTF-8"?>
<!-- The King puts on rings, tilted like a planet's, and they widen over the field. Each band has gaps
     and turns against the last. Go in by a gap, and run along the dark division to the next. -->
<phase spell="Ring Sign: The Great Divide" hp="1040" seconds="38" at="192,132" bonus="650000" drop="power*2 point*14">
  <include src="../arms.xml"/>
  <familiar enemy="left-arm" offset="-58,22"/>
  <familiar enemy="right-arm" offset="58,22"/>
  <const name="moons" value="pick(5, 7, 9, 17)"/>
  <const name="division" value="pick(64, 44, 38, 30)"/>
  <still/>

  <bulletml>
    <action label="top">
      <repeat times="6"><action>
        <actionRef label="band" from="$aim + 7 * $loop.index" way="if($loop.index % 2, 1, -1)" hue="$loop.index"/>
      </action></repeat>
    </action>

    <!-- Three ringlets, and then the moons of the division. -->
    <action label="band" takes="from way hue">
      <repeat times="3"><action>
        <actionRef label="ringlet" from="$from + $way * $loop.index * 0.5" way="$way" hue="$hue" is_bright="$loop.index == 1"/>
        <wait>9</wait>
      </action></repeat>
      <wait>$division - 9</wait>
      <repeat times="$moons"><action>
        <fire>
          <speed>0</speed>
          <bullet sprite="ball" color="white"><actionRef label="circle" from="$from + 360 * $loop.index / $moons" turn="-4 * $way"/></bullet>
        </fire>
      </action></repeat>
      <wait>$division</wait>
    </action>

    <!-- Fifteen arcs, with a gap after each. -->
    <action label="ringlet" takes="from way hue is_bright">
      <repeat times="150"><action>
        <if cond="$loop.index % 10 >= pick(5, 4, 3, 2)"><then>
          <fire>
            <speed>0</speed>
            <bullet sprite="pellet" color="rose lime magenta" variant="$hue"><action>
              <if cond="$is_bright"><then><changeLook sprite="dot"/></then></if>
              <actionRef label="circle" from="$from + 2.4 * $loop.index" turn="$way * pick(1.4, 1.6, 1.9, 2.2)"/>
            </action></bullet>
          </fire>
        </then></if>
      </action></repeat>
    </action>

    <!-- Spirals outward, turning ever more slowly. -->
    <action label="circle" takes="from turn">
      <repeat times="40"><action>
        <actionRef label="head-for" reach="114 + 1.4 * $age" angle="$from + $turn * sqrt($age + 30)"/>
      </action></repeat>
    </action>

    <!-- Takes 30 frames to a point of the ring's plane, as the field sees it. -->
    <action label="head-for" takes="reach angle">
      <accel>
        <horizontal>(192 + $reach * (0.95 * cos($angle) + 0.17 * sin($angle)) - $x) / 30</horizontal>
        <vertical>(132 + $reach * (0.53 * sin($angle) - 0.31 * cos($angle)) - $y) / 30</vertical>
        <term>1</term>
      </accel>
      <wait>30</wait>
    </action>
  </bulletml>
</phase>
