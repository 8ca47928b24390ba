<?xml version="1.0" encoding="UTF-8"?>
<!-- The campaign's six bosses, with every phase and none of the talk. Each leaves a bomb. -->
<stage name="Boss Rush" subtitle="Everybody wants a word" author="Starlash" power="100"
       background="lantern-harbour-sea" music="boss1" weather="weather-harbour" scroll="0.6">
  <timeline>
    <wait seconds="2"/>

    <boss name="The Moth Queen" title="Sovereign of Small Flames" sprite="moth-queen" portrait="moth-queen-portrait" size="32"
          music="boss1" backdrop="lantern-harbour-spell" drop="bomb point*12">
      <phase src="../campaign/1-lantern-harbour/spells/wingbeats.xml"/>
      <phase src="../campaign/1-lantern-harbour/spells/incense-coil.xml"/>
      <phase src="../campaign/1-lantern-harbour/spells/come-closer.xml"/>
      <phase src="../campaign/1-lantern-harbour/spells/chandelier.xml"/>
      <phase src="../campaign/1-lantern-harbour/spells/larger-than-life.xml"/>
      <phase src="../campaign/1-lantern-harbour/spells/moths-to-the-flame.xml"/>
    </boss>
    <wait until="boss"/>

    <background name="river-pool"/>
    <weather name="weather-river"/>
    <wait seconds="1.5"/>
    <boss name="The Koi Empress" title="Keeper of the Drowned Stars" sprite="koi-empress" portrait="koi-empress-portrait" size="34"
          music="boss2" backdrop="glass-river-spell" drop="bomb point*12">
      <phase src="../campaign/2-glass-river/spells/ripples.xml"/>
      <phase src="../campaign/2-glass-river/spells/room-for-two.xml"/>
      <phase src="../campaign/2-glass-river/spells/lotus.xml"/>
      <phase src="../campaign/2-glass-river/spells/cut-glass.xml"/>
      <phase src="../campaign/2-glass-river/spells/only-a-reflection.xml"/>
      <phase src="../campaign/2-glass-river/spells/feeding-time.xml"/>
      <phase src="../campaign/2-glass-river/spells/dragon-gate.xml"/>
    </boss>
    <wait until="boss"/>

    <background name="frost-belfry"/>
    <weather name="none"/>
    <wait seconds="1.5"/>
    <boss name="The Horologist" title="Who Stopped the Clock" sprite="horologist" portrait="horologist-portrait" size="34"
          music="boss3" backdrop="frozen-hour-spell" drop="bomb point*12">
      <phase src="../campaign/3-frozen-hour/spells/tick-tock.xml"/>
      <phase src="../campaign/3-frozen-hour/spells/no-two-alike.xml"/>
      <phase src="../campaign/3-frozen-hour/spells/five-to-six.xml"/>
      <phase src="../campaign/3-frozen-hour/spells/ruffled-feathers.xml"/>
      <phase src="../campaign/3-frozen-hour/spells/time-waits.xml"/>
      <phase src="../campaign/3-frozen-hour/spells/borrowed-time.xml"/>
      <phase src="../campaign/3-frozen-hour/spells/twelve-strokes.xml"/>
    </boss>
    <wait until="boss"/>

    <background name="orbit-throne"/>
    <weather name="weather-orrery"/>
    <wait seconds="1.5"/>
    <boss name="The Orrery King" title="Centre of Everything, by Appointment" sprite="orrery-king" portrait="orrery-king-portrait" size="34"
          music="boss4" backdrop="brass-orrery-spell" drop="bomb point*12">
      <phase src="../campaign/4-brass-orrery/spells/the-royal-arms.xml"/>
      <phase src="../campaign/4-brass-orrery/spells/the-great-divide.xml"/>
      <phase src="../campaign/4-brass-orrery/spells/totality.xml"/>
      <phase src="../campaign/4-brass-orrery/spells/retinue.xml"/>
      <phase src="../campaign/4-brass-orrery/spells/return-ticket.xml"/>
      <phase src="../campaign/4-brass-orrery/spells/all-about-you.xml"/>
      <phase src="../campaign/4-brass-orrery/spells/grand-conjunction.xml"/>
    </boss>
    <wait until="boss"/>

    <background name="deep-ecliptic"/>
    <weather name="weather-zodiac"/>
    <wait seconds="1.5"/>
    <boss name="The Archer" title="Who Has Never Yet Missed" sprite="archer" portrait="archer-portrait" size="34"
          music="boss5" backdrop="waking-zodiac-spell" drop="bomb point*12">
      <phase src="../campaign/5-waking-zodiac/spells/sighting-shots.xml"/>
      <phase src="../campaign/5-waking-zodiac/spells/join-the-dots.xml"/>
      <phase src="../campaign/5-waking-zodiac/spells/curtain-call.xml"/>
      <phase src="../campaign/5-waking-zodiac/spells/hoofbeats.xml"/>
      <phase src="../campaign/5-waking-zodiac/spells/slip-the-hounds.xml"/>
      <phase src="../campaign/5-waking-zodiac/spells/in-two-minds.xml"/>
      <phase src="../campaign/5-waking-zodiac/spells/meteors.xml"/>
      <phase src="../campaign/5-waking-zodiac/spells/twelve-houses.xml"/>
      <phase src="../campaign/5-waking-zodiac/spells/the-long-draw.xml"/>
    </boss>
    <wait until="boss"/>

    <background name="mainspring-heart"/>
    <weather name="none"/>
    <wait seconds="1.5"/>
    <boss name="The Dawn Engine" title="Who Has Never Seen a Morning" sprite="dawn-engine" portrait="dawn-engine-portrait" size="36"
          music="boss6" backdrop="mainspring-spell" score="1000000" drop="point*24" fate="spared">
      <phase src="../campaign/6-mainspring/spells/engine-turning.xml"/>
      <phase src="../campaign/6-mainspring/spells/one-tooth-at-a-time.xml"/>
      <phase src="../campaign/6-mainspring/spells/counterweights.xml"/>
      <phase src="../campaign/6-mainspring/spells/the-long-and-the-short.xml"/>
      <phase src="../campaign/6-mainspring/spells/wheels-within-wheels.xml"/>
      <phase src="../campaign/6-mainspring/spells/two-million-mornings.xml"/>
      <phase src="../campaign/6-mainspring/spells/overwound.xml"/>
      <music name="dawn1"/>
      <phase src="../campaign/6-mainspring/spells/the-small-hours.xml"/>
      <music name="dawn2"/>
      <phase src="../campaign/6-mainspring/spells/the-stars-go-out.xml"/>
      <music name="dawn3"/>
      <phase src="../campaign/6-mainspring/spells/daybreak.xml"/>
    </boss>
    <wait until="boss"/>
  </timeline>
</stage>
