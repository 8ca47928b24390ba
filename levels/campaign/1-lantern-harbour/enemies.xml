<?xml version="1.0" encoding="UTF-8"?>
<!-- Who flies over the harbour, and the paths that several waves share. -->
<library>
  <include src="patterns.xml"/>

  <!-- Midges melt, and come in crowds. One that is left alive for a second stings. -->
  <enemy id="midge" sprite="lantern-moth" scale="0.7" hp="3" size="8" score="2000" drop="none" hold-fire="72"
         explosion="death-paper">
    <attack pattern="sting" after="55"/>
  </enemy>
  <enemy id="moth" sprite="lantern-moth" hp="6" score="3000" size="11" hold-fire="56" explosion="death-paper">
    <attack pattern="aimed" after="32" for="3s" loop="true"/>
  </enemy>
  <enemy id="rain-moth" sprite="lantern-moth" hp="7" score="3000" size="11" hold-fire="56" explosion="death-paper">
    <attack pattern="drizzle" after="12" loop="true"/>
  </enemy>
  <enemy id="swallow" sprite="scout" hp="9" score="4000" size="11" hold-fire="56" turns="true">
    <attack pattern="swallowtail" after="24"/>
  </enemy>

  <!-- A lantern bursts when it is shot down or burns out. Shot early, it bursts far away. -->
  <enemy id="lantern" sprite="lantern" hp="24" size="12" score="10000" drop="power point" fuse="4s"
         hold-fire="72" explosion="death-paper">
    <attack pattern="gutter" after="3s"/>
    <attack pattern="burst" on="death" params="1"/>
  </enemy>
  <enemy id="great-lantern" sprite="lantern" scale="1.8" hp="70" size="21" score="30000" drop="power*2 point*4" fuse="5s"
         hold-fire="72" explosion="fireworks">
    <attack pattern="gutter" after="4s"/>
    <attack pattern="burst" on="death" params="2"/>
  </enemy>

  <enemy id="kite" sprite="kite" hp="60" size="18" score="30000" drop="power point*3" hold-fire="56" explosion="death-paper">
    <attack pattern="fan" after="36" for="4s" loop="true"/>
  </enemy>

  <!-- Sinking a barge turns its bullets into score. -->
  <enemy id="barge" sprite="barge" hp="190" size="27" score="100000" drop="power*3 point*8" cancel="true">
    <attack pattern="spiral" after="40" for="6s"/>
  </enemy>
  <enemy id="deck-lantern" sprite="lantern" scale="0.85" hp="16" size="10" score="6000" hold-fire="72" explosion="death-paper">
    <attack pattern="burst" on="death" params="0.6"/>
  </enemy>
  <enemy id="firework-barge" sprite="barge" scale="1.15" hp="210" size="30" score="150000" drop="power*4 point*12" cancel="true">
    <attack pattern="catherine-wheel" after="50"/>
    <familiar enemy="deck-lantern" count="5" radius="66" spin="0.9"/>
  </enemy>

  <path id="swoop" speed="4.2" to-speed="1.8">30,-20 50,100 140,170 270,130 410,40</path>
  <path id="skim" speed="3.2">-20,290 70,270 190,200 300,100 410,60</path>
  <path id="hairpin" speed="3.4">50,-20 46,110 76,200 126,190 140,100 130,-30</path>
  <path id="eddy" speed="3">-20,220 100,250 230,240 290,160 220,90 130,140 180,200 300,110 410,30</path>
  <path id="loop" speed="2.8">-20,60 130,70 240,130 190,190 140,130 250,70 410,60</path>
  <path id="ripple" speed="2.6">-20,70 60,100 140,60 220,100 300,60 410,100</path>
  <path id="stoop" frames="40" ease="out">60,-20 70,80 <hold frames="24"/><dive speed="2.2"/></path>
  <path id="sink" frames="60" ease="out">192,-24 192,80 <move speed="0.15" to-speed="0.8">200,160 184,260 192,480</move></path>
  <path id="hover" frames="50" ease="out">70,-36 100,96 <hold seconds="3"/><move speed="0.4" to-speed="2.6">60,120 -40,90</move></path>
</library>
