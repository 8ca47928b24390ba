<?xml version="1.0" encoding="UTF-8"?>
<!-- The King's arms while he conducts a spell. His plain phases arm him with their own. -->
<library>
  <enemy id="left-arm" sprite="orrery-arm-left" size="16" invulnerable="true"/>
  <enemy id="right-arm" sprite="orrery-arm-right" size="16" invulnerable="true"/>
</library>
