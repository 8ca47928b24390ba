<?xml version="1.0" encoding="UTF-8"?>
<!-- Along the quays, down the night market's canal, and out through the sea gate. The quays teach each threat alone, and the rest mixes
     them. Crowds gather low and to the sides, where the lasso is worth most, and each wave leaves the ship where the next begins. -->
<stage name="Lantern Harbour" subtitle="Six o'clock, and every lamp still lit" author="Starlash"
       background="lantern-harbour-quays" music="stage1" weather="weather-harbour" power="0" scroll="0.9">
  <include src="enemies.xml"/>
  <include src="fireworks.xml"/>
  <include src="festival.xml"/>
  <include src="flagship.xml"/>

  <!-- The frame in which the Lamplighter came, and then how many seconds he lasted. -->
  <var name="met" value="0"/>
  <var name="lasted" value="0"/>

  <timeline>
    <!-- THE QUAYS. They keep to the clock, so that the boats keep to the water. Time that is saved is filled with more to shoot. -->
    <wait seconds="1.5"/>

    <!-- Fireflies, left and then right, fill the first lasso. -->
    <wave enemy="firefly" path="curl" count="26" every="3" scatter="9,9"/>
    <wait seconds="2.75"/>
    <wave enemy="firefly" path="curl" count="26" every="3" scatter="9,9" mirror="true"/>
    <wait seconds="2.75"/>

    <!-- And here is something to crack with it: a great lantern in a cloud of them. -->
    <wave enemy="great-lantern" path="dance"/>
    <wave enemy="firefly" path="dance" count="11" layout="ring" radius="38" spin="-2.4"/>
    <wave enemy="firefly" path="dance" count="17" layout="ring" radius="60" spin="1.6"/>
    <wait until="cleared" seconds="3.75"/>
    <wave enemy="crane" path="ripple" count="14" every="6" mirror="true" if="$stage.time &lt; 9.5 * 60"/>
    <await until="$stage.time >= 10.75 * 60"/>

    <!-- Aimed fire: keep moving, a little at a time. The moths lead to the right, where cranes are waiting. -->
    <wave enemy="moth" path="swoop" count="9" every="8" shift="9,0"/>
    <wave enemy="crane" path="dance" count="16" layout="ring" radius="52" spin="2" mirror="true" after="1s"/>
    <wait seconds="3.5"/>
    <wave enemy="moth" path="swoop" count="9" every="8" shift="9,0" mirror="true"/>
    <wave enemy="crane" path="bow" count="7" layout="v" spacing="30" offset="-60,10" drop="power" after="1s"/>
    <wave enemy="crane" path="bow" count="9" layout="v" spacing="26" offset="-60,-24" after="1s"/>
    <wait seconds="2.5"/>

    <!-- The first boats, and a raft that shows what a crate of rockets does. -->
    <wave enemy="sampan" ground="200" path="row" count="2" layout="line" spacing="56" every="30"/>
    <wave enemy="firefly" path="curl" count="24" every="3" scatter="9,9" mirror="true" after="1.25s"/>
    <wait seconds="2"/>
    <wave enemy="rockets" ground="250" count="3" layout="line" spacing="28" offset="0,-18"/>
    <landmark sprite="harbour-raft" x="250"/>
    <wait seconds="2"/>

    <!-- Fans: stand between two ribs. Midges come in low, and lead from one kite to the other. -->
    <wave enemy="kite" path="hover"/>
    <wave enemy="firefly" path="curl" count="18" every="3" scatter="9,9" after="0.5s"/>
    <wave enemy="midge" path="skim" count="8" every="6" offset="0,-60" after="2.25s"/>
    <wait seconds="3.25"/>
    <wave enemy="kite" path="hover" mirror="true"/>
    <wave enemy="firefly" path="dance" count="18" layout="ring" radius="50" spin="-2" mirror="true" after="0.5s"/>
    <wait until="cleared" seconds="3.75"/>
    <wave enemy="crane" path="eddy" count="12" every="6" if="$stage.time &lt; 26.75 * 60"/>
    <await until="$stage.time >= 27.75 * 60"/>

    <!-- Rings: lanterns come down a stair to the left. -->
    <wave enemy="lantern" path="sink" count="3" every="30" offset="60,0" shift="-84,24"/>
    <wave enemy="firefly" path="eddy" count="18" every="3" scatter="8,10" after="0.75s"/>
    <wait seconds="1.5"/>
    <say>Rockets, all down the pier. And somebody has lit the keg.</say>
    <wave enemy="swallow" path="stoop" count="3" every="24" shift="40,16" after="0.75s" difficulty="normal+"/>
    <wait seconds="3"/>

    <!-- The firework pier rushes in whole behind a flock of cranes. Its crates follow the fuse drawn in harbour-pier.svg. -->
    <scroll speed="3.6" frames="30"/>
    <light color="#c8c0f0" strength="0.85" frames="2s"/>
    <wave enemy="crane" path="bow" count="11" layout="v" spacing="24" offset="30,100"/>
    <wave enemy="rockets" ground="58" count="5" every="0" offset="0,-152" shift="0,30"/>
    <wave enemy="rockets" ground="84" count="8" every="0" offset="0,-173" shift="30,-4.4"/>
    <wave enemy="rockets" ground="320" count="4" every="0" offset="0,-312" shift="0,30"/>
    <wave enemy="keg" ground="320" offset="0,-354"/>
    <landmark sprite="harbour-pier"/>
    <wait seconds="1.75"/>
    <scroll speed="0.2" frames="1s"/>
    <await signal="keg-blown" frames="3s"/>
    <light color="#ffc8a0" strength="1.35" frames="20"/>
    <wait seconds="2"/>
    <wave enemy="firefly" path="curl" count="18" every="3" scatter="9,9" mirror="true"/>
    <wait seconds="2"/>
    <light strength="0.8" frames="3s"/>
    <scroll speed="3" frames="1.5s"/>
    <wave enemy="crane" path="hairpin" count="10" every="5" mirror="both" after="0.5s"/>
    <wait seconds="1.75"/>

    <!-- THE NIGHT MARKET, behind the fireworks' smoke. -->
    <landmark sprite="harbour-smoke" scale="1.6" speed="2"/>
    <wave enemy="swallow" path="stoop" count="3" every="30" shift="36,10" mirror="both"/>
    <wait frames="86"/>
    <background name="lantern-harbour-canal"/>
    <light color="#ffe4d0" strength="1.1" frames="5s"/>
    <wave enemy="float" path="current" count="30" every="4" scatter="16,0" mirror="alternate"/>
    <say>They say that the market's cat pays anyone who goes up to say hello.</say>
    <wait frames="60"/>
    <scroll speed="1.2" frames="2s"/>
    <wave enemy="firefly" path="skim" count="12" every="5" scatter="6,10" after="0.75s" mirror="true"/>
    <wait seconds="2.25"/>

    <!-- The spiral, which is made to be cracked, and the cat behind it. -->
    <wave enemy="barge">
      <path frames="80" ease="out">192,-50 192,150 <hold seconds="4.5"/><move speed="0.2" to-speed="2">192,-70</move></path>
    </wave>
    <wave enemy="cat" path="prowl"/>
    <landmark sprite="harbour-bridge"/>
    <wave enemy="firefly" path="dance" count="13" layout="ring" radius="40" spin="2.4" offset="-24,20" after="1.5s" repeat="2" interval="2.5s"
          mirror="alternate"/>
    <wait seconds="5.5"/>
    <wave enemy="rain-moth" count="8" layout="ring" radius="46" spin="2">
      <path speed="2">192,-50 192,90 130,130 -80,110</path>
    </wave>
    <wave enemy="firefly" path="eddy" count="20" every="3" scatter="8,10"/>
    <wait seconds="2.5"/>

    <repeat if="$luck">
      <say expression="glad">Hello, cat. Oh, you shouldn't have!</say>
      <wave enemy="coin" path="grin" count="20" layout="ring" radius="70"/>
      <wave enemy="coin" path="grin" count="2" every="0" offset="-66,-54" shift="-2,-24" mirror="both"/>
      <wave enemy="coin" path="grin" count="2" every="0" offset="-68,-100" shift="22,16" mirror="both"/>
      <wave enemy="coin" path="grin" count="3" every="0" offset="-88,14" shift="-16,-4" mirror="both"/>
      <wave enemy="coin" path="grin" count="3" every="0" offset="-84,40" shift="-16,6" mirror="both"/>
      <wave enemy="coin" path="grin" offset="-28,-14" mirror="both" drop="big-power"/>
      <wave enemy="coin" path="grin" offset="0,16" drop="bomb"/>
      <wait until="cleared" seconds="6.5"/>
    </repeat>
    <wait until="cleared" seconds="1"/>

    <scroll speed="0.6" frames="2s"/>
    <light color="#c0b8e8" strength="0.85" frames="2s"/>
    <set name="met" to="$stage.time"/>
    <midboss name="The Lamplighter" title="Paid by the Night" sprite="lamplighter" portrait="lamplighter-portrait" size="24"
             backdrop="lantern-harbour-spell" drop="bomb point*6">
      <say>Dawn? I hope not. Have you any idea what I make in overtime?</say>
      <phase src="spells/candles.xml"/>
      <phase src="spells/lighting-up-time.xml"/>
      <say expression="cross">Now look. I'll have to go round and light them all again.</say>
      <phase src="spells/doing-the-rounds.xml"/>
    </midboss>
    <wait until="boss"/>
    <set name="lasted" to="($stage.time - $met) / 60"/>
    <light color="#ffe4d0" strength="1.2" frames="1s"/>
    <scroll speed="1.6" frames="1.5s"/>

    <!-- Whoever was quick catches the market still open, and whoever was very quick its parade as well. -->
    <repeat if="$lasted &lt; 47">
      <wave enemy="crane" path="dance" count="14" layout="ring" radius="48" spin="2" mirror="both" drop="point"/>
      <wait until="wave" seconds="3.5"/>
    </repeat>
    <repeat if="$lasted &lt; 38">
      <wave enemy="great-lantern" path="bow"/>
      <wave enemy="firefly" path="bow" count="22" layout="ring" radius="64" spin="2" drop="point"/>
      <wait until="cleared" seconds="3.5"/>
    </repeat>

    <!-- Boats come down both banks through a river of floating lanterns, under a shower. -->
    <wave enemy="float" path="current" count="44" every="4" scatter="16,0" mirror="alternate"/>
    <wave enemy="sampan" ground="136" path="row" count="3" every="60" mirror="alternate"/>
    <landmark sprite="canal-theatre" x="192"/>
    <wave enemy="rain-moth" path="ripple" count="6" every="16" after="1.5s" mirror="true" drop="power"/>
    <wait seconds="5"/>

    <!-- The swarm: every firefly in the harbour, in two eddies that cross. One crack can take dozens. -->
    <wave enemy="firefly" path="eddy" count="24" every="4" scatter="10,14" mirror="both"/>
    <wave enemy="midge" path="hairpin" count="5" every="8" after="1.5s" mirror="both"/>
    <landmark sprite="canal-teahouse"/>
    <wait seconds="4.5"/>

    <!-- The firework barge, in its wheel of lanterns. Sink it early, and cranes come to see. -->
    <wave id="fireworks" enemy="firework-barge">
      <path frames="90" ease="out">250,-70 192,140 <hold seconds="5"/><move speed="0.2" to-speed="2">150,-110</move></path>
    </wave>
    <wave enemy="firefly" path="curl" count="16" every="3" scatter="9,9" after="2s" repeat="2" interval="2.5s" mirror="alternate"/>
    <wait seconds="4.5"/>
    <wave enemy="crane" path="bow" count="13" layout="v" spacing="26" offset="0,40" drop="point" if="$fireworks.killed"/>
    <wait seconds="2.5"/>

    <!-- The canal quickens toward the sea, between crates on the towpaths, with swallows in a pincer. -->
    <scroll speed="4" frames="1.5s"/>
    <wave enemy="swallow" path="zigzag" count="pick(1, 3, 3, 4)" every="22" mirror="both"/>
    <wave enemy="rockets" ground="82" count="4" every="24" mirror="both"/>
    <wait seconds="2"/>
    <wave enemy="crane" path="ripple" count="9" every="5" offset="0,90" mirror="both"/>
    <scroll speed="1" frames="1.25s"/>
    <wait seconds="1.25"/>

    <!-- THE SEA GATE, behind the mist. -->
    <landmark sprite="harbour-smoke" scale="1.6" speed="6"/>
    <light color="#b8ccff" frames="1s"/>
    <wave enemy="firefly" path="bow" count="20" layout="ring" radius="66" spin="1.6" after="0.5s"/>
    <wait frames="86"/>
    <background name="lantern-harbour-sea"/>
    <say expression="glad">Behind me! They're letting the lanterns go. Only paper: fly right in.</say>
    <wave enemy="wish" path="rise" count="4" every="20" scatter="70,0" mirror="both" after="30"/>
    <wait frames="110"/>

    <!-- The release: up the left, up the right, and then the whole sky. Moths come down to meet it. -->
    <scroll speed="0.3" frames="1s"/>
    <light color="#ffc890" strength="1.25" frames="4s"/>
    <wave enemy="wish" path="rise" count="26" every="3" scatter="76,0"/>
    <wave enemy="wish" path="rise" count="26" every="3" scatter="76,0" mirror="true" after="1.25s"/>
    <wave enemy="wish" path="rise" count="44" every="4" offset="12,0" scatter="88,0" mirror="both" after="2.5s"/>
    <wave enemy="moth" path="loop" count="6" every="12" after="2.5s"/>
    <wave enemy="rain-moth" path="ripple" count="5" every="20" after="4.5s" mirror="true" drop="power"/>
    <wave enemy="moth" path="swoop" count="7" every="9" shift="9,0" after="6s" difficulty="hard+"/>
    <wait seconds="9"/>

    <!-- The last to be let go is a wreath of the bad-tempered kind. It draws the ship left, out of the flagship's way. -->
    <wave enemy="deck-lantern" path="dance" count="3" layout="ring" radius="22" spin="1.5" offset="10,-40" drop="power"/>
    <wave enemy="wish" path="dance" count="14" layout="ring" radius="52" spin="-1.5" offset="10,-40"/>
    <wave enemy="crane" path="loop" count="14" every="6" after="2s"/>
    <wait seconds="4.5"/>

    <!-- The flagship. Its escort passes low, under its wings. -->
    <scroll speed="1.8" frames="2s"/>
    <light color="#d8d0ff" frames="3s"/>
    <shake strength="2" frames="90"/>
    <wave enemy="firefly" path="curl" count="14" every="3" scatter="9,9" after="3s" repeat="3" interval="3s" mirror="alternate"/>
    <wave id="flagship" enemy="flagship">
      <path frames="130" ease="out">192,-110 192,124 <hold seconds="13"/><move speed="0.2" to-speed="2">192,-160</move></path>
    </wave>
    <wait until="wave" seconds="17"/>
    <cancel if="$flagship.killed"/>

    <!-- The lighthouse, and every moth in the harbour dancing round its lamp. One of them is rather large. -->
    <scroll speed="3" frames="30"/>
    <wave enemy="crane" path="hairpin" count="9" every="5" mirror="both"/>
    <landmark sprite="harbour-light" x="270" scale="1.4"/>
    <wait frames="100"/>
    <scroll speed="0.2" frames="70"/>
    <light color="#ffe0c0" strength="1.15" frames="2s"/>
    <wave enemy="moth" path="dance" count="6" layout="ring" radius="28" spin="3" offset="30,-4" mirror="true"/>
    <wave enemy="midge" path="dance" count="12" layout="ring" radius="54" spin="-2" offset="30,-4" mirror="true"/>
    <wave enemy="firefly" path="dance" count="24" layout="ring" radius="80" spin="1.3" offset="30,-4" mirror="true"/>
    <wait until="cleared" seconds="6"/>
    <wait seconds="0.5"/>
    <scroll speed="0.45" frames="4s"/>
    <light frames="4s"/>

    <boss name="The Moth Queen" title="Sovereign of Small Flames" sprite="moth-queen" portrait="moth-queen-portrait" size="32" music="boss1"
          backdrop="lantern-harbour-spell" drop="power*3 point*12">
      <say expression="glad">Ten thousand lanterns, and none put out. Isn't it a perfect night?</say>
      <say who="ship" expression="cross">It was. It's now a quarter past six, and I've come to wind the dawn.</say>
      <say expression="cross">And have every lamp I love go pale? Come closer, little spark.</say>
      <say who="ship">I've seen how that ends. Usually for the moth.</say>
      <phase src="spells/wingbeats.xml"/>
      <phase src="spells/incense-coil.xml"/>
      <phase src="spells/come-closer.xml"/>
      <phase src="spells/chandelier.xml"/>
      <phase src="spells/larger-than-life.xml"/>
      <phase src="spells/moths-to-the-flame.xml"/>
      <say>Singed! Oh, very well. Follow the Glass River up. This sun of yours... is it bright?</say>
      <say who="ship" expression="glad">Your Majesty, you are going to love it.</say>
    </boss>
    <wait until="boss"/>
  </timeline>
</stage>
