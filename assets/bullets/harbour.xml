<?xml version="1.0" encoding="UTF-8"?>
<!-- The bullet that Lantern Harbour adds. -->
<bullets version="1">
  <kind name="paper-lantern" size="30" radius="6.5" pose="upright"/>
</bullets>
