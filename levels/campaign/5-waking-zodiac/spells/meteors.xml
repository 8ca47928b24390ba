<?xml version="1.0" encoding="UTF-8"?>
<!-- He shoots the sky, and it falls: meteors streak from one corner and then the other, each down a thin
     warning line, and leave sparks. Keep off the lines first, and mind the sparks second. -->
<phase name="Meteors" hp="700" seconds="23" at="192,104">
  <pattern id="shower">
    <action label="top">
      <repeat><times>pick(6, 7, 9, 11)</times><action>
        <actionRef label="meteor"><param>-130 + ($loop.index + $rand * 0.6) * 470 / pick(6, 7, 9, 11)</param></actionRef>
        <wait>90 / pick(6, 7, 9, 11)</wait>
      </action></repeat>
      <wait>170</wait>
    </action>
    <action label="meteor">
      <fire><direction type="absolute">164 - $1 / 40</direction><speed>0</speed><place x="$1" y="-16"/>
        <bullet visible="false" lifetime="50"><action>
          <!-- This beam is only ever a warning. It lasts until the meteor reaches the bottom. -->
          <shooter direction="parent" color="amber"><laser warning="126" width="16"/><action><wait>122</wait><vanish/></action></shooter>
          <wait>36</wait>
          <shooter direction="parent" speed="5" lifetime="130" color="amber"><trail length="30" width="10"/></shooter>
          <shooter direction="parent" speed="5" lifetime="110" sprite="fixed-star" color="amber" scale="0.8">
            <shooter direction="parent + 38" count="$y &lt; 270" delay="4 + 6 * $rand" interval="pick(12, 9, 8, 7)"
                     speed="0.1" acceleration="0.012" max-speed="1.2 + 0.5 * $rank" sprite="star" color="cyan" scale="0.8"/>
          </shooter>
        </action></bullet>
      </fire>
    </action>
  </pattern>
  <attack pattern="shower"/>
  <attack pattern="shower" after="130" mirror="true"/>
  <!-- The arrows that bring them down. -->
  <shooter direction="$rand * 24 - 12" count="17" spread="230" speed="3" interval="26" sprite="arrow" color="rose"/>
</phase>
