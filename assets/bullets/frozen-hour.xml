<?xml version="1.0" encoding="UTF-8"?>
<!-- The Frozen Hour's own bullets. The numerals are only ever fired harmless. -->
<bullets version="1">
  <kind name="snowflake" size="22" radius="3.2" spin="1.2"/>
  <kind name="icicle" size="26" radius="2.4"/>
  <kind name="clock-hand" size="10" radius="3"/>
  <kind name="hour-bell" size="28" radius="6.5" pose="upright"/>
  <kind name="hour-i" size="24" pose="upright"/>
  <kind name="hour-ii" size="24" pose="upright"/>
  <kind name="hour-iii" size="24" pose="upright"/>
  <kind name="hour-iv" size="24" pose="upright"/>
  <kind name="hour-v" size="24" pose="upright"/>
  <kind name="hour-vi" size="24" pose="upright"/>
  <kind name="hour-vii" size="24" pose="upright"/>
  <kind name="hour-viii" size="24" pose="upright"/>
  <kind name="hour-ix" size="24" pose="upright"/>
  <kind name="hour-x" size="24" pose="upright"/>
  <kind name="hour-xi" size="24" pose="upright"/>
  <kind name="hour-xii" size="24" pose="upright"/>
</bullets>
