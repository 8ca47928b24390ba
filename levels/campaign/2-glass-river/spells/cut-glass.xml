<?xml version="1.0"?>
<!-- Two square panes of shards spread as an eight-pointed star, and the banks fold their straight
     edges into a lattice. Settle in one diamond, and step through an edge as it closes. -->
<phase name="Cut Glass" hp="580" seconds="24" at="192,112" drop="power point*6">
  <bulletml>
    <action label="top">
      <wait>20</wait>
      <actionRef label="panes"><param>$rand * 16</param><param>pick(36, 52, 68, 80)</param></actionRef>
      <wait>pick(180, 106, 92, 80)</wait>
    </action>
    <!-- $1 is the tilt, and $2 the shards in a pane. Those near a corner fly faster, so the edges stay straight. -->
    <action label="panes">
      <shooter direction="$1 + 37 + 45 * $loop.index" count="$2" interval="1" volleys="2"
               speed="(1.2 + 0.3 * $rank) / cos($index * 360 / $2 % 90 - 45)" sprite="shard" color="amber white" variant="$loop.index">
        <action>
          <bounce times="1" walls="left right"/>
          <wait>(192 - ($x - 192) * sign(sin($direction))) / max(0.1, abs($speed * sin($direction)))</wait>
          <changeLook color="rose"/>
        </action>
      </shooter>
    </action>
  </bulletml>
  <wander range="30,10"/>
</phase>
