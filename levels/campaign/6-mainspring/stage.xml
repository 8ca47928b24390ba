<?xml version="1.0" encoding="UTF-8"?>
<!-- Inside the works, where fire comes from behind. The furnace teaches the red chevrons that warn of it, the gear shaft
     makes a chase of it, and the spring's heart sets it against fire from the front. -->
<stage name="The Mainspring" subtitle="All the morning in the world, wound down" author="Starlash"
       background="mainspring-furnace" music="stage6" weather="weather-mainspring" power="100">
  <include src="enemies.xml"/>
  <include src="steam-hammer.xml"/>
  <include src="backdraught.xml"/>
  <include src="gear-walls.xml"/>
  <var name="cockerel_woke" value="0"/>

  <timeline>
    <!-- THE FURNACE -->
    <landmark sprite="mainspring-firebox"/>
    <wait seconds="1.5"/>

    <!-- Keys fly in along the coils of a spring, from each side and then from both. The last of each file shoots. -->
    <wave enemy="key" path="coil" count="13" every="7"/>
    <wave enemy="winder" path="coil" count="2" every="12" after="92"/>
    <wait seconds="1.8"/>
    <wave enemy="key" path="coil" count="13" every="7" mirror="true"/>
    <wave enemy="winder" path="coil" count="2" every="12" after="92" mirror="true"/>
    <wait seconds="1.8"/>
    <wave enemy="key" path="plunge" count="12" every="8" mirror="both"/>
    <wave enemy="winder" path="swing" mirror="both" after="30"/>
    <wait seconds="2.6"/>

    <!-- The lesson: chevrons, and then a fountain of cinders from behind. It comes up the edges, where nobody is yet. -->
    <wave enemy="cinder" path="fountain" count="13" every="8" scatter="8,0"/>
    <wait seconds="1.8"/>
    <wave enemy="cinder" path="fountain" count="13" every="8" scatter="8,0" mirror="true"/>
    <wait seconds="1.6"/>
    <!-- Now it comes nearer the middle, and shoots. -->
    <wave enemy="climber" path="climb" count="pick(1, 2, 3, 3)" every="22" shift="24,0" mirror="both"/>
    <wave enemy="key" count="11" layout="v" spacing="30" path="overtaken" after="1s"/>
    <wait seconds="2.5"/>

    <!-- Crucibles stand on the deck, and coal trains cross between them to draw the whip away. -->
    <wave enemy="crucible" ground="44" mirror="both"/>
    <wait seconds="0.8"/>
    <landmark sprite="mainspring-railway"/>
    <wave enemy="coal-tub" ground="-20" path="rails" count="12" every="0" shift="-30,0"/>
    <wave enemy="coal-tub" ground="-20" path="rails" count="12" every="0" shift="-30,0" offset="-60,-36" mirror="true"/>
    <wait seconds="2"/>
    <wave enemy="crucible" ground="192" count="3" every="50"/>
    <wave enemy="key" path="scoop" count="13" every="9"/>
    <wait seconds="2.4"/>
    <wave enemy="crucible" ground="44" count="2" every="70" mirror="both"/>
    <wave enemy="key" path="scoop" count="13" every="9" mirror="true"/>
    <wait seconds="2.6"/>
    <wave enemy="cinder" path="fountain" count="10" every="8" scatter="8,0" mirror="both"/>
    <wait seconds="2.4"/>

    <!-- A governor with a ring of keys on the left, and another on the right, while a ladder is laid from both pillars. -->
    <landmark sprite="mainspring-ladle" x="300"/>
    <wave enemy="governor" path="station"/>
    <wave enemy="key" path="station" count="14" layout="ring" radius="54" spin="2"/>
    <wait seconds="3"/>
    <wave enemy="governor" path="station" mirror="true"/>
    <wave enemy="key" path="station" count="14" layout="ring" radius="54" spin="2" mirror="true"/>
    <wave enemy="rung-layer" path="pillar" mirror="both" count="pick(1, 1, 1, 2)" every="100" after="1s" difficulty="normal+"/>
    <wait seconds="3"/>
    <wave enemy="key" path="swing" count="13" every="8" mirror="both"/>
    <wait seconds="3"/>

    <!-- Two curtains of keys are drawn across each other, and an unwinder hides in the fold of each. -->
    <wave enemy="key" count="7" layout="line" spacing="26" repeat="3" interval="22" mirror="both">
      <path speed="2.2">-70,-20 120,110 260,170 490,210</path>
    </wave>
    <wave enemy="unwinder" path="swing" mirror="both" offset="0,-30" after="30"/>
    <wait seconds="4.2"/>

    <!-- The furnace: front and back at once, with cinders pouring round it. -->
    <wave enemy="furnace" path="stoke"/>
    <wave enemy="cinder" path="fountain" count="11" every="8" scatter="8,0" repeat="2" interval="2s" mirror="alternate" after="1s"/>
    <wait seconds="4"/>
    <landmark sprite="mainspring-anvil"/>
    <wait until="cleared" seconds="5"/>

    <!-- The steam hammer, over its anvil. Cinders keep coming for as long as it stands. -->
    <scroll speed="0.1" frames="5s"/>
    <light color="#ffc8a0" strength="1.25" frames="2s"/>
    <wave enemy="steam-hammer"><path frames="100" ease="out">192,-110 192,72 <hold/></path></wave>
    <wait seconds="3"/>
    <repeat times="6">
      <wave enemy="cinder" path="fountain" count="6" every="8" scatter="8,0" if="not $hammer_down" difficulty="easy normal"/>
      <wave enemy="cinder" path="fountain" count="6" every="8" scatter="8,0" mirror="both" if="not $hammer_down" difficulty="hard+"/>
      <await until="$hammer_down" seconds="3"/>
    </repeat>
    <scroll speed="1.6" frames="2s"/>
    <light frames="2s"/>
    <landmark sprite="mainspring-roost"/>
    <!-- The keys that it was forging scatter, with points to gather. -->
    <wave enemy="key" count="13" layout="v" spacing="28" drop="point" repeat="2" interval="50">
      <path frames="50" ease="out">192,-20 192,190 <hold frames="40"/><move speed="0.5" to-speed="4">192,-40</move></path>
    </wave>
    <wait until="cleared" seconds="3.5"/>

    <scroll speed="0.25" frames="2s"/>
    <set name="cockerel_woke" to="$stage.time"/>
    <midboss name="The Cockerel" title="Who Has Not Been Told" sprite="cockerel" portrait="cockerel-portrait" size="24"
             backdrop="mainspring-spell" drop="bomb point*10">
      <say expression="cross">No dawn, no crowing. My first lie-in, and you shan't spoil it.</say>
      <phase src="spells/tail-feathers.xml"/>
      <phase src="spells/a-change-in-the-wind.xml"/>
      <phase src="spells/counting-chickens.xml"/>
    </midboss>
    <wait until="boss"/>

    <!-- A quick win brings out the rest of the henhouse. -->
    <repeat if="$stage.time - $cockerel_woke &lt; 38 * 60">
      <wave enemy="chick" path="scoop" count="10" every="9" mirror="both" drop="point"/>
      <wave enemy="chick" path="coil" count="11" every="7" mirror="both" drop="point" after="1.6s"/>
      <wave enemy="governor" path="station" offset="96,0" after="1s"/>
      <wait until="cleared" seconds="6"/>
    </repeat>

    <!-- THE GEAR SHAFT. The boilers let go, and the ship is blown up it with a cloud of steam and cinders. -->
    <shake strength="6" frames="100"/>
    <scroll speed="13" frames="2.5s"/>
    <light color="#ffe0c0" strength="1.4" frames="1s"/>
    <wave enemy="wingnut" path="overtaken" count="11" layout="v" spacing="32" repeat="4" interval="55" offset="-40,0" mirror="alternate"/>
    <wave enemy="cinder" path="pillar" count="12" every="12" offset="4,0" scatter="8,0" mirror="both"/>
    <wait seconds="0.8"/>
    <repeat times="3">
      <landmark sprite="mainspring-steam" x="90" scale="2" speed="0.9"/>
      <wait frames="10"/>
      <landmark sprite="mainspring-steam" x="300" scale="2"/>
      <wait frames="10"/>
      <background name="mainspring-shaft"/>
    </repeat>
    <light frames="2s"/>
    <wait seconds="2.4"/>

    <!-- Two wheels of ratchets roll in and mesh, and wingnuts spin off them. -->
    <wave enemy="ratchet" count="6" layout="ring" radius="46" spin="2" mirror="both">
      <path frames="70" ease="out">-60,70 138,110 <hold seconds="2.5"/><move speed="0.4" to-speed="3">138,-80</move></path>
    </wave>
    <wave enemy="wingnut" path="plunge" count="10" every="8" mirror="both" after="2s"/>
    <wait seconds="4"/>
    <!-- At this speed the ship overtakes the governors. One that is still whole when it has been passed shoots from behind. -->
    <landmark sprite="mainspring-fusee" x="290" speed="0.2"/>
    <wave enemy="straggler" path="overtaken" offset="-136,0" count="4" every="1.3s" mirror="alternate"/>
    <wave enemy="wingnut" path="overtaken" count="8" layout="ring" radius="36" spin="3" offset="-136,0" repeat="4" interval="1.3s" mirror="alternate"/>
    <wait seconds="7"/>
    <say expression="startled">Did anybody shut the furnace door?</say>
    <!-- Everything that can is getting out of the way. -->
    <wave enemy="cinder" path="pillar" count="12" every="9" offset="14,0" scatter="18,0" mirror="both"/>
    <wait seconds="3"/>

    <!-- The pursuit. Each pounce drives the ship further up, into what is coming down. -->
    <scroll speed="18" frames="3s"/>
    <light color="#ffb890" strength="1.3" frames="3s"/>
    <wave enemy="backdraught" path="on-its-heels" params="1"/>
    <wave enemy="wingnut" path="swing" count="12" every="8" repeat="2" interval="1.8s" mirror="alternate"/>
    <wait seconds="4"/>
    <wave enemy="winder" path="swing" count="3" every="24" offset="0,-50" drop="none"/>
    <wave enemy="cinder" path="fountain" count="12" every="8" scatter="8,0" repeat="2" interval="2s" mirror="alternate" difficulty="normal+"/>
    <wave enemy="wingnut" path="swing" count="12" every="8" repeat="2" interval="2s" mirror="alternate" difficulty="easy"/>
    <say>It has a lark in that cage. Only a fool would fly close enough to lift the latch.</say>
    <wait seconds="4.6"/>
    <wave enemy="governor" path="station" offset="96,-40" drop="none"/>
    <wave enemy="wingnut" path="station" count="16" layout="ring" radius="50" spin="-2.4" offset="96,-40"/>
    <wave enemy="cinder" path="fountain" count="8" every="8" scatter="8,0" mirror="both" after="2s" difficulty="hard+"/>
    <wait seconds="4.4"/>
    <wave enemy="wingnut" path="coil" count="13" every="7" offset="0,-20" mirror="both"/>
    <wave enemy="winder" path="swing" count="2" every="24" offset="0,-70" mirror="both" after="1.5s" drop="none"/>
    <wait seconds="4.4"/>

    <!-- It falls behind, because the shaft is closing. Four walls, each with a guard that marks its gap. -->
    <scroll speed="9" frames="3s"/>
    <light color="#d0e0ff" frames="3s"/>
    <landmark sprite="mainspring-escapement" x="110" speed="0.2"/>
    <repeat times="4">
      <set name="gap" to="192 + 110 * sin(137.5 * $walls)"/>
      <set name="walls" to="$walls + 1"/>
      <wave enemy="jaw" path="closing" offset="$gap,0"/>
      <wave enemy="jaw" path="closing" offset="384 - $gap,0" mirror="true"/>
      <wave enemy="linchpin" path="pinned" offset="$gap,0"/>
      <wave enemy="sentry" path="over-the-gap" offset="$gap,0" after="1.5s"/>
      <wave enemy="wingnut" path="over-the-gap" count="10" layout="ring" radius="38" spin="3" offset="$gap,0" after="1.5s"/>
      <wave enemy="key" path="over-the-gap" count="12" layout="ring" radius="62" spin="-2" offset="$gap,-10" after="1.7s" difficulty="hard+"/>
      <wait seconds="pick(4.7, 4.6, 4.2, 3.9)"/>
    </repeat>

    <!-- Three more, closer together, and now the fire has caught up. -->
    <scroll speed="22" frames="4s"/>
    <light color="#ffa880" strength="1.4" frames="3s"/>
    <wave enemy="backdraught" path="on-its-heels" params="0"/>
    <repeat times="3">
      <set name="gap" to="192 + 110 * sin(137.5 * $walls)"/>
      <set name="walls" to="$walls + 1"/>
      <wave enemy="jaw" path="closing" offset="$gap,0"/>
      <wave enemy="jaw" path="closing" offset="384 - $gap,0" mirror="true"/>
      <wave enemy="linchpin" path="pinned" offset="$gap,0"/>
      <wave enemy="sentry" path="over-the-gap" offset="$gap,0" after="1.5s"/>
      <wave enemy="wingnut" path="over-the-gap" count="7" layout="v" spacing="26" offset="$gap,30" after="1.5s"/>
      <wait seconds="pick(4.7, 4.5, 4, 3.5)"/>
    </repeat>
    <wait seconds="0.6"/>

    <!-- THE SPRING'S HEART. The last wall shuts the fire out, and the light with it. Hairsprings show the way in the dark. -->
    <landmark sprite="mainspring-bulkhead"/>
    <light strength="0.1" frames="30"/>
    <scroll speed="0.9" frames="2s"/>
    <wait frames="30"/>
    <shake strength="7" frames="30"/>
    <background name="mainspring-heart"/>
    <wave enemy="hairspring" path="hairspring" count="15" every="9" drop="point"/>
    <weather name="none"/>
    <wait frames="30"/>
    <light frames="3s"/>
    <wait seconds="1"/>
    <cancel/>

    <!-- The secret's reward: the lark brings its family, and an egg. -->
    <repeat if="$lark_is_free">
      <wave enemy="lark" path="hairspring" count="16" every="8" scatter="14,14" mirror="both"/>
      <wave enemy="nest-egg" path="station" offset="96,40" after="1s"/>
      <say expression="glad">For me? You shouldn't have. No, leave it, I'll take it.</say>
    </repeat>
    <wait seconds="1.4"/>
    <wave enemy="hairspring" path="hairspring" count="15" every="9" mirror="true"/>

    <!-- A bridge of jewels, under keys that drop in a row like the pins of a musical box, and unwind. -->
    <landmark sprite="mainspring-train-bridge"/>
    <wave enemy="jewel" ground="192" count="5" layout="line" spacing="76" offset="0,-30"/>
    <wait seconds="3"/>
    <wave enemy="unwinder" count="6" every="18" shift="56,0">
      <path frames="40" ease="out">52,-20 52,60 <hold seconds="2"/><move speed="0.5" to-speed="3">52,-40</move></path>
    </wave>
    <wave enemy="hairspring" path="scoop" count="9" every="9" mirror="both" after="1.5s"/>
    <wait seconds="5"/>

    <!-- The teeth of a comb rise through the whole field, under a governor. -->
    <wave enemy="cinder" path="updraught" count="pick(2, 3, 4, 4)" layout="line" spacing="pick(240, 140, 96, 96)" offset="-20,0" repeat="6" interval="14"/>
    <wave enemy="climber" path="updraught" count="pick(2, 2, 4, 4)" layout="line" spacing="pick(240, 200, 96, 96)" offset="24,0" after="2.4s" difficulty="normal+"/>
    <wave enemy="governor" path="station" offset="96,-10" after="1s"/>
    <wave enemy="hairspring" path="station" count="16" layout="ring" radius="58" spin="2" offset="96,-10" after="1s"/>
    <wait seconds="5"/>

    <!-- The balance, jewelled all round. Tick, tock: ratchets step down both sides of it. -->
    <landmark sprite="mainspring-balance"/>
    <wave enemy="jewel" ground="192" count="6" layout="ring" radius="84" offset="0,-90"/>
    <wave enemy="hairspring" path="plunge" count="11" every="9" mirror="both"/>
    <wait seconds="2"/>
    <wave enemy="ratchet" count="3" every="36" mirror="both">
      <path speed="2.4" shape="straight">30,-20 30,50 <hold frames="16"/><move>100,50</move><hold frames="16"/><move>100,120</move>
        <hold frames="16"/><move>170,120</move><hold frames="16"/><move>170,-30</move></path>
    </wave>
    <wave enemy="cinder" path="fountain" count="11" every="8" scatter="8,0" repeat="2" interval="2s" mirror="alternate" after="1s"/>
    <wait seconds="5.5"/>

    <!-- The spring lets go of every hairspring that it has, in one double coil. -->
    <scroll speed="1.5" frames="2s"/>
    <wave enemy="hairspring" path="hairspring" count="20" every="9" mirror="both"/>
    <wave enemy="unwinder" path="swing" count="2" every="40" offset="0,-50" mirror="both" after="1s"/>
    <wait seconds="4.5"/>

    <!-- And then the spring's own heart: ring within ring, each turning against the next. One crack can take it all. -->
    <wave enemy="governor" path="sinking"/>
    <wave enemy="hairspring" path="sinking" count="9" layout="ring" radius="42" spin="2"/>
    <wave enemy="key" path="sinking" count="15" layout="ring" radius="70" spin="-1.3"/>
    <wave enemy="hairspring" path="sinking" count="21" layout="ring" radius="98" spin="0.9"/>
    <wave enemy="spark" path="sinking" count="pick(3, 5, 6, 9)" layout="ring" radius="126" spin="-0.7" drop="point*2"/>
    <wait until="cleared" seconds="7.5"/>

    <!-- The keeper of the last door, which comes to rest behind the Engine. -->
    <landmark sprite="mainspring-keyhole" speed="0.7"/>
    <scroll speed="0.6" frames="3s"/>
    <wave enemy="great-furnace" path="stoke" offset="0,16"/>
    <wave enemy="hairspring" path="scoop" count="8" every="9" repeat="3" interval="2s" mirror="alternate" after="1s"/>
    <wave enemy="rung-layer" path="pillar" mirror="both" after="3s" difficulty="hard+"/>
    <wait until="cleared" seconds="12"/>
    <scroll speed="0.3" frames="2s"/>
    <light color="#ffe8c8" strength="1.15" frames="3s"/>
    <wait seconds="0.5"/>

    <boss name="The Dawn Engine" title="Who Has Never Seen a Morning" sprite="dawn-engine" portrait="dawn-engine-portrait" size="36"
          music="boss6" backdrop="mainspring-spell" score="1000000" drop="point*24" fate="spared">
      <say>Two million mornings I have made, and each went out by the door behind me. Nobody came up to say how they looked.</say>
      <say who="ship" expression="glad">So you stopped, to see if anyone would. Well, here I am. They were lovely.</say>
      <say expression="cross">Were they? Then you will not mind working for one. I am very stiff, and I kick.</say>
      <say who="ship">So does everyone, at this hour. Hold still while I find the key.</say>
      <phase src="spells/engine-turning.xml"/>
      <phase src="spells/one-tooth-at-a-time.xml"/>
      <phase src="spells/counterweights.xml"/>
      <phase src="spells/the-long-and-the-short.xml"/>
      <phase src="spells/wheels-within-wheels.xml"/>
      <phase src="spells/two-million-mornings.xml"/>
      <phase src="spells/overwound.xml"/>
      <shake strength="6" frames="40"/>
      <music name="dawn1"/>
      <say>Three turns of the key are left. Nobody has ever stood this close for them.</say>
      <phase src="spells/the-small-hours.xml"/>
      <music name="dawn2"/>
      <phase src="spells/the-stars-go-out.xml"/>
      <music name="dawn3"/>
      <phase src="spells/daybreak.xml"/>
      <say>There. It is going out by the door again. Is it a good one?</say>
      <say who="ship" expression="glad">Turn round, old thing. I'll hold the key. This one is yours.</say>
      <say expression="glad">Oh. Oh, I am rather good.</say>
    </boss>

    <!-- THE MORNING. It is set behind the last movement's backdrop, so it is there however that ends, and its music outlasts the Engine. -->
    <await signal="daybreak"/>
    <background name="mainspring-sunrise"/>
    <music name="dawn3"/>
    <light/>
    <scroll speed="1"/>
    <wait until="boss"/>
  </timeline>
</stage>
