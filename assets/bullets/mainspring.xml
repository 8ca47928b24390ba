<?xml version="1.0" encoding="UTF-8"?>
<!-- The Mainspring's own bullets. The chevron and the rod are only ever fired harmless. -->
<bullets version="1">
  <kind name="little-sun" size="30" radius="6" spin="1.5"/>
  <kind name="sunbeam" size="17" radius="2"/>
  <kind name="plumb-bob" sprite="mainspring-plumb-bob" size="34" radius="8" pose="upright"/>
  <kind name="lark" size="22" radius="2.6"/>
  <kind name="glint" size="16" radius="2.2" pose="upright"/>
  <kind name="warning-chevron" size="20" radius="2"/>
  <kind name="pendulum-rod" size="32" radius="2"/>
</bullets>
