<?xml version="1.0" encoding="UTF-8"?>
<!-- The small fry, who come in crowds and melt at a touch. Only those with a light on them fire. -->
<library>
  <include src="tuning.xml"/>

  <enemy id="starling" sprite="zodiac-starling" hp="pick(3, 4, 4, 4)" size="$girth" score="300" drop="none" turns="true" explosion="death-star"/>
  <enemy id="singer" sprite="zodiac-singer" hp="6" size="$girth + 1" turns="true" hold-fire="$mercy + 20" explosion="death-star">
    <attack after="18">
      <shooter count="pick(2, 2, 3, 3)" spread="pick(70, 60, 64, 48)" layers="pick(2, 3, 2, 3)" speed="pick(1.9, 2, 2.1, 2.2)" speed-step="0.16"
               interval="pick(200, 120, 96, 66)" sprite="feather" color="amber"/>
    </attack>
  </enemy>

  <enemy id="lamb" sprite="zodiac-lamb" hp="pick(4, 6, 6, 6)" size="$girth + 1" score="300" drop="none" explosion="death-star"/>

  <enemy id="sprat" sprite="zodiac-sprat" hp="pick(3, 4, 4, 4)" size="$girth" score="300" drop="none" turns="true" explosion="death-star"/>
  <!-- It shakes off a fan of spray at the top of its leap. -->
  <enemy id="flying-fish" sprite="zodiac-flying-fish" hp="10" size="$girth + 2" turns="true" hold-fire="$mercy + 20" explosion="death-star">
    <attack after="30">
      <shooter count="pick(2, 3, 5, 7)" spread="pick(80, 100, 120, 130)" speed="pick(1.8, 1.8, 1.5, 0.7)" acceleration="0.015" max-speed="pick(1.8, 1.9, 2, 2.1)"
               interval="pick(200, 110, 76, 50)" sprite="drop" color="rose"/>
    </attack>
  </enemy>
</library>
