<?xml version="1.0"?>
<!-- The koi that climbs the waterfall becomes a dragon. It winds down between two falls, and its tail
     comes apart into waves of scales. Read its bends, pass on the outside of one, then thread the scales.
     When the Empress is nearly spent, her koi climb the falls to help her. -->
<phase spell="Dragon Sign: Up the Waterfall" hp="920" seconds="42" at="192,100"
       backdrop="glass-river-finale" bonus="550000" drop="point*16">
  <bulletml>
    <action label="top">
      <repeat><times>2</times><action>
        <charge/>
        <wait>50</wait>
        <sound name="enemy-fire-heavy"/>
        <fireRef label="dragon" side="1 - 2 * $loop.index" whim="$rand"/>
        <wait>pick(280, 220, 200, 180)</wait>
      </action></repeat>
    </action>

    <!-- Only the head moves. It lays its body behind it, a row of scales at a time.
         Its bends narrow near the bottom, so that it never sweeps the whole width there. -->
    <fire label="dragon" takes="side whim">
      <direction type="absolute">180 - $side * (100 + 12 * $whim)</direction><speed>2.1 + 0.5 * $rank</speed>
      <bullet sprite="dragon" color="orange"><action>
        <bounce walls="left right"/>
        <repeat><times>130</times><action>
          <changeDirection><direction type="absolute">180 - $side * min(104, max(8, 0.75 * (340 - $y))) * cos($age * $speed * pick(0.65, 0.72, 0.73, 0.76) + 32 + 35 * $whim)</direction><term>4</term></changeDirection>
          <actionRef label="row" sheds="$loop.index % pick(4, 3, 2, 2) == 0"/>
          <wait>4</wait>
        </action></repeat>
      </action></bullet>
    </fire>

    <!-- A spine and two flanks. If it sheds, the flanks fly off when the tail reaches them. -->
    <action label="row" takes="sheds">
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
          <bulletRef label="flank" side="1 - 2 * $loop.index" sheds="$sheds"/>
        </fire>
      </action></repeat>
    </action>
    <bullet label="flank" takes="side sheds" sprite="scale" color="orange" scale="1.15"><action>
      <wait>84</wait>
      <if><cond>$sheds and $y &lt; 270</cond>
        <then>
          <changeLook color="rose" scale="1"/>
          <changeDirection><direction type="relative">90 * $side</direction><term>20</term></changeDirection>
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
    <shooter direction="129 + 12.6 * ($loop.index * 0.618 % 1)" count="pick(4, 6, 8, 11)" spread="88" speed="1.4" interval="pick(130, 110, 90, 76)"
             layers="3" speed-step="0.05" sprite="drop" color="white">
      <place x="10" y="0"/>
    </shooter>
  </pattern>
  <attack pattern="falls" after="30"/>
  <attack pattern="falls" after="30" mirror="true"/>

  <!-- Now and then a pearl, so that nobody sits still. -->
  <attack after="5s" difficulty="normal+">
    <shooter direction="aim" speed="1.5" interval="7s" sprite="ball" color="rose"/>
  </attack>

  <enemy id="climber" sprite="glass-koi" hp="2" size="11" score="500" drop="none" turns="true" explosion="death-glass">
    <attack>
      <action label="top">
        <await until="$y &lt; 150"/>
        <changeDirection term="30"><direction type="absolute">50</direction></changeDirection>
        <wait>3s</wait>
      </action>
    </attack>
  </enemy>
  <pattern id="climbers">
    <action label="top"><spawn enemy="climber" direction="0" speed="3"><place x="14" y="462"/></spawn><wait>110</wait></action>
  </pattern>
  <attack pattern="climbers" if="$health &lt; 0.3"/>
  <attack pattern="climbers" if="$health &lt; 0.3" mirror="true"/>
  <wander range="36,8" rest="200"/>
</phase>
