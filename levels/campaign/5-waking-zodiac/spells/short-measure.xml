<?xml version="1.0" encoding="UTF-8"?>
<!-- The sun's pan and the moon's weigh out lopsided rings in turn, each crowded on its own side. Meet each ring on
     its thin side, and so rock from left to right. With both pans shot off, she darts about and pays in person. -->
<phase name="Short Measure" hp="340" seconds="19" at="192,104" sprite="balance-bare">
  <const name="coins" value="pick(26, 34, 40, 54)"/>
  <const name="beat" value="pick(96, 80, 72, 62)"/>

  <action label="measure" takes="moon turn">
    <shooter direction="0" count="$coins" layers="2" speed-step="0.13"
             twist="$turn * 137.5 / $coins + 24 * cos($index * 360 / $coins)" speed="1.5 + 0.5 * $rank + 0.4 * sin($index * 360 / $coins)"
             sprite="flame crescent" color="amber rose" variant="$moon" scale="0.8"/>
  </action>
  <pattern id="pan">
    <action label="top" takes="moon">
      <repeat times="99"><actionRef label="measure" moon="$moon" turn="$loop.index"/><wait>$beat</wait></repeat>
    </action>
  </pattern>
  <enemy id="sun-pan" sprite="balance-sun-pan" hp="105" size="13" score="10000" drop="point*3" explosion="death-star">
    <attack pattern="pan" params="0"/>
  </enemy>
  <enemy id="moon-pan" sprite="balance-moon-pan" hp="105" size="13" score="10000" drop="point*3" explosion="death-star">
    <attack pattern="pan" params="1" mirror="true" after="$beat / 2"/>
  </enemy>
  <part enemy="sun-pan" at="-33,16" shields="true"/>
  <part enemy="moon-pan" at="33,16" shields="true"/>
  <wander range="40,12" rest="110"/>

  <attack if="$familiars == 0">
    <action label="top">
      <shake/>
      <repeat times="99">
        <moveTo x="if($loop.index % 2, 140, 244)" y="96 + 16 * ($loop.index % 3)" frames="$beat * 0.6"/>
        <actionRef label="measure" moon="$loop.index % 2" turn="$loop.index"/>
      </repeat>
    </action>
  </attack>
  <shooter direction="aim" speed="1.8" layers="3" speed-step="0.15" delay="60" interval="2.5s" sprite="star" color="white"/>
</phase>
