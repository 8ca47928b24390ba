<?xml version="1.0" encoding="UTF-8"?>
<!-- The whole machine runs. Four planets shield the King, and ring together whenever they line up, while
     he draws the looped rose of an epicycle, with more loops each time. Hunt the planets as they swing
     low, and take each rose between two loops. -->
<phase spell="Orrery Sign: The Grand Conjunction" hp="520" seconds="50" at="192,150" bonus="650000" drop="point*20" backdrop="brass-orrery-finale">
  <include src="../arms.xml"/>
  <familiar enemy="left-arm" offset="-58,22"/>
  <familiar enemy="right-arm" offset="58,22"/>
  <still/>

  <!-- A planet in colour $1 throws sparks outward, and a ring at each conjunction. -->
  <pattern id="planet">
    <shooter direction="parent" delay="40" speed="1.2 + 0.4 * $rank" interval="pick(44, 14, 11, 8)" sprite="scale" color="rose sky green violet" variant="$1"/>
    <action label="top">
      <wait>180</wait>
      <repeat><times>9</times><action>
        <charge/>
        <wait>60</wait>
        <shooter direction="180" count="pick(7, 13, 17, 23)" speed="1.3" sprite="ball" color="rose sky green violet" variant="$1"/>
        <wait>420</wait>
      </action></repeat>
    </action>
  </pattern>

  <enemy id="ember" sprite="planet-ember" hp="160" size="17" cancel="true" score="20000" drop="point" hold-fire="40" explosion="death-brass">
    <attack pattern="planet" params="0"/>
  </enemy>
  <enemy id="ocean" sprite="planet-ocean" hp="160" size="17" cancel="true" score="20000" drop="point" hold-fire="40" explosion="death-brass">
    <attack pattern="planet" params="1"/>
  </enemy>
  <enemy id="storm" sprite="planet-storm" hp="160" size="17" cancel="true" score="20000" drop="point" hold-fire="40" explosion="death-brass">
    <attack pattern="planet" params="2"/>
  </enemy>
  <enemy id="ringed" sprite="planet-ringed" hp="160" size="17" cancel="true" score="20000" drop="point" hold-fire="40" explosion="death-brass">
    <attack pattern="planet" params="3"/>
  </enemy>

  <!-- All stand below him at frame 240, and every 480 frames after. -->
  <familiar enemy="ember" radius="100" radius-y="62" angle="180" spin="1.5" shields="true"/>
  <familiar enemy="ocean" radius="124" radius-y="88" angle="180" spin="-1.5" shields="true"/>
  <familiar enemy="storm" radius="148" radius-y="114" angle="0" spin="0.75" shields="true"/>
  <familiar enemy="ringed" radius="172" radius-y="140" angle="0" spin="-0.75" shields="true"/>

  <bulletml>
    <action label="top">
      <wait>pick(90, 60, 40, 30)</wait>
      <repeat><times>99</times><action>
        <actionRef label="rose">
          <param>min(5 + floor($loop.index / 2), 9)</param><param>pick(168, 180, 192, 204) * min(1 + $loop.index / 40, 1.2)</param><param>$loop.index</param>
        </actionRef>
        <wait>max(pick(150, 84, 72, 58), pick(220, 165, 150, 130) - 10 * $loop.index)</wait>
      </action></repeat>
    </action>

    <!-- $1 loops, of about $2 bullets, in colour $3. -->
    <action label="rose">
      <sound name="chime"/>
      <actionRef label="epicycle"><param>$1</param><param>round($2 / $1)</param><param>$3</param><param>0.56 - 0.03 * $1</param></actionRef>
    </action>

    <!-- A circle of radius $4 rides round one of radius 1, with $2 bullets to a loop. It thins as it opens. -->
    <action label="epicycle">
      <shooter direction="aim" count="$1 * $2" sprite="dot" color="cyan white" variant="$3"
               lifetime="if($index % pick(3, 2, 3, 6) >= pick(1, 1, 2, 5), 150, 580)"
               twist="atan2($4 * sin(360 * $index / $2), 1 + $4 * cos(360 * $index / $2))"
               speed="3.4 * sqrt(1 + $4 * $4 + 2 * $4 * cos(360 * $index / $2))">
        <action>
          <orbit rate="if($3 % 2, 0.3, -0.3)" term="130" turn="true"/>
          <changeSpeed><speed>$speed * 0.05</speed><term>56</term></changeSpeed>
          <wait>80</wait>
          <changeSpeed><speed>$speed * pick(6.5, 7, 7.5, 8.5)</speed><term>60</term></changeSpeed>
        </action>
      </shooter>
    </action>
  </bulletml>
</phase>
