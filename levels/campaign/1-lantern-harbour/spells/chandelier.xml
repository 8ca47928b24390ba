<?xml version="1.0" encoding="UTF-8"?>
<!-- The Queen carries a turning chandelier above the ship, and its wax falls in a braid. She sends
     arrowheads of moths down through it. Stream: lead her slowly across the field, and back. -->
<phase name="Chandelier" hp="390" seconds="18" at="192,100" drop="power*2 point*8">
  <follow speed="0.4" range="90"/>

  <enemy id="candle" sprite="candle-wisp" size="8" invulnerable="true" harmless="true">
    <attack after="20" loop="true"><bulletml>
      <action label="top">
        <repeat><times>pick(3, 4, 5, 7)</times><action>
          <fire>
            <!-- The outer drops are flung wide. -->
            <direction type="absolute">180 - 14 * sin($direction)</direction><speed>0.8</speed>
            <bullet sprite="drop" color="lime white" variant="$loop.index == 0"><action>
              <changeSpeed><speed>pick(1.5, 1.7, 2, 2.5)</speed><term>60</term></changeSpeed>
            </action></bullet>
          </fire>
          <wait>pick(8, 7, 6, 5)</wait>
        </action></repeat>
        <wait>pick(40, 34, 26, 21)</wait>
      </action>
    </bulletml></attack>
  </enemy>
  <familiar enemy="candle" count="pick(5, 7, 9, 11)" radius="124" radius-y="26" offset="0,24" spin="0.8" lag="20"/>

  <attack after="70"><bulletml>
    <action label="top">
      <repeat><times>pick(3, 5, 7, 9)</times><action>
        <fire>
          <direction type="aim">($loop.index - pick(1, 2, 3, 4)) * 3.5</direction>
          <speed>pick(1.9, 2.2, 2.5, 3) - 0.16 * abs($loop.index - pick(1, 2, 3, 4))</speed>
          <bullet sprite="moth" color="rose"/>
        </fire>
      </action></repeat>
      <wait>pick(120, 100, 90, 70)</wait>
    </action>
  </bulletml></attack>
</phase>
