<?xml version="1.0" encoding="UTF-8"?>
<!-- He shoots the sky, and it falls: meteors streak from one corner and then the other, each down a thin
     warning line, and leave sparks. Keep off the lines first, and mind the sparks second. -->
<phase name="Meteors" hp="700" seconds="23" at="192,104">
  <pattern id="shower">
    <action label="top">
      <repeat><times>pick(5, 7, 9, 12)</times><action>
        <actionRef label="meteor"><param>-130 + ($loop.index + $rand * 0.6) * 470 / pick(5, 7, 9, 12)</param></actionRef>
        <wait>90 / pick(5, 7, 9, 12)</wait>
      </action></repeat>
      <wait>170</wait>
    </action>
    <action label="meteor">
      <fire><direction type="absolute">164 - $1 / 40</direction><speed>0</speed><place x="$1" y="-16"/>
        <bullet visible="false" lifetime="50"><action>
          <!-- This beam is only ever a warning. -->
          <shooter direction="parent" color="amber"><laser warning="70" width="8"/><action><wait>66</wait><vanish/></action></shooter>
          <wait>36</wait>
          <shooter direction="parent" speed="5" lifetime="130" color="amber"><trail length="30" width="10"/></shooter>
          <shooter direction="parent" speed="5" lifetime="110" sprite="fixed-star" color="amber" scale="0.8">
            <shooter direction="parent + 140 + 80 * $rand" count="$y &lt; 280" delay="4" interval="pick(22, 12, 10, 8)" speed="0.5" sprite="star" color="cyan" scale="0.8">
              <action><accel><vertical>1.3 + 0.3 * $rank</vertical><term>130</term></accel></action>
            </shooter>
          </shooter>
        </action></bullet>
      </fire>
    </action>
  </pattern>
  <attack pattern="shower"/>
  <attack pattern="shower" after="130" mirror="true"/>
  <shooter direction="$rand * 360" count="pick(8, 14, 20, 26)" layers="2" speed="1.4" speed-step="0.2" interval="pick(130, 87, 72, 65)" sprite="arrow" color="rose"/>
</phase>
