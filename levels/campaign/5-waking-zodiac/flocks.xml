<?xml version="1.0" encoding="UTF-8"?>
<!-- The small fry, who come in crowds and melt at a touch. Only those with a light on them fire. -->
<library>
  <enemy id="starling" sprite="zodiac-starling" hp="4" size="9" score="300" drop="none" turns="true" explosion="death-star"/>
  <enemy id="singer" sprite="zodiac-singer" hp="6" size="10" turns="true" hold-fire="90" explosion="death-star">
    <attack after="18">
      <shooter count="pick(1, 3, 3, 5)" spread="pick(0, 64, 48, 76)" layers="pick(2, 2, 3, 3)" speed="1.6 + 0.6 * $rank" speed-step="0.16"
               interval="pick(110, 100, 80, 66)" sprite="feather" color="amber"/>
    </attack>
  </enemy>

  <enemy id="lamb" sprite="zodiac-lamb" hp="6" size="10" score="300" drop="none" explosion="death-star"/>

  <enemy id="sprat" sprite="zodiac-sprat" hp="4" size="9" score="300" drop="none" turns="true" explosion="death-star"/>
  <!-- It shakes off a fan of spray at the top of its leap. -->
  <enemy id="flying-fish" sprite="zodiac-flying-fish" hp="10" size="11" turns="true" hold-fire="90" explosion="death-star">
    <attack after="30">
      <shooter count="pick(3, 5, 7, 9)" spread="pick(90, 120, 130, 140)" speed="0.7" acceleration="0.015" max-speed="1.5 + 0.6 * $rank"
               interval="pick(90, 80, 64, 50)" sprite="drop" color="rose"/>
    </attack>
  </enemy>
</library>
