<?xml version="1.0" encoding="UTF-8"?>
<!-- Two minutes, made for the lasso. Each round has a hub, which sheds slow shots inside a crowd, and the next round comes as soon as
     the hub falls. Ten rounds are a lap. Each lap ends in a purse of coins, and the next is thicker and worth more. -->
<stage name="Score Attack" subtitle="Everything before the cuckoo" author="Starlash" power="100"
       background="lantern-harbour-canal" music="stage4" weather="weather-harbour" scroll="2">
  <include src="paths.xml"/>
  <var name="lap" value="0"/>
  <const name="drift" value="pick(0.8, 0.95, 1.15, 1.4)"/>
  <const name="thickness" value="pick(0.55, 0.8, 1.05, 1.3)"/>

  <!-- Every fuse ends with the clock's timer, so nothing is left to fight after it. -->
  <enemy id="firefly" sprite="harbour-firefly" hp="2" size="8" score="1000 * (1 + $lap)" drop="none" turns="true" harmless="true"
         fuse="max(1, $phase.left)" explosion="death-paper"/>
  <enemy id="crane" sprite="harbour-crane" hp="3" size="8" score="1500 * (1 + $lap)" drop="none" turns="true" harmless="true"
         fuse="max(1, $phase.left)" explosion="death-paper"/>
  <enemy id="coin" sprite="harbour-coin" hp="2" size="9" score="5000 * (1 + $lap)" harmless="true" fuse="max(1, $phase.left)" explosion="death-star"/>
  <enemy id="moth" sprite="lantern-moth" hp="5" size="10" score="3000 * (1 + $lap)" drop="none" hold-fire="130"
         fuse="max(1, $phase.left)" explosion="death-paper">
    <attack after="40"><shooter speed="$drift + 0.5" layers="pick(1, 2, 2, 3)" speed-step="-0.1" sprite="petal" color="rose"/></attack>
  </enemy>

  <!-- The hubs. Their shots slow down where a lasso can take them, and only then drift on. They come in too fast to hurt by touch. -->
  <action label="linger">
    <changeSpeed><speed>0.25</speed><term>36</term></changeSpeed>
    <wait>70</wait>
    <changeSpeed><speed>$drift</speed><term>70</term></changeSpeed>
  </action>
  <enemy id="lantern" sprite="lantern" scale="1.6" hp="90" size="19" score="20000 * (1 + $lap)" drop="power point*2"
         harmless="true" hold-fire="30" fuse="max(1, $phase.left)">
    <attack after="32">
      <shooter direction="$loop.index * 9" count="(16 + 2 * $lap) * $thickness" speed="1.9" interval="44" volleys="6" sprite="flame" color="red amber" variant="$loop.index">
        <actionRef label="linger"/>
      </shooter>
    </attack>
  </enemy>
  <enemy id="wheel" sprite="harbour-wheel" hp="100" size="19" score="20000 * (1 + $lap)" drop="power point*2"
         harmless="true" hold-fire="30" fuse="max(1, $phase.left)">
    <attack after="32">
      <shooter direction="0" count="3" spin="2.6" interval="(9 - $lap / 2) / $thickness" volleys="36" speed="1.9" sprite="star" color="lime">
        <actionRef label="linger"/>
      </shooter>
    </attack>
  </enemy>
  <enemy id="kite" sprite="kite" hp="60" size="18" score="15000 * (1 + $lap)" drop="point*2"
         harmless="true" hold-fire="30" fuse="max(1, $phase.left)">
    <attack after="32">
      <shooter direction="0" count="(5 + $lap) * $thickness + 1" spread="250" speed="2" layers="2" speed-step="-0.6" interval="56" volleys="4" sprite="feather" color="orange">
        <actionRef label="linger"/>
      </shooter>
    </attack>
  </enemy>
  <enemy id="barge" sprite="barge" hp="240" size="27" score="60000 * (1 + $lap)" drop="point*8"
         harmless="true" hold-fire="30" fuse="max(1, $phase.left)">
    <attack after="32">
      <shooter direction="$loop.index * 36" count="10 * round((3.6 + 0.4 * $lap) * $thickness)" speed="2.2 + 0.5 * cos($index * 180 / round((3.6 + 0.4 * $lap) * $thickness))"
               interval="64" volleys="4" sprite="petal" color="magenta white" variant="$loop.index">
        <actionRef label="linger"/>
      </shooter>
    </attack>
  </enemy>

  <!-- A hub comes in fast, to a place with room below it. -->
  <path id="middle" frames="44" ease="out">-90,170 192,210 <hold seconds="4"/><move speed="0.6" to-speed="4">480,120</move></path>
  <path id="high" frames="36" ease="out">60,-80 96,140 <hold seconds="4"/><move speed="0.6" to-speed="4">-100,90</move></path>
  <path id="low" frames="40" ease="out">-90,220 92,250 <hold seconds="4"/><move speed="0.6" to-speed="4">-100,140</move></path>

  <timeline>
    <!-- The clock is a boss that cannot be hurt, whose timer is the stage's. It keeps a still ship honest, and strikes the quarters. -->
    <midboss name="The Cuckoo Clock" title="Who Waits for Nobody" sprite="frost-great-clock" scale="0.6" size="22" score="0" fate="spared">
      <phase name="Two Minutes" survival="true" seconds="120" at="192,56" drop="none">
        <still/>
        <attack after="4s">
          <shooter speed="$drift + 0.6" layers="pick(1, 2, 3, 4)" speed-step="-0.12" interval="pick(300, 240, 180, 150)" sprite="ball" color="white"/>
        </attack>
        <attack after="29s">
          <action label="top">
            <charge/>
            <wait>1s</wait>
            <sound name="chime"/>
            <shooter direction="180 + $loop.index * 180 / pick(11, 15, 19, 23)" count="pick(11, 15, 19, 23)" speed="$drift + 0.2" interval="20" volleys="3"
                     sprite="hour-bell" color="yellow"/>
            <wait>28s</wait>
          </action>
        </attack>
      </phase>
    </midboss>
    <await until="$phase.left > 0"/>

    <repeat times="9">
      <repeat if="$phase.left > 1.5s">
        <wave enemy="firefly" path="low" count="14" layout="ring" radius="50" spin="2.4"/>
        <wave enemy="firefly" path="ringlet" count="10 + 2 * $lap" every="3" scatter="9,9"/>
        <wave enemy="lantern" path="low"/>
        <wait until="wave"/>
      </repeat>
      <repeat if="$phase.left > 1.5s">
        <wave enemy="crane" path="middle" count="13" layout="v" spacing="22" offset="0,40"/>
        <wave enemy="wheel" path="middle"/>
        <wait until="wave"/>
      </repeat>
      <repeat if="$phase.left > 1.5s">
        <wave enemy="firefly" path="low" count="14" layout="ring" radius="50" spin="-2.4" mirror="true"/>
        <wave enemy="moth" path="billow" count="3 + $lap" every="12"/>
        <wave enemy="lantern" path="low" mirror="true"/>
        <wait until="wave"/>
      </repeat>
      <repeat if="$phase.left > 1.5s">
        <wave enemy="firefly" path="hook" count="16 + 2 * $lap" every="3" scatter="8,8" mirror="true"/>
        <wave enemy="kite" path="high" count="2" every="14" shift="76,30" mirror="true"/>
        <wait until="wave"/>
      </repeat>
      <repeat if="$phase.left > 1.5s">
        <wave enemy="crane" path="high" count="10" layout="ring" radius="42" spin="3"/>
        <wave enemy="firefly" path="high" count="16" layout="ring" radius="64" spin="-2"/>
        <wave enemy="wheel" path="high"/>
        <wait until="wave"/>
      </repeat>
      <repeat if="$phase.left > 1.5s">
        <wave enemy="firefly" path="whirl" count="20 + 2 * $lap" every="3" scatter="10,12"/>
        <wave enemy="kite" path="low" count="2" every="14" shift="90,-20"/>
        <wait until="wave"/>
      </repeat>
      <repeat if="$phase.left > 1.5s">
        <wave enemy="crane" path="low" count="12" layout="ring" radius="46" spin="2.4" mirror="true"/>
        <wave enemy="moth" path="sweep" count="3 + $lap" every="10"/>
        <wave enemy="wheel" path="low" mirror="true"/>
        <wait until="wave"/>
      </repeat>
      <repeat if="$phase.left > 1.5s">
        <wave enemy="firefly" path="high" count="18" layout="ring" radius="54" spin="2" mirror="true"/>
        <wave enemy="crane" path="arch" count="8 + 2 * $lap" every="5" offset="0,70" mirror="true"/>
        <wave enemy="lantern" path="high" mirror="true"/>
        <wait until="wave"/>
      </repeat>
      <repeat if="$phase.left > 1.5s">
        <wave enemy="firefly" path="climb" count="10 + $lap" every="4" scatter="8,8" mirror="both"/>
        <wave enemy="kite" path="high" offset="44,30" mirror="both"/>
        <wait until="wave"/>
      </repeat>
      <repeat if="$phase.left > 1.5s">
        <wave enemy="crane" path="middle" count="14" layout="ring" radius="56" spin="2" offset="0,-20" mirror="true"/>
        <wave enemy="firefly" path="middle" count="22" layout="ring" radius="80" spin="-1.4" offset="0,-20" mirror="true"/>
        <wave enemy="barge" path="middle" offset="0,-20" mirror="true"/>
        <wait until="wave"/>
      </repeat>

      <!-- The purse is only for whoever sank the barge. The sky changes with each lap, and goes by faster. -->
      <repeat if="$phase.left > 1.5s">
        <wave enemy="coin" path="middle" count="20" layout="ring" radius="48" spin="3" if="$wave.killed"/>
        <set name="lap" to="$lap + 1"/>
        <scroll speed="2 + 1.5 * $lap" frames="1s"/>
        <background name="lantern-harbour-sea" if="$lap == 1"/>
        <background name="observatory-peaks" if="$lap == 2"/>
        <background name="orbit-inner-planets" if="$lap == 3"/>
        <background name="deep-ecliptic" if="$lap == 4"/>
        <wait until="wave" seconds="1.5"/>
      </repeat>
    </repeat>
    <wait until="boss"/>
  </timeline>
</stage>
