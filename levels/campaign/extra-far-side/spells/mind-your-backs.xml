<?xml version="1.0" encoding="UTF-8"?>
<!-- The Porter runs his trolley across the field and stacks luggage as he goes. At his whistle the stacks go over like
     dominoes, and come down in slanting rows. Wait below, and slide along a row toward its slow end. -->
<phase spell="Trolley Sign: Mind Your Backs" hp="740" seconds="32" at="192,124" bonus="550000" drop="point*8">
  <const name="stacks" value="pick(4, 4, 5, 6)"/>
  <const name="cases" value="pick(3, 4, 5, 6)"/>
  <const name="floor" value="140"/>
  <var name="whistled" value="0"/>
  <still/>

  <attack>
    <action label="top">
      <moveTo x="70" frames="40"/>
      <repeat times="20">
        <actionRef label="run" way="1 - 2 * ($loop.index % 2)" stagger="$loop.index * 23 % 50 - 25"/>
      </repeat>
    </action>
  </attack>

  <action label="run" takes="way stagger">
    <repeat times="$stacks">
      <actionRef label="stack" foot="192 + $way * (($loop.index / ($stacks - 1) - 0.5) * 330 - 36) + $stagger" way="$way" turn="$loop.index"/>
    </repeat>
    <moveTo x="192 + 122 * $way" frames="70"/>
    <sound name="chime"/>
    <set name="whistled" to="1"/>
    <shooter direction="aim" count="pick(11, 13, 15, 25)" layers="2" speed="1.5" speed-step="0.25" interval="44" volleys="2" sprite="ring" color="white"/>
    <wait>pick(50, 30, 30, 0)</wait>
    <set name="whistled" to="0"/>
  </action>

  <action label="stack" takes="foot way turn">
    <repeat times="$cases">
      <fire>
        <place x="$foot" y="$floor - 20 * ($loop.index + 1)"/><direction type="absolute">90 * $way</direction><speed>0</speed>
        <bullet visible="false" lifetime="90">
          <action>
            <wait>1 + $turn * 50 / $stacks + 2 * $loop.index</wait>
            <fire>
              <direction type="relative">0</direction><speed>0</speed>
              <bulletRef label="case" foot="$foot" way="$way" turn="$turn" height="$loop.index"/>
            </fire>
          </action>
        </bullet>
      </fire>
    </repeat>
  </action>

  <!-- A case that is put down on the ship waits for it to leave. On Hard and above it spills its labels as it lands. -->
  <bullet label="case" takes="foot way turn height" sprite="odd-case" color="amber" collision="harmless">
    <action>
      <await until="$distance > 40"/>
      <changeLook collision="spent" color="orange red" variant="$turn"/>
      <await until="$whistled"/>
      <wait>1 + 9 * $turn</wait>
      <orbit around="$foot,$floor" rate="1.5 * $way" term="60" turn="true"/>
      <wait>60</wait>
      <changeSpeed><speed>1.1 + 0.16 * $height</speed><term>1</term></changeSpeed>
      <shooter direction="-20 * $way" count="pick(0, 0, 1, 2)" spread="pick(0, 0, 0, 40)" speed="1.2 + 0.15 * $height" sprite="odd-label" color="yellow">
        <action><changeDirection><direction type="absolute">180 + $way * (4 * $height - 10) + 14 * $index</direction><term>70</term></changeDirection></action>
      </shooter>
    </action>
  </bullet>
</phase>
