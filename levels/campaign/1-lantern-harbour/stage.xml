<?xml version="1.0" encoding="UTF-8"?>
<!-- The first half teaches aimed fire, rings, fans and spirals, one at a time. The second mixes them.
     Every pattern in this stage is BulletML. -->
<stage name="Lantern Harbour" subtitle="Six o'clock, and every lamp still lit" author="Starlash"
       background="lantern-harbour" music="stage1" weather="weather-harbour" power="0">
  <include src="enemies.xml"/>

  <timeline>
    <wait seconds="2"/>

    <!-- Midges, down the left and then the right: the nearer the kill, the more it is worth. -->
    <wave enemy="midge" path="hairpin" count="12" every="6"/>
    <wait until="wave" seconds="2.5"/>
    <wave enemy="midge" path="hairpin" count="12" every="6" mirror="true"/>
    <wait until="wave" seconds="2.5"/>

    <!-- Aimed fire: keep moving, a little at a time. -->
    <wave enemy="moth" path="swoop" count="10" every="9" shift="9,0" mirror="true"/>
    <wait until="wave" seconds="3.5"/>
    <wave enemy="moth" path="swoop" count="10" every="9" shift="9,0"/>
    <wait until="wave" seconds="3.5"/>
    <wave enemy="moth" count="7" layout="v" spacing="34" drop="power">
      <path frames="50" ease="out">192,-20 192,140 <hold frames="50"/><move speed="0.5" to-speed="3">192,-40</move></path>
    </wave>
    <wait until="wave" seconds="4"/>
    <wait seconds="1"/>

    <!-- Rings: one lantern in its cloud of midges, and then a string of them. -->
    <wave enemy="great-lantern" path="sink"/>
    <wave enemy="midge" path="sink" count="14" layout="ring" radius="52" spin="3"/>
    <wait until="cleared" seconds="4"/>
    <wave enemy="lantern" path="sink" count="4" layout="line" spacing="84" every="24"/>
    <wave enemy="midge" path="skim" count="12" every="6" after="1.5s" mirror="true"/>
    <wait until="cleared" seconds="5"/>

    <!-- Fans: stand between two ribs. The midges come in low, and lead from one kite to the other. -->
    <wave enemy="kite" path="hover" after="0.5s"/>
    <wave enemy="midge" path="skim" count="12" every="6" after="2.5s"/>
    <wait seconds="4"/>
    <wave enemy="kite" path="hover" mirror="true"/>
    <wave enemy="midge" path="hairpin" count="10" every="6" after="2s" mirror="true"/>
    <wait seconds="3.5"/>

    <!-- Swallows pull up, take aim, and dive. -->
    <wave enemy="swallow" path="stoop" count="4" every="30" shift="30,10" mirror="both"/>
    <wait until="wave" seconds="4"/>

    <!-- The spiral, which is made to be cracked. -->
    <wave enemy="barge">
      <path frames="80" ease="out">192,-50 192,120 <hold seconds="5.5"/><move speed="0.2" to-speed="2">192,-70</move></path>
    </wave>
    <wave enemy="midge" path="hairpin" count="6" every="7" after="2.5s" mirror="both"/>
    <wait until="cleared" seconds="9"/>

    <!-- A dance of moths, to gather what the barge let fall. -->
    <wave enemy="rain-moth" count="8" layout="ring" radius="46" spin="2">
      <path speed="2">192,-30 192,90 130,130 -80,110</path>
    </wave>
    <wave enemy="midge" path="eddy" count="16" every="5" after="0.5s"/>
    <wait until="cleared" seconds="4.5"/>

    <midboss name="The Lamplighter" title="Paid by the Night" sprite="lamplighter" size="24"
             backdrop="lantern-harbour-spell" drop="bomb point*6">
      <say>Dawn? I hope not. Have you any idea what I make in overtime?</say>
      <phase src="spells/candles.xml"/>
      <phase src="spells/lighting-up-time.xml"/>
    </midboss>
    <wait until="boss"/>

    <!-- A shower, by the clock. -->
    <wave enemy="rain-moth" path="ripple" count="7" every="16" repeat="2" interval="2.5s" mirror="alternate" drop="power"/>
    <wait until="wave" seconds="5"/>

    <!-- The swarm: every midge in the harbour, in two eddies that cross. One crack can take dozens. -->
    <wave enemy="midge" path="eddy" count="26" every="5" scatter="10,14" mirror="both"/>
    <wait until="wave" seconds="5"/>
    <wait seconds="0.75"/>

    <!-- Lanterns come down a stair, and moths loop between their rings. -->
    <wave enemy="lantern" path="sink" count="5" every="36" offset="-140,0" shift="70,0" drop="point*2"/>
    <wave enemy="moth" path="loop" count="9" every="11" after="1.5s" mirror="true" difficulty="normal+"/>
    <wave enemy="midge" path="skim" count="12" every="6" after="3s" mirror="true"/>
    <wait until="cleared" seconds="6.5"/>

    <!-- Crossed fans, and from Hard on, swallows down the middle. -->
    <wave enemy="kite" path="hover" after="1s"/>
    <wave enemy="kite" path="hover" after="2s" mirror="true" difficulty="normal+"/>
    <wave enemy="swallow" path="stoop" count="4" every="30" offset="100,0" after="2.5s" mirror="alternate" difficulty="hard+"/>
    <wave enemy="midge" path="skim" count="8" every="6" after="2.5s" repeat="2" interval="1.75s" mirror="alternate"/>
    <wait seconds="6"/>

    <!-- A pincer that zigzags down from both corners. -->
    <wave enemy="swallow" count="5" every="18" mirror="both">
      <path speed="2.8" shape="straight">-20,24 160,54 50,96 170,136 -30,170</path>
    </wave>
    <wait until="wave" seconds="4"/>

    <!-- The firework barge, in its wheel of lanterns. -->
    <wave enemy="firework-barge">
      <path frames="90" ease="out">250,-70 192,130 <hold seconds="6"/><move speed="0.2" to-speed="2">150,-110</move></path>
    </wave>
    <wait until="cleared" seconds="10"/>

    <!-- The festival: a wreath of lanterns round a great one. -->
    <wave enemy="lantern" path="sink" count="6" layout="ring" radius="70" spin="0.8" offset="0,10" drop="point*2"/>
    <wave enemy="great-lantern" path="sink" offset="0,10"/>
    <wave enemy="midge" path="sink" count="20" layout="ring" radius="104" spin="-1.6" offset="0,10"/>
    <wait until="cleared" seconds="7"/>
    <wait seconds="1.5"/>

    <boss name="The Moth Queen" title="Sovereign of Small Flames" sprite="moth-queen" size="32" music="boss1"
          backdrop="lantern-harbour-spell" drop="power*3 point*12">
      <say>Ten thousand lanterns, and none put out. Isn't it a perfect night?</say>
      <say who="ship">It was. It's now a quarter past six, and I've come to wind the dawn.</say>
      <say>And have every lamp I love go pale? Come closer, little spark.</say>
      <say who="ship">I've seen how that ends. Usually for the moth.</say>
      <phase src="spells/wingbeats.xml"/>
      <phase src="spells/incense-coil.xml"/>
      <phase src="spells/chandelier.xml"/>
      <phase src="spells/larger-than-life.xml"/>
      <phase src="spells/moths-to-the-flame.xml"/>
      <say>Singed! Oh, very well. Follow the Glass River up. This sun of yours... is it bright?</say>
      <say who="ship">Your Majesty, you are going to love it.</say>
    </boss>
    <wait until="boss"/>
  </timeline>
</stage>
