<?xml version="1.0" encoding="UTF-8"?>
<!-- The luggage carousel. The ship stops inside it, and cases ride round on every side. At each chime they all fall open and
     throw their socks at the hub, so the ring closes and opens again. Each case shot is a gap in it. -->
<library>
  <enemy id="suitcase" sprite="lost-suitcase" hp="20" size="13" score="800" drop="none" harmless="true" hold-fire="pick(150, 105, 70, 56)" explosion="death-paper">
    <attack loop="true">
      <action label="top">
        <await signal="unpack"/>
        <shooter direction="aim" target="192,234" count="pick(1, 1, 2, 3)" spread="pick(0, 0, 24, 44)" layers="pick(1, 2, 2, 2)" speed="1.1" speed-step="0.16" sprite="odd-sock" color="rose amber" variant="$layer"/>
      </action>
    </attack>
  </enemy>

  <!-- In by the chute, once and a half round, and out below. -->
  <path id="carousel" speed="3">192,-20 196,50 252,90 302,124 348,234 302,344 192,390 82,344 36,234 82,124 192,78
    302,124 348,234 302,344 192,390 82,344 36,234 82,124 150,80 188,40 192,-30</path>
</library>
