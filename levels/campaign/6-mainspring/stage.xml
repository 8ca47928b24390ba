<?xml version="1.0" encoding="UTF-8"?>
<!-- Inside the works, where fire comes from behind. The first half teaches the red chevrons that warn of it,
     and the second half sets it against fire from the front. -->
<stage name="The Mainspring" subtitle="All the morning in the world, wound down" author="Starlash"
       background="mainspring" music="stage6" weather="weather-mainspring" power="100">
  <include src="enemies.xml"/>

  <timeline>
    <wait seconds="2"/>

    <!-- Keys fly in along the coils of a spring. -->
    <wave enemy="winder" path="coil" count="12" every="9"/>
    <wave enemy="winder" path="coil" count="12" every="9" mirror="true" after="2.2s"/>
    <wait seconds="4"/>
    <wait until="cleared" seconds="2.5"/>

    <!-- The lesson, with nothing else to watch: chevrons, and then ratchets from behind. -->
    <wave enemy="climber" path="climb" count="pick(2, 3, 4, 4)" every="26" shift="22,0"/>
    <wait seconds="2.6"/>
    <wave enemy="climber" path="climb" count="pick(2, 3, 4, 4)" every="26" shift="22,0" mirror="true"/>
    <wait seconds="3.4"/>

    <!-- A governor, and then two. -->
    <wave enemy="governor" path="station" offset="96,0"/>
    <wait until="wave" seconds="3.5"/>
    <wave enemy="governor" path="station" mirror="both"/>
    <wait until="wave" seconds="5"/>

    <!-- A ladder is laid from both pillars, under a swinging file of keys. -->
    <wave enemy="rung-layer" path="pillar" mirror="both" count="2" every="100"/>
    <wave enemy="winder" path="swing" count="8" every="16" after="1.5s"/>
    <wait seconds="6"/>

    <!-- Two wheels of ratchets roll in and mesh. -->
    <wave enemy="ratchet" count="6" layout="ring" radius="46" spin="2" mirror="both">
      <path frames="70" ease="out">-60,70 138,110 <hold seconds="2.5"/><move speed="0.4" to-speed="3">138,-80</move></path>
    </wave>
    <wait until="cleared" seconds="5.5"/>

    <!-- The furnace: front and back at once. -->
    <wave enemy="furnace" path="stoke"/>
    <wait until="cleared" seconds="10"/>
    <wave enemy="unwinder" path="swing" count="5" every="22" mirror="true"/>
    <wait until="cleared" seconds="4"/>

    <midboss name="The Cockerel" title="Who Has Not Been Told" sprite="cockerel" size="24"
             backdrop="mainspring-spell" drop="bomb point*10">
      <say>No dawn, no crowing. My first lie-in, and you shan't spoil it.</say>
      <phase src="spells/tail-feathers.xml"/>
      <phase src="spells/a-change-in-the-wind.xml"/>
    </midboss>
    <wait until="boss"/>

    <!-- Keys drop in a row, like the pins of a musical box, and unwind. -->
    <wave enemy="unwinder" count="6" every="18" shift="56,0" repeat="2" interval="2.4s" mirror="alternate">
      <path frames="40" ease="out">52,-20 52,80 <hold seconds="2"/><move speed="0.5" to-speed="3">52,-40</move></path>
    </wave>
    <wait seconds="6"/>

    <!-- The teeth of a comb rise through the whole field, under a governor. -->
    <wave enemy="climber" count="pick(3, 4, 5, 5)" layout="line" spacing="80" repeat="2" interval="2.4s" mirror="alternate">
      <path speed="2">176,468 176,467 <hold frames="56"/><move speed="1.1" to-speed="2.8">176,-30</move></path>
    </wave>
    <wave enemy="governor" path="station" offset="96,-10" after="1.5s"/>
    <wait seconds="6.5"/>

    <!-- Tick, tock: ratchets step down both sides. -->
    <wave enemy="ratchet" count="4" every="36" mirror="both">
      <path speed="2.4" shape="straight">30,-20 30,50 <hold frames="16"/><move>100,50</move><hold frames="16"/><move>100,120</move>
        <hold frames="16"/><move>170,120</move><hold frames="16"/><move>170,-30</move></path>
    </wave>
    <wait until="wave" seconds="5"/>

    <!-- A furnace off to one side, with keys swinging past it. -->
    <wave enemy="furnace" path="stoke" offset="80,0"/>
    <wave enemy="winder" path="swing" count="6" every="20" after="2s"/>
    <wait until="cleared" seconds="9"/>

    <!-- A rest: a crown of keys, with points to gather. -->
    <wave enemy="winder" count="9" layout="v" spacing="36" drop="point*3">
      <path frames="50" ease="out">192,-20 192,150 <hold frames="50"/><move speed="0.5" to-speed="3">192,-40</move></path>
    </wave>
    <wait until="cleared" seconds="4"/>

    <!-- The keeper of the last door. -->
    <wave enemy="great-furnace" path="stoke" offset="0,16"/>
    <wave enemy="rung-layer" path="pillar" mirror="both" after="3s" difficulty="hard+"/>
    <wait until="cleared" seconds="12"/>
    <wait seconds="1.5"/>

    <boss name="The Dawn Engine" title="Who Has Never Seen a Morning" sprite="dawn-engine" size="36" music="boss6"
          backdrop="mainspring-spell" score="1000000" drop="point*24">
      <say>Two million mornings I have made, and each went out by the door behind me. Nobody came up to say how they looked.</say>
      <say who="ship">So you stopped, to see if anyone would. Well, here I am. They were lovely.</say>
      <say>Were they? Then you will not mind working for one. I am very stiff, and I kick.</say>
      <say who="ship">So does everyone, at this hour. Hold still while I find the key.</say>
      <phase src="spells/engine-turning.xml"/>
      <phase src="spells/one-tooth-at-a-time.xml"/>
      <phase src="spells/the-long-and-the-short.xml"/>
      <phase src="spells/counterweights.xml"/>
      <phase src="spells/wheels-within-wheels.xml"/>
      <phase src="spells/overwound.xml"/>
      <say>Three turns of the key are left. Nobody has ever stood this close for them.</say>
      <phase src="spells/the-small-hours.xml"/>
      <phase src="spells/the-stars-go-out.xml"/>
      <phase src="spells/daybreak.xml"/>
      <say>There. It is going out by the door again. Is it a good one?</say>
      <say who="ship">Turn round, old thing. I'll hold the key. This one is yours.</say>
    </boss>
    <wait until="boss"/>
  </timeline>
</stage>
