<?xml version="1.0" encoding="UTF-8"?>
<!-- The firework pier. When the keg at its head goes up, the flame runs down the pier from crate to crate, and each sends up a rocket. -->
<library>
  <include src="patterns.xml"/>

  <const name="flame_speed" value="2.8"/>
  <var name="keg_x" value="0"/>
  <var name="keg_y" value="0"/>

  <!-- Rockets lean toward the middle of the field, and fly short and long by turns. -->
  <action label="launch">
    <var name="crate" value="floor((384 - $x + $y) / 30)"/>
    <fire>
      <direction type="absolute">(192 - $x) * (0.08 + 0.42 * ($crate % 2))</direction><speed>3 + 2.8 * ($crate % 3)</speed>
      <bulletRef label="skyrocket" hue="$crate" petals="pick(7, 10, 12, 14)"/>
    </fire>
  </action>

  <!-- Only an explosion. -->
  <enemy id="bang" sprite="candle-wisp" scale="0.1" size="10" fuse="1" invulnerable="true" harmless="true" explosion="death-paper"/>

  <enemy id="rockets" sprite="harbour-rockets" hp="16" size="10" score="3000" drop="point" explosion="death-paper">
    <attack on="death"><action label="top"><actionRef label="launch"/></action></attack>
    <attack>
      <action label="top">
        <await signal="keg-blown"/>
        <wait>(abs($x - $keg_x) + abs($y - $keg_y)) / $flame_speed</wait>
        <actionRef label="launch"/>
        <spawn enemy="bang" speed="0"/>
        <shake strength="1" frames="6"/>
        <wait>2</wait>
        <!-- A script cannot destroy its owner, so the crate leaves under its explosion. -->
        <moveTo y="600" frames="1"/>
      </action>
    </attack>
  </enemy>

  <enemy id="keg" sprite="harbour-keg" hp="24" size="18" score="50000" drop="power*3 point*8" fuse="4s" explosion="fireworks">
    <attack pattern="gutter" after="3s"/>
    <attack on="death">
      <action label="top">
        <set name="keg_x" to="$x"/>
        <set name="keg_y" to="$y"/>
        <signal name="keg-blown"/>
        <shake strength="4" frames="24"/>
        <actionRef label="flower" hue="0" petals="pick(14, 20, 26, 32)" reach="1.7"/>
      </action>
    </attack>
  </enemy>
</library>
