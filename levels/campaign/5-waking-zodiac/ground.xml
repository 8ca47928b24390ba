<?xml version="1.0" encoding="UTF-8"?>
<!-- What stands on the peaks and the reefs. A wave's `offset` puts each on its own spot of a landmark, above the field. -->
<library>
  <include src="tuning.xml"/>

  <!-- It finds the ship, and then looks hard at where the ship was. -->
  <enemy id="telescope" sprite="zodiac-telescope" hp="36" size="13" score="3000" drop="point*2" turns="aim" hold-fire="$mercy" cancel="true" explosion="death-brass">
    <attack offset="0,18">
      <action label="top">
        <await until="$y > 4"/>
        <repeat times="2">
          <shooter color="rose"><laser warning="55" duration="pick(10, 18, 26, 32)" width="12" attach="true"/></shooter>
          <wait>55</wait>
          <shooter count="pick(2, 2, 4, 6)" spread="pick(60, 50, 80, 100)" layers="2" speed="1.8 + 0.1 * $rank" speed-step="0.14" sprite="rice" color="rose"/>
          <wait>pick(100, 85, 70, 55)</wait>
        </repeat>
      </action>
    </attack>
  </enemy>

  <!-- The great dome opens a fan of searchlights, and plots the sky between them. -->
  <enemy id="great-dome" sprite="zodiac-dome" hp="190" size="28" score="20000" drop="power*2 point*8" hold-fire="50" cancel="true">
    <attack>
      <action label="top">
        <await until="$y > 20"/>
        <shooter direction="180" count="2" spread="150" color="amber">
          <laser warning="45" duration="170" width="16" attach="true"/>
          <action><changeDirection term="190"><direction type="relative">(1 - 2 * $index) * pick(20, 42, 50, 56)</direction></changeDirection></action>
        </shooter>
        <shooter direction="aim + pick(30, 0, 0, 0)" count="pick(6, 11, 17, 25)" layers="2" speed="1.8" speed-step="0.12" interval="pick(60, 50, 42, 34)" volleys="6" sprite="star" color="lime"/>
      </action>
    </attack>
  </enemy>

  <!-- A clam keeps shut until it is well in view, and then spits a string of pearls. -->
  <enemy id="clam" sprite="zodiac-clam" hp="14" size="12" score="2000" hold-fire="$mercy" explosion="death-glass">
    <attack>
      <action label="top">
        <await until="$y > 24"/>
        <shooter count="pick(2, 2, 3, 3)" spread="64" layers="pick(2, 3, 3, 4)" speed="1.8 + 0.1 * $rank" speed-step="0.18"
                 interval="pick(130, 110, 110, 80)" volleys="pick(1, 2, 2, 2)" sprite="ball" scale="0.8" color="white"/>
      </action>
    </attack>
  </enemy>
</library>
