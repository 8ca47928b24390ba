<?xml version="1.0" encoding="UTF-8"?>
<!-- Wherever the hare lands she leaves a wheel of frozen shots, and her bell wakes three at once. Read where the
     wheels will overlap while they stand still. Once she is hurt, her third hop is a leap to the ship's side of the field. -->
<phase name="Hop, Skip, Stop" hp="500" seconds="21" at="192,92" drop="point*6">
  <include src="../frost.xml"/>
  <still/>
  <bulletml>
    <action label="top">
      <actionRef label="hop" across="130" down="112"/>
      <actionRef label="hop" across="254" down="112"/>
      <if cond="$health > 0.5">
        <then><actionRef label="hop" across="192" down="92"/></then>
        <else>
          <charge/>
          <wait>30</wait>
          <actionRef label="hop" across="96 + $ship.x / 2" down="156"/>
          <shake strength="2" frames="10"/>
        </else>
      </if>
      <sound name="chime"/>
      <signal name="wake"/>
      <wait>6</wait>
    </action>

    <action label="hop" takes="across down">
      <moveTo x="($x + $across) / 2" y="66" frames="14" ease="in"/>
      <moveTo x="$across" y="$down" frames="16" ease="out"/>
      <shooter direction="$rand * 360" count="pick(15, 26, 28, 37)" radius="10" speed="3.2" layers="pick(2, 2, 3, 3)" speed-step="0.7" sprite="rice" color="white">
        <actionRef label="stop" thrown="$speed"/>
      </shooter>
      <shooter direction="aim" count="6" speed="2.4" sprite="snowflake" color="white">
        <actionRef label="stop" thrown="2.4"/>
      </shooter>
      <wait>24</wait>
    </action>

    <action label="stop" takes="thrown">
      <actionRef label="freeze"/>
      <await signal="wake"/>
      <actionRef label="wake" hue="if($thrown &lt; 3, $magenta, if($thrown &lt; 3.5, $red, $amber))" pace="0.6 + 0.35 * $rank + 0.25 * $thrown"/>
    </action>
  </bulletml>
</phase>
