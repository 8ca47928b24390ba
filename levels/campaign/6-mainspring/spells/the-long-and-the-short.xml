<?xml version="1.0" encoding="UTF-8"?>
<!-- A row of pendulums, each a little slower than the one above, drifts from a line into a snake, a braid
     and back. The short ones ring as they pass the middle. Keep between the arcs of two bobs, and
     change lanes behind one. -->
<phase spell="Pendulum Sign: Long and Short" hp="1090" seconds="38" at="192,72" bonus="750000" drop="power*2 point*14">
  <still/>
  <bulletml>
    <action label="top">
      <charge/>
      <repeat><times>pick(6, 8, 11, 14)</times><action>
        <actionRef label="pendulum"><param>80 + pick(214, 222, 280, 288) * $loop.index / pick(5, 7, 10, 13)</param><param>7 * $loop.index / pick(5, 7, 10, 13)</param></actionRef>
      </action></repeat>
      <wait>3000</wait>
    </action>

    <!-- Of length $1 and colour $2. It swings as wide as the field allows, and is drawn aside before it is let go. -->
    <action label="pendulum">
      <actionRef label="hang"><param>$1</param><param>min(72, atan2(178, sqrt(max(1, $1 * $1 - 178 * 178))))</param><param>(1.15 - $1 / 1100) * pick(0.7, 0.8, 0.9, 1)</param><param>$2</param></actionRef>
    </action>

    <!-- $2 is its swing in degrees, and $3 its pace. -->
    <action label="hang">
      <fire>
        <direction type="absolute">180 + $2</direction><speed>$1 / 39.5</speed>
        <bullet sprite="little-sun" color="rose orange yellow lime teal sky blue violet" variant="$4" scale="1.2" lifetime="3000">
          <actionRef label="let-go"><param>$2</param><param>$3</param></actionRef>
          <shooter direction="$1 + 137.5 * $loop.index" count="if($1 &lt; 230 and $distance > 36, pick(18, 26, 34, 56), 0)" delay="90 + 90 / $3" interval="180 / $3"
                   speed="0.7 + $1 / 260 + 0.4 * $rank" sprite="ring" scale="0.8" color="rose orange yellow lime teal sky blue violet" variant="$4"/>
        </bullet>
      </fire>
      <fire>
        <direction type="absolute">180 + $2</direction><speed>$1 / 39.5</speed>
        <bullet color="rose orange yellow lime teal sky blue violet" variant="$4" lifetime="3000">
          <trail length="pick(16, 24, 28, 32)" width="7"/>
          <actionRef label="let-go"><param>$2</param><param>$3</param></actionRef>
        </bullet>
      </fire>
      <!-- The rod is harmless, and its colour is dark so that it has no glow. -->
      <repeat><times>floor(($1 - 20) / 32)</times><action>
        <fire>
          <direction type="absolute">270 + $2</direction><speed>0</speed><offset x="28 + 32 * $loop.index - $1"/>
          <bullet sprite="pendulum-rod" color="#181008" collision="harmless" lifetime="3000">
            <actionRef label="let-go"><param>$2</param><param>$3</param></actionRef>
          </bullet>
        </fire>
      </action></repeat>
    </action>

    <action label="let-go">
      <changeSpeed><speed>0</speed><term>80</term></changeSpeed>
      <wait>90</wait>
      <repeat><times>800</times><action>
        <orbit rate="$1 * (cos($2 * 3 * ($loop.index + 1)) - cos($2 * 3 * $loop.index)) / 3" turn="true"/>
        <wait>3</wait>
      </action></repeat>
    </action>
  </bulletml>
</phase>
