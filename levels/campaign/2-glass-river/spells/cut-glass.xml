<?xml version="1.0"?>
<!-- Each of the Empress's two glass fans throws a square pane of shards, and the banks fold their straight edges into a
     lattice. Settle in one diamond, and step through an edge as it closes. With both fans broken, she throws triangles. -->
<phase name="Cut Glass" hp="400" seconds="28" at="192,112" drop="power point*6">
  <include src="../banks.xml"/>
  <const name="shards" value="pick(24, 32, 40, 52)"/>
  <const name="rest" value="pick(170, 145, 120, 100)"/>

  <!-- The shards near a corner fly faster, so that the edges stay straight. -->
  <action label="pane" takes="sides count tilt pace">
    <shooter direction="$tilt" count="$count" speed="$pace / cos($index * 360 / $count % (360 / $sides) - 180 / $sides)" sprite="shard" color="amber">
      <actionRef label="rebound"/>
    </shooter>
  </action>

  <enemy id="fan" sprite="pool-fan" hp="90" size="14" score="5000" drop="point*3" explosion="death-glass">
    <attack after="20" loop="true">
      <action label="top">
        <actionRef label="pane" sides="4" count="$shards" tilt="$1 + 16 * $rand" pace="1.1 + 0.3 * $rank"/>
        <wait>$rest</wait>
      </action>
    </attack>
  </enemy>
  <part enemy="fan" at="-84,44" params="-8"/>
  <part enemy="fan" at="84,44" params="37"/>

  <attack if="$familiars == 0">
    <action label="top">
      <charge/>
      <wait>40</wait>
      <repeat times="2">
        <actionRef label="pane" sides="3" count="$shards * 3 / 4" tilt="$aim + 60 * $loop.index" pace="0.85 + 0.25 * $rank"/>
      </repeat>
      <wait>$rest - 40</wait>
    </action>
  </attack>
  <attack after="90">
    <shooter direction="aim" speed="1.4" layers="3" speed-step="0.1" interval="$rest" sprite="dot" color="white"/>
  </attack>
  <wander range="30,10"/>
</phase>
