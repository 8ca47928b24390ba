<?xml version="1.0" encoding="UTF-8"?>
<!-- The hidden last spell. She takes down the ship's own footprints, and copies them round her as a kaleidoscope would. At the
     chime they wake, walk in to her, and come out on the other side. Draw a small figure, and then leave it. -->
<phase spell="Last Word: Where Did You Last Have It?" hp="1050" seconds="38" at="192,170" backdrop="far-side-finale" bonus="750000" drop="point*24">
  <const name="mirrors" value="pick(5, 6, 7, 8)"/>
  <const name="steps" value="pick(7, 14, 16, 18)"/>
  <still/>

  <attack>
    <action label="top">
      <repeat times="$steps">
        <actionRef label="prints" side="1" step="$loop.index"/>
        <actionRef label="prints" side="-1" step="$loop.index"/>
        <wait>120 / $steps</wait>
      </repeat>
      <charge/>
      <wait>50</wait>
      <sound name="chime"/>
      <signal name="wake"/>
      <wait>pick(70, 30, 20, 10)</wait>
    </action>
  </attack>
  <shooter delay="40" direction="aim" count="pick(5, 9, 11, 13)" layers="3" speed="1.4 + 0.4 * $rank" speed-step="0.14" interval="70" sprite="feather" color="white"/>

  <!-- A print that is underfoot stays asleep until the ship has left it. -->
  <action label="prints" takes="side step">
    <shooter direction="180 + $side * ($aim - 180 + 1)" count="$mirrors" radius="max(60, min(250, $distance))" twist="180 + $side * (3 + 22 * $step / $steps)"
             speed="0" lifetime="620" sprite="odd-footprint" color="white" collision="harmless">
      <action>
        <await signal="wake"/>
        <await until="$distance > 44"/>
        <changeLook collision="spent" color="yellow amber orange rose magenta" variant="5 * $step / $steps"/>
        <wait>10 + 2 * $step</wait>
        <changeSpeed><speed>pick(1.2, 1.5, 1.6, 1.7) + 0.24 * ($step % 2)</speed><term>50</term></changeSpeed>
      </action>
    </shooter>
  </action>
</phase>
