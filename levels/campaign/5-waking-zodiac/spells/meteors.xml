<?xml version="1.0" encoding="UTF-8"?>
<!-- She shoots the sky, and it falls, from one corner and then the other. Each star comes down a thin line, and bursts
     halfway. But a star can be shot down first: sweep the whip through a few, and shelter in the hole that they leave. -->
<phase spell="Meteor Sign: Make a Wish" hp="960" seconds="32" at="192,104" bonus="700000" drop="power*2 point*14">
  <const name="stars" value="pick(7, 8, 9, 11)"/>
  <const name="shower" value="pick(170, 155, 140, 125)"/>
  <still/>

  <attack>
    <action label="top">
      <repeat times="2">
        <var name="way" value="1 - 2 * $loop.index"/>
        <charge/>
        <moveTo x="192 - 44 * $way" y="104" frames="40"/>
        <!-- The arrows that bring them down. -->
        <shooter direction="-20 * $way" count="$stars" spread="100" speed="7" sprite="arrowhead" scale="0.5" color="rose" collision="harmless"/>
        <wait>14</wait>
        <shake strength="2"/>
        <repeat times="$stars">
          <actionRef label="meteor" from="192 + $way * (($loop.index + 0.5) * 400 / $stars - 260)" heading="180 - 16 * $way"/>
          <wait>5</wait>
        </repeat>
        <wait>$shower - 54 - 5 * $stars</wait>
      </repeat>
    </action>
  </attack>

  <action label="meteor" takes="from heading">
    <!-- This beam is only ever a warning. -->
    <shooter direction="$heading" color="amber">
      <place x="$from" y="-16"/><laser warning="80" width="12" length="250"/><action><wait>70</wait><vanish/></action>
    </shooter>
    <shooter direction="$heading" speed="2.4" hp="0.4" lifetime="200" sprite="fixed-star" color="amber">
      <place x="$from" y="-16"/>
      <shooter direction="parent" speed="1.2" interval="5" lifetime="18" sprite="dot" scale="0.7" color="amber" collision="harmless"/>
      <action>
        <await until="$y > 200"/>
        <shooter direction="$aim + 180 * ($loop.index % 2)" count="if($distance > pick(110, 100, 80, 70), pick(7, 11, 13, 17), 0)" speed="1.1 + 0.4 * $rank"
                 sprite="star" color="lime white" variant="$heading > 180" scale="0.85"/>
        <vanish/>
      </action>
    </shooter>
  </action>

  <!-- Once she is hurt, she spares some arrows for the ship. -->
  <attack if="$health &lt; 0.5">
    <shooter count="pick(3, 5, 7, 9)" spread="pick(70, 110, 130, 140)" layers="3" speed="1.6" speed-step="0.14" interval="$shower / 2" sprite="arrow" color="rose"/>
  </attack>
</phase>
