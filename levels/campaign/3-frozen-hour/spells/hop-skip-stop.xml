<?xml version="1.0" encoding="UTF-8"?>
<!-- Wherever the hare lands she leaves a wheel of frozen shots, and her bell wakes three at once.
     Read where the wheels will overlap while they stand still. -->
<phase name="Hop, Skip, Stop" hp="520" seconds="21" at="192,92" drop="point*6">
  <bulletml>
    <action label="top">
      <repeat><times>3</times><action>
        <wait>10</wait>
        <shooter direction="$rand * 360" count="pick(17, 22, 29, 33)" radius="10" speed="3.4" layers="pick(2, 2, 3, 3)" speed-step="0.8" sprite="rice" color="white">
          <actionRef label="freeze"><param>$speed</param></actionRef>
        </shooter>
        <shooter direction="aim" count="6" speed="2.4" sprite="snowflake" color="white">
          <actionRef label="freeze"><param>2.4</param></actionRef>
        </shooter>
        <wait>39</wait>
      </action></repeat>
      <sound name="chime"/>
      <signal name="wake"/>
      <wait>3</wait>
    </action>
    <action label="freeze">
      <changeSpeed><speed>0</speed><term>30</term></changeSpeed>
      <await signal="wake"/>
      <changeLook color="magenta red amber" variant="($1 > 3) + ($1 > 4)"/>
      <changeSpeed><speed>pick(0.75, 0.75, 0.85, 1) + 0.28 * $1</speed><term>40</term></changeSpeed>
    </action>
  </bulletml>
  <path frames="1">192,92
    <hold frames="18"/><move frames="30">166,72 136,112</move>
    <hold frames="19"/><move frames="30">192,78 248,112</move>
    <hold frames="22"/><move frames="30">222,68 192,92</move>
  </path>
</phase>
