<?xml version="1.0" encoding="UTF-8"?>
<!-- The Perihelion Express. Each car is a part of the one in front, and shields it, so the train is taken
     apart from the rear. All that runs on rails is below the ship, and does not hurt by touch. -->
<library>
  <include src="courtiers.xml"/>

  <!-- How many cars it has lost. -->
  <var name="uncoupled" value="0"/>
  <const name="overtaking" value="4s"/>
  <const name="chase" value="33s"/>

  <pattern id="uncouple">
    <action label="top"><set name="uncoupled" to="$uncoupled + 1"/><shake strength="3"/></action>
  </pattern>

  <!-- Trolleys -->

  <enemy id="trolley" sprite="rail-trolley" hp="6" size="11" harmless="true" score="400" drop="none" explosion="death-brass"/>

  <!-- It warns that it is coming from behind, and fires once it is well ahead. -->
  <enemy id="pursuer" sprite="rail-trolley" hp="6" size="11" harmless="true" score="400" drop="none" explosion="death-brass">
    <attack>
      <action label="top">
        <shooter direction="0" speed="0.9" lifetime="40" sprite="warning-chevron" color="red" collision="harmless"><place y="446"/></shooter>
        <await until="$y &lt; 130"/>
        <shooter direction="aim" count="if($distance > 150, pick(0, 1, 1, 2), 0)" spread="pick(0, 0, 0, 24)" speed="$brisk" sprite="scale" color="red"/>
      </action>
    </attack>
  </enemy>

  <!-- A shield engine on wheels. -->
  <enemy id="bogie" sprite="foundry-pylon" hp="70" size="18" shield="84" harmless="true" cancel="true" hold-fire="80" score="5000" drop="power point*3" explosion="death-brass">
    <attack after="60">
      <shooter direction="aim" count="pick(2, 2, 4, 6)" spread="pick(44, 36, 90, 112)" speed="$stately" layers="pick(2, 2, 3, 3)" speed-step="0.12"
               interval="pick(120, 90, 80, 66)" sprite="gear" scale="0.8" color="rose"/>
    </attack>
  </enemy>

  <!-- A runaway wagon, which spills its load when it is broken. -->
  <enemy id="spilt-rivet" sprite="foundry-rivet" hp="3" size="8" harmless="true" score="300" drop="none" explosion="death-brass"/>
  <enemy id="runaway" sprite="rail-tender" hp="50" size="27" harmless="true" hold-fire="50" score="4000" drop="point*3" explosion="explosion-medium">
    <attack after="50">
      <shooter direction="180" count="2" spread="100" speed="$stately" layers="pick(1, 2, 3, 4)" speed-step="0.15" interval="pick(50, 40, 34, 28)" sprite="flame" color="rose"/>
    </attack>
    <attack on="death">
      <action label="top">
        <repeat times="9"><action><spawn enemy="spilt-rivet" direction="40 * $loop.index" speed="1.5"/></action></repeat>
      </action>
    </attack>
  </enemy>

  <path id="main-line" speed="1.6">192,-50 192,520</path>
  <path id="siding" speed="3" ease="out">72,-100 72,190 <move speed="0.4" to-speed="2">72,560</move></path>
  <path id="shunt" speed="2.4" ease="out">72,640 72,385 <move speed="0.1" to-speed="1.8">72,-110</move></path>
  <path id="down-line" speed="2.4">72,-20 72,480</path>
  <path id="up-line" speed="2.2">72,540 72,-30</path>

  <!-- The train, from the rear -->

  <enemy id="train-gun" sprite="foundry-gun" scale="0.85" hp="20" size="11" turns="aim" harmless="true" hold-fire="80" score="3000" explosion="death-brass">
    <attack after="$overtaking" offset="0,15">
      <shooter direction="parent" count="pick(1, 1, 1, 3)" spread="pick(0, 0, 0, 48)" layers="pick(2, 3, 4, 3)" speed="$brisk" speed-step="0.12"
               interval="pick(150, 100, 100, 80)" sprite="kunai" color="magenta"/>
    </attack>
  </enemy>

  <!-- Its tail lamps lay two fans along the track. -->
  <enemy id="van" sprite="rail-van" hp="110" size="27" harmless="true" cancel="true" score="10000" drop="power point*3" explosion="explosion-large">
    <part enemy="train-gun" at="0,-4"/>
    <attack pattern="tail-lamp" after="$overtaking" offset="-25,32"/>
    <attack pattern="tail-lamp" after="$overtaking" offset="25,32" mirror="true"/>
    <attack pattern="uncouple" on="death"/>
  </enemy>
  <pattern id="tail-lamp">
    <shooter direction="212 + 14 * sin(50 * $loop.index)" count="pick(2, 3, 3, 5)" spread="50" speed="$stately" interval="pick(34, 24, 16, 14)" sprite="ball" color="red"/>
  </pattern>

  <!-- With its guns gone it fires broadsides through the empty sockets. -->
  <enemy id="gun-car" sprite="rail-gun-car" hp="130" size="27" harmless="true" cancel="true" score="10000" drop="power point*3" explosion="explosion-large">
    <part enemy="van" at="0,82" shields="true"/>
    <part enemy="train-gun" at="-39,0"/>
    <part enemy="train-gun" at="39,0"/>
    <attack if="$uncoupled == 1">
      <shooter direction="180" delay="30" spin="0.2" count="pick(9, 13, 18, 30)" radius="24" speed="$stately" layers="if($familiars, 1, 2)" speed-step="0.15"
               interval="pick(70, 56, 48, 40)" sprite="shard" color="lime"/>
    </attack>
    <attack pattern="uncouple" on="death"/>
  </enemy>

  <!-- The planet wakes when it is last in the train. -->
  <enemy id="flatcar" sprite="rail-flatcar" hp="130" size="27" harmless="true" cancel="true" score="10000" drop="power point*3" explosion="explosion-large">
    <part enemy="gun-car" at="0,82" shields="true"/>
    <attack pattern="rings" params="2" if="$uncoupled == 2" loop="true"/>
    <attack pattern="uncouple" on="death"/>
  </enemy>

  <!-- It throws out its load of rivets. -->
  <enemy id="tender" sprite="rail-tender" hp="110" size="27" harmless="true" cancel="true" score="10000" drop="power point*3" explosion="explosion-large">
    <part enemy="flatcar" at="0,82" shields="true"/>
    <attack if="$uncoupled == 2 or $uncoupled == 3" loop="true">
      <action label="top">
        <wait>pick(64, 36, 30, 24)</wait>
        <spawn enemy="rivet" direction="105" speed="1.6"/>
        <spawn enemy="rivet" direction="255" speed="1.6"/>
      </action>
    </attack>
    <attack pattern="uncouple" on="death"/>
  </enemy>

  <enemy id="armour" sprite="rail-armour" hp="80" size="22" harmless="true" score="8000" drop="point*3" explosion="death-brass">
    <attack on="death"><action label="top"><set name="firebox_open" to="1"/></action></attack>
  </enemy>
  <var name="firebox_open" value="0"/>

  <enemy id="engine" sprite="rail-engine" hp="240" size="32" harmless="true" cancel="true" score="60000" drop="big-power point*12" explosion="boss-blast">
    <part enemy="tender" at="0,100" shields="true"/>
    <part enemy="armour" at="0,35" shields="true"/>
    <part enemy="train-gun" at="-42,13"/>
    <part enemy="train-gun" at="42,13"/>

    <attack>
      <shooter direction="0" speed="1.2" lifetime="50" interval="12" volleys="5" scale="2.4" sprite="warning-chevron" color="red" collision="harmless"><place y="446"/></shooter>
    </attack>

    <!-- The ship gains a car's length for each car, until the train reaches the main line and pulls away. -->
    <attack after="$overtaking" for="$chase - $overtaking">
      <action label="top">
        <repeat times="4"><action>
          <await until="$uncoupled > $loop.index"/>
          <moveTo y="$y + 68" frames="50"/>
        </action></repeat>
      </action>
    </attack>
    <attack after="$chase">
      <action label="top">
        <moveTo y="-480" frames="150" ease="in"/>
        <changeDirection><direction type="absolute">0</direction><term>1</term></changeDirection>
        <changeSpeed><speed>6</speed><term>1</term></changeSpeed>
        <wait>1s</wait>
      </action>
    </attack>

    <!-- Smoke rings from the chimney, and sparks from the bare firebox. -->
    <attack if="$uncoupled >= 3" offset="0,-39">
      <shooter direction="aim" count="pick(9, 13, 19, 26)" speed="$stately" interval="pick(110, 60, 50, 42)" sprite="ring" color="white"/>
    </attack>
    <attack if="$firebox_open and $uncoupled == 4" offset="0,40">
      <shooter direction="180 + pick(14, 16, 20, 24) * sin(11 * $loop.index)" delay="30" count="pick(2, 2, 4, 6)" spread="pick(100, 90, 190, 190)" speed="$brisk"
               interval="pick(12, 8, 8, 7)" sprite="flame" color="rose"/>
    </attack>
  </enemy>

  <!-- It passes under the ship and out at the top, until only the last cars show. -->
  <path id="express" frames="$overtaking" ease="out">192,860 192,-150 <move frames="2 * $chase">192,-120</move></path>
</library>
