<?xml version="1.0" encoding="UTF-8"?>
<!-- Stage 3. Shots freeze and wake: first by themselves, and then all at once when a clock calls. -->
<stage name="The Frozen Hour" subtitle="It has been five to six for some time" author="Starlash"
       background="frozen-hour" music="stage3" weather="weather-snow" power="65">
  <include src="enemies.xml"/>

  <timeline>
    <wait seconds="2"/>

    <!-- Finches loop in from each side. -->
    <wave enemy="finch" path="swoop" count="8" every="14"/>
    <wait seconds="2.8"/>
    <wave enemy="finch" path="swoop" count="8" every="14" mirror="true"/>
    <wait until="cleared" seconds="3.8"/>

    <!-- The first freeze, alone: watch faces stop, take aim and wake. -->
    <wave enemy="watcher" path="roost" count="4" every="18" shift="70,10" repeat="3" interval="115" mirror="alternate"/>
    <wait seconds="6.5"/>

    <!-- Icicles are hung across the sky, from the left and from the right. -->
    <wave enemy="glazier" path="eaves" count="2" every="24" shift="0,30" repeat="3" interval="100" mirror="alternate"/>
    <wait seconds="6"/>

    <!-- One hourglass, and then two. -->
    <wave enemy="sandglass" path="lower" offset="82,10"/>
    <wait until="cleared" seconds="3"/>
    <wave enemy="sandglass" path="lower" mirror="both"/>
    <wait until="cleared" seconds="4.5"/>

    <!-- Stars of frost. -->
    <wave enemy="bunting" path="perch" count="3" every="24" shift="84,-14" repeat="2" interval="130" mirror="alternate"/>
    <wait seconds="5.5"/>

    <!-- The cuckoo calls, and the bats' shots stop with its own. -->
    <wave enemy="cuckoo" path="hang"/>
    <wave enemy="bat" path="flit" count="3" every="14" after="60" repeat="3" interval="170" mirror="alternate"/>
    <wait seconds="7.5"/>
    <wait until="cleared" seconds="3"/>

    <midboss name="The Bell Hare" title="Ringer of the Missing Hour" sprite="bell-hare" size="26" drop="bomb point*6">
      <say>Late, late, late! But if nobody moves, it can't get any later.</say>
      <phase src="spells/hop-skip-stop.xml"/>
      <phase src="spells/grandmothers-footsteps.xml" backdrop="frozen-hour-spell"/>
    </midboss>
    <wait until="boss"/>

    <!-- A rest: owlets in slow snow. -->
    <wave enemy="owlet" path="drift" count="6" every="14" shift="59,0" repeat="2" interval="120" mirror="alternate"/>
    <wait seconds="5"/>

    <!-- Pendulums. -->
    <wave enemy="bob" path="swing" repeat="4" interval="75" mirror="alternate" drop="power point"/>
    <wait seconds="6"/>

    <!-- Time runs backward, on one side and then the other. -->
    <wave enemy="backglass" path="lower" repeat="2" interval="140" mirror="alternate"/>
    <wait seconds="6.5"/>

    <!-- A dial of twelve bats. -->
    <wave enemy="hour" path="dial" count="12" layout="ring" radius="72" spin="0.8"/>
    <wait until="cleared" seconds="6"/>

    <!-- Two cuckoos agree on the time, and finches gust between them. -->
    <wave enemy="cuckoo" path="hang" offset="-100,-10"/>
    <wave enemy="cuckoo" path="hang" offset="100,-10" after="170" drop="life point*8"/>
    <wave enemy="finch" path="gust" count="3" every="14" after="70" repeat="2" interval="340" mirror="alternate"/>
    <wait seconds="7"/>
    <wait until="cleared" seconds="5.5"/>

    <!-- The blizzard before the owl. -->
    <wave enemy="glazier" path="eaves" mirror="both"/>
    <wave enemy="bat" path="gust" count="4" every="18" mirror="both" after="40" difficulty="normal+"/>
    <wave enemy="bunting" path="perch" mirror="both" after="2s"/>
    <wait seconds="4.5"/>
    <wait until="cleared" seconds="2"/>
    <wait seconds="1.5"/>

    <boss name="The Horologist" title="Who Stopped the Clock" sprite="horologist" size="34"
          music="boss3" backdrop="frozen-hour-spell">
      <say>Wipe your feet. This is the finest minute I ever made, and it is the only one I have left.</say>
      <say who="ship">Five to six. It's very handsome. What comes after it?</say>
      <say>Bedtime. For an owl, always, just as the work is going well. So I have taken the liberty.</say>
      <say who="ship">I'll only need five minutes of your time.</say>
      <phase src="spells/tick-tock.xml"/>
      <phase src="spells/no-two-alike.xml"/>
      <phase src="spells/eaves.xml"/>
      <phase src="spells/five-to-six.xml"/>
      <phase src="spells/ruffled-feathers.xml"/>
      <phase src="spells/borrowed-time.xml"/>
      <say>Then I shall put it back to midnight, and we shall have the whole night again. Count along.</say>
      <phase src="spells/twelve-strokes.xml"/>
      <say>Four minutes to. Hm. That one is rather good as well. But I only tell the time: the King in the Orrery, upstairs, gives the orders.</say>
      <say who="ship">Get some sleep. There are plenty more where that came from.</say>
    </boss>
    <wait until="boss"/>
  </timeline>
</stage>
