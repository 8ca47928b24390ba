<?xml version="1.0" encoding="UTF-8"?>
<!-- What a pattern can name in color="...". A bullet with no colour takes the next of those marked
     `auto`, so neighbours in this list contrast. -->
<bullets version="1">
  <color name="rose" rgb="#ff5c93" auto="true"/>
  <color name="sky" rgb="#4db2ff" auto="true"/>
  <color name="amber" rgb="#ffb224" auto="true"/>
  <color name="violet" rgb="#a066ff" auto="true"/>
  <color name="green" rgb="#36d964" auto="true"/>
  <color name="red" rgb="#ff3838" auto="true"/>
  <color name="cyan" rgb="#33e4ff" auto="true"/>
  <color name="yellow" rgb="#ffe83d" auto="true"/>
  <color name="magenta" rgb="#f04df0" auto="true"/>
  <color name="teal" rgb="#1fd6b5" auto="true"/>
  <color name="orange" rgb="#ff7a26" auto="true"/>
  <color name="blue" rgb="#4a68ff" auto="true"/>
  <color name="lime" rgb="#a8f032" auto="true"/>
  <color name="white" rgb="#dfe6f5"/>
</bullets>
