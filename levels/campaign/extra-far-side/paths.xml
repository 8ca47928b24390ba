<?xml version="1.0" encoding="UTF-8"?>
<!-- Each path comes in on the left, or from above. A wave mirrors it for the right. -->
<library>
  <!-- What swims through the lower half is slower on Easy, since it hurts to touch. -->
  <const name="haste" value="pick(0.74, 0.92, 1, 1.08)"/>

  <path id="washing-line" speed="2.4">-20,50 90,120 192,140 294,120 404,50</path>
  <path id="low-line" speed="2.1 * $haste">-20,236 90,286 192,300 294,286 404,236</path>
  <path id="heel" speed="2.6 * $haste">50,-20 50,150 56,260 110,310 180,280 230,170 300,90 404,60</path>
  <path id="darn" speed="2.5 * $haste">140,-20 60,60 170,130 60,200 170,270 60,330 -20,350</path>
  <path id="undertow" speed="2 * $haste">-20,330 60,310 120,240 130,140 90,60 -20,30</path>
  <path id="loop" speed="2.8 * $haste">-20,270 110,260 220,200 240,110 170,70 110,120 150,210 280,260 404,270</path>
  <path id="downpour" speed="2.4" to-speed="3.4">30,-20 40,200 20,470</path>
  <path id="glide" speed="2.6 * $haste">20,-20 120,110 260,230 404,290</path>
  <path id="hop" speed="2">40,470 40,469 <hold frames="56"/><move speed="2.6" to-speed="1.4">46,380 70,330</move><move speed="2.6" to-speed="1.4">76,270 100,220</move>
    <move speed="2.6" to-speed="1.4">106,160 130,110</move><move speed="2.6">140,-30</move></path>
  <path id="parachute" speed="2.4" to-speed="0.7">90,-30 90,60 <move speed="0.7">120,120 70,190 110,260</move><move speed="0.7" to-speed="2">-40,330</move></path>
  <path id="point" frames="40" ease="out">-30,40 60,90 <hold seconds="3.5"/><move speed="0.5" to-speed="3">-40,60</move></path>
  <path id="drum" frames="70" ease="out">192,-120 192,124 <hold seconds="4"/><move speed="0.5" to-speed="3">192,-140</move></path>
  <path id="stile" speed="1.9">-24,300 50,290 120,190 192,150 264,190 334,290 408,300</path>
  <path id="sorter" speed="2.6 * $haste" shape="straight">176,-20 176,60 40,60 40,140 150,140 150,220 -20,220</path>
  <path id="keyring" speed="2.6" to-speed="0.8">90,-60 90,90 <move speed="0.8">100,190</move><move speed="0.8" to-speed="2.4">-90,230</move></path>

  <!-- The yards' belts. The outer two run down faster than the ground, and the middle one runs up. -->
  <path id="outer-belt" speed="0.8">0,0 0,600</path>
  <path id="middle-belt" speed="1.2">192,470 192,-30</path>
</library>
