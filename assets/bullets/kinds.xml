<?xml version="1.0" encoding="UTF-8"?>
<!-- What a pattern can name in sprite="...". `size` is the longest visible side and `radius` the hit
     radius. A bullet with no sprite takes the next of the kinds marked `auto`. -->
<bullets version="1">
  <kind name="dot" size="9" radius="2.4" pose="upright" auto="true"/>
  <kind name="rice" size="12" radius="2" auto="true"/>
  <kind name="scale" size="12" radius="2.6" auto="true"/>
  <kind name="shard" size="15" radius="2" auto="true"/>
  <kind name="petal" size="14" radius="2.4" auto="true"/>
  <kind name="kunai" size="16" radius="2.2" auto="true"/>
  <kind name="drop" size="14" radius="2.2" auto="true"/>

  <kind name="pellet" size="6" radius="2" pose="upright"/>
  <kind name="ball" size="14" radius="3.6" pose="upright"/>
  <kind name="ring" size="14" radius="3.6" pose="upright"/>
  <kind name="orb" size="26" radius="7" pose="upright"/>
  <kind name="bubble" size="52" radius="14" spin="1"/>
  <kind name="star" size="14" radius="3" spin="4"/>
  <kind name="big-star" size="28" radius="6" spin="3"/>
  <kind name="gear" size="18" radius="4.5" spin="3"/>
  <kind name="needle" size="20" radius="2"/>
  <kind name="card" size="14" radius="2.8"/>
  <kind name="moth" size="22" radius="3.6"/>
  <kind name="flame" size="20" radius="3"/>
  <kind name="arrow" size="24" radius="2.4"/>
  <kind name="crescent" size="22" radius="3"/>
  <kind name="feather" size="22" radius="2.2"/>

  <!-- The player's shots hit with their whole width. -->
  <kind name="shot-needle" size="26" radius="5"/>
  <kind name="shot-seeker" size="22" radius="6"/>
  <kind name="shot-leaf" size="20" radius="6"/>
</bullets>
