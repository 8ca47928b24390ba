<?xml version="1.0"?>
<!-- The Crystal Belle, a glass paddle steamer, seen from astern. She rides the water, so the ship may fly over her.
     Her gun, funnels and wheels can be shot off. The fewer are left, the more her boiler does, and with no wheels she
     slews from bank to bank while her passengers take to the river. -->
<library>
  <include src="river-life.xml"/>

  <var name="wheels" value="2"/>

  <enemy id="steamer-gun" sprite="steamer-gun" hp="36" size="11" score="4000" turns="aim" harmless="true" hold-fire="$shy - 30" explosion="death-brass">
    <attack after="80" offset="0,14">
      <shooter direction="parent" count="pick(1, 3, 3, 5)" spread="pick(0, 70, 56, 80)" speed="1.4 + 0.5 * $rank" layers="3" speed-step="0.1"
               interval="pick(120, 100, 80, 70)" sprite="kunai" color="red"/>
    </attack>
  </enemy>

  <!-- It blows smoke rings, which spread as they drift astern. -->
  <enemy id="steamer-funnel" sprite="steamer-funnel" hp="36" size="11" score="4000" drop="power" harmless="true" hold-fire="$shy - 30" explosion="explosion-medium">
    <attack after="130">
      <shooter direction="0" count="pick(7, 9, 11, 13)" radius="8" speed="0.16" interval="pick(220, 170, 130, 100)" sprite="dot" color="white">
        <action><accel term="50"><horizontal>-0.25</horizontal><vertical>1.25 + 0.3 * $rank</vertical></accel></action>
      </shooter>
    </attack>
  </enemy>

  <!-- It flings spray at its own bank, in bursts with a way through between them. -->
  <enemy id="steamer-wheel" sprite="steamer-wheel" hp="65" size="19" score="8000" drop="point*3" harmless="true" cancel="true" explosion="explosion-medium">
    <attack after="100" loop="true">
      <action label="top">
        <shooter direction="242 - 4 * $loop.index" count="pick(1, 1, 1, 2)" spread="30" speed="1.5 + 0.4 * $rank"
                 interval="5" volleys="pick(5, 7, 10, 9)" sprite="drop" color="amber">
          <actionRef label="rebound"/>
        </shooter>
        <wait>pick(140, 100, 80, 70)</wait>
      </action>
    </attack>
    <attack on="death"><action label="top"><set name="wheels" to="$wheels - 1"/><shake/></action></attack>
  </enemy>

  <enemy id="steamer" sprite="steamer" hp="220" size="27" score="60000" drop="big-power point*10" harmless="true" cancel="true" hold-fire="0" explosion="boss-blast">
    <part enemy="steamer-wheel" at="-53,30"/>
    <part enemy="steamer-wheel" at="-53,30" mirror="true"/>
    <part enemy="steamer-funnel" at="-18,44"/>
    <part enemy="steamer-funnel" at="-18,44" mirror="true"/>
    <part enemy="steamer-gun" at="0,80"/>

    <!-- The boiler. -->
    <attack if="$familiars &lt; 3">
      <shooter direction="aim" delay="30" count="pick(9, 13, 17, 23) + 2 * (2 - $familiars)" speed="1.15 + 0.3 * $rank"
               interval="pick(110, 90, 70, 56)" sprite="ball" color="orange red" variant="$loop.index"/>
    </attack>
    <attack if="$wheels == 0">
      <action label="top">
        <repeat times="3">
          <moveTo x="if($loop.index % 2, 274, 110)" frames="100"/>
          <shake strength="2"/>
        </repeat>
      </action>
    </attack>
    <attack if="$wheels == 0">
      <action label="top">
        <repeat times="7">
          <spawn enemy="duck" direction="110 + 9 * $loop.index" speed="1.5"/>
          <spawn enemy="duck" direction="250 - 9 * $loop.index" speed="1.5"/>
          <wait>24</wait>
        </repeat>
      </action>
    </attack>
  </enemy>

  <path id="full-ahead" frames="130" ease="out">192,-130 192,96
    <move frames="170" ease="in-out">150,104</move><move frames="220" ease="in-out">234,96</move>
    <move frames="200" ease="in-out">180,104</move><move frames="80" ease="in-out">200,96</move>
    <move speed="0.4" to-speed="3.5">192,-170</move>
  </path>
</library>
