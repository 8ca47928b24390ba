<?xml version="1.0" encoding="UTF-8"?>
<!-- A row of pendulums, each a little slower than the one above, drifts from a line into a snake, a braid
     and back. Each rings at the end of its swing. Keep between the arcs of two bobs, and change lanes behind one. -->
<phase spell="Pendulum Sign: Long and Short" hp="1180" seconds="38" at="192,72" bonus="3000000" drop="power*2 point*14">
  <still/>
  <bulletml>
    <action label="top">
      <charge/>
      <repeat><times>pick(7, 10, 12, 14)</times><action>
        <actionRef label="pendulum"><param>80 + 288 * $loop.index / pick(6, 9, 11, 13)</param><param>7 * $loop.index / pick(6, 9, 11, 13)</param></actionRef>
      </action></repeat>
      <wait>3000</wait>
    </action>

    <!-- Of length $1 and colour $2. It swings as wide as the field allows, and is drawn aside before it is let go. -->
    <action label="pendulum">
      <actionRef label="hang"><param>$1</param><param>min(72, atan2(184, sqrt(max(1, $1 * $1 - 184 * 184))))</param><param>1.2 - $1 / 900</param><param>$2</param></actionRef>
    </action>

    <!-- $2 is its swing in degrees, and $3 its pace. -->
    <action label="hang">
      <fire>
        <direction type="absolute">180 + $2</direction><speed>$1 / 39.5</speed>
        <bullet sprite="little-sun" color="rose orange yellow lime teal sky blue violet" variant="$4" scale="1.2" lifetime="3000">
          <action>
            <changeSpeed><speed>0</speed><term>80</term></changeSpeed>
            <wait>90</wait>
            <actionRef label="swing"><param>$2</param><param>$3</param></actionRef>
          </action>
          <shooter direction="$rand * 360" count="if($1 &lt; 300 and $distance > 80, pick(10, 16, 20, 26), 0)" delay="90" interval="180 / $3"
                   speed="1.1 + 0.4 * $rank" layers="2" speed-step="0.06" sprite="rice" color="rose orange yellow lime teal sky blue violet" variant="$4"/>
        </bullet>
      </fire>
      <repeat><times>floor(($1 - 20) / 32)</times><action>
        <fire>
          <direction type="absolute">270 + $2</direction><speed>0</speed><offset x="28 + 32 * $loop.index - $1"/>
          <bullet sprite="pendulum-rod" color="#181008" collision="harmless" lifetime="3000"><action>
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
