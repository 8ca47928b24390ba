<?xml version="1.0" encoding="UTF-8"?>
<!-- The paths of the Zodiac. Each begins on the left, and a wave's `mirror` gives the right. -->
<library>
  <include src="tuning.xml"/>

  <!-- For comets, signs and stars. -->
  <path id="fall" speed="2.4" to-speed="pick(2.8, 3.2, 3.6, 4.2)">-10,-20 90,80 230,160 420,210</path>
  <path id="perihelion" speed="3.2">40,-20 70,90 130,165 192,185 254,165 314,90 344,-30</path>
  <path id="sidle" speed="2.6" shape="straight">-20,70 70,100 130,70 190,100 250,70 310,100 410,70</path>
  <path id="patrol" speed="1.3">-16,56 410,56</path>
  <path id="stand" frames="36" ease="out">60,-30 84,90 <hold seconds="3.2"/><move speed="0.4" to-speed="3">60,60 -40,20</move></path>
  <path id="set" frames="44" ease="out">0,-130 0,44 <move speed="0.2" to-speed="1.8">0,480</move></path>
  <path id="drift" frames="50" ease="out">192,-80 192,110 <move speed="0.3" to-speed="2">230,150 480,110</move></path>
  <path id="loom" frames="50" ease="out">192,-50 192,104 <hold seconds="6.5"/><move speed="0.4" to-speed="2.4">192,-90</move></path>
  <path id="descend" speed="1.5">0,-20 0,470</path>

  <!-- Flocks bank and loop. -->
  <path id="swoop" speed="3 * $haste">40,-20 60,120 130,240 250,$low 330,200 300,110 220,130 250,220 410,$low</path>
  <path id="updraught" speed="2.6 * $haste">-44,$low+16 70,$low 150,240 170,160 110,90 50,130 110,200 260,170 410,60</path>
  <path id="skim" speed="2.4 * $haste">-44,240 70,$low 192,$low+10 314,$low-14 410,220</path>
  <path id="crest" speed="2.6 * $haste">-44,60 80,110 192,70 304,110 410,60</path>
  <path id="graze" speed="1.2">0,-24 14,90 -14,180 -20,$low-40 -260,$low-20</path>
  <path id="furrow" speed="2 * $haste">0,-24 0,120 40,220 150,$low 420,$low</path>
  <path id="eddy" speed="2.6 * $haste">-44,$low 90,$low 192,$low-20 270,200 250,110 170,90 120,150 170,220 280,250 410,250</path>

  <!-- Fish leave the water at a side, arch over, and go back in. -->
  <path id="leap" speed="3 * $haste">-44,$low+30 40,220 120,160 200,160 280,220 340,$low 410,$low+24</path>
  <path id="high-leap" speed="3.2 * $haste">-44,260 50,130 140,60 240,60 330,140 410,280</path>
  <path id="porpoise" speed="2.6 * $haste">-44,$low 30,230 90,$low 150,230 210,$low 270,230 330,$low 410,230</path>
  <path id="bait-ball" frames="50" ease="out">192,-130 192,124 <move speed="0.3" to-speed="2">230,150 540,110</move></path>
  <path id="flee" speed="2.8 * $haste">-30,170 100,190 220,220 410,230</path>
</library>
