<?xml version="1.0" encoding="UTF-8"?>
<!-- Sand pours through an hourglass as tall as the field. Then it stops, and runs back up the way it
     came. Remember the way you took through it, and take it again backward. -->
<phase spell="Sand Sign: Borrowed Time" hp="880" seconds="34" at="192,pick(186, 172, 150, 150)" bonus="600000" drop="power*2 point*12">
  <!-- A turn of the glass is 48 beats of 10 frames: 30 forward and 18 backward. -->
  <const name="beats" value="48"/>
  <const name="forward" value="30"/>
  <const name="neck" value="214"/>
  <const name="grains" value="pick(5, 10, 15, 25)"/>
  <!-- How fast time runs on this beat. It eases in and out, and is negative on the way back. -->
  <var name="flow" value="0"/>
  <still/>
  <bulletml>
    <action label="top">
      <repeat times="9999">
        <var name="beat" value="$loop.index % $beats"/>
        <set name="flow" to="if($beat &lt; $forward, 1.5 * min(1, min($beat, $forward - 1 - $beat) / 6), -min(1, min($beat - $forward, $beats - 1 - $beat) / 6))"/>
        <if cond="$beat > 1 and $beat &lt; $forward - 3"><then><actionRef label="row" shift="($beat * 0.382 + $rand * 0.1) % 1"/></then></if>
        <if cond="$beat &lt; $forward and $beat % pick(30, 30, 10, 10) == 2"><then>
          <shooter direction="aim" count="pick(5, 5, 11, 17)" speed="1" sprite="gear" color="magenta" scale="0.9"><actionRef label="cog"/></shooter>
        </then></if>
        <if cond="$beat == $forward"><then><sound name="chime"/><signal name="turn"/></then></if>
        <wait>10</wait>
      </repeat>
    </action>

    <!-- Of every five grains only one gets through the neck. A lane runs from -1 to 1. -->
    <action label="row" takes="shift">
      <repeat times="$grains">
        <var name="across" value="2 * ($loop.index + 5 * $shift) / $grains % 2 - 1"/>
        <var name="passes" value="$loop.index % 5 == 0"/>
        <shooter direction="180" speed="0" sprite="dot" color="amber" scale="if($passes, 1.1, 0.8)">
          <place x="192 + 190 * $across" y="-4 - $loop.index * 2 % 5 * 3"/>
          <actionRef label="grain" lane="$across" last="if($passes, 452, 200)"/>
        </shooter>
      </repeat>
    </action>
    <!-- For each beat, it keeps to its lane of the upper bulb, or of the cone below the neck. -->
    <action label="grain" takes="lane last">
      <var name="below" value="$y + 10 * $flow - $neck"/>
      <changeLook color="red white amber" variant="1 + sign($flow)"/>
      <accel>
        <horizontal>(192 + $lane * if($y &lt; $neck, 102 - 88 * cos(min(180, -$below)), sqrt(196 + 0.9 * $below * $below)) - $x) / 10</horizontal>
        <vertical>$flow</vertical><term>1</term>
      </accel>
      <wait>10</wait>
      <if cond="$y > $last or $y &lt; -8 and $flow &lt; 0"><then><vanish/></then></if>
      <actionRef label="grain" lane="$lane" last="$last"/>
    </action>

    <!-- Cogs from the owl keep the same time as the sand. -->
    <action label="cog">
      <changeSpeed><speed>$flow</speed><term>1</term></changeSpeed>
      <changeLook color="red white magenta" variant="1 + sign($flow)"/>
      <wait>10</wait>
      <if cond="$y > 452 or abs($x - 192) > 200"><then><vanish/></then></if>
      <actionRef label="cog"/>
    </action>

    <!-- The glass is drawn from the top down, and cracks outward at every turn. -->
    <action label="top-glass">
      <repeat times="pick(38, 41, 47, 47)">
        <fireRef label="pane" below="$loop.index * 8 - 206" side="1"/>
        <fireRef label="pane" below="$loop.index * 8 - 206" side="-1"/>
        <wait>2</wait>
      </repeat>
    </action>
    <fire label="pane" takes="below side">
      <place x="192 + $side * (110 - 88 * cos(min(180, abs($below))))" y="$neck + $below"/>
      <direction type="absolute">180 - $side * atan2(1.54 * sin(max(-180, $below)), 1)</direction><speed>0</speed>
      <bullet sprite="shard" color="white" scale="0.5" collision="harmless"><action>
        <wait>50</wait>
        <changeLook scale="1" collision="spent"/>
        <repeat times="99">
          <await signal="turn"/>
          <shooter direction="90 * $side" scatter="16" speed="0.2" acceleration="0.02" sprite="shard" color="white" scale="0.8"/>
        </repeat>
      </action></bullet>
    </fire>
  </bulletml>
</phase>
