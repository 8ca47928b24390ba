<?xml version="1.0" encoding="UTF-8"?>
<!-- The bullet that the Brass Orrery adds. -->
<bullets version="1">
  <kind name="ringed-world" size="34" radius="6" pose="upright"/>
</bullets>
