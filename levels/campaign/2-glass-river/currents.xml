<?xml version="1.0"?>
<!-- The ways that things swim, fly and float on the Glass River. Each is drawn from the left, and waves mirror it. -->
<library>
  <!-- From upstream -->
  <path id="meander" speed="2.3">70,-20 60,60 150,110 290,90 330,150 230,180 90,160 -30,180</path>
  <path id="eddy" speed="2.5">50,-20 44,120 80,240 170,284 250,230 220,150 150,170 190,250 300,250 410,190</path>
  <path id="glide" speed="2" to-speed="0.9">192,-24 192,76 <move speed="0.9" to-speed="3">204,96 270,84 330,-40</move></path>
  <path id="rapids" speed="3.4">30,-20 70,90 190,150 310,110 410,20</path>
  <path id="roll" speed="1.7">100,-70 120,120 220,250 330,280 480,240</path>
  <path id="slalom" speed="3">120,-20 60,50 150,110 60,180 120,250 40,300 -30,310</path>
  <path id="float" frames="60" ease="out">110,-30 110,84
    <move speed="0.2">110,130</move><move speed="0.4" to-speed="2">60,170 -40,190</move>
  </path>
  <path id="surface" frames="80" ease="out">192,-46 192,104
    <hold seconds="6.5"/><move speed="0.3" to-speed="2">192,-60</move>
  </path>
  <path id="dart" frames="26" ease="out">40,-20 70,70
    <hold frames="44"/><move frames="22" ease="in-out">130,120</move>
    <hold frames="44"/><move speed="1" to-speed="5">170,-30</move>
  </path>
  <path id="pulse" frames="50" ease="out">50,-20 56,50
    <move frames="60" ease="in-out">44,100</move><move frames="60" ease="in-out">58,150</move>
    <move speed="0.4" to-speed="2.4">48,-30</move>
  </path>

  <!-- From bank to bank -->
  <path id="leap" speed="2.8">-20,170 50,96 170,50 300,84 404,160</path>
  <path id="vault" speed="2.7">-20,320 40,220 150,130 280,130 404,240</path>
  <path id="skim" speed="2.4">-20,60 60,90 130,66 200,104 270,80 340,118 410,96</path>
  <path id="mill-race" speed="2.6">-20,120 70,170 110,260 200,310 300,270 410,290</path>
  <path id="paddle" speed="1.5">-20,300 60,284 130,292 200,268 270,272 340,244 410,246</path>

  <!-- From behind. Send a `bow-wave` along `astern` before anything that hurts. -->
  <path id="overtake" speed="2.8">20,470 22,340 40,240 110,150 220,110 310,60 340,-30</path>
  <path id="ascend" frames="70" ease="out">22,470 26,350
    <move frames="60" ease="in-out">44,270</move><move frames="60" ease="in-out">90,190</move>
    <move frames="60" ease="in-out">130,110</move><move speed="0.6" to-speed="3">150,-30</move>
  </path>
  <path id="bolt" speed="1.6" to-speed="4">192,486 204,340 180,180 192,-40</path>
  <path id="astern" speed="1">22,460 <hold frames="50"/><move speed="4">22,520</move></path>
</library>
