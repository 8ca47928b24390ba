<?xml version="1.0" encoding="UTF-8"?>
<!-- The Porter throws down trunks, and each bursts into its own outline: one box if it is shot open, and a nest of them
     if it is left. Open the nearest in time, and go through the others' boxes at a corner, where they are thinnest. -->
<phase spell="Trunk Sign: This Side Up" hp="620" seconds="32" at="192,84" bonus="500000" drop="point*8">
  <const name="toss" value="pick(76, 66, 52, 44)"/>
  <wander range="40,8"/>

  <action label="box" takes="tilt pace hue">
    <const name="beads" value="pick(20, 28, 36, 44)"/>
    <shooter direction="$tilt" count="$beads" sprite="odd-button" color="amber orange rose" variant="$hue"
             speed="$pace / max(abs(sin($index * 360 / $beads)) / 1.35, abs(cos($index * 360 / $beads)))"/>
  </action>

  <enemy id="trunk" sprite="lost-trunk" hp="$toss / 3" size="15" hold-fire="60" fuse="130" score="500" drop="none" explosion="death-brass">
    <var name="ripe" value="0"/>
    <attack loop="false">
      <action label="top">
        <moveTo x="$1" y="$2" frames="50" ease="out"/>
        <wait>16</wait>
        <charge/>
        <wait>58</wait>
        <set name="ripe" to="1"/>
      </action>
    </attack>
    <attack on="death">
      <action label="top">
        <repeat times="if($ripe, 3, 1)">
          <actionRef label="box" tilt="($x - 192) / 7" pace="pick(1.05, 1.25, 1.4, 1.5)" hue="$loop.index"/>
          <wait>9</wait>
        </repeat>
      </action>
    </attack>
  </enemy>

  <attack>
    <action label="top">
      <repeat times="60">
        <spawn enemy="trunk" speed="0" params="192 + 140 * sin(60 + $loop.index * 137.5); 130 + 24 * cos($loop.index * 100)"/>
        <wait>$toss</wait>
      </repeat>
    </action>
  </attack>
  <shooter delay="90" direction="aim" count="pick(1, 3, 3, 5)" spread="pick(0, 40, 36, 56)" layers="3" speed="1.9" speed-step="0.2"
           interval="100" sprite="odd-label" color="white"/>
</phase>
