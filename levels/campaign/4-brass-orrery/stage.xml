<?xml version="1.0" encoding="UTF-8"?>
<!-- Stage 4. Everything here goes round something else, and whoever carries a shield must fall first. -->
<stage name="The Brass Orrery" subtitle="Where everything goes round somebody" author="Starlash"
       background="brass-orrery" music="stage4" weather="weather-orrery" power="90">
  <include src="courtiers.xml"/>

  <timeline>
    <wait seconds="2"/>

    <!-- Beetles loop the loop, from each side. -->
    <wave enemy="beetle" path="loop" count="9" every="12"/>
    <wait seconds="3"/>
    <wave enemy="beetle" path="loop" count="9" every="12" mirror="true"/>
    <wait until="cleared" seconds="4"/>

    <!-- The first shield, alone: the wheel round it is safe until its bearer falls. -->
    <wave enemy="bearer" path="visit"/>
    <wave enemy="cog" path="visit" count="6" layout="ring" radius="54" spin="1.2"/>
    <wait until="cleared" seconds="5"/>
    <wave enemy="bearer" path="visit" mirror="true"/>
    <wave enemy="cog" path="visit" count="6" layout="ring" radius="54" spin="1.2" mirror="true"/>
    <wait until="cleared" seconds="5.5"/>

    <!-- Sextants take a sighting, and measure off an arc. -->
    <wave enemy="surveyor" path="sighting" count="3" every="18" shift="56,-14" repeat="3" interval="110" mirror="alternate"/>
    <wait seconds="6"/>

    <!-- An armillary, kept from harm by its moons. -->
    <wave enemy="armillary" path="preside"/>
    <wait until="cleared" seconds="9"/>

    <!-- Double stars wind down the field. -->
    <wave enemy="twin" path="descend" count="2" layout="ring" radius="30" spin="3" repeat="4" interval="75" mirror="alternate"/>
    <wait seconds="5"/>

    <!-- A column marches from one shield to the next, and is open only in between. -->
    <wave enemy="sentry" path="visit" offset="-20,-10" mirror="both"/>
    <wave enemy="marcher" path="march" count="10" every="18" after="30"/>
    <wait seconds="4"/>
    <wait until="cleared" seconds="4"/>

    <midboss name="The Astronomer" title="Who Has Waited Years for a Clear Night" sprite="astronomer" size="26" drop="bomb point*8">
      <say>Put that light out! You have ruined a nine-hour exposure.</say>
      <phase src="spells/long-exposure.xml"/>
      <phase src="spells/second-thoughts.xml" backdrop="brass-orrery-spell"/>
    </midboss>
    <wait until="boss"/>

    <!-- A rest: a shower of meteors. -->
    <wave enemy="meteor" path="streak" count="7" every="16" shift="44,0" repeat="2" interval="120" mirror="alternate"/>
    <wait seconds="4.5"/>

    <!-- The planets go by, and each lets go of its rings. -->
    <wave enemy="ember" path="transit"/>
    <wave enemy="ocean" path="transit" mirror="true" after="1.7s"/>
    <wave enemy="storm" path="transit" after="3.4s"/>
    <wave enemy="ringed" path="transit" mirror="true" after="5.1s"/>
    <wait seconds="7"/>
    <wait until="cleared" seconds="2"/>

    <!-- A wall of shields, with archers behind it. -->
    <wave enemy="sentry" path="advance" count="3" layout="line" spacing="124"/>
    <wave enemy="archer" path="advance" count="6" layout="line" spacing="62" offset="0,-44"/>
    <wait until="cleared" seconds="8.5"/>

    <!-- Beetles swing round the ship's side of the field, as comets do. -->
    <wave enemy="slinger" path="slingshot" count="6" every="12" repeat="2" interval="120" mirror="alternate"/>
    <wait seconds="4.5"/>

    <!-- Two globes share one great shield. Its bearer carries a life. -->
    <wave enemy="chamberlain" path="preside" offset="0,-30" drop="life power*2 point*4"/>
    <wave enemy="globe" path="preside" offset="-92,0" mirror="both"/>
    <wait until="cleared" seconds="10"/>

    <!-- The whole court turns out: a wheel within a wheel. -->
    <wave enemy="bearer" path="preside" offset="0,20"/>
    <wave enemy="cog" path="preside" offset="0,20" count="5" layout="ring" radius="52" spin="1.4"/>
    <wave enemy="cog" path="preside" offset="0,20" count="9" layout="ring" radius="108" spin="-0.8"/>
    <wait until="cleared" seconds="10"/>
    <wait seconds="1"/>

    <boss name="The Orrery King" title="Centre of Everything, by Appointment" sprite="orrery-king" size="34"
          music="boss4" backdrop="brass-orrery-spell">
      <say>You are travelling in a straight line. We do not allow that here. Pick an orbit.</say>
      <say who="ship">I'm only passing through, Your Majesty. Someone has to wake the sun.</say>
      <say>We ARE the sun. We have been since midnight, and there has not been one complaint.</say>
      <say who="ship">You have a maker's mark behind your ear.</say>
      <phase src="spells/the-royal-arms.xml"/>
      <phase src="spells/the-great-divide.xml"/>
      <phase src="spells/retinue.xml"/>
      <phase src="spells/totality.xml"/>
      <phase src="spells/analemma.xml"/>
      <phase src="spells/return-ticket.xml"/>
      <phase src="spells/grand-conjunction.xml"/>
      <say>Brass. We did wonder why nobody was getting warm. Go up past the Zodiac, then, and tread softly: it is stirring.</say>
      <say who="ship">Face east. You'll look magnificent in the morning.</say>
    </boss>
    <wait until="boss"/>
  </timeline>
</stage>
