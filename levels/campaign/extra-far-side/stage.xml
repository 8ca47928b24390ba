<?xml version="1.0" encoding="UTF-8"?>
<!-- The extra stage. The morning after, the pilot follows the Mainspring's key to the night's lost-property office:
     over the Sea of Dust, through the Sorting Yards, and into the Vault. -->
<stage name="The Far Side" subtitle="Everything turns up in the end" author="Starlash"
       background="far-side-dust" music="stage7" power="100" scroll="1.2">
  <include src="strays.xml"/>
  <include src="paths.xml"/>
  <include src="wool.xml"/>
  <include src="carousel.xml"/>
  <include src="night-mail.xml"/>
  <include src="drawers.xml"/>

  <speaker id="porter" name="The Moon Porter" portrait="porter-portrait"/>
  <var name="porter_came" value="0"/>

  <timeline>
    <!-- THE SEA OF DUST. Socks come over the horizon in shoals, with never a pair among them. -->
    <light color="#ffe0d0" strength="1.25"/>
    <light color="#ffffff" frames="14s"/>
    <landmark sprite="far-signpost" x="290"/>
    <wait seconds="1.5"/>
    <wave enemy="sock" path="washing-line" count="12" every="12"/>
    <wave enemy="red-sock" path="washing-line" count="9" every="16" mirror="true" offset="0,-30" after="1s"/>
    <wait seconds="2.5"/>
    <say>One morning, delivered. One key, missing. And a black and white feather in the keyhole.</say>
    <wave enemy="sock" path="heel" count="12" every="12" mirror="true"/>
    <wave enemy="red-sock" path="heel" count="9" every="16" after="1.6s"/>
    <wait seconds="3.5"/>

    <!-- A warren of dust bunnies round a spyglass, to the left and then to the right. -->
    <wave enemy="bunny" ground="110" count="9" layout="ring" radius="52"/>
    <wave enemy="spyglass" ground="110" after="40"/>
    <wave enemy="sock" path="undertow" count="10" every="15" mirror="true"/>
    <wait seconds="3"/>
    <landmark sprite="far-boot" x="84"/>
    <wave enemy="bunny" ground="280" count="9" layout="ring" radius="52"/>
    <wave enemy="spyglass" ground="280" after="40"/>
    <wave enemy="sock" path="undertow" count="10" every="15"/>
    <wait seconds="3.5"/>

    <!-- Umbrellas come down, and socks pass under the rain. -->
    <wave enemy="brolly" path="parachute" count="3" every="100" shift="24,0" mirror="alternate"/>
    <wave enemy="sock" path="low-line" count="10" every="16" repeat="2" interval="3s" mirror="alternate" after="30"/>
    <wave enemy="green-sock" path="darn" count="8" every="16" mirror="true" after="3s"/>
    <wait seconds="7"/>

    <!-- Bunnies bolt from behind, up one side and then the other, into a line of spyglasses. -->
    <landmark sprite="far-spectacles" x="230"/>
    <wave enemy="hopper" path="hop" count="pick(4, 6, 7, 8)" every="14" shift="16,0" repeat="2" interval="2.6s" mirror="alternate"/>
    <wave enemy="spyglass" ground="192" count="3" layout="v" spacing="120" after="1s"/>
    <wave enemy="red-sock" path="glide" count="8" every="14" repeat="2" interval="2.6s" mirror="alternate"/>
    <wait seconds="6"/>

    <!-- Last night's losses arrive from the world below, and come down all over the dust. -->
    <wave enemy="delivery" count="5" every="24" shift="68,14" repeat="3" interval="2.4s" mirror="alternate">
      <path frames="40" ease="in">110,-90 56,110 <hold/></path>
    </wave>
    <wave enemy="bunny" ground="192" count="8" layout="line" spacing="44" repeat="2" interval="3s"/>
    <wave enemy="sock" path="heel" count="9" every="14" repeat="2" interval="3.4s" mirror="alternate" after="1s"/>
    <wait seconds="8"/>

    <!-- A whole load of washing tumbles in, one drum inside another, and spins itself dry. -->
    <wave enemy="wet-sock" path="drum" count="7" layout="ring" radius="38" spin="3.4"/>
    <wave enemy="sock" path="drum" count="14" layout="ring" radius="72" spin="-2"/>
    <wave enemy="sock" path="drum" count="21" layout="ring" radius="106" spin="1.2"/>
    <wave enemy="green-sock" path="downpour" count="5" every="30" mirror="both" after="2s"/>
    <wait seconds="4"/>
    <wait until="cleared" seconds="2.5"/>

    <!-- The ball of wool, with everything that was knitted from it in pursuit. -->
    <scroll speed="0.7" frames="2s"/>
    <light color="#e0d0ff" frames="3s"/>
    <landmark sprite="far-basket" x="110"/>
    <say expression="startled">So that is where the other end of my scarf went.</say>
    <wave enemy="wool" path="bound"/>
    <wave enemy="sock" path="bound" count="16" every="14" after="30"/>
    <wave enemy="sock" path="undertow" count="10" every="14" repeat="3" interval="3s" mirror="alternate" after="4s"/>
    <wait seconds="12"/>
    <wait until="cleared" seconds="5"/>

    <!-- A run for the yards, through a downpour of socks that leaves the middle to the umbrellas. -->
    <scroll speed="4" frames="2s"/>
    <light color="#ffffff" frames="2s"/>
    <wave enemy="sock" path="downpour" count="18" every="14" shift="5,0" mirror="both"/>
    <wave enemy="brolly" path="parachute" offset="102,0"/>
    <wave enemy="red-sock" path="washing-line" count="9" every="16" after="2s"/>
    <wait seconds="4"/>
    <landmark sprite="far-shed-roof" scale="1.25"/>
    <wave enemy="letter" path="loop" count="12" every="12" mirror="both"/>
    <wait frames="113"/>
    <background name="far-side-yards"/>
    <wave enemy="final-demand" path="washing-line" count="8" every="16"/>
    <wait frames="110"/>
    <scroll speed="1" frames="1s"/>
    <wait frames="30"/>

    <!-- THE SORTING YARDS. Parcels ride all three belts, and the red ones tick. -->
    <wave enemy="parcel" ground="72" path="outer-belt" count="20" every="24"/>
    <wave enemy="parcel" ground="312" path="outer-belt" count="20" every="24" after="12"/>
    <wave enemy="parcel" path="middle-belt" count="14" every="32"/>
    <wave enemy="ticking-parcel" ground="72" path="outer-belt" count="4" every="120" after="36"/>
    <wave enemy="ticking-parcel" ground="312" path="outer-belt" count="4" every="120" after="96"/>
    <wait seconds="3"/>
    <wave enemy="stamp" ground="132" count="2" every="200"/>
    <wave enemy="stamp" ground="252" count="2" every="200" after="100"/>
    <wait seconds="4"/>

    <!-- The post is sorted left and right, over the stamps. -->
    <wave enemy="final-demand" path="glide" count="8" every="16" repeat="2" interval="2.2s" mirror="alternate"/>
    <wave enemy="letter" path="low-line" count="10" every="14" repeat="2" interval="2.2s" mirror="alternate" after="1s"/>
    <wait seconds="4.5"/>

    <!-- The sorting machine folds two files of post down the field, and the middle belt brings up more parcels. -->
    <wave enemy="letter" path="sorter" count="26" every="14" mirror="both"/>
    <wave enemy="final-demand" path="sorter" count="6" every="56" mirror="both" after="7"/>
    <wave enemy="ticking-parcel" path="middle-belt" count="4" every="70"/>
    <wave enemy="spyglass" ground="192" count="2" layout="line" spacing="120"/>
    <wait seconds="8"/>

    <!-- The carousel. The ground stops as its hub reaches 192,234. -->
    <scroll speed="2"/>
    <landmark sprite="far-carousel"/>
    <wave enemy="brolly" path="parachute" mirror="both" offset="-30,-20"/>
    <wave enemy="final-demand" path="heel" count="7" every="16" mirror="both"/>
    <wave enemy="letter" path="undertow" count="8" every="16" mirror="both" after="1s"/>
    <wait frames="207"/>
    <scroll speed="0" frames="60"/>
    <light color="#ffe8c8" strength="1.15" frames="60"/>
    <wait frames="40"/>
    <wave enemy="suitcase" path="carousel" count="56" every="10"/>
    <wait seconds="1"/>
    <repeat times="7">
      <wait frames="100"/>
      <signal name="unpack"/>
    </repeat>
    <wait until="wave" seconds="3"/>
    <scroll speed="1" frames="2s"/>
    <light color="#ffffff" frames="2s"/>
    <wave enemy="letter" count="13" layout="v" spacing="26" drop="point">
      <path frames="50" ease="out">192,-20 192,190 <hold frames="40"/><move speed="0.5" to-speed="3">192,-40</move></path>
    </wave>
    <wait until="cleared" seconds="3"/>

    <set name="porter_came" to="$stage.time"/>
    <midboss name="The Moon Porter" title="Who Has Seen Your Sort Before" sprite="porter" portrait="porter-portrait" size="28"
             backdrop="far-side-spell" fate="spared" drop="life point*10">
      <say>One ship, small, no label. Somebody will be missing you. On the trolley, please.</say>
      <say who="ship" expression="cross">I am not lost. I am looking for something.</say>
      <say>That is what the umbrellas say.</say>
      <phase src="spells/this-side-up.xml"/>
      <say expression="cross">Those were in alphabetical order.</say>
      <phase src="spells/mind-your-backs.xml"/>
    </midboss>
    <wait until="boss"/>

    <!-- For a quick win: the second post, and parcels with something in them. -->
    <repeat if="$stage.time - $porter_came &lt; 42s">
      <wave enemy="parcel" ground="72" path="outer-belt" count="10" every="22" drop="point"/>
      <wave enemy="parcel" ground="312" path="outer-belt" count="10" every="22" drop="point"/>
      <wave enemy="letter" path="loop" count="10" every="12" repeat="2" interval="2s" mirror="alternate"/>
      <wait seconds="5"/>
    </repeat>

    <!-- Express delivery: the yards speed up, and the stamps come in pairs. -->
    <say who="porter">Claims are heard in the Vault. Arrive without a scratch, on two bombs at most, and she may show you the back room.</say>
    <scroll speed="1.8" frames="2s"/>
    <landmark sprite="far-weighbridge"/>
    <wave enemy="stamp" ground="192" count="2" layout="line" spacing="120" repeat="2" interval="3s" after="2s"/>
    <wave enemy="letter" path="darn" count="10" every="14" mirror="both"/>
    <wave enemy="final-demand" path="washing-line" count="8" every="16" repeat="2" interval="2.4s" mirror="alternate" after="2.4s"/>
    <wave enemy="letter" path="undertow" count="8" every="16" mirror="both" after="4s"/>
    <wait seconds="7.5"/>

    <!-- The Night Mail. -->
    <scroll speed="1" frames="2s"/>
    <light color="#b8c0e0" frames="2s"/>
    <wave enemy="parcel" path="middle-belt" count="10" every="60"/>
    <wave enemy="letter" path="low-line" count="8" every="14" repeat="3" interval="4s" mirror="alternate" after="2s"/>
    <wave enemy="night-mail" path="mail-run"/>
    <wait seconds="10"/>
    <wait until="wave" seconds="9"/>

    <!-- A rest: a hundred years of post, let loose at last. -->
    <scroll speed="1.6" frames="2s"/>
    <wave enemy="letter" count="9" layout="v" spacing="40" repeat="4" interval="80" mirror="alternate" drop="point">
      <path speed="1.8" to-speed="0.8">180,-20 204,90 180,170 <move speed="0.8" to-speed="3">204,-60</move></path>
    </wave>
    <wait seconds="6"/>

    <!-- Keys swarm at the Vault's door, and it lets the ship in with them. -->
    <scroll speed="4" frames="1s"/>
    <light color="#ffffff" frames="2s"/>
    <wave enemy="latchkey" path="loop" count="14" every="12" mirror="both"/>
    <wait seconds="1.5"/>
    <landmark sprite="far-vault-door" scale="1.25"/>
    <wave enemy="skeleton-key" path="heel" count="8" every="16" mirror="both" after="1s"/>
    <wait frames="113"/>
    <background name="far-side-vault"/>
    <wait frames="100"/>
    <scroll speed="1.2" frames="1s"/>

    <!-- THE VAULT. Odd gloves point the ship out, from the left and from the right. -->
    <wave enemy="glove" path="point" count="6" every="50" shift="14,16" mirror="alternate"/>
    <wave enemy="latchkey" path="darn" count="10" every="14" repeat="2" interval="2.6s" mirror="alternate"/>
    <wait seconds="6"/>

    <!-- Unfinished dreams jump a stile that is not there. The bell goes by among them. -->
    <scroll speed="0.8" frames="2s"/>
    <light color="#ffd8f0" frames="3s"/>
    <landmark sprite="far-counter" x="290"/>
    <wave enemy="counter-bell" ground="290" after="36"/>
    <say>"Please ring for attention." Well, it does say please.</say>
    <wave enemy="sheep" path="stile" count="10" every="22" repeat="2" interval="3.2s" mirror="alternate"/>
    <wave enemy="skeleton-key" path="washing-line" count="8" every="18" repeat="2" interval="3s" mirror="alternate" after="1s"/>
    <wait seconds="7"/>

    <!-- The secret: somebody's marbles. -->
    <repeat if="$rung">
      <say who="porter">One bag of marbles. We always know whose they are.</say>
      <wave enemy="marble" count="12" layout="ring" radius="48" spin="3"><path speed="1.3">192,-60 192,520</path></wave>
      <wave enemy="marble" count="20" layout="ring" radius="84" spin="-2"><path speed="1.3">192,-90 192,550</path></wave>
      <wave enemy="prize-marble"><path speed="1.3">192,-60 192,520</path></wave>
      <wait until="cleared" seconds="4"/>
    </repeat>

    <!-- The drawers: one from each wall to learn by, and then the whole aisle. -->
    <scroll speed="1.2" frames="1s"/>
    <light color="#ffffff" frames="2s"/>
    <wave enemy="drawer" path="drawer" count="2" every="80" offset="0,60" mirror="alternate"/>
    <wave enemy="latchkey" path="downpour" count="12" every="16" offset="150,0" mirror="alternate"/>
    <wait seconds="3"/>
    <wave enemy="drawer" path="drawer" count="4" every="120" offset="0,170"/>
    <wave enemy="drawer" path="drawer" count="4" every="120" offset="0,150" mirror="true" after="60"/>
    <wave enemy="drawer" path="drawer" count="7" every="66" offset="0,10" mirror="alternate" after="30"/>
    <wave enemy="latchkey" path="washing-line" count="9" every="14" offset="0,-40" repeat="3" interval="3s" mirror="alternate"/>
    <wait seconds="11"/>

    <!-- The lamps go down, and gloves come through the dark in pairs, with rings of keys. Sheep wander between them. -->
    <light color="#9090d0" strength="0.55" frames="1s"/>
    <scroll speed="2" frames="2s"/>
    <wave enemy="glove" path="keyring" repeat="3" interval="2.6s" mirror="both"/>
    <wave enemy="latchkey" path="keyring" count="pick(7, 9, 10, 10)" layout="ring" radius="44" spin="2.4" repeat="3" interval="2.6s" mirror="both"/>
    <wave enemy="sheep" count="12" every="34"><path speed="1.6">192,-20 170,120 214,240 170,360 192,470</path></wave>
    <wait seconds="5.5"/>
    <landmark sprite="far-hour-rack"/>
    <wait seconds="2"/>
    <light color="#ffffff" frames="1s"/>
    <scroll speed="0.3" frames="1s"/>

    <!-- The twelve hours that were lost while the dawn was late, still in their ring. -->
    <wave enemy="lost-hour" count="12" layout="ring" radius="104" spin="0.9">
      <path frames="80" ease="out">192,-120 192,150 <hold seconds="4.5"/><move speed="0.5" to-speed="3">192,-130</move></path>
    </wave>
    <wave enemy="latchkey" path="undertow" count="8" every="16" mirror="both" repeat="2" interval="3s" after="1s"/>
    <wait seconds="6.5"/>

    <!-- Somebody has whistled, and everything in the Vault makes for the nest. -->
    <scroll speed="3" frames="3s"/>
    <wave enemy="hopper" path="hop" count="pick(2, 4, 6, 6)" every="16" shift="10,0" mirror="both"/>
    <wave enemy="glove" path="point" mirror="both" after="1s"/>
    <wave enemy="red-sock" path="loop" count="9" every="15"/>
    <wave enemy="letter" path="loop" count="10" every="14" mirror="true" after="1.2s"/>
    <wave enemy="lost-hour" path="point" offset="70,-20" mirror="both" after="3s"/>
    <wave enemy="latchkey" path="undertow" count="10" every="14" mirror="both" after="3.4s"/>
    <wave enemy="sheep" path="stile" count="6" every="20" after="4.5s"/>
    <wait seconds="7"/>
    <wait until="cleared" seconds="3"/>
    <scroll speed="0.5" frames="3s"/>
    <light color="#d0c8ff" frames="3s"/>
    <landmark sprite="far-nest"/>

    <boss name="The Magpie" title="Keeper of Lost Things" sprite="magpie" portrait="magpie-portrait" size="36" music="boss7"
          backdrop="far-side-spell" fate="spared" score="1500000" drop="point*24">
      <say>Good morning. Describe the article, and say where you last had it.</say>
      <say who="ship">A key. Gold, with a sun on the end. It winds the dawn, and it is in your beak.</say>
      <say expression="glad">Left in a keyhole, unattended, shining. In law that is a gift.</say>
      <say who="ship" expression="cross">It was attended. I was asleep nearby.</say>
      <say>Then you will want to make a claim. There are nine forms.</say>
      <phase src="spells/pied.xml"/>
      <phase src="spells/finders-keepers.xml"/>
      <phase src="spells/bad-luck-indoors.xml"/>
      <phase src="spells/one-of-these-must-fit.xml"/>
      <phase src="spells/seen-in-a-spoon.xml"/>
      <phase src="spells/sticky-fingers.xml"/>
      <say expression="cross">Thief! Children, come and be counted.</say>
      <phase src="spells/one-for-sorrow.xml"/>
      <phase src="spells/and-then-i-woke-up.xml"/>
      <phase src="spells/where-the-time-went.xml"/>
      <say expression="cross">Every night I dust it all, and nobody comes. Nobody has ever come. You want one thing back? Have the lot!</say>
      <phase src="spells/everything-must-go.xml"/>
      <say if="$stage.misses == 0 and $stage.bombs &lt;= 2" expression="glad">All this way, and you have not lost so much as a button. I must have that. One more form, in the back room.</say>
      <phase if="$stage.misses == 0 and $stage.bombs &lt;= 2" src="spells/retrace-your-steps.xml"/>
      <say>Claim upheld. I only took it because I knew that somebody would have to come for this one.</say>
      <say who="ship" expression="glad">Then I shall lose something every Tuesday. Put the kettle on. You must have hundreds.</say>
    </boss>
    <wait until="boss"/>
  </timeline>
</stage>
