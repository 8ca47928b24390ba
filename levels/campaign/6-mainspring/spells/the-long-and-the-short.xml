<!-- A row of pendulums, each a little slower than the one above, drifts from a line into a snake, a braid
     and back. The short ones ring as they pass the middle. Keep between the arcs of two bobs, and
     change lanes behind one. -->
<phase spell="Pendulum Sign: Long and Short" hp="860" seconds="31" at="192,72" bonus="600000" drop="power*2 point*14">
  <const name="bobs" value="pick(4, 6, 7, 8)"/>
  <still/>

  <attack loop="false">
    <action label="top">
      <charge/>
      <repeat times="$bobs">
        <var name="length" value="80 + pick(130, 200, 210, 220) * $loop.index / ($bobs - 1)"/>
        <!-- Each swings as wide as the field allows. -->
        <actionRef label="pendulum" rod="$length" swing="min(72, atan2(178, sqrt(max(1, $length * $length - 178 * 178))))"
                   pace="(1.15 - $length / 1100) * pick(0.54, 0.7, 0.76, 0.82)" hue="5.9 * $loop.index / ($bobs - 1)"/>
      </repeat>
      <wait>3000</wait>
    </action>
  </attack>
  <attack after="4s" difficulty="normal+"><shooter layers="3" speed="1.4" speed-step="0.12" interval="4s" sprite="kunai" color="magenta"/></attack>

  <!-- A bob, its trail and its rod. It is drawn aside before it is let go. -->
  <action label="pendulum" takes="rod swing pace hue">
    <fire>
      <direction type="absolute">180 + $swing</direction><speed>$rod / 39.5</speed>
      <bullet sprite="little-sun" color="magenta #ff9ce8 white yellow lime green" variant="$hue" scale="1.2" lifetime="3000">
        <actionRef label="let-go" swing="$swing" pace="$pace"/>
        <shooter direction="$rod + 137.5 * $loop.index" count="if($rod &lt; 230 and $distance > 36, pick(9, 16, 20, 22), 0)" delay="90 + 90 / $pace" interval="180 / $pace"
                 speed="0.7 + $rod / 260 + 0.2 * $rank" sprite="ring" scale="0.8" color="magenta #ff9ce8 white yellow lime green" variant="$hue"/>
      </bullet>
    </fire>
    <fire>
      <direction type="absolute">180 + $swing</direction><speed>$rod / 39.5</speed>
      <bullet color="magenta #ff9ce8 white yellow lime green" variant="$hue" lifetime="3000">
        <trail length="pick(16, 18, 22, 26)" width="7"/>
        <actionRef label="let-go" swing="$swing" pace="$pace"/>
      </bullet>
    </fire>
    <!-- The rod is harmless, and its colour is dark so that it has no glow. -->
    <repeat times="floor(($rod - 20) / 32)">
      <fire>
        <direction type="absolute">270 + $swing</direction><speed>0</speed><offset x="28 + 32 * $loop.index - $rod"/>
        <bullet sprite="pendulum-rod" color="#181008" collision="harmless" lifetime="3000">
          <actionRef label="let-go" swing="$swing" pace="$pace"/>
        </bullet>
      </fire>
    </repeat>
  </action>

  <action label="let-go" takes="swing pace">
    <changeSpeed><speed>0</speed><term>80</term></changeSpeed>
    <wait>90</wait>
    <repeat times="800">
      <orbit rate="$swing * (cos($pace * 3 * ($loop.index + 1)) - cos($pace * 3 * $loop.index)) / 3" turn="true"/>
      <wait>3</wait>
    </repeat>
  </action>
</phase>
