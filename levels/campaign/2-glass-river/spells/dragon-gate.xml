<?xml version="1.0"?>
<!-- The koi that climbs the waterfall becomes a dragon. It winds down between two falls, and its tail
     comes apart into waves of scales. Read its bends, pass on the outside of one, then thread the scales. -->
<phase spell="Dragon Sign: Up the Waterfall" hp="1060" seconds="45" at="192,100"
       backdrop="glass-river-finale" bonus="550000" drop="point*16">
  <bulletml>
    <action label="top">
      <repeat><times>2</times><action>
        <charge/>
        <wait>50</wait>
        <sound name="enemy-fire-heavy"/>
        <fireRef label="dragon"><param>1 - 2 * $loop.index</param><param>$rand</param></fireRef>
        <wait>pick(260, 185, 162, 128)</wait>
      </action></repeat>
    </action>

    <!-- Only the head moves. It lays its body behind it, a row of scales at a time.
         $1 is its side. Its bends narrow near the bottom, so that it never sweeps the whole width there. -->
    <fire label="dragon">
      <direction type="absolute">180 - $1 * (100 + 12 * $2)</direction><speed>2.1 + 0.5 * $rank</speed>
      <bullet sprite="dragon" color="orange"><action>
        <bounce walls="left right"/>
        <repeat><times>130</times><action>
          <changeDirection><direction type="absolute">180 - $1 * min(104, max(8, 0.75 * (340 - $y))) * cos($age * $speed * pick(0.65, 0.72, 0.73, 0.76) + 32 + 35 * $2)</direction><term>4</term></changeDirection>
          <actionRef label="row"><param>$loop.index % pick(3, 2, 1, 1) == 0</param></actionRef>
          <wait>4</wait>
        </action></repeat>
      </action></bullet>
    </fire>

    <!-- A spine and two flanks. If $1 is set, the flanks are shed when the tail reaches them. -->
    <action label="row">
      <fire>
        <direction type="relative">0</direction><speed>0</speed><offset y="14"/>
        <bullet sprite="scale" color="amber" scale="1.6"><action>
          <wait>70</wait>
          <repeat><times>5</times><action><changeLook scale="1.4 - 0.2 * $loop.index"/><wait>8</wait></action></repeat>
          <vanish/>
        </action></bullet>
      </fire>
      <repeat><times>2</times><action>
        <fire>
          <direction type="relative">0</direction><speed>0</speed><offset x="11 - 22 * $loop.index" y="18"/>
          <bulletRef label="flank"><param>1 - 2 * $loop.index</param><param>$1</param></bulletRef>
        </fire>
      </action></repeat>
    </action>
    <bullet label="flank" sprite="scale" color="orange" scale="1.15"><action>
      <wait>84</wait>
      <if><cond>$2 and $y &lt; 270</cond>
        <then>
          <changeLook color="rose" scale="1"/>
          <changeDirection><direction type="relative">90 * $1</direction><term>20</term></changeDirection>
          <changeSpeed><speed>1.1 + 0.4 * $rank</speed><term>70</term></changeSpeed>
        </then>
        <else><vanish/></else>
      </if>
    </action></bullet>
  </bulletml>

  <!-- The falls hug the banks, and their spray fans across the river, each time into the gaps of the last. -->
  <pattern id="falls">
    <shooter direction="180" speed="3.4" interval="4" sprite="needle" color="white">
      <place x="2 + $loop.index * 9 % 24" y="-12"/>
    </shooter>
    <shooter direction="129 + 12.6 * ($loop.index * 0.618 % 1)" count="pick(4, 8, 10, 12)" spread="88" speed="1.4" interval="pick(130, 110, 90, 76)"
             layers="3" speed-step="0.05" sprite="drop" color="white">
      <place x="10" y="0"/>
    </shooter>
  </pattern>
  <attack pattern="falls" after="30"/>
  <attack pattern="falls" after="30" mirror="true"/>
  <wander range="36,8" rest="200"/>
</phase>
