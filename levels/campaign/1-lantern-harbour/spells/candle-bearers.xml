<?xml version="1.0" encoding="UTF-8"?>
<!-- The Queen keeps above the ship and sends down arrowheads of moths, while her candle bearers
     circle her and shed curling sprays. Stream: lead her slowly across the field, and back. -->
<phase name="Candle Bearers" hp="500" seconds="22" drop="power*2 point*8">
  <follow speed="0.5" range="110"/>

  <enemy id="bearer" sprite="candle-wisp" size="8" invulnerable="true" harmless="true">
    <attack after="20" loop="true"><bulletml>
      <action label="top">
        <repeat><times>pick(4, 6, 7, 8)</times><action>
          <fire>
            <direction type="relative">150 - 2 * $loop.index</direction><speed>pick(1.2, 1.4, 1.6, 1.8)</speed>
            <bullet sprite="petal" color="sky"/>
          </fire>
          <wait>4</wait>
        </action></repeat>
        <wait>pick(34, 20, 14, 9)</wait>
      </action>
    </bulletml></attack>
  </enemy>
  <familiar enemy="bearer" count="pick(3, 5, 6, 7)" radius="76" spin="1.3"/>

  <attack after="70"><bulletml>
    <action label="top">
      <repeat><times>pick(3, 5, 7, 9)</times><action>
        <fire>
          <direction type="aim">($loop.index - pick(1, 2, 3, 4)) * 4</direction>
          <speed>pick(1.9, 2.3, 2.7, 3) - 0.16 * abs($loop.index - pick(1, 2, 3, 4))</speed>
          <bullet sprite="moth" color="rose"/>
        </fire>
      </action></repeat>
      <wait>pick(110, 80, 70, 60)</wait>
    </action>
  </bulletml></attack>
</phase>
