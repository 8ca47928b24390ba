<?xml version="1.0" encoding="UTF-8"?>
<!-- Stage 3. Shots freeze and wake: first by themselves, and then all at once when a clock calls.
     The three backgrounds are maps, so the scrolls and waits of a place decide what lies under each wave. -->
<stage name="The Frozen Hour" subtitle="It has been five to six for some time" author="Starlash"
       background="frost-town" music="stage3" weather="weather-snow" power="65">
  <include src="enemies.xml"/>
  <include src="army.xml"/>
  <include src="avalanche.xml"/>
  <include src="great-clock.xml"/>

  <speaker id="hare" name="The Bell Hare" portrait="bell-hare-portrait"/>
  <var name="file" value="0"/>
  <var name="hare_came" value="0"/>
  <const name="quick" value="30s"/>

  <timeline>
    <!-- THE ROOFTOPS -->

    <!-- A skein comes in from each side, and flocks loop after them. Then the first snowman shows how shots freeze. -->
    <light strength="0.8"/>
    <wave enemy="snowman" ground="304" path="rooted" offset="0,-302" count="4" every="0" shift="-74,-64"/>
    <wait seconds="1"/>
    <wave enemy="fledgling" path="skein" count="9" layout="v" spacing="26" repeat="2" interval="1.2s" mirror="alternate"/>
    <wave enemy="finch" path="skein" after="36" repeat="2" interval="1.2s" mirror="alternate"/>
    <wave enemy="fledgling" path="swoop" count="8" every="12" after="2.4s" mirror="both"/>
    <wait seconds="5"/>

    <!-- More skim the roofs, low down, while the snowmen step away to the left. -->
    <wave enemy="fledgling" path="skim" count="10" every="12" repeat="2" interval="2.5s" mirror="alternate"/>
    <wait seconds="2"/>
    <!-- The dancers are on the ice already, as the pond comes into view. -->
    <wave enemy="mouse" ground="192" path="rooted" offset="0,-192" count="16" layout="ring" radius="86" spin="0.55"/>
    <wave enemy="mouse" ground="192" path="rooted" offset="0,-192" count="9" layout="ring" radius="46" spin="-1"/>
    <wait seconds="2"/>
    <wave enemy="finch" path="skein" count="2" layout="line" spacing="60" after="40"/>
    <wait seconds="2"/>

    <!-- The pond. More mice skate in from the canals, under watch faces that stop, take aim and wake. -->
    <scroll speed="0.5" frames="2s"/>
    <wave enemy="watcher" path="roost" count="3" every="24" shift="100,-14" repeat="3" interval="2.8s" mirror="alternate"/>
    <wait seconds="3"/>
    <wave enemy="mouse" ground="-20" path="figure-of-eight" offset="0,168" count="8" every="10" shift="0,5" mirror="both"/>
    <wait seconds="3"/>
    <wave enemy="mouse" ground="-20" path="figure-of-eight" offset="0,258" count="8" every="10" shift="0,5" mirror="both"/>
    <wait seconds="3"/>

    <!-- The market. An hourglass in a ring of chicks on each side in turn, and icicles hung between them. -->
    <scroll speed="1.5" frames="2s"/>
    <light color="#ffe4d0" strength="0.9" frames="3s"/>
    <wave enemy="sandglass" path="lower" repeat="2" interval="2.8s" mirror="alternate"/>
    <wave enemy="chick" path="lower" count="10" layout="ring" radius="42" spin="0.7" repeat="2" interval="2.8s" mirror="alternate"/>
    <wave enemy="glazier" path="eaves" after="1.5s" mirror="true"/>
    <wait seconds="4"/>

    <!-- Snowmen line the way to the hall, and flocks rise along both edges to join them, or on Easy come from ahead. -->
    <wave enemy="snowman" ground="48" path="rooted" offset="0,-152" count="4" every="0" shift="30,-70" mirror="both"/>
    <wait seconds="2"/>
    <wave enemy="fledgling" path="updraught" count="12" every="11" mirror="both" difficulty="normal+"/>
    <wave enemy="fledgling" path="skein" count="11" layout="v" spacing="22" after="2s" mirror="both" difficulty="easy"/>
    <wait seconds="4"/>

    <!-- The river. A cuckoo calls, and the bats' shots stop with its own. -->
    <scroll speed="0.9" frames="2s"/>
    <light color="#e0ecff" strength="0.85" frames="3s"/>
    <wave enemy="cuckoo" path="hang"/>
    <wave enemy="bat" path="flit" count="2" every="18" after="1s" repeat="3" interval="2.4s" mirror="alternate"/>
    <wave enemy="pipistrelle" path="hop" count="9" every="12" after="1s" repeat="3" interval="2.2s" mirror="alternate"/>
    <wait seconds="6.5"/>

    <!-- Outriders cross the bridge in ranks, from each side in turn, and throw their lances as they pass. Then the bugler. -->
    <wave enemy="hussar" path="sortie" count="6" every="0" shift="-24,-26" repeat="3" interval="2s"/>
    <wave enemy="hussar-left" path="sortie" count="6" every="0" shift="-24,-26" after="1s" repeat="3" interval="2s" mirror="true"/>
    <wait seconds="5"/>
    <say who="hare" expression="cross">Charge! No, stop! Nobody move! I've dropped my watch!</say>
    <wait seconds="1"/>
    <wave enemy="bugler" path="gust"/>
    <wait seconds="1"/>

    <!-- The parade ground: the army charges, five files to a wing, and time stops. -->
    <repeat times="5">
      <wave id="army" enemy="hussar" path="charge" count="7" every="0" offset="-33 * $file,-10 * $file" shift="-2,-33"/>
      <wave id="army" enemy="hussar-left" path="charge" count="7" every="0" offset="-33 * $file,-10 * $file" shift="-2,-33" mirror="true"/>
      <set name="file" to="$file + 1"/>
    </repeat>
    <wave enemy="lost-watch" path="dropped"/>
    <shake strength="2" frames="$gallop"/>
    <wait frames="$gallop"/>
    <signal name="time-stops"/>
    <scroll speed="0"/>
    <weather name="none"/>
    <light color="#90c8ff" strength="1.3" frames="4"/>
    <!-- The ice flickers three times before it lets go. -->
    <wait frames="$standstill - 90"/>
    <repeat times="3">
      <light color="#ffc0a0" strength="1.1" frames="8"/>
      <shake strength="1.5" frames="8"/>
      <wait frames="12"/>
      <light color="#90c8ff" strength="1.2" frames="14"/>
      <wait frames="18"/>
    </repeat>
    <signal name="time-starts"/>
    <scroll speed="1" frames="1s"/>
    <weather name="weather-snow"/>
    <light strength="0.85" frames="20"/>

    <!-- The secret: summer, for as far as the tower door. -->
    <repeat if="$summer">
      <cancel/>
      <weather name="petals"/>
      <light color="#ffe070" strength="1.9" frames="1s"/>
      <say expression="glad">So that's where she keeps June.</say>
      <wave enemy="summer-minute" path="dial" drop="bomb"/>
      <wave enemy="summer-minute" path="dial" count="18" layout="ring" radius="84" spin="-1.2"/>
    </repeat>
    <!-- Shatter them all, and finches fly in with their pay. -->
    <wave enemy="fledgling" path="skein" count="7" layout="v" spacing="26" mirror="both" drop="point" if="$army.killed == 70"/>
    <wait seconds="1.4"/>

    <!-- The avenue. Stars of frost over the firs. -->
    <wave enemy="bunting" path="perch" count="2" every="30" shift="90,-24" repeat="2" interval="3s" mirror="alternate"/>
    <wave enemy="fledgling" path="hop" count="9" every="12" repeat="2" interval="2.8s" mirror="alternate"/>
    <wait seconds="5.3"/>
    <scroll speed="0" frames="2s"/>
    <wait seconds="2"/>
    <weather name="weather-snow"/>
    <light strength="0.85" frames="2s"/>

    <set name="hare_came" to="$stage.time"/>
    <midboss name="The Bell Hare" title="Ringer of the Missing Hour" sprite="bell-hare" portrait="bell-hare-portrait" size="26" drop="bomb point*6">
      <say>Late, late, late! But if nobody moves, it can't get any later.</say>
      <say expression="cross" if="$summer">And who has been at my watch? There are butterflies everywhere!</say>
      <phase src="spells/hop-skip-stop.xml"/>
      <phase src="spells/grandmothers-footsteps.xml" backdrop="frozen-hour-spell"/>
    </midboss>
    <wait until="boss"/>

    <!-- Beat her quickly, and the household is caught on the doorstep. -->
    <repeat if="$stage.time - $hare_came &lt; $quick">
      <wave enemy="mouse" ground="-20" path="scurry" offset="0,262" count="10" every="13" mirror="both"/>
      <wave enemy="chick" path="dial" count="14" layout="ring" radius="70" spin="1.4" drop="point"/>
      <wave enemy="bunting" path="perch" mirror="both" after="1s"/>
      <wait seconds="4.5"/>
    </repeat>

    <!-- UP THE TOWER -->

    <!-- Through the clouds, with a flock on either hand. -->
    <scroll speed="4" frames="60"/>
    <wave enemy="fledgling" path="updraught" count="10" every="12" mirror="both"/>
    <landmark sprite="frost-cloud-bank-a" scale="1.1" speed="1.6"/>
    <wait frames="62"/>
    <landmark sprite="frost-cloud-bank-b" scale="1.1" speed="1.6" x="180"/>
    <wait frames="38"/>
    <landmark sprite="frost-cloud-bank-a" scale="1.1" speed="1.6" x="210"/>
    <wait frames="12"/>
    <background name="frost-tower"/>
    <light frames="2s"/>

    <!-- Gargoyles on the gallery, beside the rose window, and under the stone owls. -->
    <wave enemy="gargoyle" ground="192" path="rooted" offset="0,-352" count="3" layout="line" spacing="110"/>
    <wave enemy="gargoyle" ground="50" path="rooted" offset="0,-560" count="2" every="0" shift="0,-110" mirror="both"/>
    <wave enemy="gargoyle" ground="147" path="rooted" offset="0,-960" mirror="both"/>
    <wait frames="48"/>
    <scroll speed="1.2" frames="120"/>
    <wait frames="120"/>

    <!-- The mice run up the clock, from behind: left, right, and then both. -->
    <wave enemy="lead-mouse" ground="70" path="run-up" repeat="2" interval="2.6s" mirror="alternate"/>
    <wave enemy="mouse" ground="70" path="run-up" count="10" every="13" after="12" repeat="2" interval="2.6s" mirror="alternate"/>
    <wait seconds="4"/>
    <wave enemy="owlet" path="drift" count="4" every="20" shift="96,0" repeat="2" interval="3s" mirror="alternate"/>
    <wait seconds="1.6"/>
    <wave enemy="lead-mouse" ground="110" path="run-up" mirror="both"/>
    <wave enemy="mouse" ground="110" path="run-up" count="10" every="13" after="12" mirror="both"/>
    <wait seconds="3"/>
    <wave enemy="chick" path="hop" count="9" every="12" repeat="2" interval="1.2s" mirror="alternate"/>
    <wait frames="179"/>

    <!-- The avalanche. The birds know first. -->
    <scroll speed="0" frames="2s"/>
    <shake strength="2" frames="2s"/>
    <say expression="startled">That's a lot of snow for one gutter. Under the gable!</say>
    <wave enemy="fledgling" path="gust" count="6" every="12" mirror="both"/>
    <wait seconds="2"/>
    <wave enemy="powder" path="slide" offset="48,0" count="2" every="16" shift="96,0" repeat="2" interval="2s" mirror="alternate"/>
    <wave enemy="snowball" path="brink" offset="24,0" count="9" every="7" shift="19,0" after="$creak" repeat="2" interval="2s" mirror="alternate"/>
    <wait seconds="3.6"/>
    <wave enemy="boulder" path="lodge"/>
    <wait seconds="0.6"/>
    <light color="#d8e4ff" strength="0.7" frames="1s"/>
    <shake strength="3" frames="5s"/>
    <wave enemy="powder" path="slide" offset="144,0" count="2" every="14" shift="-96,0" repeat="4" interval="64" mirror="both"/>
    <wave enemy="snowball" path="brink" offset="176,0" count="7" every="8" shift="-26,0" scatter="6,0" after="$creak" repeat="4" interval="64" mirror="both"/>
    <wait seconds="6.8"/>

    <!-- A dash past the works, where time runs backward on one side and then the other. -->
    <scroll speed="3" frames="60"/>
    <light color="#e8f0ff" strength="1.1" frames="3s"/>
    <wave enemy="backglass" path="lower" repeat="2" interval="2.6s" mirror="alternate"/>
    <wave enemy="pipistrelle" path="skim" count="9" every="12" after="1s" repeat="2" interval="2.4s" mirror="alternate"/>
    <wait frames="245"/>
    <scroll speed="0.1" frames="3s"/>
    <wait seconds="2"/>

    <!-- The great dial. Twelve bats take its hours, and small ones its minutes. -->
    <wave enemy="hour" path="dial" count="12" layout="ring" radius="70" spin="0.8"/>
    <wave enemy="pipistrelle" path="dial" count="20" layout="ring" radius="106" spin="-0.8"/>
    <wait until="cleared" seconds="5.5"/>

    <!-- The great cuckoo clock. -->
    <light strength="0.75" frames="2s"/>
    <wave id="flagship" enemy="great-clock" path="heave-to"/>
    <wave enemy="fledgling" path="hop" count="8" every="12" after="2.5s" repeat="2" interval="2.5s" mirror="alternate"/>
    <await until="$flagship.killed + $flagship.escaped > 0" seconds="21"/>

    <!-- THE BELFRY -->

    <!-- In under the louvres, against a stream of bats, and into the dark. -->
    <scroll speed="4" frames="60"/>
    <landmark sprite="frost-tower-louvres"/>
    <wait frames="40"/>
    <wave enemy="pipistrelle" path="pour-out" count="6" layout="v" spacing="28" repeat="4" interval="45" mirror="alternate"/>
    <wait frames="70"/>
    <light strength="0.05" frames="40"/>
    <weather name="none"/>
    <wait frames="40"/>
    <background name="frost-belfry"/>
    <wait frames="50"/>
    <light color="#fff0e0" strength="1.1" frames="2s"/>
    <scroll speed="1" frames="90"/>

    <!-- A peal runs along the first beam, and pendulums swing under it. -->
    <wave enemy="peal" ground="192" path="rooted" offset="0,-156" count="7" layout="line" spacing="52"/>
    <wave enemy="bob" path="swing" after="2s" repeat="3" interval="90" mirror="alternate" drop="power point"/>
    <wait frames="210"/>
    <wave enemy="mouse" ground="-20" path="scurry" offset="0,146" count="7" every="13" shift="0,13" mirror="both"/>
    <wait seconds="2"/>
    <wave enemy="pipistrelle" path="rafters" count="10" every="12" repeat="2" interval="2s" mirror="alternate"/>
    <wait seconds="2"/>

    <!-- Two cuckoos agree on the time. -->
    <wave enemy="cuckoo" path="hang" offset="-96,-10" repeat="2" interval="178" mirror="alternate"/>
    <wait seconds="2.5"/>
    <wave enemy="mouse" ground="-20" path="scurry" offset="0,216" count="7" every="13" shift="0,13" mirror="both"/>
    <wave enemy="bat" path="flit" count="2" every="18" repeat="2" interval="2.5s" mirror="alternate" difficulty="normal+"/>
    <wait seconds="3.5"/>

    <!-- The nest empties: every chick in the belfry, up to the owl. -->
    <wave enemy="chick" path="rafters" count="12" every="12" mirror="both"/>
    <wave enemy="glazier" path="eaves" after="1s"/>
    <wave enemy="glazier" path="eaves" after="1s" mirror="true" difficulty="normal+"/>
    <wait frames="305"/>
    <scroll speed="0" frames="3s"/>
    <light color="#c0d0ff" strength="0.8" frames="3s"/>
    <wait seconds="1.5"/>

    <boss name="The Horologist" title="Who Stopped the Clock" sprite="horologist" portrait="horologist-portrait" size="34"
          music="boss3" backdrop="frozen-hour-spell">
      <say expression="cross">Wipe your feet. This is the finest minute I ever made, and it is the only one I have left.</say>
      <say who="ship">Five to six. It's very handsome. What comes after it?</say>
      <say>Bedtime. For an owl, always, just as the work is going well. So I have taken the liberty.</say>
      <say who="ship" expression="glad">I'll only need five minutes of your time.</say>
      <phase src="spells/tick-tock.xml"/>
      <phase src="spells/no-two-alike.xml"/>
      <phase src="spells/five-to-six.xml"/>
      <phase src="spells/ruffled-feathers.xml"/>
      <say expression="cross">It is you that makes the time pass, with all that fidgeting. Keep still, and see.</say>
      <phase src="spells/time-waits.xml"/>
      <phase src="spells/borrowed-time.xml"/>
      <shake strength="4" frames="40"/>
      <say expression="cross">Then I shall put it back to midnight, and we shall have the whole night again. Count along.</say>
      <phase src="spells/twelve-strokes.xml"/>
      <say expression="glad">Four minutes to. Hm. That one is rather good as well. But I only tell the time: the King in the Orrery, upstairs, gives the orders.</say>
      <say who="ship" expression="glad">Get some sleep. There are plenty more where that came from.</say>
    </boss>
    <wait until="boss"/>
  </timeline>
</stage>
