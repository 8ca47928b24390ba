<?xml version="1.0" encoding="UTF-8"?>
<!-- The great cuckoo clock. Its three doors shield it and let out birds, and its two weights drip icicles.
     With the doors off, the cuckoo itself springs out, and the clock swings wild. It carries the extra life. -->
<library>
  <include src="enemies.xml"/>

  <var name="doors" value="3"/>

  <!-- A bird stops when the clock calls, as the shots do. -->
  <enemy id="wooden-bird" sprite="frost-cuckoo" scale="0.85" hp="3" size="9" score="300" drop="none" explosion="death-paper">
    <attack>
      <action label="top">
        <homing turn-rate="0.6" term="50"/>
        <await signal="cuckoo"/>
        <changeSpeed><speed>0</speed><term>4</term></changeSpeed>
        <wait>60</wait>
        <changeSpeed><speed>1.6</speed><term>80</term></changeSpeed>
        <wait>9s</wait>
      </action>
    </attack>
  </enemy>

  <enemy id="clock-door" sprite="frost-clock-door" hp="36" size="15" score="5000" drop="point*2" explosion="explosion-medium">
    <attack after="60" for="17s" loop="true">
      <action label="top">
        <repeat times="2">
          <spawn enemy="wooden-bird" direction="130 + 100 * $loop.index" speed="1.2"/>
          <wait>8</wait>
        </repeat>
        <wait>104</wait>
      </action>
    </attack>
    <attack on="death"><action label="top"><set name="doors" to="$doors - 1"/><shake/></action></attack>
  </enemy>

  <enemy id="clock-weight" sprite="frost-clock-weight" hp="32" size="12" score="5000" drop="power" hold-fire="60" explosion="death-brass">
    <attack after="90" for="17s" offset="0,14">
      <shooter direction="180 + 24 * sin($loop.index * 50)" speed="1.4" layers="pick(1, 2, 3, 4)" speed-step="0.15" interval="pick(70, 50, 40, 34)" sprite="icicle" color="magenta">
        <actionRef label="heed" hue="$magenta" pace="$speed"/>
      </shooter>
    </attack>
  </enemy>

  <enemy id="the-cuckoo" sprite="frost-cuckoo" scale="2" size="12" invulnerable="true" harmless="true">
    <attack after="50" offset="0,26" pattern="fans" params="pick(1, 3, 3, 5); pick(0, 70, 56, 90); 1.5 + 0.4 * $rank; pick(2, 2, 3, 3); 9; 80; $red"/>
  </enemy>

  <path id="heave-to" frames="110" ease="out">192,-110 192,104 <hold seconds="17"/><move speed="0.3" to-speed="3">192,-140</move></path>
  <enemy id="great-clock" sprite="frost-great-clock" hp="190" size="32" score="50000" drop="life point*12" cancel="true" explosion="boss-blast">
    <hitbox at="-50,16" size="22"/>
    <hitbox at="50,16" size="22"/>
    <hitbox at="0,-42" size="24"/>
    <part enemy="clock-door" at="-51,13" shields="true"/>
    <part enemy="clock-door" at="51,13" shields="true"/>
    <part enemy="clock-door" at="0,-38" shields="true"/>
    <part enemy="clock-weight" at="-32,76"/>
    <part enemy="clock-weight" at="32,76"/>
    <familiar enemy="the-cuckoo" offset="0,-40" radius="12" radius-y="7" spin="7" lag="5" respawn="10" if="$doors == 0"/>

    <attack after="90" for="17s" loop="true" offset="0,12" pattern="call" if="$doors > 0"/>
    <!-- Its works fly out in a five-armed spiral. -->
    <attack for="18s" offset="0,12" if="$doors == 0">
      <shooter direction="0" count="5" spin="0.75" delay="40" interval="pick(44, 26, 18, 13)" radius="24" speed="1.25" sprite="gear" color="amber"/>
    </attack>
    <attack if="$doors == 0">
      <action label="top">
        <repeat times="99">
          <accel><horizontal>1.4 * cos(20 * $loop.count)</horizontal><term>10</term></accel>
          <wait>10</wait>
        </repeat>
      </action>
    </attack>
  </enemy>
</library>
