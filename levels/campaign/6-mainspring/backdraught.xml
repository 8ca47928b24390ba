<?xml version="1.0" encoding="UTF-8"?>
<!-- The furnace's fire gets out, and chases the ship up the shaft. It cannot be hurt. Chevrons mark the line that each
     pounce will reach: be above it, and then between the tongues of its roar.
     The secret is in its paw: keep beside the lark's cage for most of a second, and the latch lifts. -->
<library>
  <include src="warnings.xml"/>
  <const name="lowest_pounce" value="pick(428, 412, 390, 380)"/>
  <const name="pounce_gain" value="pick(14, 26, 34, 40)"/>
  <var name="lark_is_free" value="0"/>

  <enemy id="lark" sprite="mainspring-lark" size="8" turns="true" invulnerable="true" harmless="true"/>
  <enemy id="lark-cage" sprite="mainspring-cage" size="12" invulnerable="true" harmless="true">
    <var name="latch" value="0"/>
    <attack loop="true">
      <action label="top">
        <await until="$distance &lt; 26"/>
        <sound name="timer-tick"/>
        <wait>10</wait>
        <set name="latch" to="if($distance &lt; 26, $latch + 1, 0)"/>
        <if cond="$latch == 4"><then>
          <set name="lark_is_free" to="1"/>
          <sound name="extra-bomb"/>
          <spawn enemy="lark" direction="350" speed="2.4"/>
          <moveTo y="900" frames="50" ease="in"/>
        </then></if>
      </action>
    </attack>
  </enemy>
  <!-- What the lark comes back with. -->
  <enemy id="nest-egg" sprite="mainspring-egg" scale="1.5" hp="20" size="16" score="250000" drop="bomb point*20" harmless="true" explosion="fireworks"/>

  <!-- Its face goes up to `reach`, and it roars as it drops back. -->
  <action label="pounce" takes="reach">
    <repeat times="9"><actionRef label="warn" across="16 + 44 * $loop.index" down="$reach - 16"/></repeat>
    <charge/>
    <wait>30</wait>
    <moveTo y="$y - 16" frames="30" ease="in"/>
    <moveTo y="$reach" frames="($y - $reach) / pick(0.7, 1, 1.3, 1.4)" ease="none"/>
    <shake strength="4" frames="30"/>
    <sound name="enemy-fire-heavy"/>
    <moveTo y="456" frames="60" ease="out"/>
    <repeat times="pick(1, 2, 3, 4)">
      <actionRef label="tongues" count="pick(2, 4, 5, 7)" shifted="$loop.index % 2"/>
      <wait>120 / pick(1, 2, 3, 4)</wait>
    </repeat>
  </action>
  <!-- A row of tongues leaves its mane. -->
  <action label="tongues" takes="count shifted">
    <repeat times="$count + $shifted">
      <shooter direction="0" layers="pick(3, 4, 4, 5)" speed="1.1 + 0.3 * $rank" speed-step="0.1" sprite="flame" color="yellow">
        <place x="8 + ($loop.index + 0.5 - 0.5 * $shifted) * 368 / $count" y="$y + 4"/>
      </shooter>
    </repeat>
  </action>

  <!-- With $1 it pounces, three times and higher each time. Without, it only keeps on the ship's heels. -->
  <enemy id="backdraught" sprite="mainspring-backdraught" size="54" invulnerable="true">
    <hitbox at="-64,44" size="60"/><hitbox at="-126,40" size="60"/><hitbox at="-184,44" size="60"/>
    <hitbox at="64,44" size="60"/><hitbox at="126,40" size="60"/><hitbox at="184,44" size="60"/>
    <hitbox at="-160,96" size="66"/><hitbox at="-96,96" size="66"/><hitbox at="-32,84" size="66"/>
    <hitbox at="160,96" size="66"/><hitbox at="96,96" size="66"/><hitbox at="32,84" size="66"/>
    <part enemy="lark-cage" at="126,-30" if="not $lark_is_free"/>
    <attack params="1">
      <action label="top">
        <repeat times="9"><actionRef label="warn" across="16 + 44 * $loop.index"/></repeat>
        <wait>30</wait>
        <shake strength="3" frames="90"/>
        <moveTo y="456" frames="100" ease="out"/>
        <if cond="$1">
          <then>
            <actionRef label="pounce" reach="$lowest_pounce"/>
            <actionRef label="pounce" reach="$lowest_pounce - $pounce_gain"/>
            <actionRef label="pounce" reach="$lowest_pounce - 2 * $pounce_gain"/>
          </then>
          <else>
            <repeat times="4">
              <moveTo y="pick(474, 456, 450, 444)" frames="72"/>
              <if cond="$rank > 0.5 or ($rank > 0 and $loop.first)"><then>
                <actionRef label="tongues" count="pick(3, 3, 4, 6)" shifted="$loop.index % 2"/>
              </then></if>
              <moveTo y="pick(484, 470, 470, 470)" frames="72"/>
            </repeat>
          </else>
        </if>
        <changeSpeed><speed>5</speed><term>60</term></changeSpeed>
        <wait>5s</wait>
      </action>
    </attack>
  </enemy>
  <path id="on-its-heels">192,560 <hold/></path>
</library>
