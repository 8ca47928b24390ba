<?xml version="1.0" encoding="UTF-8"?>
<!-- Stage 5. Lasers sweep, and stars join into figures. A thin line always shows where a beam will burn. -->
<stage name="The Waking Zodiac" subtitle="Join the dots, and they join in" author="Starlash"
       background="waking-zodiac" music="stage5" weather="weather-zodiac" power="100">
  <include src="star-folk.xml"/>

  <timeline>
    <wait seconds="2"/>

    <!-- A shower of comets from each side. -->
    <wave enemy="comet" path="fall" count="8" every="16" shift="26,0"/>
    <wait seconds="3"/>
    <wave enemy="comet" path="fall" count="8" every="16" shift="26,0" mirror="true"/>
    <wait seconds="3.2"/>

    <!-- The first beam, alone. It stops short of the far side. -->
    <wave enemy="ram" path="stand"/>
    <wait until="cleared" seconds="3.5"/>
    <wave enemy="ram" path="stand" mirror="true"/>
    <wait until="cleared" seconds="3.5"/>

    <!-- Crabs sidle in and pinch. -->
    <wave enemy="crab" path="sidle" count="5" every="18" repeat="3" interval="105" mirror="alternate"/>
    <wait seconds="6"/>

    <!-- The first figure, Cassiopeia. Shoot a star, and its line goes out. -->
    <wave enemy="lodestar" path="set" offset="44,0" params="68; 76"/>
    <wave enemy="lodestar" path="set" offset="112,76" params="76; -50"/>
    <wave enemy="lodestar" path="set" offset="188,26" params="74; 62"/>
    <wave enemy="lodestar" path="set" offset="262,88" params="78; -78"/>
    <wave enemy="last-star" path="set" offset="340,10"/>
    <wait until="cleared" seconds="6"/>

    <!-- Comets swing round an unseen sun, and throw their tails at the ship. -->
    <wave enemy="sungrazer" path="perihelion" count="7" every="14" repeat="2" interval="150" mirror="alternate"/>
    <wait seconds="6"/>

    <!-- The Scorpion: its claws pen the ship in, and then it stings. -->
    <wave enemy="scorpion" path="loom"/>
    <wait until="cleared" seconds="8"/>
    <wave enemy="comet" path="fall" count="4" every="20" shift="40,0" mirror="both"/>
    <wait seconds="3"/>

    <midboss name="The Scales" title="Inspector of Weights and Wishes" sprite="balance" size="26" drop="bomb point*8">
      <say>Day in one pan, night in the other, and level at last. Nobody breathe.</say>
      <phase src="spells/short-measure.xml"/>
      <phase src="spells/found-wanting.xml" backdrop="waking-zodiac-spell"/>
    </midboss>
    <wait until="boss"/>

    <!-- A rest: the Seven Sisters dance by with their arms full. -->
    <wave enemy="sister" path="drift" count="7" layout="ring" radius="58" spin="1.4"/>
    <wait until="cleared" seconds="4.5"/>

    <!-- Crabs walk their beams across the field. Cross a beam while it is only a line. -->
    <wave enemy="beam-crab" path="patrol" count="pick(2, 4, 4, 5)" every="pick(90, 44, 44, 36)" repeat="2" interval="190" mirror="alternate"/>
    <wait seconds="7.5"/>

    <!-- The Plough, with comets falling through it. -->
    <wave enemy="lodestar" path="set" offset="30,34" params="62; -26"/>
    <wave enemy="lodestar" path="set" offset="92,8" params="54; 18"/>
    <wave enemy="lodestar" path="set" offset="146,26" params="64; 24"/>
    <wave enemy="lodestar" path="set" offset="210,50" params="18; 62"/>
    <wave enemy="lodestar" path="set" offset="228,112" params="96; 0"/>
    <wave enemy="lodestar" path="set" offset="324,112" params="26; -74"/>
    <wave enemy="lodestar" path="set" offset="350,38" params="-140; 12"/>
    <wave enemy="comet" path="fall" count="5" every="22" shift="40,0" mirror="true" after="3s"/>
    <wait seconds="4"/>
    <wait until="cleared" seconds="3"/>

    <!-- Two rams lock horns: their beams close like shears, and leave the middle. -->
    <wave enemy="duelling-ram" path="stand" offset="-24,0" mirror="both"/>
    <wave enemy="crab" path="sidle" count="4" every="24" after="2.5s"/>
    <wait seconds="4"/>
    <wait until="cleared" seconds="2"/>

    <!-- Antares, the Scorpion's heart, turns inside a star of beams. It carries a life. -->
    <wave enemy="antares" path="loom" offset="0,24"/>
    <wait until="cleared" seconds="9"/>

    <!-- The whole sky falls ahead of the Archer. -->
    <wave enemy="comet" path="fall" count="7" every="22" shift="30,0" mirror="both"/>
    <wave enemy="sungrazer" path="perihelion" count="5" every="14" after="2s"/>
    <wait seconds="4"/>
    <wait until="cleared" seconds="2.5"/>
    <wait seconds="1"/>

    <boss name="The Archer" title="Who Has Never Yet Missed" sprite="archer" size="34"
          music="boss5" backdrop="waking-zodiac-spell">
      <say>Hold still. I have been aiming for six thousand years, and morning always rubs me out before I loose.</say>
      <say who="ship">I know you. Spout on the right, handle on the left. Down at the harbour they call you the Teapot.</say>
      <say>It is a BOW. And tonight, at last, there is time to prove it.</say>
      <say who="ship">Go on, then. Pour.</say>
      <phase src="spells/sighting-shots.xml"/>
      <phase src="spells/join-the-dots.xml"/>
      <phase src="spells/hoofbeats.xml"/>
      <phase src="spells/curtain-call.xml"/>
      <phase src="spells/in-two-minds.xml"/>
      <phase src="spells/meteors.xml"/>
      <phase src="spells/twelve-houses.xml"/>
      <phase src="spells/the-long-draw.xml"/>
      <say>I did not miss. I was pointing. Follow the arrow: it is stuck in the door of the Mainspring.</say>
      <say who="ship">Finest shot I ever saw. I'll tell them it's a bow.</say>
    </boss>
    <wait until="boss"/>
  </timeline>
</stage>
