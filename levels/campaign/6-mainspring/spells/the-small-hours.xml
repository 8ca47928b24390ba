<?xml version="1.0" encoding="UTF-8"?>
<!-- The finale's first movement. The field is a clock, and its hands run on toward six. Circle the Engine
     ahead of the minute hand, or let it pass through the break in its shaft, while the stars tick outward. -->
<phase spell="Dawn I: The Small Hours" hp="1140" seconds="40" at="192,200" backdrop="mainspring-night" bonus="750000" drop="point*14">
  <still/>
  <bulletml>
    <action label="top">
      <sound name="chime"/>
      <!-- The minute hand: two long lozenges, with a break between them. -->
      <actionRef label="lozenge"><param>0</param><param>16</param><param>pick(128, 142, 146, 148)</param><param>21</param><param>0</param></actionRef>
      <actionRef label="lozenge"><param>0</param><param>pick(212, 200, 196, 194)</param><param>318</param><param>22</param><param>0</param></actionRef>
      <!-- The hour hand: a shaft and a spade. -->
      <actionRef label="lozenge"><param>120</param><param>16</param><param>72</param><param>6</param><param>1</param></actionRef>
      <actionRef label="lozenge"><param>120</param><param>72</param><param>124</param><param>22</param><param>1</param></actionRef>
      <wait>60</wait>
      <repeat><times>100</times><action>
        <actionRef label="dial"><param>$rand * 30</param><param>$loop.index</param></actionRef>
        <wait>pick(84, 68, 58, 54)</wait>
      </action></repeat>
    </action>

    <!-- A dial spreads from the hub, turned by $1: twelve hours, and the minutes between them. -->
    <action label="dial">
      <shooter direction="$1" count="12" speed="0.8 + 0.25 * $rank" layers="3" speed-step="0" radius="24 + 9 * $layer" sprite="needle" color="white"/>
      <shooter direction="$1" count="pick(36, 36, 48, 60)" radius="24" speed="0.8 + 0.25 * $rank" sprite="glint" color="sky violet" variant="$2"/>
    </action>

    <!-- Toward $1, from radius $2 to $3, and $4 to each side at its widest. $5 is set for the hour hand. -->
    <action label="lozenge">
      <shooter direction="$1" count="$4 > 10" speed="(0.68 * $2 + 0.32 * $3) / 29.5" lifetime="3000" sprite="little-sun" scale="0.8" color="rose">
        <actionRef label="sweep"><param>$5</param></actionRef>
      </shooter>
      <repeat><times>($3 - $2) / 7 + 1</times><action>
        <actionRef label="pair">
          <param>$1</param><param>$2 + 7 * $loop.index</param>
          <param>$4 * sin(180 * pow(7 * $loop.index / ($3 - $2), 0.6)) * (1 - 3 * $loop.index / ($3 - $2))</param><param>$5</param>
        </actionRef>
      </action></repeat>
    </action>
    <action label="pair">
      <shooter direction="$1" count="2" spread="2 * atan2($3, $2)" speed="sqrt($2 * $2 + $3 * $3) / 29.5" lifetime="3000"
               sprite="dot" color="yellow amber" variant="$4">
        <actionRef label="sweep"><param>$4</param></actionRef>
      </shooter>
    </action>
    <action label="sweep">
      <changeSpeed><speed>0</speed><term>60</term></changeSpeed>
      <wait>70</wait>
      <orbit rate="pick(0.5, 0.6, 0.66, 0.72) / (1 + 11 * $1)"/>
    </action>
  </bulletml>
</phase>
