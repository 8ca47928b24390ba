<?xml version="1.0" encoding="UTF-8"?>
<!-- The sun's pan and the moon's weigh out lopsided rings in turn, each crowded on its own side.
     Meet each ring on its thin side, and so rock from left to right. -->
<phase name="Short Measure" hp="640" seconds="21" at="192,104">
  <!-- $1 is 0 for the sun and 1 for the moon. -->
  <pattern id="pan">
    <shooter direction="0" count="pick(28, 34, 42, 52)" layers="pick(2, 2, 3, 3)" speed-step="0.13" interval="pick(104, 80, 74, 66)"
             twist="$loop.index * 137.5 / pick(28, 34, 42, 52) + 24 * cos($index * 360 / pick(28, 34, 42, 52))"
             speed="1.5 + 0.5 * $rank + 0.4 * sin($index * 360 / pick(28, 34, 42, 52))"
             sprite="flame crescent" color="amber cyan" variant="$1" scale="0.8"/>
  </pattern>
  <attack pattern="pan" params="0" offset="-33,12"/>
  <attack pattern="pan" params="1" offset="33,12" mirror="true" after="36"/>
  <wander range="40,12" rest="110"/>
</phase>
