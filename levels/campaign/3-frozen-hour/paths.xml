<?xml version="1.0" encoding="UTF-8"?>
<!-- The flights. Each comes in on the left or in the middle, and a wave's mirror gives the other side. -->
<library>
  <!-- For what stands on the ground. The wave's offset is its place. -->
  <path id="rooted">192,0 <hold/></path>

  <!-- Passes -->
  <path id="swoop" speed="2.6">50,-20 70,90 170,160 280,120 300,60 230,50 200,110 290,170 410,180</path>
  <path id="eaves" speed="3">-20,70 100,46 192,40 284,46 404,70</path>
  <path id="gust" speed="3.2">-20,30 110,110 250,130 410,70</path>
  <path id="flit" speed="2.4">-20,150 40,100 80,140 130,80 170,110 220,40 240,-30</path>
  <path id="swing" speed="1.6" to-speed="pick(2, 3, 3, 3)">-16,40 80,110 192,136 <move speed="pick(2, 3, 3, 3)" to-speed="1.6">304,110 400,40</move></path>
  <path id="drift" speed="1.4">44,-20 60,40 36,90 58,140 <move speed="0.6" to-speed="2.6">44,-30</move></path>
  <path id="skein" speed="1.8">130,-20 150,110 240,190 500,220</path>
  <path id="pour-out" speed="pick(1.6, 2, 2, 2)">192,-20 176,90 100,170 -110,200</path>

  <!-- Low passes, which all climb away from the ship -->
  <path id="skim" speed="pick(1.9, 2.3, 2.3, 2.3)">-20,276 70,290 180,270 268,210 290,90 230,50 170,90 210,150 410,130</path>
  <path id="updraught" speed="pick(1.6, 2.1, 2.1, 2.1)">-20,320 14,290 26,220 30,130 90,56 192,40 300,60 410,30</path>
  <path id="hop" speed="pick(1.8, 2.2, 2.2, 2.2)">-20,296 30,252 80,288 130,244 180,276 240,232 290,256 350,170 410,180</path>
  <path id="rafters" speed="pick(1.7, 2.2, 2.35, 2.5)">-20,310 60,296 120,240 104,170 50,190 84,260 190,250 256,150 260,-30</path>

  <!-- Visits -->
  <path id="perch" frames="40" ease="out">80,-24 92,110 <hold frames="130"/><move speed="0.5" to-speed="3">60,70 -30,30</move></path>
  <path id="roost" frames="30" ease="out">50,-20 56,84 <hold frames="70"/><move speed="0.5" to-speed="3">90,110 130,-30</move></path>
  <path id="lower" frames="70" ease="out">110,-70 110,100 <hold seconds="3.5"/><move speed="0.3" to-speed="2.5">90,40 70,-70</move></path>
  <path id="dial" frames="70" ease="out">192,-120 192,150 <hold seconds="3.5"/><move speed="0.3" to-speed="3">192,-130</move></path>
  <path id="hang" frames="70" ease="out">192,-50 192,100 <hold seconds="6"/><move speed="0.3" to-speed="2.4">192,-60</move></path>

  <!-- Over the ground. The wave's offset is the height of the canal, or of the beam. -->
  <path id="figure-of-eight" speed="2.8">-20,0 50,0 110,-50 192,0 270,50 322,0 270,-50 192,0 110,56 66,10 120,-76 260,-76 340,-6 410,0</path>
  <path id="scurry" speed="2.4">-20,0 410,0</path>
  <!-- Up the tower from behind. A mouse waits below the edge while its warning shows. -->
  <path id="run-up" speed="1.2" frames="44">70,470 70,417 <move speed="3.6">70,250 110,90 200,-40 220,-200 150,-320 150,-560</move></path>
</library>
