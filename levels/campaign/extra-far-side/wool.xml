<?xml version="1.0" encoding="UTF-8"?>
<!-- A ball of wool as big as a house bounds over the dust, and leaves a running stitch behind it. Shot, it takes its thread
     with it, and falls into two smaller balls, and each of those into two more. -->
<library>
  <!-- Stitches lie where they were dropped, and then sink. -->
  <action label="thread" takes="hue">
    <repeat times="60">
      <shooter direction="180" speed="0" interval="4" volleys="pick(3, 5, 6, 9)" sprite="dot" color="rose amber lime" variant="$hue">
        <action><wait>70</wait><changeSpeed><speed>1.2 + 0.4 * $rank</speed><term>60</term></changeSpeed></action>
      </shooter>
      <wait>pick(34, 19, 16, 14)</wait>
    </repeat>
  </action>

  <enemy id="small-wool" sprite="lost-wool-green" scale="0.42" hp="28" size="15" score="2000" drop="point*2" cancel="true" explosion="death-paper">
    <attack><action label="top"><bounce times="2"/><actionRef label="thread" hue="2"/></action></attack>
  </enemy>

  <enemy id="half-wool" sprite="lost-wool-amber" scale="0.75" hp="80" size="27" score="5000" drop="point*3" cancel="true" explosion="death-paper">
    <attack><action label="top"><bounce times="3"/><actionRef label="thread" hue="1"/></action></attack>
    <attack on="death">
      <action label="top">
        <spawn enemy="small-wool" direction="80" speed="2.2"/>
        <spawn enemy="small-wool" direction="280" speed="2.2"/>
      </action>
    </attack>
  </enemy>

  <enemy id="wool" sprite="lost-wool" scale="1.25" hp="250" size="44" score="20000" drop="point*6" cancel="true" explosion="explosion-large">
    <attack><action label="top"><actionRef label="thread" hue="0"/></action></attack>
    <!-- The needles click at each bound. -->
    <attack after="50"><shooter direction="aim" count="pick(7, 18, 26, 36)" radius="20" speed="1.4 + 0.6 * $rank" interval="64" sprite="needle" color="white"/></attack>
    <attack on="death">
      <action label="top">
        <spawn enemy="half-wool" direction="94" speed="2.2"/>
        <spawn enemy="half-wool" direction="266" speed="2.2"/>
      </action>
    </attack>
  </enemy>

  <path id="bound" speed="2.6" shape="straight">-50,10 344,80 40,140 344,200 40,250 344,170 40,90 300,-70</path>
</library>
