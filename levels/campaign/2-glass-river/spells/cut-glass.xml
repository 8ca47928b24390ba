<?xml version="1.0"?>
<!-- Two turning sprays of shards cross, and the banks fold them into a lattice of diamonds.
     Settle in one diamond, and step to the next as it closes. -->
<phase name="Cut Glass" hp="620" seconds="24" at="192,112" drop="power point*6">
  <pattern id="spray">
    <action label="top">
      <repeat><times>999</times><action>
        <shooter direction="$loop.index * 23.3 + $rand * 3" count="pick(5, 7, 9, 11)" speed="1.5 + 0.4 * $rank"
                 layers="pick(3, 4, 4, 5)" speed-step="0.06" sprite="shard" color="amber">
          <action>
            <bounce times="1"/>
            <wait>min((192 - ($x - 192) * sign(sin($direction))) / max(0.1, abs($speed * sin($direction))),
                      $y / max(0.05, $speed * cos($direction)))</wait>
            <changeLook color="rose"/>
          </action>
        </shooter>
        <wait>pick(52, 40, 34, 30)</wait>
      </action></repeat>
    </action>
  </pattern>
  <attack pattern="spray" after="20"/>
  <attack pattern="spray" after="20" mirror="true"/>
  <wander range="30,10"/>
</phase>
