<?xml version="1.0" encoding="UTF-8"?>
<!-- Ways through the works. Each is written for the left side, and a wave mirrors it for the right. -->
<library>
  <!-- From the front. -->
  <path id="coil" speed="3.4">-20,40 200,36 310,110 230,190 120,140 170,80 240,110 200,140 190,-30</path>
  <path id="swing" speed="3">-20,30 70,130 192,170 314,130 404,30</path>
  <path id="plunge" speed="3.6" to-speed="2.4">40,-20 44,130 80,230 160,250 220,180 240,-30</path>
  <path id="overtaken" speed="2.6" to-speed="1.2">192,-30 192,200 <move to-speed="2.4">192,490</move></path>
  <path id="station" frames="50" ease="out">96,-36 96,96 <hold seconds="4"/><move speed="0.4" to-speed="2.6">60,70 -40,20</move></path>
  <path id="sinking" frames="110" ease="out">192,-150 192,130 <hold seconds="4.5"/><move speed="0.5" to-speed="4">192,-170</move></path>
  <path id="stoke" frames="70" ease="out">192,-60 192,104 <hold seconds="8"/><move speed="0.2" to-speed="2">192,-110</move></path>

  <!-- From the side, low down. -->
  <path id="scoop" speed="2.6">-20,240 80,270 190,250 290,180 330,90 290,-30</path>
  <path id="hairspring" speed="3">-20,260 110,280 270,260 340,170 270,70 140,70 90,160 160,230 240,190 220,130 170,140 150,-30</path>

  <!-- From behind. They wait far above the field, out of the whip's reach, while their chevrons show, and then jump below it. -->
  <path id="climb">60,-600 <hold frames="54"/><move frames="1">60,468</move>
    <move speed="1.5" to-speed="2.8">60,300 70,160 150,70 260,-30</move></path>
  <path id="pillar">16,-600 <hold frames="54"/><move frames="1">16,468</move><move speed="1.4" to-speed="2.8">16,-30</move></path>
  <path id="fountain">26,-600 <hold frames="44"/><move frames="1">26,466</move>
    <move speed="3" to-speed="2">26,330 40,190 100,100 200,70 290,90 410,170</move></path>
  <path id="updraught">192,-600 <hold frames="54"/><move frames="1">192,468</move><move speed="1.4" to-speed="2.8">192,-40</move></path>

  <!-- On the ground. -->
  <path id="rails" speed="1.5">-20,-30 560,-30</path>
</library>
