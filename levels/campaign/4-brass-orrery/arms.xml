<?xml version="1.0" encoding="UTF-8"?>
<!-- The King's arms while he conducts a spell. They fight, and can be shot off, in his plain phases. -->
<library>
  <enemy id="left-arm" sprite="orrery-arm-left" size="16" invulnerable="true"/>
  <enemy id="right-arm" sprite="orrery-arm-right" size="16" invulnerable="true"/>
</library>
