<?xml version="1.0"?>
<!-- Stage 2. Shots bounce off the banks, and ribbons swim. Each is met alone before the two are mixed.
     The lower difficulties rest between waves, so that their items can be fetched in peace. -->
<stage name="The Glass River" subtitle="Where the stars go to swim" author="Starlash"
       background="glass-river" music="stage2" weather="weather-river" power="40">
  <include src="river-life.xml"/>

  <timeline>
    <wait seconds="2"/>

    <!-- A school from each side. -->
    <wave enemy="koi" path="meander" count="pick(6, 9, 9, 9)" every="pick(18, 12, 12, 12)"/>
    <wait seconds="3"/>
    <wave enemy="koi" path="meander" count="pick(6, 9, 9, 9)" every="pick(18, 12, 12, 12)" mirror="true"/>
    <wait until="cleared" seconds="4"/>
    <wait seconds="1.5" difficulty="easy normal"/>

    <!-- The first bounce, alone: one jet at each bank. -->
    <wave enemy="fountain" path="float"/>
    <wait until="cleared" seconds="3.5"/>
    <wave enemy="fountain" path="float" mirror="true"/>
    <wait until="cleared" seconds="4"/>

    <!-- Dragonflies dart, hover and dart again. -->
    <wave enemy="darter" path="dart" count="pick(3, 4, 4, 4)" every="12" shift="44,6" repeat="3" interval="100" mirror="alternate"/>
    <wait seconds="5.5"/>
    <wait seconds="1.5" difficulty="easy normal"/>

    <!-- Koi leap the river, and it rains. -->
    <wave enemy="leaper" path="leap" count="pick(3, 5, 5, 5)" every="18" shift="0,8" repeat="3" interval="110" mirror="alternate"/>
    <wait seconds="6"/>
    <wait seconds="0.8" difficulty="easy normal"/>

    <!-- A turtle surfaces. -->
    <wave enemy="turtle" path="surface"/>
    <wave enemy="koi" path="rapids" count="3" every="20" mirror="both" after="4s" drop="power"/>
    <wait seconds="5"/>
    <wait until="cleared" seconds="3.5"/>

    <!-- The first ribbons, alone, and then among lotuses. -->
    <wave enemy="angler" path="glide" count="pick(3, 5, 5, 5)" layout="v" spacing="50"/>
    <wait seconds="3"/>
    <wave enemy="bloom" path="float" mirror="both"/>
    <wave enemy="angler" path="glide" count="3" layout="v" spacing="50" mirror="true" after="1.5s" difficulty="normal+"/>
    <wait seconds="3"/>
    <wait until="cleared" seconds="4"/>

    <midboss name="The Heron" title="Ferryman of the Glass River" sprite="heron" size="26" drop="bomb point*6">
      <say>No fare, no ferry. You may cross the way the stones do.</say>
      <phase src="spells/quills.xml"/>
      <phase src="spells/ducks-and-drakes.xml" backdrop="glass-river-spell"/>
    </midboss>
    <wait until="boss"/>

    <!-- A rest: jellies, which answer only as fast as they are popped. -->
    <wave enemy="jelly" path="pulse" count="6" every="14" shift="57,0" repeat="2" interval="120" mirror="alternate"/>
    <wait seconds="4.5"/>
    <wait seconds="1.5" difficulty="easy normal"/>

    <!-- Dragonflies copy the heron's stones. -->
    <wave enemy="skimmer" path="skim" count="2" every="30" shift="0,26" repeat="3" interval="100" mirror="alternate"/>
    <wait seconds="5.5"/>
    <wait seconds="1.5" difficulty="easy normal"/>

    <!-- A lotus holds court. It carries a life. -->
    <wave enemy="crowned-bloom" path="surface" drop="life power*2 point*5"/>
    <wait until="cleared" seconds="6"/>

    <!-- Trick shots, off one bank and then the other. -->
    <wave enemy="banker" path="dart" count="pick(3, 4, 4, 4)" every="14" offset="50,0" shift="40,-6" repeat="3" interval="105" mirror="alternate"/>
    <wait seconds="5.5"/>
    <wait seconds="1.5" difficulty="easy normal"/>

    <!-- Two turtles row abreast: ribbons and bounces together. -->
    <wave enemy="rower" path="surface" offset="-96,-10" mirror="both"/>
    <wait until="cleared" seconds="9.5"/>

    <!-- The rapids: the whole school runs ahead of its Empress. -->
    <wave enemy="koi" path="rapids" count="pick(4, 5, 6, 7)" every="pick(28, 22, 16, 16)" mirror="both"/>
    <wave enemy="leaper" path="leap" count="2" every="24" mirror="both" after="2s" drop="power"/>
    <wait seconds="3.5"/>
    <wait until="cleared" seconds="3"/>
    <wait seconds="1"/>

    <boss name="The Koi Empress" title="Keeper of the Drowned Stars" sprite="koi-empress" size="34"
          music="boss2" backdrop="glass-river-spell">
      <say>Mind your wake, little boat. You are wrinkling my stars.</say>
      <say who="ship">They are only reflections. And they were due to go out hours ago.</say>
      <say>Every dawn robs me of the whole collection. Tonight I am keeping it.</say>
      <say who="ship">Then I apologise in advance for the splash.</say>
      <phase src="spells/ripples.xml"/>
      <phase src="spells/room-for-two.xml"/>
      <phase src="spells/eels.xml"/>
      <phase src="spells/lotus.xml"/>
      <phase src="spells/cut-glass.xml"/>
      <phase src="spells/feeding-time.xml"/>
      <phase src="spells/dragon-gate.xml"/>
      <say>Oh, go on. Follow the river up to where it freezes, and ask the owl what he did with the time.</say>
      <say who="ship">Your stars will be back tonight. I'll see that they're punctual.</say>
    </boss>
    <wait until="boss"/>
  </timeline>
</stage>
