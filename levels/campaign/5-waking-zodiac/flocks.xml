<?xml version="1.0" encoding="UTF-8"?>
<!-- The small fry, who come in crowds and melt at a touch. Only those with a light on them fire. -->
<library>
  <!-- On the easier settings a brush with a wing or a fin is forgiven. -->
  <const name="girth" value="pick(4, 7, 9, 9)"/>

  <enemy id="starling" sprite="zodiac-starling" hp="4" size="$girth" score="300" drop="none" turns="true" explosion="death-star"/>
  <enemy id="singer" sprite="zodiac-singer" hp="6" size="$girth + 1" turns="true" hold-fire="pick(130, 120, 100, 80)" explosion="death-star">
    <attack after="18">
      <shooter count="pick(1, 1, 3, 3)" spread="pick(0, 0, 56, 48)" layers="pick(2, 3, 2, 3)" speed="1.6 + 0.6 * $rank" speed-step="0.16"
               interval="pick(110, 100, 80, 66)" sprite="feather" color="amber"/>
    </attack>
  </enemy>

  <enemy id="lamb" sprite="zodiac-lamb" hp="6" size="$girth + 1" score="300" drop="none" explosion="death-star"/>

  <enemy id="sprat" sprite="zodiac-sprat" hp="4" size="$girth" score="300" drop="none" turns="true" explosion="death-star"/>
  <!-- It shakes off a fan of spray at the top of its leap. -->
  <enemy id="flying-fish" sprite="zodiac-flying-fish" hp="10" size="$girth + 2" turns="true" hold-fire="pick(130, 120, 100, 80)" explosion="death-star">
    <attack after="30">
      <shooter count="pick(3, 3, 5, 7)" spread="pick(90, 80, 110, 130)" speed="0.7" acceleration="0.015" max-speed="1.5 + 0.6 * $rank"
               interval="pick(90, 80, 64, 50)" sprite="drop" color="rose"/>
    </attack>
  </enemy>
</library>
