<?xml version="1.0" encoding="UTF-8"?>
<!-- Two trains of wheels close across the shaft on a ruby linchpin. The wheels cannot be hurt: get under the pin, shoot it
     out, and fly through where it was. A wall is three waves, a jaw from each side and the pin, all moved to the x of its gap. -->
<library>
  <const name="wall_frames" value="pick(300, 285, 265, 245)"/>
  <var name="walls" value="0"/>
  <var name="gap" value="192"/>

  <enemy id="wheel" sprite="mainspring-wall-wheel" size="44" invulnerable="true"/>
  <enemy id="counter-wheel" sprite="mainspring-wall-pinion" size="44" invulnerable="true"/>
  <!-- The leading wheel carries the rest, and throws filings as it bites on the pin. -->
  <enemy id="jaw" sprite="mainspring-wall-wheel" size="44" invulnerable="true" hold-fire="80">
    <part enemy="counter-wheel" at="-56,0"/>
    <part enemy="wheel" at="-112,0"/>
    <part enemy="counter-wheel" at="-168,0"/>
    <part enemy="wheel" at="-224,0"/>
    <attack after="90" offset="28,0">
      <shooter direction="205" count="pick(3, 4, 5, 7)" spread="100" layers="2" speed="2 + 0.3 * $rank" speed-step="0.16" sprite="shard" color="white"/>
    </attack>
  </enemy>
  <enemy id="linchpin" sprite="mainspring-linchpin" hp="pick(56, 64, 70, 70)" size="32" score="10000" drop="point*3" hold-fire="90" explosion="explosion-medium">
    <attack after="40">
      <shooter count="pick(1, 1, 3, 3)" spread="50" layers="3" speed="2" speed-step="0.14" interval="pick(120, 80, 80, 56)" sprite="kunai" color="magenta"/>
    </attack>
  </enemy>

  <path id="closing" frames="90">-190,-40 -62,90 <move frames="$wall_frames">-62,510</move></path>
  <path id="pinned" frames="90">0,-40 0,90 <move frames="$wall_frames">0,510</move></path>
</library>
