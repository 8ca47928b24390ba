<?xml version="1.0" encoding="UTF-8"?>
<!-- The Glass River's own bullets. -->
<bullets version="1">
  <kind name="koi" size="24" radius="2.8"/>
  <kind name="dragon" size="56" radius="10"/>
</bullets>
