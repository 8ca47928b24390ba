<?xml version="1.0" encoding="UTF-8"?>
<!-- The ways that the harbour's waves fly. Each starts on the left, and a wave mirrors it for the right. -->
<library>
  <!-- From the top -->
  <path id="swoop" speed="4.2" to-speed="1.8">30,-20 50,100 140,170 270,130 410,40</path>
  <path id="hairpin" speed="3.4">50,-20 46,110 76,200 126,190 140,100 130,-30</path>
  <path id="stoop" frames="40" ease="out">60,-20 70,80 <hold frames="24"/><dive speed="pick(1.6, 1.8, 2.2, 2.6)"/></path>
  <path id="sink" frames="60" ease="out">192,-24 192,80 <move speed="0.15" to-speed="0.8">200,160 184,260 192,480</move></path>
  <path id="hover" frames="50" ease="out">70,-36 100,96 <hold seconds="3"/><move speed="0.4" to-speed="2.6">60,120 -40,90</move></path>
  <path id="bow" frames="76" ease="out">192,-20 192,190 <hold frames="80"/><move speed="0.5" to-speed="3">192,-140</move></path>

  <!-- From the side, high -->
  <path id="loop" speed="2.8">-20,60 130,70 240,130 190,190 140,130 250,70 410,60</path>
  <path id="ripple" speed="2.6">-20,70 60,100 140,60 220,100 300,60 410,100</path>
  <path id="zigzag" speed="2.8" shape="straight">-20,24 160,54 50,96 170,136 -30,170</path>

  <!-- From the side, low. They come in slowly, and climb away from the ship. -->
  <path id="skim" speed="3.2">-20,290 70,270 190,200 300,100 410,60</path>
  <path id="eddy" speed="3">-20,220 100,250 230,240 290,160 220,90 130,140 180,200 300,110 410,30</path>
  <path id="curl" speed="2">-20,280 70,292 134,250 110,190 50,200 56,256 130,270 230,190 300,80 330,-30</path>
  <!-- For a ring: it drifts in, dances on the spot, and leaves by the top. -->
  <path id="dance" frames="84" ease="out">-80,210 84,236 <hold seconds="2"/><move speed="0.4" to-speed="2.4">110,120 90,-90</move></path>

  <!-- On the water -->
  <path id="row" speed="0.25">192,-40 192,600</path>
  <path id="current" speed="2.2" to-speed="1.2">150,-20 132,90 170,190 150,290 130,380 150,480</path>
</library>
