<?xml version="1.0" encoding="UTF-8"?>
<!-- Her hounds cannot be hurt, and they follow the ship, leaving paw prints that stay. They turn badly: step aside late,
     and lead them over ground that is already spoilt. At the horn they run home, and every print walks off the way
     that it points. Below half health she slips a third. -->
<phase spell="Hunt Sign: Slip the Hounds" hp="920" seconds="32" at="192,100" bonus="700000" drop="power*2 point*14">
  <const name="chase" value="pick(200, 210, 220, 230)"/>
  <const name="gait" value="pick(2, 2.1, 2.3, 2.5)"/>
  <const name="stride" value="pick(13, 11, 9, 7)"/>
  <still/>

  <enemy id="hound" sprite="zodiac-hound" size="11" invulnerable="true" turns="true">
    <attack>
      <action label="top">
        <bounce times="3" walls="left right bottom"/>
        <wait>36</wait>
        <homing turn-rate="pick(1, 1.1, 1.25, 1.4)"/>
        <await signal="horn"/>
        <homing turn-rate="3" target="192,-200"/>
        <changeSpeed term="60"><speed>3.2</speed></changeSpeed>
        <wait>9s</wait>
      </action>
    </attack>
    <attack after="16" for="$chase - 20">
      <shooter direction="parent" speed="0" interval="$stride" sprite="paw-print" color="amber">
        <offset x="10 * ($loop.index % 2) - 5" y="8"/>
        <action>
          <await signal="horn"/>
          <changeLook color="orange"/>
          <wait>20</wait>
          <changeSpeed term="70"><speed>1 + 0.4 * $rank</speed></changeSpeed>
        </action>
      </shooter>
    </attack>
  </enemy>

  <attack>
    <action label="top">
      <repeat times="2">
        <charge/>
        <moveTo x="if($loop.index, 232, 152)" y="100" frames="50"/>
        <spawn enemy="hound" direction="110" speed="$gait"/>
        <spawn enemy="hound" direction="250" speed="$gait"/>
        <if cond="$health &lt; 0.5"><then><spawn enemy="hound" direction="180" speed="$gait * 0.8"/></then></if>
        <wait>$chase</wait>
        <sound name="enemy-fire-heavy"/>
        <signal name="horn"/>
        <shooter direction="aim" count="pick(15, 21, 27, 35)" layers="2" speed="1.2" speed-step="0.2" sprite="ring" color="lime"/>
        <wait>60</wait>
      </repeat>
    </action>
  </attack>
  <!-- She shoots over their heads. -->
  <shooter direction="aim" count="pick(7, 9, 13, 17)" layers="3" speed="1.5" speed-step="0.12" delay="30" interval="pick(110, 90, 74, 60)" sprite="arrow" color="rose"/>
</phase>
