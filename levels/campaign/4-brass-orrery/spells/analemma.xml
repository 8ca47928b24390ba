<?xml version="1.0" encoding="UTF-8"?>
<!-- The sun's path over a year is a figure of eight, and the King signs it with either hand. Each is
     thrown just beside the ship and grows as it comes. Lead them to one side, and go round the ends. -->
<phase name="Analemma" hp="220" seconds="22" at="192,100" drop="power*2 point*8">
  <glide to="162,100 222,100" frames="110" rest="50"/>

  <!-- In colour $1. -->
  <pattern id="signature">
    <action label="top">
      <repeat><times>pick(3, 5, 6, 7)</times><action>
        <actionRef label="eight"><param>$aim + pick(36, 20, 15, 14) + 360 * $loop.index / pick(3, 5, 6, 7)</param><param>$1</param></actionRef>
      </action></repeat>
      <wait>pick(170, 176, 130, 116)</wait>
    </action>

    <action label="eight">
      <repeat><times>pick(20, 28, 36, 40)</times><action>
        <actionRef label="day"><param>$1</param><param>$2</param><param>360 * $loop.index / pick(20, 28, 36, 40)</param></actionRef>
      </action></repeat>
    </action>

    <!-- The day at the angle $3 of the year: how far it flies ahead in a frame, and how far aside. -->
    <action label="day">
      <actionRef label="throw">
        <param>$1</param><param>$2</param>
        <param>1.5 + 0.23 * sin(2 * $3) * (1 + 0.3 * cos($3))</param><param>0.48 * cos($3)</param>
      </actionRef>
    </action>

    <action label="throw">
      <fire>
        <direction type="absolute">$1 + atan2($4, $3)</direction><speed>sqrt($3 * $3 + $4 * $4) * (1 + 0.25 * $rank)</speed>
        <bullet sprite="dot" color="sky green violet" variant="$2"><action>
          <!-- The solstices and equinoxes. -->
          <if><cond>$loop.index % pick(5, 7, 9, 10) == 0</cond><then><changeLook sprite="star" color="white" scale="1.2"/></then></if>
        </action></bullet>
      </fire>
    </action>
  </pattern>

  <enemy id="left-arm" sprite="orrery-arm-left" hp="210" size="18" score="10000" drop="none" explosion="death-brass">
    <attack pattern="signature" params="0" offset="0,18" after="60" loop="true"/>
  </enemy>
  <enemy id="right-arm" sprite="orrery-arm-right" hp="210" size="18" score="10000" drop="none" explosion="death-brass">
    <attack pattern="signature" params="1" offset="0,18" after="126" loop="true" mirror="true"/>
  </enemy>
  <familiar enemy="left-arm" offset="-58,22"/>
  <familiar enemy="right-arm" offset="58,22"/>

  <!-- By now a hand is likely to be off, so he signs as well. -->
  <attack pattern="signature" params="2" after="450"/>
  <shooter direction="aim" delay="60" count="pick(8, 12, 18, 26)" radius="18" speed="1.3" interval="pick(120, 90, 80, 66)" sprite="star" scale="0.8" color="amber"/>
</phase>
