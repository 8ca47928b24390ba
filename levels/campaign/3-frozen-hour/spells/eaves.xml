<?xml version="1.0" encoding="UTF-8"?>
<!-- Icicles grow along the top of the field. A hoot loosens them from one side to the other, and each
     glows before it drops. Find a gap under the eaves, and keep it through the snow. -->
<phase name="Under the Eaves" hp="580" seconds="22" at="192,128" drop="point*6">
  <bulletml>
    <action label="top">
      <repeat><times>2</times><action>
        <actionRef label="eaves"><param>pick(7, 8, 10, 11)</param><param>$rand</param><param>$loop.index</param></actionRef>
        <wait>30</wait>
        <shooter direction="aim" count="pick(14, 18, 22, 28)" speed="1.3" sprite="snowflake" color="magenta"/>
        <wait>pick(90, 70, 56, 46)</wait>
        <sound name="chime"/>
        <signal name="hoot"/>
        <shooter direction="$rand * 360" count="pick(6, 12, 18, 24)" speed="1.3" sprite="snowflake" color="red"/>
        <wait>pick(50, 36, 28, 20)</wait>
      </action></repeat>
    </action>

    <!-- $1 icicles, shifted by $2 of a gap. $3 is the side that falls first. -->
    <action label="eaves">
      <repeat><times>$1</times><action>
        <actionRef label="icicle">
          <param>($loop.index + $2) * 384 / $1</param><param>4 + $rand * 4</param><param>abs($3 - $loop.index / $1) * 40</param>
        </actionRef>
      </action></repeat>
    </action>
    <!-- A spine of $2 spikes at x = $1, with shoulders of half the length. -->
    <action label="icicle">
      <repeat><times>$2</times><action>
        <fireRef label="spike"><param>$1</param><param>$loop.index + 1</param><param>$3</param></fireRef>
      </action></repeat>
      <repeat><times>$2 / 2</times><action>
        <fireRef label="spike"><param>$1 - 5</param><param>$loop.index + 0.7</param><param>$3</param></fireRef>
        <fireRef label="spike"><param>$1 + 5</param><param>$loop.index + 0.7</param><param>$3</param></fireRef>
      </action></repeat>
    </action>
    <fire label="spike">
      <place x="$1" y="-8"/><direction type="absolute">180</direction><speed>$2 * 0.55</speed>
      <bullet sprite="icicle" color="white"><action>
        <changeSpeed><speed>0</speed><term>60</term></changeSpeed>
        <await signal="hoot"/>
        <wait>$3</wait>
        <changeLook color="amber"/>
        <wait>24</wait>
        <changeSpeed><speed>2.5 + 0.7 * $rank</speed><term>80</term></changeSpeed>
      </action></bullet>
    </fire>
  </bulletml>
</phase>
