<?xml version="1.0"?>
<!-- Stage 2. Shots bounce off the banks. The ship follows the river from the lily shallows, through the gorge, and up the
     falls that run upward, to the pool where the Koi Empress keeps her stars.

     A wave on the ground stands on the landmark before it. Its `offset` is 30 less the picture's reach below its centre. -->
<stage name="The Glass River" subtitle="Where the stars go to swim" author="Starlash"
       background="river-shallows" music="stage2" weather="weather-river" power="40">
  <include src="river-life.xml"/>
  <include src="whirlpool.xml"/>
  <include src="steamer.xml"/>
  <include src="dragon.xml"/>

  <var name="heron_came" value="0"/>

  <timeline>
    <!-- THE LILY SHALLOWS -->

    <!-- A shoal curls in from each side with koi on its tail, and the stragglers roll into a ball. -->
    <wait seconds="1"/>
    <wave enemy="fry" path="eddy" count="20" every="5" scatter="22,6"/>
    <wave enemy="koi" path="meander" count="3" every="16" after="1.5s" drop="power"/>
    <wait seconds="2.5"/>
    <wave enemy="fry" path="eddy" count="20" every="5" scatter="22,6" mirror="true"/>
    <wave enemy="koi" path="meander" count="3" every="16" after="1.5s" mirror="true"/>
    <wave enemy="fry" path="roll" count="12" layout="ring" radius="40" spin="3" after="1s"/>
    <wait seconds="3"/>

    <!-- The first bounce, alone: frogs spit at the left bank, and ducks paddle in from the right. -->
    <landmark sprite="shallows-stepping-pads" x="132"/>
    <wave enemy="frog" ground="54" count="4" every="0" offset="0,-6" shift="52,-34"/>
    <wait seconds="3"/>
    <wave enemy="duck" path="paddle" count="3" layout="v" spacing="26" repeat="4" interval="36" mirror="true"/>
    <wait seconds="3"/>

    <!-- A jet at each bank. Fry pour out of the mill race under the first, and the ducks come back under the second. -->
    <landmark sprite="water-wheel" x="364"/>
    <wave enemy="fountain" path="float" mirror="true"/>
    <wave enemy="fry" path="mill-race" count="22" every="5" scatter="6,18" mirror="true" after="1.8s"/>
    <wave enemy="fountain" path="float" after="2.5s"/>
    <wave enemy="duck" path="paddle" count="3" layout="v" spacing="26" repeat="3" interval="36" offset="0,30" after="4.5s"/>
    <wait seconds="6"/>

    <!-- A choir of frogs round the great lotus, and the dragonflies that they are after. -->
    <landmark sprite="shallows-choir" x="250"/>
    <wave enemy="frog" ground="250" count="5" layout="ring" radius="66" offset="0,-75"/>
    <wave enemy="darter" path="dart" count="4" every="12" shift="36,8" after="2s"/>
    <wave enemy="fry" path="slalom" count="16" every="5" scatter="20,8" after="4s"/>
    <wait seconds="6.5"/>

    <!-- Koi leap the river and it rains; the first ribbons swim through it. -->
    <landmark sprite="shallows-punt" x="96"/>
    <wave enemy="leaper" path="leap" count="5" every="14" offset="0,-20" shift="0,4" repeat="2" interval="110" mirror="alternate"/>
    <wave enemy="duck" path="paddle" count="7" every="18" mirror="both" offset="0,20"/>
    <wave enemy="angler" path="glide" count="pick(2, 2, 3, 3)" layout="v" spacing="70" after="2.2s"/>
    <wait seconds="4"/>

    <!-- The current quickens and the fry flee: the whirlpool. The scroll stops with its eye at 192,190. -->
    <scroll speed="2.5" frames="1.5s"/>
    <light color="#b8c8ff" frames="4s"/>
    <wave enemy="fry" path="rapids" count="8" every="8" mirror="both" scatter="0,8" after="1s"/>
    <wait seconds="1.5"/>
    <landmark sprite="shallows-whirlpool"/>
    <wave enemy="drowned-star" ground="192" offset="0,-190"/>
    <wait frames="124"/>
    <scroll speed="0" frames="80"/>
    <say expression="startled">There's a star caught in that. It looks very calm, right in the middle.</say>
    <wave enemy="caught-fry" path="west-arm" count="40" every="8" scatter="9,9"/>
    <wave enemy="caught-fry" path="east-arm" count="40" every="8" scatter="9,9"/>
    <wait until="wave" seconds="11"/>
    <wait seconds="0.5"/>

    <!-- The secret's reward. -->
    <repeat if="$star_freed">
      <cancel/>
      <light color="#ffc8d0" strength="1.5" frames="30"/>
      <say expression="glad">Up you go. Tell the others that I'm coming.</say>
      <wave enemy="wishing-star" path="curtsy" count="12" layout="ring" radius="76" spin="1.5"/>
      <wave enemy="wishing-star" path="curtsy" drop="bomb"/>
      <wait until="cleared" seconds="4"/>
    </repeat>

    <!-- The river lets go, and the last of the shoal scatters from something tall. -->
    <scroll speed="2.2" frames="1s"/>
    <light frames="3s"/>
    <wave enemy="fry" path="skim" count="8" every="6" scatter="6,22" mirror="both"/>
    <wait seconds="2"/>
    <scroll speed="1.2" frames="2s"/>
    <set name="heron_came" to="$stage.time"/>
    <midboss name="The Heron" title="Ferryman of the Glass River" sprite="heron" portrait="heron-portrait" size="26"
             backdrop="glass-river-spell" drop="bomb point*6">
      <say>No fare, no ferry. You may cross the way the stones do.</say>
      <phase src="spells/ducks-and-drakes.xml"/>
      <say expression="cross">Still afloat? Then you are a fish, and I have a rule about fish.</say>
      <phase src="spells/catch-of-the-day.xml"/>
    </midboss>
    <wait until="boss"/>

    <!-- A quick ship catches the ferry's queue, still waiting at the landing, and the dragonflies that copy his stones. -->
    <repeat if="$stage.time - $heron_came &lt; 32 * 60">
      <landmark sprite="shallows-landing" x="300"/>
      <wave enemy="duck" path="paddle" count="10" every="12" offset="0,-90" mirror="both" drop="point"/>
      <wave enemy="skimmer" path="skim" count="2" every="30" shift="0,26" repeat="2" interval="100" mirror="alternate"/>
      <wait seconds="5"/>
    </repeat>

    <!-- THE GORGE -->

    <!-- Under the bridge and through the spray. Two shoals overtake along the banks. -->
    <scroll speed="5" frames="1.5s"/>
    <landmark sprite="glass-bridge"/>
    <wave enemy="fry" path="rapids" count="8" every="7" mirror="both" scatter="0,8"/>
    <wait seconds="1"/>
    <landmark sprite="gorge-spray" scale="1.7" speed="1.3"/>
    <wave enemy="fry" path="overtake" count="14" every="6" scatter="14,0" mirror="both" after="1s"/>
    <wave enemy="bow-wave" path="astern" mirror="both" after="1.5s" difficulty="hard+"/>
    <wave enemy="leaper" path="overtake" mirror="both" after="2.5s" difficulty="hard+"/>
    <wait seconds="1.4"/>
    <background name="river-gorge"/>
    <light color="#d8e4ff" frames="1s"/>
    <wait seconds="1"/>
    <scroll speed="2" frames="1.5s"/>
    <wait seconds="1.5"/>

    <!-- Crayfish hold the weir, and then a rock on each side, while dragonflies play trick shots off the far bank. -->
    <landmark sprite="gorge-weir"/>
    <wave enemy="crayfish" ground="192" count="5" layout="line" spacing="68" offset="0,-30"/>
    <wave enemy="fry" path="slalom" count="16" every="5" scatter="20,8" mirror="true" after="1.5s"/>
    <wait seconds="3"/>
    <landmark sprite="gorge-stack" x="100"/>
    <wave enemy="crayfish" ground="100" count="3" layout="ring" radius="30" offset="0,-50" drop="power"/>
    <wave enemy="banker" path="dart" count="3" every="14" offset="30,0" shift="40,-6" mirror="true" after="1s"/>
    <wave enemy="fry" path="slalom" count="16" every="5" scatter="20,8" after="1.5s"/>
    <wait seconds="3"/>
    <landmark sprite="gorge-wreck" x="284"/>
    <wave enemy="crayfish" ground="273" count="3" every="0" offset="0,-34" shift="14,-40"/>
    <wave enemy="banker" path="dart" count="3" every="14" offset="30,0" shift="40,-6" after="1s"/>
    <wait seconds="3.5"/>

    <!-- A turtle shoots the rapids, and fry vault over it. -->
    <scroll speed="3.4" frames="2s"/>
    <wave enemy="turtle" path="surface"/>
    <wave enemy="fry" path="vault" count="10" every="5" scatter="6,18" repeat="2" interval="150" mirror="alternate"/>
    <wait seconds="3"/>
    <landmark sprite="gorge-lantern-rope" speed="1.5"/>
    <say>Bunting, and coal smoke. Somebody up there is having a party.</say>
    <wait until="cleared" seconds="5"/>

    <!-- The ship runs down the Crystal Belle. Ducks bob in her wake. -->
    <light color="#ffe0e8" strength="1.15" frames="3s"/>
    <wave enemy="duck" path="paddle" count="6" every="14" mirror="both" offset="0,20"/>
    <wave enemy="steamer" path="full-ahead"/>
    <wait until="wave" seconds="18"/>

    <!-- Her tugs row on without her: ribbons and bounces together. Two balls of fry cross in front of them. -->
    <scroll speed="2.2" frames="2s"/>
    <light color="#d8e4ff" frames="3s"/>
    <landmark sprite="gorge-stone-carp"/>
    <wave enemy="rower" path="surface" offset="-96,-10" mirror="both"/>
    <wave enemy="fry" path="roll" count="10" layout="ring" radius="34" spin="3" mirror="both" after="1.5s"/>
    <wave enemy="duck" path="paddle" count="5" layout="v" spacing="26" offset="0,40" mirror="both" after="4.5s"/>
    <wait seconds="7"/>

    <!-- THE FALLS THAT RUN UPWARD -->

    <!-- Into the spray at their foot. Jellies ride the water up, past a lotus that holds court and carries a life. -->
    <scroll speed="5" frames="1s"/>
    <landmark sprite="falls-spray" scale="1.7" speed="1.3"/>
    <wave enemy="jelly" path="ascend" count="10" every="20" scatter="14,0" mirror="both" after="1.5s"/>
    <wait seconds="1.8"/>
    <background name="river-falls"/>
    <light frames="1s"/>
    <wait seconds="1"/>
    <scroll speed="1" frames="2s"/>
    <say expression="startled">That waterfall is falling the wrong way.</say>
    <wait seconds="2.5"/>
    <landmark sprite="falls-shrine" x="90"/>
    <wave enemy="crowned-bloom" path="surface" drop="life power*2 point*5"/>
    <wait until="wave" seconds="8"/>

    <!-- Everything in the water bolts up the falls at once, and the dragonflies scatter. Something is coming. -->
    <wave enemy="fry" path="bolt" count="7" layout="line" spacing="50" scatter="14,18" repeat="5" interval="22"/>
    <wave enemy="skimmer" path="skim" mirror="both"/>
    <wave enemy="darter" path="dart" count="3" every="12" shift="40,8" mirror="both" after="1.5s"/>
    <wait seconds="3"/>
    <say>Was it something I said?</say>
    <wait seconds="2.5"/>

    <!-- The water darkens: the dragon. -->
    <light color="#d8d0f0" frames="2s"/>
    <scroll speed="0.7" frames="2s"/>
    <shake strength="2" frames="1s"/>
    <wave enemy="shadow-head" path="submerged"/>
    <wave enemy="shadow-coil" path="submerged" count="$coils + 2" every="$coil_gap" after="$neck"/>
    <wave enemy="dragon-head" path="breaching"/>
    <wave enemy="dragon-claws" path="breaching" after="$neck"/>
    <wave enemy="dragon-coil" path="breaching" count="$coils" every="$coil_gap" after="$neck + $coil_gap"/>
    <wave enemy="dragon-tail" path="breaching" after="$neck + ($coils + 1) * $coil_gap"/>
    <wait frames="$under1 + $over1 + $under2"/>

    <!-- Stripped so soon, it comes up with new coils. Its last dive throws the fry out of the water. -->
    <repeat if="$coils_left &lt; $coils / 2">
      <set name="coils_left" to="$coils_left + $coils"/>
      <wave enemy="dragon-coil" path="second-breach" count="$coils" every="$coil_gap" after="$neck + $coil_gap"/>
    </repeat>
    <wait frames="$over2"/>
    <wave enemy="fry" path="vault" count="10" every="6" scatter="6,18" mirror="both" after="30"/>
    <wait frames="$under3"/>
    <wave enemy="dragon" path="rear-up"/>
    <wait until="wave" seconds="6"/>

    <!-- The whole river runs for the Dragon Gate, between two lotuses, and over the brink. -->
    <scroll speed="3" frames="2s"/>
    <light frames="2s"/>
    <wave enemy="bloom" path="float" mirror="both"/>
    <wave enemy="fry" path="overtake" count="24" every="6" scatter="14,0" mirror="both" after="1s"/>
    <wave enemy="fry" path="leap" count="2" every="24" mirror="both" after="3.5s" drop="power"/>
    <wave enemy="leaper" path="leap" mirror="both" after="3s" difficulty="hard+"/>
    <wait seconds="2"/>
    <landmark sprite="falls-dragon-gate"/>
    <wait seconds="2"/>
    <scroll speed="5" frames="1s"/>
    <landmark sprite="pool-spray" scale="1.7" speed="1.3"/>
    <wait seconds="1.6"/>

    <!-- THE POOL OF DROWNED STARS -->

    <background name="river-pool"/>
    <wait seconds="0.8"/>
    <scroll speed="0.5" frames="3s"/>
    <boss name="The Koi Empress" title="Keeper of the Drowned Stars" sprite="koi-empress" portrait="koi-empress-portrait" size="34"
          music="boss2" backdrop="glass-river-spell">
      <say>Mind your wake, little boat. You are wrinkling my stars.</say>
      <say who="ship">They are only reflections. And they were due to go out hours ago.</say>
      <say expression="cross">Every dawn robs me of the whole collection. Tonight I am keeping it.</say>
      <say who="ship" expression="glad">Then I apologise in advance for the splash.</say>
      <phase src="spells/ripples.xml"/>
      <phase src="spells/room-for-two.xml"/>
      <phase src="spells/lotus.xml"/>
      <phase src="spells/cut-glass.xml"/>
      <phase src="spells/only-a-reflection.xml"/>
      <phase src="spells/feeding-time.xml"/>
      <phase src="spells/dragon-gate.xml"/>
      <say if="$star_freed" expression="cross">And I am one short. I counted.</say>
      <say expression="glad">Oh, go on. Follow the river up to where it freezes, and ask the owl what he did with the time.</say>
      <say who="ship" expression="glad">Your stars will be back tonight. I'll see that they're punctual.</say>
    </boss>
    <wait until="boss"/>
  </timeline>
</stage>
