<?xml version="1.0" encoding="UTF-8"?>
<!-- Stage 4. Everything here goes round something else, and whoever carries a shield must fall first. -->
<stage name="The Brass Orrery" subtitle="Where everything goes round somebody" author="Starlash"
       background="foundry-floor" music="stage4" weather="weather-orrery" power="90">
  <include src="courtiers.xml"/>
  <include src="foundry.xml"/>
  <include src="train.xml"/>
  <include src="alignment.xml"/>

  <speaker id="guard" name="The Guard" portrait="aegis"/>
  <var name="astronomer_came" value="0"/>

  <timeline>
    <!-- THE FOUNDRY FLOOR. The ground moves a unit a frame, so a wait of N frames brings a landmark N units in. -->

    <!-- Hot rivets spill across the field from each side, over two conveyors of new planets. -->
    <landmark sprite="foundry-belts"/>
    <wave enemy="rivet" path="ladle-out" count="14" every="8" after="30"/>
    <wave enemy="rivet" path="ladle-out" count="14" every="8" mirror="true" after="2.5s"/>
    <wait frames="115"/>
    <wave enemy="blank" ground="-16" path="belt" offset="0,80" count="14" every="16" shift="0,16"/>
    <wait frames="100"/>
    <wave enemy="blank" ground="-16" path="belt" offset="0,80" count="14" every="16" shift="0,16" mirror="true"/>
    <wave enemy="beetle" path="loop" count="7" every="14" after="1s"/>
    <wait frames="130"/>

    <!-- The first shield, alone: the planets round it are safe until it falls. The second has guns under it. -->
    <wave enemy="pylon" ground="124" offset="0,-40"/>
    <wave enemy="blank" ground="124" offset="0,-40" count="9" layout="ring" radius="46"/>
    <wait frames="150"/>
    <wave enemy="pylon" ground="260" offset="0,-40"/>
    <wave enemy="gun" ground="260" offset="0,-40" count="3" layout="ring" radius="46"/>
    <wave enemy="rivet" path="updraught" count="12" every="9" after="1.5s"/>
    <wait frames="210"/>

    <!-- Ladles fill up at the crucibles, and pour down one side and then the other. -->
    <landmark sprite="foundry-crucibles"/>
    <light color="#ffe0c0" strength="1.15" frames="3s"/>
    <wait frames="60"/>
    <wave enemy="ladle" path="pour"/>
    <wave enemy="rivet" path="gutter" count="12" every="10" mirror="true" after="30"/>
    <wait frames="180"/>
    <wave enemy="ladle" path="pour" mirror="true"/>
    <wave enemy="rivet" path="gutter" count="12" every="10" after="30"/>
    <wave enemy="blank" ground="-16" path="belt" offset="0,250" count="10" every="16" shift="0,16" mirror="both" after="1s"/>
    <wait frames="180"/>

    <!-- The great mould, with a gun on each clamp and one shield over them all. The ship slows to look. -->
    <landmark sprite="foundry-casting-pit"/>
    <wait frames="20"/>
    <wave enemy="rivet" path="updraught" count="12" every="9" mirror="true"/>
    <wave enemy="great-pylon" ground="192" offset="0,-120"/>
    <wave enemy="gun" ground="192" offset="0,-120" count="3" layout="ring" radius="110"/>
    <wave enemy="blank" ground="192" offset="0,-120" count="14" layout="ring" radius="78" spin="0.5"/>
    <wait frames="220"/>
    <scroll speed="0.4" frames="1.5s"/>
    <light color="#ffc898" strength="1.3" frames="2s"/>
    <wave enemy="rivet" path="round" count="20" every="9" after="1s"/>
    <wait seconds="4.5"/>
    <scroll speed="1.2" frames="2s"/>
    <light frames="3s"/>

    <!-- Shields take to the air, each in a wheel of beetles. -->
    <wave enemy="bearer" path="visit"/>
    <wave enemy="cog" path="visit" count="7" layout="ring" radius="54" spin="1.2"/>
    <wait seconds="2.5"/>

    <!-- In the paint shop, blanks wait their turn round a shield, and a gun sits on each of the two far worlds. -->
    <landmark sprite="foundry-paint-shop"/>
    <wave enemy="pylon" ground="192" offset="0,-120"/>
    <wave enemy="blank" ground="192" offset="0,-120" count="11" layout="ring" radius="54" spin="-0.6"/>
    <wave enemy="gun" ground="74" offset="0,-208"/>
    <wave enemy="gun" ground="314" offset="0,-190"/>
    <wave enemy="bearer" path="visit" mirror="true"/>
    <wave enemy="cog" path="visit" count="7" layout="ring" radius="54" spin="1.2" mirror="true"/>
    <wait seconds="5"/>

    <!-- A column marches from one shield to the next, and is open only in between. Blanks roll by for painting. -->
    <wave enemy="sentry" path="visit" offset="-20,-10" mirror="both"/>
    <wave enemy="marcher" path="march" count="12" every="18" after="20"/>
    <wave enemy="blank" ground="-16" path="belt" offset="0,260" count="7" every="16" shift="0,-10" mirror="both" repeat="2" interval="3s"/>
    <wait seconds="6"/>

    <!-- Out through the engine shed, in the dark, where rivets drop from the rafters like bats. -->
    <scroll speed="5" frames="1.5s"/>
    <wave enemy="rivet" path="ladle-out" count="10" every="8" mirror="both" after="20"/>
    <wait seconds="1"/>
    <landmark sprite="foundry-gate" scale="1.3"/>
    <wave enemy="rivet" path="rush" count="7" layout="v" spacing="30" offset="-70,0" repeat="3" interval="40" mirror="alternate" after="20"/>
    <wait frames="50"/>
    <light strength="0.45" frames="30"/>
    <wait frames="30"/>
    <background name="orbit-rails"/>
    <wait frames="45"/>

    <!-- THE ORBIT RAILS -->

    <light color="#e0e8ff" frames="1s"/>
    <scroll speed="3" frames="2s"/>

    <!-- Trolleys come down one line, and then up the other from behind, while sextants take a sighting. -->
    <wave enemy="trolley" path="down-line" count="10" every="15"/>
    <wave enemy="surveyor" path="sighting" count="3" every="18" shift="56,-14" repeat="2" interval="170" mirror="alternate" after="30"/>
    <wave enemy="pursuer" path="up-line" count="9" every="16" mirror="true" after="1.5s"/>
    <wait seconds="2"/>
    <landmark sprite="rail-crossing" speed="1.15"/>
    <wait seconds="3"/>

    <!-- A shield rides down one line with its trolleys huddled under it, and then a second comes up the other.
         Runaway wagons roll down between them. -->
    <wave enemy="runaway" path="main-line" count="3" every="2.2s" after="1.5s"/>
    <wave enemy="bogie" path="siding"/>
    <wave enemy="trolley" path="siding" count="2" every="0" offset="0,42" shift="0,32"/>
    <wave enemy="trolley" path="siding" count="2" every="0" offset="0,-42" shift="0,-32"/>
    <wave enemy="pursuer" path="up-line" count="6" every="16" mirror="true" after="30"/>
    <wait seconds="3.5"/>
    <wave enemy="bogie" path="shunt" mirror="true"/>
    <wave enemy="pursuer" path="shunt" count="2" every="0" offset="0,42" shift="0,32" mirror="true"/>
    <wave enemy="pursuer" path="shunt" count="2" every="0" offset="0,-42" shift="0,-32" mirror="true"/>
    <wave enemy="trolley" path="down-line" count="10" every="16" after="1.5s"/>
    <wait seconds="5"/>

    <!-- Beetles swing round between the lines as comets do, and the ship pulls in at the halt. -->
    <wave enemy="slinger" path="slingshot" count="pick(3, 5, 6, 7)" every="12" repeat="2" interval="130" mirror="alternate"/>
    <wave enemy="trolley" path="down-line" count="9" every="15" mirror="both" after="30"/>
    <wait seconds="3.5"/>
    <landmark sprite="rail-station"/>
    <wait seconds="1"/>
    <scroll speed="0.25" frames="2.5s"/>
    <light color="#a8b8ff" strength="0.9" frames="2.5s"/>
    <wait until="cleared" seconds="1.5"/>

    <set name="astronomer_came" to="$stage.time"/>
    <midboss name="The Astronomer" title="Who Has Waited Years for a Clear Night" sprite="astronomer" portrait="astronomer-portrait"
             size="26" backdrop="brass-orrery-spell" drop="bomb point*8">
      <say expression="cross">Put that light out! You have ruined a nine-hour exposure.</say>
      <phase src="spells/long-exposure.xml"/>
      <phase src="spells/second-thoughts.xml"/>
      <phase src="spells/hold-still.xml"/>
    </midboss>
    <wait until="boss"/>
    <scroll speed="2.5" frames="2s"/>
    <light color="#e0e8ff" frames="2s"/>

    <!-- A pilot who is early for the train sees the meteors that she was waiting for. -->
    <repeat if="$stage.time - $astronomer_came &lt; 45s">
      <wave enemy="meteor" path="streak" count="8" every="10" shift="36,0" repeat="3" interval="90" mirror="alternate"/>
      <wave enemy="pursuer" path="up-line" count="8" every="16" repeat="2" interval="150" mirror="alternate"/>
      <wait seconds="5.5"/>
    </repeat>

    <!-- The train chase. Outriders come first, and then the express passes right under the ship. -->
    <wave enemy="pursuer" path="up-line" count="8" every="16" mirror="both"/>
    <say who="guard">Stand clear! The Perihelion Express does not stop for daybreak.</say>
    <landmark sprite="rail-signals" speed="1.2"/>
    <wait seconds="2"/>
    <shake strength="2" frames="3s"/>
    <wave id="train" enemy="engine" path="express"/>
    <wait seconds="2"/>
    <scroll speed="7" frames="2.5s"/>
    <wait seconds="2"/>

    <!-- Each car that falls calls up another escort. -->
    <wave enemy="trolley" path="down-line" count="8" every="18" mirror="both"/>
    <await until="$uncoupled >= 1" frames="5s"/>
    <wave enemy="pursuer" path="up-line" count="8" every="18"/>
    <wave enemy="rivet" path="gutter" count="8" every="10" mirror="true" after="1s"/>
    <await until="$uncoupled >= 2" frames="5s"/>
    <wave enemy="pursuer" path="up-line" count="8" every="18" mirror="true"/>
    <landmark sprite="rail-turntable"/>
    <await until="$uncoupled >= 3" frames="4s"/>
    <wave enemy="trolley" path="down-line" count="7" every="18" mirror="both"/>
    <scroll speed="9" frames="3s"/>
    <light color="#ffd0b0" strength="1.1" frames="3s"/>
    <await until="$uncoupled >= 4" frames="3s"/>
    <wave enemy="bogie" path="shunt" mirror="both"/>
    <wave enemy="pursuer" path="shunt" count="2" every="0" offset="0,42" shift="0,32" mirror="both"/>
    <wave enemy="pursuer" path="shunt" count="2" every="0" offset="0,-42" shift="0,-32" mirror="both"/>
    <await until="$train.killed + $train.escaped > 0" frames="16s"/>

    <!-- The line ends in a cloud of steam. -->
    <shake strength="6" frames="40" if="$train.killed"/>
    <say who="guard" if="$train.killed">All change.</say>
    <scroll speed="5" frames="30"/>
    <landmark sprite="rail-steam-bank" scale="1.6"/>
    <wave enemy="moonlet" path="ladle-out" count="12" every="8" mirror="both" after="30"/>
    <wait frames="85"/>
    <background name="orbit-inner-planets"/>
    <weather name="none"/>
    <wait frames="45"/>

    <!-- THE INNER PLANETS -->

    <!-- Mars is fortified: a shield at either pole of the fort, and a ring of stores between them. -->
    <scroll speed="1.1" frames="1s"/>
    <light color="#ffd8d0" strength="1.1" frames="2s"/>
    <landmark sprite="orbit-mars" x="176"/>
    <wave enemy="pylon" ground="116" offset="0,-110"/>
    <wave enemy="gun" ground="116" offset="0,-110" count="2" layout="ring" radius="44"/>
    <wave enemy="pylon" ground="232" offset="0,-226"/>
    <wave enemy="gun" ground="232" offset="0,-226" count="3" layout="ring" radius="44"/>
    <wave enemy="blank" ground="176" offset="0,-170" count="22" layout="ring" radius="176" spin="0.25"/>
    <wave enemy="twin" path="descend" count="2" layout="ring" radius="30" spin="3" repeat="2" interval="100" mirror="alternate" after="3s"/>
    <wait seconds="7"/>

    <!-- Over the Earth, an armillary is kept from harm by its moons, and lesser moons circle them all. -->
    <landmark sprite="orbit-earth" x="216"/>
    <light color="#d0e0ff" strength="1.1" frames="3s"/>
    <wave enemy="armillary" path="preside"/>
    <wave enemy="moonlet" path="round" count="18" every="9" mirror="true" after="1s"/>
    <wait seconds="4.5"/>
    <wave enemy="moonlet" path="updraught" count="12" every="9"/>
    <wait until="cleared" seconds="3.5"/>

    <!-- Over Venus, two globes share one great shield with their court. Its bearer carries a life. -->
    <landmark sprite="orbit-venus" x="168"/>
    <light color="#fff0c8" strength="1.15" frames="3s"/>
    <wave enemy="chamberlain" path="preside" offset="0,-30" drop="life power*2 point*4"/>
    <wave enemy="globe" path="preside" offset="-92,0" mirror="both"/>
    <wave enemy="moonlet" path="preside" offset="0,-30" count="18" layout="ring" radius="130" spin="0.6"/>
    <wait seconds="4"/>
    <wave enemy="moonlet" path="updraught" count="10" every="9" mirror="true"/>
    <wait until="cleared" seconds="5"/>

    <!-- The planets go by on their way to their places. Each lets go of its rings, and trails a string of moons. -->
    <wave enemy="ember" path="transit"/>
    <wave enemy="ocean" path="transit" mirror="true" after="1.5s"/>
    <wave enemy="storm" path="transit" after="3s"/>
    <wave enemy="ringed" path="transit" mirror="true" after="4.5s"/>
    <wave enemy="moonlet" path="transit" count="7" every="14" repeat="4" interval="1.5s" mirror="alternate" after="24"/>
    <wait seconds="6"/>
    <wait until="cleared" seconds="2"/>

    <!-- The alignment. The sky dims and all but stops. -->
    <say expression="startled">They're closing ranks, and shutting somebody small out.</say>
    <scroll speed="0.3" frames="3s"/>
    <light color="#9098e0" strength="0.8" frames="3s"/>
    <wave enemy="ember-wall" path="outer-orbit"/>
    <wave enemy="ringed-wall" path="outer-orbit" mirror="true"/>
    <wave enemy="ocean-wall" path="inner-orbit"/>
    <wave enemy="storm-wall" path="inner-orbit" mirror="true"/>
    <wave enemy="moonlet" path="outer-orbit" count="pick(5, 7, 7, 7)" layout="ring" radius="39" spin="1.5" mirror="both"/>
    <wave enemy="moonlet" path="inner-orbit" count="pick(5, 7, 7, 7)" layout="ring" radius="39" spin="-1.5" mirror="both"/>
    <wait frames="$aligned"/>
    <shake strength="4" frames="40"/>
    <light color="#d0d8ff" strength="1.5" frames="20"/>
    <wave enemy="ninth" path="peep"/>
    <wave enemy="archer" path="sighting" difficulty="normal+" count="2" every="20" shift="90,-50" offset="0,-40" after="2s"/>
    <wait seconds="2"/>
    <light color="#b0b8f0" frames="3s"/>
    <await until="$ninth_found" frames="5.5s"/>

    <repeat if="$ninth_found">
      <cancel/>
      <landmark sprite="orbit-comet" x="110" speed="2.2"/>
      <scroll speed="1" frames="1s"/>
      <light color="#ffe0a0" strength="1.6" frames="1s"/>
      <say expression="glad">Of course you count as a planet. Come along.</say>
      <wave enemy="keepsake" path="preside" count="9" layout="ring" radius="70" spin="2"/>
      <wave enemy="keepsake" path="preside" drop="bomb"/>
      <wait seconds="4.5"/>
    </repeat>

    <!-- Past Mercury, at a run, and the whole court turns out: a wheel within a wheel. -->
    <scroll speed="1.8" frames="2s"/>
    <light color="#ffe0b8" strength="1.2" frames="3s"/>
    <landmark sprite="orbit-mercury" x="200"/>
    <wave enemy="moonlet" path="gutter" count="10" every="9" mirror="both"/>
    <wait seconds="2"/>
    <wave enemy="bearer" path="preside" offset="0,20"/>
    <wave enemy="cog" path="preside" offset="0,20" count="5" layout="ring" radius="52" spin="1.4"/>
    <wave enemy="moonlet" path="preside" offset="0,20" count="12" layout="ring" radius="88" spin="-1"/>
    <wave enemy="moonlet" path="preside" offset="0,20" count="18" layout="ring" radius="130" spin="0.6"/>
    <wait until="cleared" seconds="6"/>

    <!-- THE THRONE, at the end of a rush into the glare, down a guard of honour that narrows as it goes. -->
    <scroll speed="10" frames="1s"/>
    <light color="#ffd890" strength="2" frames="1s"/>
    <wave enemy="moonlet" path="rush" count="10" every="8" offset="-150,0" shift="9,0" mirror="both"/>
    <wave enemy="page" path="rush" count="5" every="16" offset="-110,0" shift="16,0" mirror="both"/>
    <wait seconds="1"/>
    <background name="orbit-throne"/>
    <weather name="weather-orrery"/>
    <wait frames="45"/>
    <scroll speed="1" frames="1.5s"/>
    <light frames="2s"/>
    <wait seconds="1"/>
    <set name="at_court" to="1"/>

    <boss name="The Orrery King" title="Centre of Everything, by Appointment" sprite="orrery-king" portrait="orrery-king-portrait" size="34"
          music="boss4" backdrop="brass-orrery-spell">
      <say expression="cross">You are travelling in a straight line. We do not allow that here. Pick an orbit.</say>
      <say if="$ninth_found" expression="cross">And We struck that one off the list for a reason.</say>
      <say who="ship">I'm only passing through, Your Majesty. Someone has to wake the sun.</say>
      <say expression="glad">We ARE the sun. We have been since midnight, and there has not been one complaint.</say>
      <say who="ship" expression="startled">You have a maker's mark behind your ear.</say>
      <phase src="spells/the-royal-arms.xml"/>
      <phase src="spells/the-great-divide.xml"/>
      <phase src="spells/totality.xml"/>
      <phase src="spells/retinue.xml"/>
      <phase src="spells/return-ticket.xml"/>
      <say expression="cross">So you think that it all goes round YOU? See how you like it.</say>
      <phase src="spells/all-about-you.xml"/>
      <shake strength="6" frames="40"/>
      <phase src="spells/grand-conjunction.xml"/>
      <say>Brass. We did wonder why nobody was getting warm. Go up past the Zodiac, then, and tread softly: it is stirring.</say>
      <say who="ship" expression="glad">Face east. You'll look magnificent in the morning.</say>
    </boss>
    <wait until="boss"/>
  </timeline>
</stage>
