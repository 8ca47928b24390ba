<?xml version="1.0" encoding="UTF-8"?>
<!-- Wheels of shards stop short, and wake turned left on the tick and right on the tock.
     Their curls cross in diamonds: step from one to the next in time. -->
<phase name="Tick, Tock" hp="580" seconds="22" at="192,124" drop="point*6">
  <bulletml>
    <action label="top">
      <repeat><times>2</times><action>
        <actionRef label="wheel"><param>1 - 2 * $loop.index</param><param>$rand * 360</param></actionRef>
        <wait>pick(60, 44, 42, 38)</wait>
        <sound name="timer-tick"/>
        <signal name="beat"/>
      </action></repeat>
    </action>
    <!-- Each ring stops further in than the last. $1 is the way that the wheel turns. -->
    <action label="wheel">
      <repeat><times>pick(3, 4, 5, 6)</times><action>
        <shooter direction="$2 + $1 * 2 * $loop.index" count="pick(17, 20, 22, 24)" speed="8.4 - 0.7 * $loop.index" sprite="shard" color="white">
          <action>
            <changeSpeed><speed>0</speed><term>30</term></changeSpeed>
            <wait>22</wait>
            <changeDirection><direction type="relative">$1 * 56</direction><term>12</term></changeDirection>
            <await signal="beat"/>
            <changeLook color="amber magenta" variant="$1 > 0"/>
            <changeSpeed><speed>1.45 + 0.5 * $rank</speed><term>30</term></changeSpeed>
          </action>
        </shooter>
        <wait>4</wait>
      </action></repeat>
      <shooter direction="aim" count="pick(3, 6, 6, 12)" speed="1.3" sprite="gear" color="red"/>
    </action>
  </bulletml>
  <wander range="36,10"/>
</phase>
