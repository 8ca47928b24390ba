<?xml version="1.0" encoding="UTF-8"?>
<!-- Stage 5. Lasers sweep, and stars join into figures. A thin line always shows where a beam will burn.
     The way goes over the observatory peaks, down to the aurora sea, and out along the ecliptic. -->
<stage name="The Waking Zodiac" subtitle="Join the dots, and they join in" author="Starlash"
       background="observatory-peaks" music="stage5" weather="weather-zodiac" scroll="1.2" power="100">
  <include src="star-folk.xml"/>
  <include src="flocks.xml"/>
  <include src="ground.xml"/>
  <include src="lion.xml"/>
  <include src="whale.xml"/>
  <include src="stampede.xml"/>
  <var name="weighed_at" value="0"/>

  <timeline>
    <!-- THE OBSERVATORY PEAKS. Two flocks of starlings loop through each other, and the second leaves on the left. -->
    <wait seconds="1.5"/>
    <wave enemy="starling" path="swoop" count="18" every="5" scatter="12,10"/>
    <wave enemy="singer" path="swoop" count="2" every="40" after="40"/>
    <wait seconds="1.6"/>
    <wave enemy="starling" path="swoop" count="18" every="5" scatter="12,10" mirror="true"/>
    <wave enemy="singer" path="swoop" count="2" every="40" after="40" mirror="true"/>

    <!-- There the first telescopes look up, alone. Then three on the right, behind a flock that rises from below. -->
    <landmark sprite="peaks-terrace-west" x="96"/>
    <wave enemy="telescope" ground="54" count="2" every="0" offset="0,-154" shift="82,-12"/>
    <wait seconds="3.2"/>
    <landmark sprite="peaks-terrace-east" x="286"/>
    <wave enemy="telescope" ground="234" count="3" every="0" offset="0,-146" shift="52,-12"/>
    <wave enemy="starling" path="skim" count="14" every="6" scatter="0,14"/>
    <wait seconds="2.2"/>
    <wave enemy="starling" path="updraught" count="20" every="5" scatter="12,12" mirror="true"/>
    <wave enemy="singer" path="updraught" count="2" every="50" after="30" mirror="true"/>
    <wait seconds="3.6"/>

    <!-- A ram drives its lambs down each side in turn. Its beam stops short of the far side, where the next one comes. -->
    <wave enemy="lamb" path="graze" count="5" layout="v" spacing="26" offset="96,0" repeat="3" interval="34"/>
    <wave enemy="ram" path="stand" after="40"/>
    <landmark sprite="peaks-bridge" speed="0.8"/>
    <wait seconds="3.8"/>
    <wave enemy="lamb" path="graze" count="5" layout="v" spacing="26" offset="96,0" repeat="3" interval="34" mirror="true"/>
    <wave enemy="ram" path="stand" after="40" mirror="true"/>
    <wait seconds="4.8"/>

    <!-- The first figure, Cassiopeia. Shoot a star, and its line goes out. Starlings pass under it both ways. -->
    <wave enemy="lodestar" path="set" offset="44,0" params="68; 76"/>
    <wave enemy="lodestar" path="set" offset="112,76" params="76; -50"/>
    <wave enemy="lodestar" path="set" offset="188,26" params="74; 62"/>
    <wave enemy="lodestar" path="set" offset="262,88" params="78; -78"/>
    <wave enemy="last-star" path="set" offset="340,10"/>
    <wave enemy="starling" path="skim" count="12" every="6" scatter="0,14" repeat="2" interval="110" mirror="alternate" after="30"/>
    <wait seconds="3.6"/>

    <!-- The Great Observatory fills the pass: four telescopes, and a dome whose searchlights close on the middle. -->
    <landmark sprite="peaks-great-observatory"/>
    <wave enemy="telescope" ground="62" count="2" every="0" offset="0,-206" shift="54,40" mirror="both"/>
    <wave enemy="great-dome" ground="192" offset="0,-204"/>
    <wave enemy="starling" path="crest" count="12" every="6" scatter="0,12" after="30"/>
    <wait seconds="2.6"/>
    <scroll speed="0.6" frames="2s"/>
    <wave enemy="starling" path="eddy" count="14" every="6" scatter="10,10" repeat="2" interval="150" mirror="alternate" after="60"/>
    <wave enemy="starling" path="crest" count="16" every="8" scatter="0,12" mirror="true" after="5.6s"/>
    <wait seconds="8"/>

    <!-- The sky darkens, and a comet draws the Lion while the flocks circle below. It wakes. -->
    <scroll speed="1.5" frames="2s"/>
    <light color="#8088c0" strength="0.8" frames="2s"/>
    <wave enemy="pen" path="pen"/>
    <wave enemy="starling" path="skim" count="12" every="6" scatter="0,14" repeat="3" interval="100" mirror="alternate"/>
    <wave enemy="singer" path="skim" count="2" every="40" repeat="3" interval="100" mirror="alternate"/>
    <wait frames="$drawing"/>
    <light color="#ffe0c0" strength="1.3" frames="12"/>
    <scroll speed="0.5" frames="1s"/>
    <wave id="leo" enemy="lion" path="lair"/>
    <wait seconds="1"/>
    <light frames="3s"/>
    <wave enemy="lamb" path="graze" count="8" every="22" offset="44,0" mirror="both" after="1s"/>
    <await until="$leo.killed + $leo.escaped" seconds="10"/>

    <!-- Over the edge of the range and down through the cloud, in a shower of comets. -->
    <scroll speed="5" frames="1.5s"/>
    <wave enemy="comet" path="fall" count="6" every="16" shift="34,-8" repeat="2" interval="110" mirror="alternate"/>
    <wave enemy="starling" path="crest" count="12" every="5" scatter="0,12" mirror="both"/>
    <wait seconds="1"/>
    <landmark sprite="peaks-cloud-bank-a" x="170" speed="1.2"/>
    <wait frames="26"/>
    <landmark sprite="peaks-cloud-bank-b" x="214" speed="1.2"/>
    <wait frames="26"/>
    <landmark sprite="peaks-cloud-bank-c" x="186" speed="1.2"/>
    <wait frames="22"/>
    <background name="aurora-sea"/>
    <wait seconds="1.6"/>

    <!-- THE AURORA SEA. Shoals leap from side to side over a reef of clams. -->
    <scroll speed="1.1" frames="1.5s"/>
    <wave enemy="sprat" path="leap" count="14" every="5" scatter="10,12" repeat="3" interval="100" mirror="alternate"/>
    <wave enemy="flying-fish" path="high-leap" count="2" every="36" repeat="3" interval="100" mirror="alternate" after="20"/>
    <wait seconds="1.6"/>
    <landmark sprite="aurora-reef" x="120"/>
    <wave enemy="clam" ground="60" count="4" every="0" offset="0,-56" shift="40,-21"/>
    <wait seconds="4.2"/>

    <!-- Crabs sidle in and pinch, while the sprats porpoise underneath. -->
    <wave enemy="crab" path="sidle" count="4" every="20" repeat="2" interval="105" mirror="alternate"/>
    <wave enemy="sprat" path="porpoise" count="14" every="6" repeat="2" interval="105" mirror="alternate"/>
    <wait seconds="5"/>

    <scroll speed="0.6" frames="2s"/>
    <set name="weighed_at" to="$stage.time"/>
    <midboss name="The Scales" title="Inspector of Weights and Wishes" sprite="balance" portrait="balance-portrait" size="26" drop="bomb point*8">
      <say>Day in one pan, night in the other, and level at last. Nobody breathe.</say>
      <phase src="spells/short-measure.xml"/>
      <phase src="spells/found-wanting.xml" backdrop="waking-zodiac-spell"/>
    </midboss>
    <wait until="boss"/>
    <scroll speed="1.3" frames="2s"/>

    <!-- For a quick weighing: the Scorpion, with two shoals that carry points. -->
    <repeat if="$stage.time - $weighed_at &lt; 30s">
      <wave id="scorpio" enemy="scorpion" path="loom"/>
      <wave enemy="sprat" path="high-leap" count="10" every="6" mirror="both" drop="point"/>
      <await until="$scorpio.killed" seconds="6.5"/>
    </repeat>

    <!-- A rest: the Seven Sisters dance by with their arms full, inside two wheels of sprats. It is a good place for a lasso. -->
    <wave enemy="sister" path="bait-ball" count="7" layout="ring" radius="40" spin="1.4"/>
    <wave enemy="sprat" path="bait-ball" count="17" layout="ring" radius="72" spin="-1.8"/>
    <wave enemy="sprat" path="bait-ball" count="23" layout="ring" radius="98" spin="1.3"/>
    <wait seconds="4"/>

    <!-- Clams have boarded the wreck of the Argo, and crabs walk their beams over it. Cross a beam while it is only a line. -->
    <landmark sprite="aurora-argo" x="216"/>
    <wave enemy="clam" ground="132" count="5" every="0" offset="0,-84" shift="40,-8"/>
    <wait seconds="1.4"/>
    <wave enemy="beam-crab" path="patrol" count="pick(2, 2, 3, 3)" every="pick(90, 80, 56, 50)" repeat="2" interval="190" mirror="alternate"/>
    <wave enemy="sprat" path="leap" count="14" every="5" scatter="10,12" repeat="3" interval="120" mirror="alternate" after="30"/>
    <wait seconds="7.6"/>

    <!-- Everything flees to the right, from something very large. -->
    <light color="#a0c0e0" strength="0.85" frames="3s"/>
    <scroll speed="0.4" frames="4s"/>
    <shake strength="2" frames="2s"/>
    <say>They say the great whale wears a teapot, and nobody dares to go up and fetch it.</say>
    <wave enemy="sprat" path="flee" count="54" every="2" scatter="0,56"/>
    <wave enemy="flying-fish" path="high-leap" count="3" every="30"/>
    <wait seconds="1.5"/>
    <wave id="cetus" enemy="whale" path="cruise"/>
    <wait seconds="4"/>
    <wave enemy="sprat" path="porpoise" count="10" every="6" offset="0,16" repeat="3" interval="200" mirror="alternate"/>
    <await until="$cetus.killed" seconds="16.5"/>
    <landmark if="$cetus.killed" sprite="zodiac-whale" speed="1.4"/>
    <light strength="1.2" frames="1s"/>
    <scroll speed="1.6" frames="2s"/>

    <!-- The secret's reward: the teapot pours. -->
    <repeat if="$teapot">
      <say expression="glad">Still warm!</say>
      <wave enemy="teapot" path="pour"/>
      <wave enemy="teacup" path="high-leap" count="12" every="8" mirror="both"/>
      <wait seconds="3.5"/>
    </repeat>

    <!-- The shoals come back into the whale's wake, and plait themselves across it. Nobody fires: gather what it left. -->
    <wave enemy="sprat" path="porpoise" count="18" every="7" offset="0,24" mirror="both"/>
    <wave enemy="sprat" path="eddy" count="16" every="6" scatter="8,8" mirror="both" after="1.5s"/>
    <wait seconds="4.5"/>

    <!-- The sea runs out. Comets swing round the gate, and throw their tails at the ship. -->
    <wave enemy="sprat" path="leap" count="12" every="5" scatter="10,12" mirror="both"/>
    <wave enemy="sungrazer" path="perihelion" count="5" every="14" repeat="2" interval="130" mirror="alternate" after="40"/>
    <wait seconds="1.5"/>
    <scroll speed="5" frames="1.5s"/>
    <wait seconds="1.2"/>
    <landmark sprite="aurora-brink"/>
    <wait frames="50"/>
    <landmark sprite="ecliptic-gate"/>
    <light strength="0.45" frames="30"/>
    <wait frames="24"/>
    <background name="deep-ecliptic"/>
    <wait frames="40"/>
    <light frames="1s"/>

    <!-- THE DEEP ECLIPTIC. Twins skip down the road, left, right and middle. Shoot either, or go round. -->
    <scroll speed="1.6" frames="2s"/>
    <landmark sprite="ecliptic-house-twins"/>
    <wave enemy="castor" path="descend" count="2" every="50" offset="20,0" shift="108,0" repeat="4" interval="100" mirror="alternate"/>
    <wave enemy="starling" path="eddy" count="14" every="6" scatter="10,10" repeat="2" interval="170" mirror="alternate" after="1s"/>
    <wait seconds="7.2"/>

    <!-- The Plough. Starlings follow it down the furrows, as they will, and comets fall through it. -->
    <wave enemy="lodestar" path="set" offset="30,34" params="62; -26"/>
    <wave enemy="lodestar" path="set" offset="92,8" params="54; 18"/>
    <wave enemy="lodestar" path="set" offset="146,26" params="64; 24"/>
    <wave enemy="lodestar" path="set" offset="210,50" params="18; 62"/>
    <wave enemy="lodestar" path="set" offset="228,112" params="96; 0"/>
    <wave enemy="lodestar" path="set" offset="324,112" params="26; -74"/>
    <wave enemy="lodestar" path="set" offset="350,38" params="-140; 12"/>
    <wave enemy="starling" path="furrow" count="4" every="0" offset="60,0" shift="44,-8" repeat="8" interval="18" after="1s"/>
    <wave enemy="singer" path="furrow" count="3" every="40" offset="30,0" after="1.5s"/>
    <wave enemy="comet" path="fall" count="5" every="18" shift="40,0" mirror="true" after="3.4s"/>
    <wait seconds="7"/>

    <!-- Antares, the Scorpion's heart, turns inside a star of beams. It carries a life, so nothing else draws the whip. -->
    <landmark sprite="ecliptic-house-scorpion"/>
    <light color="#ffb0c0" frames="2s"/>
    <scroll speed="0.7" frames="2s"/>
    <wave id="heart" enemy="antares" path="loom" offset="0,24"/>
    <await until="$heart.killed" seconds="8"/>

    <!-- Two rams lock horns: their beams close like shears. The noise wakes the Bull. -->
    <light frames="2s"/>
    <scroll speed="1.6" frames="1s"/>
    <landmark sprite="ecliptic-house-bull"/>
    <wave enemy="duelling-ram" path="stand" offset="-24,0" mirror="both"/>
    <wave enemy="lamb" path="graze" count="7" layout="v" spacing="26" offset="120,0" mirror="both"/>
    <wait seconds="2.4"/>
    <say expression="startled">That is not thunder.</say>
    <shake strength="2" frames="3s"/>
    <scroll speed="6" frames="4s"/>
    <wait seconds="2"/>

    <!-- The stampede. It crosses high, and comes back low, and more of it runs under the road. -->
    <landmark sprite="ecliptic-herd-a" speed="0.5"/>
    <wave enemy="herald" path="cross-herald" offset="0,120"/>
    <wave enemy="calf" path="cross" count="64" every="2" offset="0,120" scatter="10,64" after="40"/>
    <wave enemy="steer" path="cross" count="3" every="28" offset="0,110" after="40"/>
    <wait seconds="2.2"/>
    <landmark sprite="ecliptic-herd-b" speed="0.4"/>
    <wave enemy="herald" path="cross-herald" offset="0,$low - 70" mirror="true"/>
    <wave enemy="calf" path="cross" count="56" every="2" offset="0,$low - 70" scatter="10,44" after="50" mirror="true"/>
    <wave enemy="steer" path="cross" count="2" every="40" offset="0,$low - 100" after="50" mirror="true"/>
    <wait seconds="2.8"/>

    <!-- It overtakes the ship: at the verges, down the middle, and then in the two lanes that were safe. -->
    <shake strength="2" frames="6s"/>
    <landmark sprite="ecliptic-herd-a" x="176" scale="1.1" speed="0.4"/>
    <wave enemy="herald" path="overtake-herald" offset="34,0" mirror="both"/>
    <wave enemy="calf" path="overtake" count="3" layout="line" spacing="22" repeat="pick(3, 4, 5, 6)" interval="12" offset="34,0" scatter="2,8" after="50" mirror="both"/>
    <wait seconds="1.4"/>
    <wave enemy="herald" path="overtake-herald" offset="192,0"/>
    <wave enemy="calf" path="overtake" count="pick(2, 2, 3, 3)" layout="line" spacing="20" repeat="pick(3, 4, 5, 6)" interval="12" offset="192,0" scatter="2,8" after="60"/>
    <wave enemy="steer" path="cross" count="2" every="40" offset="0,50" mirror="both"/>
    <wave enemy="calf" path="cross" count="30" every="3" offset="0,50" scatter="10,36" mirror="true"/>
    <wait seconds="3"/>
    <landmark sprite="ecliptic-herd-b" x="204" scale="0.95" speed="0.55"/>
    <wave enemy="herald" path="overtake-herald" offset="108,0" mirror="both"/>
    <wave enemy="calf" path="overtake" count="2" layout="line" spacing="20" repeat="pick(3, 4, 5, 6)" interval="12" offset="108,0" scatter="2,8" after="60" mirror="both"/>
    <wave enemy="calf" path="cross" count="30" every="3" offset="0,50" scatter="10,36" after="20"/>
    <wait seconds="3.4"/>

    <!-- It wheels, and comes back head on in wedges, with the Bull behind it. Shoot a way through. -->
    <scroll speed="2.4" frames="3s"/>
    <wave enemy="calf" path="head-on" count="pick(5, 7, 9, 9)" layout="v" spacing="22" offset="-80,0" repeat="4" interval="42" mirror="alternate"/>
    <wait seconds="3.5"/>
    <wave id="taurus" enemy="bull" path="paw-the-ground"/>
    <wave enemy="calf" path="cross" count="10" every="5" offset="0,30" scatter="0,20" repeat="2" interval="150" mirror="alternate" after="2s"/>
    <await until="$taurus.killed" seconds="8"/>

    <!-- The last house on the road. -->
    <scroll speed="0.8" frames="3s"/>
    <landmark sprite="ecliptic-house-archer"/>
    <wait until="cleared" seconds="1"/>

    <boss name="The Archer" title="Who Has Never Yet Missed" sprite="archer" portrait="archer-portrait" size="34"
          music="boss5" backdrop="waking-zodiac-spell">
      <say>Hold still. I have been aiming for six thousand years, and morning always rubs me out before I loose.</say>
      <say who="ship" expression="glad">I know you. Spout on the right, handle on the left. Down at the harbour they call you the Teapot.</say>
      <say who="ship" if="$teapot">I have just rescued your little sister from a whale.</say>
      <say expression="cross">It is a BOW. And tonight, at last, there is time to prove it.</say>
      <say who="ship">Go on, then. Pour.</say>
      <phase src="spells/sighting-shots.xml"/>
      <phase src="spells/join-the-dots.xml"/>
      <phase src="spells/curtain-call.xml"/>
      <phase src="spells/hoofbeats.xml"/>
      <phase src="spells/slip-the-hounds.xml"/>
      <phase src="spells/in-two-minds.xml"/>
      <phase src="spells/meteors.xml"/>
      <phase src="spells/twelve-houses.xml"/>
      <shake strength="4" frames="40"/>
      <phase src="spells/the-long-draw.xml"/>
      <say expression="glad">I did not miss. I was pointing. Follow the arrow: it is stuck in the door of the Mainspring.</say>
      <say who="ship" expression="glad">Finest shot I ever saw. I'll tell them it's a bow.</say>
    </boss>
    <wait until="boss"/>
  </timeline>
</stage>
