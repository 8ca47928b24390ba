<?xml version="1.0" encoding="UTF-8"?>
<!-- Her hounds cannot be hurt. They swing wide, run the ship down, and leave a fence of paw prints. Near it they stop
     turning, so step aside then, toward open ground. At the horn every print turns and walks off the trail.
     Below half health she slips a hound down the middle too. -->
<phase spell="Hunt Sign: Slip the Hounds" hp="920" seconds="32" at="192,100" bonus="700000" drop="power*2 point*14">
  <const name="gait" value="pick(2, 2.3, 2.5, 2.7)"/>
  <const name="stride" value="pick(17, 12, 10, 8)"/>
  <still/>

  <enemy id="hound" sprite="zodiac-hound" scale="1.25" size="pick(7, 8, 9, 9)" invulnerable="true" hold-fire="pick(130, 104, 84, 70)" turns="true">
    <attack>
      <action label="top" takes="cast">
        <wait>$cast</wait>
        <homing turn-rate="3.4"/>
        <await until="$distance &lt; pick(230, 210, 190, 170) and $age > $cast + 36"/>
        <homing turn-rate="0"/>
        <wait>9s</wait>
      </action>
    </attack>
    <attack after="12">
      <shooter direction="parent" speed="0" interval="$stride" sprite="paw-print" color="amber">
        <offset x="10 * ($loop.index % 2) - 5" y="4"/>
        <action>
          <await signal="horn"/>
          <changeLook color="orange"/>
          <changeDirection term="30"><direction type="relative">($loop.index % 2 - 0.5) * 100</direction></changeDirection>
          <wait>30</wait>
          <changeSpeed term="90"><speed>0.9 + 0.4 * $rank</speed></changeSpeed>
        </action>
      </shooter>
    </attack>
  </enemy>

  <attack>
    <action label="top">
      <repeat times="2">
        <var name="way" value="1 - 2 * $loop.index"/>
        <charge/>
        <moveTo x="192 - 30 * $way" y="100" frames="40"/>
        <spawn enemy="hound" direction="100 * $way" speed="$gait" params="50"/>
        <spawn enemy="hound" direction="-100 * $way" speed="$gait" params="30"/>
        <wait>40</wait>
        <if cond="$health &lt; 0.5"><then><spawn enemy="hound" direction="180" speed="$gait" params="0"/></then></if>
        <await until="$spawned == 0"/>
        <sound name="enemy-fire-heavy"/>
        <signal name="horn"/>
        <shooter direction="aim" count="pick(9, 17, 23, 31)" layers="2" speed="pick(1.6, 1.2, 1.2, 1.2)" speed-step="0.2" sprite="ring" color="lime"/>
        <wait>pick(40, 30, 15, 1)</wait>
      </repeat>
    </action>
  </attack>
  <!-- She shoots over their heads. -->
  <shooter direction="aim" count="pick(5, 7, 11, 15)" layers="3" speed="pick(1.8, 1.5, 1.5, 1.5)" speed-step="0.12" delay="30" interval="pick(110, 90, 74, 60)" sprite="arrow" color="rose"/>
</phase>
