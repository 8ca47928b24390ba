<?xml version="1.0" encoding="UTF-8"?>
<!-- His arms and his gilding are gone, and the bare machine runs. Four planets shield the King, and ring together
     whenever they line up, while he draws the looped rose of an epicycle, with more loops each time. Hunt the planets as they
     swing low, and take each rose between two loops. -->
<phase spell="Orrery Sign: The Grand Conjunction" hp="480" seconds="46" at="192,150" bonus="750000" drop="point*20"
       sprite="orrery-king-unmade" backdrop="brass-orrery-finale">
  <still/>

  <!-- A planet in colour $1 throws sparks outward, and a ring at each conjunction. -->
  <pattern id="planet">
    <shooter direction="parent" count="pick(0, 1, 1, 1)" delay="40" speed="1.2 + 0.4 * $rank" interval="pick(70, 44, 24, 15)" sprite="scale" color="rose lime green magenta" variant="$1"/>
    <action label="top">
      <wait>180</wait>
      <repeat times="9"><action>
        <charge/>
        <wait>60</wait>
        <shooter direction="180" count="pick(7, 9, 13, 19)" speed="1.3" sprite="ball" color="rose lime green magenta" variant="$1"/>
        <wait>420</wait>
      </action></repeat>
    </action>
  </pattern>

  <enemy id="ember" sprite="planet-ember" hp="140" size="pick(12, 15, 17, 17)" cancel="true" score="20000" drop="point" hold-fire="70" explosion="death-brass">
    <attack pattern="planet" params="0"/>
  </enemy>
  <enemy id="ocean" sprite="planet-ocean" hp="140" size="pick(12, 15, 17, 17)" cancel="true" score="20000" drop="point" hold-fire="70" explosion="death-brass">
    <attack pattern="planet" params="1"/>
  </enemy>
  <enemy id="storm" sprite="planet-storm" hp="140" size="pick(12, 15, 17, 17)" cancel="true" score="20000" drop="point" hold-fire="70" explosion="death-brass">
    <attack pattern="planet" params="2"/>
  </enemy>
  <enemy id="ringed" sprite="planet-ringed" hp="140" size="pick(12, 15, 17, 17)" cancel="true" score="20000" drop="point" hold-fire="70" explosion="death-brass">
    <attack pattern="planet" params="3"/>
  </enemy>

  <!-- All stand below him at frame 240, and every 480 frames after. -->
  <familiar enemy="ember" radius="100" radius-y="62" angle="180" spin="1.5" shields="true"/>
  <familiar enemy="ocean" radius="124" radius-y="88" angle="180" spin="-1.5" shields="true"/>
  <familiar enemy="storm" radius="148" radius-y="114" angle="0" spin="0.75" shields="true"/>
  <familiar enemy="ringed" radius="172" radius-y="140" angle="0" spin="-0.75" shields="true"/>

  <bulletml>
    <action label="top">
      <wait>pick(130, 100, 60, 30)</wait>
      <repeat times="99"><action>
        <actionRef label="rose" loops="min(5 + floor($loop.index / 2), 9)" hue="$loop.index"/>
        <wait>max(pick(170, 110, 92, 84), pick(240, 180, 160, 150) - 10 * $loop.index)</wait>
      </action></repeat>
    </action>

    <action label="rose" takes="loops hue">
      <sound name="chime"/>
      <actionRef label="epicycle" loops="$loops" beads="round(pick(156, 162, 168, 174) / $loops)" reach="0.56 - 0.03 * $loops" hue="$hue"/>
    </action>

    <!-- A circle of radius `reach` rides round one of radius 1, with so many beads to a loop. It thins as it opens. -->
    <action label="epicycle" takes="loops beads reach hue">
      <shooter direction="aim" count="$loops * $beads" sprite="dot" color="green white" variant="$hue"
               lifetime="if($index % pick(4, 3, 2, 3) >= pick(1, 1, 1, 2), 150, 520)"
               twist="atan2($reach * sin(360 * $index / $beads), 1 + $reach * cos(360 * $index / $beads))"
               speed="3.4 * sqrt(1 + $reach * $reach + 2 * $reach * cos(360 * $index / $beads))">
        <action>
          <orbit rate="if($hue % 2, 0.3, -0.3)" term="80" turn="true"/>
          <changeSpeed><speed>$speed * 0.05</speed><term>56</term></changeSpeed>
          <wait>80</wait>
          <changeSpeed><speed>$speed * pick(6.5, 7, 7.5, 8.5)</speed><term>60</term></changeSpeed>
        </action>
      </shooter>
    </action>
  </bulletml>
</phase>
