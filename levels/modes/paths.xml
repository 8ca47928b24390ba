<?xml version="1.0" encoding="UTF-8"?>
<!-- How the waves of the Daily and of Score Attack fly. Each path starts on the left, and a wave mirrors it for the right. -->
<library>
  <!-- For files of small enemies, from the top -->
  <path id="sweep" speed="3.6" to-speed="2">40,-20 60,90 150,160 280,140 410,50</path>
  <path id="hook" speed="3.2">70,-20 56,120 96,216 156,190 166,90 150,-30</path>
  <path id="slalom" speed="2.8">120,-20 70,60 170,120 80,190 160,240 290,170 410,150</path>
  <path id="noose" speed="3">150,-20 230,80 250,170 192,220 134,170 154,80 234,-30</path>

  <!-- From the side, high -->
  <path id="billow" speed="2.4">-20,60 70,104 150,60 234,104 314,60 410,104</path>
  <path id="arch" speed="2.4">-20,170 70,90 192,56 314,90 410,170</path>

  <!-- From the side, low. They come in slowly, and climb away from the ship. -->
  <path id="climb" speed="2" to-speed="3.4">-20,280 80,264 200,200 310,100 410,50</path>
  <path id="whirl" speed="2.2" to-speed="3.2">-20,230 100,256 220,246 280,170 210,104 130,150 190,204 310,110 410,30</path>
  <path id="ringlet" speed="2" to-speed="2.8">-20,270 70,284 140,244 116,184 56,194 62,250 140,262 240,180 300,70 320,-30</path>

  <!-- For formations and heavy enemies, which come, stay and go -->
  <path id="centre" frames="80" ease="out">192,-80 192,140 <hold seconds="4"/><move speed="0.4" to-speed="2.6">192,-120</move></path>
  <path id="flank" frames="70" ease="out">70,-70 96,120 <hold seconds="3.5"/><move speed="0.4" to-speed="2.6">60,130 -100,90</move></path>
  <path id="sidle" frames="90" ease="out">-80,190 96,220 <hold seconds="2"/><move speed="0.4" to-speed="2.6">110,120 90,-100</move></path>
  <path id="dip" frames="76" ease="out">192,-30 192,190 <hold frames="70"/><move speed="0.5" to-speed="3">192,-160</move></path>
  <path id="cross" speed="1.3">-70,80 192,140 460,80</path>
  <path id="settle" frames="60" ease="out">192,-24 192,90 <move speed="0.2" to-speed="0.7">192,480</move></path>
  <path id="pounce" frames="40" ease="out">60,-20 70,80 <hold frames="30"/><dive speed="pick(1.6, 1.8, 2.2, 2.6)"/></path>
</library>
