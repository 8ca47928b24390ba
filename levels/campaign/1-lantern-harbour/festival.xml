<?xml version="1.0" encoding="UTF-8"?>
<!-- The release of the lanterns at the sea gate, and the harbour cat's secret. Nothing here hurts by touch. -->
<library>
  <enemy id="wish" sprite="harbour-wish-lantern" hp="3" size="10" score="300" drop="none" harmless="true" explosion="death-paper"/>
  <path id="rise" speed="1.5 + $rand" to-speed="1 + 0.8 * $rand">90,466 82,380 100,280 84,170 104,60 94,-40</path>

  <!-- The cat drifts along the top of the canal, behind the barge's fire, and beckons. A ship that goes up to it is in luck. -->
  <var name="luck" value="0"/>
  <enemy id="cat" sprite="harbour-cat" size="14" invulnerable="true" harmless="true">
    <attack>
      <action label="top">
        <await until="$distance &lt; 36"/>
        <set name="luck" to="1"/>
        <sound name="extra-bomb"/>
        <shooter count="14" speed="2.4" acceleration="-0.06" lifetime="36" sprite="glint" color="yellow" collision="harmless"/>
        <moveTo y="-90" frames="70" ease="in"/>
      </action>
    </attack>
  </enemy>
  <path id="prowl" speed="1.6" to-speed="0.7">410,84 320,66 <move speed="0.7" to-speed="1.2">190,58 80,70 -40,56</move></path>

  <!-- Its thanks: coins that hang in the shape of its face, with a bomb for a nose. -->
  <enemy id="coin" sprite="harbour-coin" hp="3" size="9" score="5000" drop="point" harmless="true" explosion="death-star"/>
  <path id="grin" frames="24" ease="out">192,-130 192,214 <hold seconds="5"/><move speed="0.5" to-speed="3">192,-160</move></path>
</library>
