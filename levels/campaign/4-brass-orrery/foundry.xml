<?xml version="1.0" encoding="UTF-8"?>
<!-- What stands on the foundry's floor, and the ladles that fly over it. -->
<library>
  <include src="courtiers.xml"/>

  <enemy id="blank" sprite="foundry-blank" hp="5" size="11" score="300" drop="none" explosion="death-brass"/>

  <enemy id="gun" sprite="foundry-gun" hp="12" size="12" turns="aim" hold-fire="90" score="2000" explosion="death-brass">
    <attack after="50" offset="0,18">
      <shooter direction="parent" count="pick(1, 1, 1, 3)" spread="pick(0, 0, 0, 50)" layers="pick(2, 3, 4, 3)" speed="$brisk" speed-step="0.12"
               interval="pick(190, 140, 90, 90)" sprite="kunai" color="magenta"/>
    </attack>
  </enemy>

  <!-- Shield engines. They hardly fight, but nothing near one can be hurt. -->
  <enemy id="pylon" sprite="foundry-pylon" hp="56" size="18" shield="66" score="5000" drop="power point*3" explosion="death-brass"/>
  <enemy id="great-pylon" sprite="foundry-pylon" scale="1.4" hp="150" size="25" shield="128" cancel="true" hold-fire="70"
         score="15000" drop="power*2 point*6" explosion="death-brass">
    <attack after="2s">
      <shooter direction="0" spin="0.11" count="pick(9, 13, 18, 24)" radius="20" speed="$stately" layers="pick(1, 2, 2, 2)" speed-step="0.1"
               interval="pick(90, 76, 60, 48)" sprite="gear" scale="0.8" color="lime"/>
    </attack>
  </enemy>

  <!-- It pours a fountain of drops, which fall straight: stand between two jets. -->
  <enemy id="ladle" sprite="foundry-ladle" hp="80" size="23" cancel="true" hold-fire="60" score="8000" drop="power point*4" explosion="death-brass">
    <attack after="50" for="6s" offset="0,28" loop="true">
      <action label="top">
        <shooter direction="180" count="pick(3, 3, 5, 7)" spread="pick(100, 90, 130, 150)" speed="1" interval="6" volleys="pick(4, 7, 7, 8)" sprite="drop" color="rose">
          <action>
            <changeDirection><direction type="absolute">180 + ($direction - 180) / 3</direction><term>70</term></changeDirection>
            <changeSpeed><speed>$brisk + 0.2</speed><term>70</term></changeSpeed>
          </action>
        </shooter>
        <wait>pick(60, 40, 34, 24)</wait>
      </action>
    </attack>
  </enemy>

  <path id="pour" speed="2.4" ease="out">60,-44 76,84 <move speed="0.3">170,100</move><move speed="0.4" to-speed="2.5">150,-70</move></path>

  <!-- Along a conveyor, for a wave on the ground. -->
  <path id="belt" speed="1.7">-16,0 420,0</path>
</library>
