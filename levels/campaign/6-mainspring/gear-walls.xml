<?xml version="1.0" encoding="UTF-8"?>
<!-- Two trains of wheels close across the shaft on a ruby linchpin. The wheels cannot be hurt: get under the pin, shoot it
     out, and fly through where it was. A wall is three waves, a jaw from each side and the pin, all moved to the x of its gap. -->
<library>
  <const name="wall_frames" value="195"/>
  <!-- From the middle of the pin to that of a leading wheel. -->
  <const name="half_gap" value="pick(96, 84, 70, 62)"/>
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
      <shooter direction="205" count="pick(1, 3, 5, 7)" spread="pick(50, 80, 100, 100)" layers="2" speed="2 + 0.3 * $rank" speed-step="0.16" sprite="shard" color="white"/>
    </attack>
  </enemy>
  <enemy id="linchpin" sprite="mainspring-linchpin" hp="pick(50, 60, 70, 70)" scale="($half_gap - 26) / 36" size="$half_gap - 28" score="20000" drop="none" hold-fire="90" explosion="explosion-medium">
    <attack after="40" difficulty="normal+">
      <shooter count="pick(1, 1, 3, 3)" spread="50" layers="3" speed="2" speed-step="0.14" interval="pick(120, 80, 80, 56)" sprite="kunai" color="magenta"/>
    </attack>
  </enemy>
  <enemy id="sentry" sprite="ratchet" scale="1.3" hp="70" size="14" score="6000" drop="none" hold-fire="72" explosion="death-brass">
    <attack after="30" for="2s">
      <shooter direction="180 + 180 / pick(5, 10, 14, 22)" count="pick(5, 10, 14, 22)" speed="1.4 + 0.4 * $rank" interval="pick(120, 60, 40, 30)" sprite="ball" color="rose"/>
    </attack>
  </enemy>

  <path id="over-the-gap" frames="30" ease="out">0,-50 0,56 <hold frames="120"/><move speed="0.5" to-speed="3">0,-80</move></path>
  <path id="closing" frames="90">-190,-40 -$half_gap,90 <move frames="$wall_frames">-$half_gap,510</move></path>
  <path id="pinned" frames="90">0,-40 0,90 <move frames="$wall_frames">0,510</move></path>
</library>
