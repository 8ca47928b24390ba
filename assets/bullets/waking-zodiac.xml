<?xml version="1.0" encoding="UTF-8"?>
<!-- The Waking Zodiac's own bullets. -->
<bullets version="1">
  <kind name="fixed-star" size="30" radius="5" spin="0.8"/>
  <kind name="arrowhead" size="52" radius="7"/>
  <kind name="nocked-arrowhead" size="52" radius="7"/>
  <kind name="paw-print" size="15" radius="3.2"/>
  <!-- Only ever fired harmless. Its size is its width, which keeps its pool of light small. -->
  <kind name="aurora-veil" size="30" pose="upright"/>

  <kind name="aries" size="28" radius="8" pose="upright"/>
  <kind name="taurus" size="28" radius="8" pose="upright"/>
  <kind name="gemini" size="28" radius="8" pose="upright"/>
  <kind name="cancer" size="28" radius="8" pose="upright"/>
  <kind name="leo" size="28" radius="8" pose="upright"/>
  <kind name="virgo" size="28" radius="8" pose="upright"/>
  <kind name="libra" size="28" radius="8" pose="upright"/>
  <kind name="scorpio" size="28" radius="8" pose="upright"/>
  <kind name="sagittarius" size="28" radius="8" pose="upright"/>
  <kind name="capricorn" size="28" radius="8" pose="upright"/>
  <kind name="aquarius" size="28" radius="8" pose="upright"/>
  <kind name="pisces" size="28" radius="8" pose="upright"/>
</bullets>
