<?xml version="1.0" encoding="UTF-8"?>
<!-- The Sorting Yards. The belts run at x = 72, 192 and 312. -->
<background top="#050c14" bottom="#081420" ground="1">
  <layer sprite="far-pit" speed="0.5" drift="0.4" opacity="0.8"/>
  <layer sprite="far-deck" speed="1" tint="#d0d0d0"/>
  <layer sprite="far-outer-belts" speed="1.8"/>
  <layer sprite="far-middle-belt" speed="-1.2"/>
  <scatter sprite="far-heap-a far-heap-b far-heap-c far-heap-d" speed="1" gap="250" x="4..14" tint="#c0c0c8" seed="2"/>
  <scatter sprite="far-heap-d far-heap-c far-heap-b far-heap-a" speed="1" gap="290" x="370..380" tint="#c0c0c8" seed="7"/>
  <scatter sprite="far-gantry-a far-gantry-b far-gantry-c" speed="1.5" gap="640" x="170..214" tint="#b0b8c0" seed="4"/>
</background>
