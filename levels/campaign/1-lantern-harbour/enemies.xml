<?xml version="1.0" encoding="UTF-8"?>
<!-- Who flies over the harbour, and who floats on it. This is the first stage, so all keep a polite distance when they fire, and
     the bullets of most turn into score when they fall. -->
<library>
  <include src="patterns.xml"/>
  <include src="paths.xml"/>

  <!-- The crowds, which melt. Fireflies and cranes never fire. A midge that is left alive for a second stings. -->
  <enemy id="firefly" sprite="harbour-firefly" hp="3" size="8" score="1000" drop="none" turns="true" explosion="death-paper"/>
  <enemy id="crane" sprite="harbour-crane" hp="4" size="8" score="1500" drop="none" turns="true" explosion="death-paper"/>
  <enemy id="float" sprite="harbour-float" hp="4" size="9" score="500" drop="none" harmless="true" explosion="death-paper"/>
  <enemy id="midge" sprite="lantern-moth" scale="0.7" hp="3" size="8" score="2000" drop="none" hold-fire="150"
         explosion="death-paper">
    <attack pattern="sting" after="55"/>
  </enemy>

  <enemy id="moth" sprite="lantern-moth" hp="6" score="3000" size="11" cancel="true" hold-fire="130" explosion="death-paper">
    <attack pattern="aimed" after="32" for="3s" loop="true"/>
  </enemy>
  <enemy id="rain-moth" sprite="lantern-moth" hp="6" score="3000" size="11" cancel="true" hold-fire="100" explosion="death-paper">
    <attack pattern="drizzle" after="12"/>
  </enemy>
  <enemy id="swallow" sprite="scout" hp="6" score="4000" size="10" cancel="true" hold-fire="130" turns="true">
    <attack pattern="swallowtail" after="24"/>
  </enemy>

  <!-- A lantern bursts when it is shot down or burns out. Shot early, it bursts far away. -->
  <enemy id="lantern" sprite="lantern" hp="24" size="12" score="10000" drop="power point" fuse="4s"
         hold-fire="110" explosion="death-paper">
    <attack pattern="gutter" after="3s"/>
    <attack pattern="burst" on="death" params="1"/>
  </enemy>
  <enemy id="great-lantern" sprite="lantern" scale="1.8" hp="70" size="21" score="30000" drop="power*2 point*4" fuse="5s"
         hold-fire="110" explosion="fireworks">
    <attack pattern="gutter" after="4s"/>
    <attack pattern="burst" on="death" params="2"/>
  </enemy>

  <enemy id="kite" sprite="kite" hp="44" size="18" score="30000" drop="power point*3" cancel="true" hold-fire="100" explosion="death-paper">
    <attack pattern="fan" after="36" for="4s" loop="true"/>
  </enemy>

  <!-- For the ground. It has two shots, and is silent by the time that it is level with the ship. -->
  <enemy id="sampan" sprite="harbour-sampan" hp="22" size="13" score="8000" drop="power point" cancel="true" hold-fire="130">
    <attack pattern="swivel" offset="0,20" after="50" for="3s"/>
  </enemy>

  <enemy id="barge" sprite="barge" hp="150" size="27" score="100000" drop="power*3 point*8" cancel="true">
    <attack pattern="spiral" after="40" for="6s"/>
  </enemy>
  <enemy id="deck-lantern" sprite="lantern" scale="0.85" hp="12" size="10" score="6000" hold-fire="110" explosion="death-paper">
    <attack pattern="burst" on="death" params="0.6"/>
  </enemy>
  <enemy id="firework-barge" sprite="barge" scale="1.15" hp="160" size="30" score="150000" drop="power*4 point*12" cancel="true">
    <attack pattern="catherine-wheel" after="50"/>
    <familiar enemy="deck-lantern" count="5" radius="66" spin="0.9"/>
  </enemy>
</library>
