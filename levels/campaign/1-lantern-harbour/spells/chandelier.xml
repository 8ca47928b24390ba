<?xml version="1.0" encoding="UTF-8"?>
<!-- The Queen carries a turning chandelier above the ship, and its wax falls in a braid. She sends arrowheads of moths down through it.
     Stream: lead her slowly across the field, and back. It hangs from two lamps, and slips when both are shot off or at half health. -->
<phase name="Chandelier" hp="380" seconds="24" at="192,100" drop="power*2 point*8">
  <const name="wing" value="pick(1, 1, 1, 2)"/>
  <const name="candles" value="pick(3, 5, 7, 9)"/>
  <var name="slipped" value="0"/>
  <follow speed="0.4" range="90"/>

  <enemy id="candle" sprite="candle-wisp" size="8" invulnerable="true" harmless="true">
    <attack after="20" loop="true">
      <action label="top">
        <!-- The outer drops are flung wide. -->
        <shooter direction="180 - 14 * sin($direction)" speed="0.8" acceleration="0.014" max-speed="pick(1.3, 1.35, 1.45, 1.75)"
                 interval="pick(8, 7, 6, 5)" volleys="pick(4, 5, 5, 5)" sprite="drop" color="lime white" variant="$loop.index == 0"/>
        <wait>pick(52, 44, 38, 35)</wait>
      </action>
    </attack>
    <attack>
      <action label="top">
        <wait>30</wait>
        <await until="$slipped"/>
        <moveTo y="$y + 36" frames="24" ease="in"/>
      </action>
    </attack>
  </enemy>
  <familiar enemy="candle" count="$candles" radius="124" radius-y="26" offset="0,24" spin="0.8" lag="20"/>

  <enemy id="chain-lamp" sprite="harbour-street-lamp" hp="36" size="11" score="20000" drop="point*3" harmless="true" explosion="fireworks"/>
  <part enemy="chain-lamp" at="-70,26"/>
  <part enemy="chain-lamp" at="70,26"/>

  <attack after="70">
    <shooter count="2 * $wing + 1" spread="7 * $wing" speed="pick(1.5, 1.6, 1.85, 2.15) - 0.16 * abs($index - $wing)" interval="pick(120, 100, 90, 80)"
             sprite="moth" color="rose"/>
  </attack>

  <attack loop="false">
    <action label="top">
      <wait>1s</wait>
      <await until="$health &lt; 0.5 or $familiars == $candles"/>
      <charge/>
      <wait>1s</wait>
      <set name="slipped" to="1"/>
      <shake strength="3" frames="30"/>
    </action>
  </attack>
</phase>
