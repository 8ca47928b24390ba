<?xml version="1.0" encoding="UTF-8"?>
<!-- Time passes only while the ship moves. Stand still, and the rose of shots freezes where it is, to be read at
     leisure. But the owl's two watches keep their own time, and their red hands never stop: sidestep those in
     short moves, or shoot the watches down. Without them he throws the hands himself. -->
<phase spell="Watch Sign: Time Waits for You" hp="720" seconds="35" at="192,108" bonus="650000" drop="power*3 point*12">
  <include src="../frost.xml"/>
  <const name="petals" value="pick(12, 18, 30, 36)"/>
  <!-- Frames of time that the ship's last move has left to run. -->
  <var name="wound" value="150"/>
  <still/>

  <action label="hands" takes="count">
    <shooter direction="aim" count="$count" spread="70" speed="1.4 + 0.4 * $rank" layers="pick(2, 3, 3, 4)" speed-step="0.12" sprite="arrow" color="red"/>
  </action>

  <enemy id="pocket-watch" sprite="frost-watch" scale="1.2" hp="80" size="14" score="10000" drop="point*4" explosion="death-brass">
    <attack loop="true">
      <action label="top" takes="late">
        <wait>40 + $late</wait>
        <actionRef label="hands" count="1"/>
        <wait>110 - $late</wait>
      </action>
    </attack>
  </enemy>
  <familiar enemy="pocket-watch" offset="-92,34" radius="14" radius-y="4" spin="3" params="0"/>
  <familiar enemy="pocket-watch" offset="92,34" radius="14" radius-y="4" spin="-3" params="75"/>
  <attack after="60" if="$familiars == 0">
    <action label="top">
      <charge/>
      <wait>60</wait>
      <actionRef label="hands" count="pick(1, 1, 3, 3)"/>
      <wait>50</wait>
    </action>
  </attack>

  <!-- The escapement: it watches the ship, and tells the shots when to stop and go. -->
  <attack>
    <action label="top">
      <var name="was_x" value="$ship.x"/>
      <var name="was_y" value="$ship.y"/>
      <var name="was_wound" value="$wound"/>
      <wait>2</wait>
      <set name="wound" to="max($wound - 2, if($ship.x != $was_x or $ship.y != $was_y, pick(24, 20, 16, 14), 0))"/>
      <if cond="$was_wound and not $wound"><then><sound name="timer-tick"/></then></if>
      <if cond="$wound and not $was_wound"><then><signal name="go"/></then></if>
    </action>
  </attack>

  <!-- Rings of six lobes, each turned a little from the last. Below half his health they turn both ways. -->
  <attack>
    <action label="top">
      <repeat times="999">
        <var name="way" value="if($health &lt; 0.5 and $loop.index % 2, -1, 1)"/>
        <var name="tint" value="if($way > 0, $amber, $magenta)"/>
        <shooter direction="$way * 11 * $loop.index" count="$petals" radius="30" twist="$way * 24" speed="1.05 + 0.35 * $rank + 0.18 * cos($index * 6 * 360 / $petals)"
                 layers="2" speed-step="0.05" sprite="scale" color="red magenta amber" variant="$tint">
          <actionRef label="keep-time" hue="$tint" pace="$speed"/>
        </shooter>
        <repeat times="pick(36, 19, 15, 14)"><wait>2</wait><await until="$wound"/></repeat>
      </repeat>
    </action>
  </attack>
  <action label="keep-time" takes="hue pace">
    <await until="not $wound"/>
    <actionRef label="freeze" frames="pick(16, 12, 8, 6)"/>
    <await signal="go"/>
    <actionRef label="wake" hue="$hue" pace="$pace" frames="pick(80, 50, 30, 24)"/>
    <actionRef label="keep-time" hue="$hue" pace="$pace"/>
  </action>
</phase>
