<?xml version="1.0" encoding="UTF-8"?>
<!-- The Far Side's own bullets. -->
<bullets version="1">
  <kind name="odd-key" size="20" radius="2.4"/>
  <kind name="odd-spoon" size="22" radius="2.6"/>
  <kind name="odd-sock" size="18" radius="3" spin="2"/>
  <kind name="odd-coin" size="12" radius="3" pose="upright"/>
  <kind name="odd-button" size="13" radius="3.2" spin="2"/>
  <kind name="odd-label" size="15" radius="2.6"/>
  <kind name="odd-case" size="20" radius="5"/>
  <kind name="odd-footprint" size="15" radius="2.4"/>
  <kind name="open-brolly" size="28" radius="6.5" pose="upright"/>
</bullets>
