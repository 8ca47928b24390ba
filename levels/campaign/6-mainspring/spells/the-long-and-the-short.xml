<?xml version="1.0" encoding="UTF-8"?>
<!-- A row of pendulums, each a little slower than the one above, drifts from a line into a snake, a braid
     and back. The short ones spill sand. Keep between the arcs of two bobs, and change lanes behind one. -->
<phase spell="Pendulum Sign: The Long and the Short of It" hp="1240" seconds="40" at="192,72" bonus="3000000" drop="power*2 point*14">
  <still/>
  <bulletml>
    <action label="top">
      <charge/>
      <repeat><times>pick(7, 9, 11, 13)</times><action>
        <actionRef label="pendulum"><param>80 + 288 * $loop.index / pick(6, 8, 10, 12)</param><param>$loop.index</param></actionRef>
      </action></repeat>
      <!-- The bell, which also keeps the top of the field swept. -->
      <shooter direction="$rand * 360" count="pick(14, 22, 30, 38)" speed="1.3 + 0.4 * $rank" delay="40" interval="pick(110, 90, 76, 60)" volleys="100" sprite="ring" color="violet"/>
    </action>

    <!-- Number $2, of length $1. It swings as wide as the field allows, and is drawn aside before it is let go. -->
    <action label="pendulum">
      <actionRef label="hang"><param>$1</param><param>min(80, atan2(186, sqrt(max(1, $1 * $1 - 186 * 186))))</param><param>1.35 - $1 / 640</param><param>$2</param></actionRef>
    </action>

    <!-- $2 is its swing in degrees, and $3 its pace. -->
    <action label="hang">
      <fire>
        <direction type="absolute">180 + $2</direction><speed>$1 / 39.5</speed>
        <bullet sprite="little-sun" color="yellow" scale="1.2" lifetime="3000">
          <action>
            <changeSpeed><speed>0</speed><term>80</term></changeSpeed>
            <wait>90</wait>
            <actionRef label="swing"><param>$2</param><param>$3</param></actionRef>
          </action>
          <shooter direction="180" count="$1 &lt; 230 and $loop.index % pick(14, 12, 11, 10) &lt; 5" delay="100" interval="4"
                   speed="0.6" acceleration="0.01" max-speed="1.4 + 0.5 * $rank" sprite="drop" color="sky white cyan" variant="$4"/>
        </bullet>
      </fire>
      <repeat><times>floor(($1 - 20) / 32)</times><action>
        <fire>
          <direction type="absolute">270 + $2</direction><speed>0</speed><offset x="28 + 32 * $loop.index - $1"/>
          <bullet sprite="pendulum-rod" color="amber" collision="harmless" lifetime="3000"><action>
            <wait>90</wait>
            <actionRef label="swing"><param>$2</param><param>$3</param></actionRef>
          </action></bullet>
        </fire>
      </action></repeat>
    </action>

    <action label="swing">
      <repeat><times>800</times><action>
        <orbit rate="$1 * (cos($2 * 3 * ($loop.index + 1)) - cos($2 * 3 * $loop.index)) / 3" turn="true"/>
        <wait>3</wait>
      </action></repeat>
    </action>
  </bulletml>
</phase>
