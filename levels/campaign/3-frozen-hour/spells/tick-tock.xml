<?xml version="1.0" encoding="UTF-8"?>
<!-- The owl swings like a pendulum. At each end a wheel of shards stops short, and wakes turned left on the tick
     and right on the tock. Their curls cross in diamonds: step from one to the next. He swings wider as he weakens. -->
<phase name="Tick, Tock" hp="560" seconds="22" at="192,116" drop="point*6">
  <include src="../frost.xml"/>
  <still/>
  <bulletml>
    <action label="top">
      <actionRef label="beat" way="1"/>
      <actionRef label="beat" way="-1"/>
    </action>

    <!-- Each ring stops further in than the last. -->
    <action label="beat" takes="way">
      <var name="start" value="$rand * 360"/>
      <repeat times="pick(3, 4, 5, 6)">
        <shooter direction="$start + $way * 2 * $loop.index" count="pick(14, 19, 20, 22)" speed="7.6 - 0.7 * $loop.index" sprite="shard" color="white">
          <action>
            <actionRef label="freeze"/>
            <wait>22</wait>
            <changeDirection><direction type="relative">$way * 56</direction><term>12</term></changeDirection>
            <await signal="beat"/>
            <actionRef label="wake" hue="if($way > 0, $magenta, $amber)" pace="1.35 + 0.4 * $rank" frames="30"/>
          </action>
        </shooter>
        <wait>4</wait>
      </repeat>
      <shooter direction="aim" count="pick(3, 5, 6, 9)" speed="1.3" sprite="gear" color="red"/>
      <moveTo x="192 + $way * (60 - 40 * $health)" frames="pick(62, 49, 46, 42)"/>
      <sound name="timer-tick"/>
      <signal name="beat"/>
    </action>
  </bulletml>
</phase>
