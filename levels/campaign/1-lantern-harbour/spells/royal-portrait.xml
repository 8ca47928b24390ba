<?xml version="1.0" encoding="UTF-8"?>
<!-- The Queen draws a moth as wide as the field, holds the pose, and lets it fly apart. The wings only
     spread, but their eyes come for the ship: lure the eyes to one side, then thread the wings. -->
<phase spell="Wing Sign: A Portrait, Larger Than Life" hp="720" seconds="34" at="192,130" bonus="500000" drop="power*3 point*14">
  <!-- She sits for each portrait in a new place. A sitting and a flight take 170 frames. -->
  <path frames="1">192,130 192,130
    <hold frames="119"/><move frames="50" ease="in-out">178,116 164,124</move>
    <hold frames="120"/><move frames="50" ease="in-out">192,144 220,124</move>
    <hold frames="120"/><move frames="50" ease="in-out">206,116 192,130</move>
  </path>
  <attack pattern="half"/>
  <attack pattern="half" mirror="true"/>

  <pattern id="half">
    <action label="top">
      <!-- Forewing and hindwing, each with a lining. -->
      <actionRef label="wing"><param>72</param><param>160</param><param>62</param><param>pick(26, 40, 50, 60)</param><param>0</param></actionRef>
      <actionRef label="wing"><param>136</param><param>128</param><param>50</param><param>pick(18, 30, 38, 46)</param><param>1</param></actionRef>
      <actionRef label="eye"><param>70</param><param>108</param></actionRef>
      <actionRef label="eye"><param>136</param><param>88</param></actionRef>
      <!-- A feeler. -->
      <repeat><times>8</times><action>
        <fire>
          <direction type="absolute">4 + $loop.index * $loop.index / 3</direction><speed>(48 + 9 * $loop.index) / 14.5</speed>
          <bullet sprite="rice" color="lime"><actionRef label="pose"><param>0</param></actionRef></bullet>
        </fire>
      </action></repeat>
      <wait>170</wait>
    </action>

    <!-- A teardrop toward $1, $2 long and about $3 to each side, of $4 scales in colour $5. -->
    <action label="wing">
      <repeat><times>$4</times><action>
        <actionRef label="scale">
          <param>$1</param>
          <param>$2 * sin(180 * ($loop.index + 0.5) / $4)</param>
          <param>$3 * sin(360 * ($loop.index + 0.5) / $4) * 0.85 * pow(sin(180 * ($loop.index + 0.5) / $4), 0.8)</param>
          <param>$5</param>
        </actionRef>
      </action></repeat>
    </action>

    <!-- A scale that settles $2 along the direction $1, and $3 to its right. -->
    <action label="scale">
      <fire>
        <direction type="absolute">$1 + atan2($3, $2)</direction><speed>sqrt($2 * $2 + $3 * $3) / 14.5</speed>
        <bullet sprite="scale" color="rose sky" variant="$4"><actionRef label="pose"><param>if($4, 50, 95)</param></actionRef></bullet>
      </fire>
    </action>

    <!-- Settles, waits, and sweeps round by $1 degrees. -->
    <action label="pose">
      <changeSpeed><speed>0</speed><term>30</term></changeSpeed>
      <wait>110</wait>
      <changeSpeed><speed>pick(1.1, 1.3, 1.5, 1.7)</speed><term>50</term></changeSpeed>
      <changeDirection><direction type="relative">$1</direction><term>70</term></changeDirection>
    </action>

    <!-- An eye, $2 away toward $1. -->
    <action label="eye">
      <fire>
        <direction type="absolute">$1</direction><speed>$2 / 14.5</speed>
        <bullet sprite="orb" color="red"><action>
          <changeSpeed><speed>0</speed><term>30</term></changeSpeed>
          <wait>30</wait>
          <repeat><times>10</times><action>
            <fire>
              <direction type="absolute">36 * $loop.index</direction><speed>2</speed>
              <bullet sprite="dot" color="white"><action>
                <changeSpeed><speed>0</speed><term>20</term></changeSpeed>
                <wait>80</wait>
                <vanish/>
              </action></bullet>
            </fire>
          </action></repeat>
          <wait>80</wait>
          <changeDirection><direction type="aim">0</direction><term>1</term></changeDirection>
          <changeSpeed><speed>2.4</speed><term>50</term></changeSpeed>
        </action></bullet>
      </fire>
    </action>
  </pattern>
</phase>
