<?xml version="1.0" encoding="UTF-8"?>
<!-- A six-armed snowflake grows, never the same one twice, and thaws from its tips inward.
     Each twig drifts off as a small fan: go round the fans, and not through them. -->
<phase spell="Snow Sign: No Two Alike" hp="820" seconds="32" at="192,pick(124, 136, 146, 146)" bonus="600000" drop="power*3 point*12">
  <include src="../frost.xml"/>
  <const name="joints" value="14"/>
  <const name="twig_gap" value="pick(4, 3, 3, 2)"/>
  <bulletml>
    <action label="top">
      <charge/>
      <actionRef label="flake" turn="$rand * 60" phase="$rand * 360" ripple="40 + $rand * 80"/>
      <wait>pick(125, 112, 100, 92)</wait>
      <sound name="chime"/>
      <signal name="thaw"/>
      <wait>pick(220, 135, 90, 60)</wait>
    </action>

    <!-- An unseen tip draws each arm. `phase` and `ripple` decide how long its twigs are. -->
    <action label="flake" takes="turn phase ripple">
      <shooter direction="$turn" count="6" speed="pick(1.8, 2.3, 2.4, 2.5)" visible="false">
        <action>
          <repeat times="$joints">
            <var name="at" value="$loop.index"/>
            <wait>4</wait>
            <shooter direction="parent" speed="0" sprite="shard" color="white" scale="1.15">
              <actionRef label="ice" joint="$at" bend="if($at % 2, 1, -1) * pick(0.4, 1, 1.8, 2.2) * ($joints - $at)" hue="$amber"/>
            </shooter>
            <if cond="($at + 1) % $twig_gap == 0 and $at > 1 and $at &lt; $joints - 1"><then>
              <repeat times="min($at * 0.8, 15 - $at) * (pick(0.35, 0.7, 0.85, 0.85) + 0.2 * sin($phase + $ripple * $at)) + 1">
                <fireRef label="twig" joint="$at" out="$loop.count" side="1"/>
                <fireRef label="twig" joint="$at" out="$loop.count" side="-1"/>
              </repeat>
            </then></if>
          </repeat>
          <wait>4</wait>
          <shooter direction="parent" speed="0" sprite="snowflake" color="white" scale="1.4">
            <action>
              <await signal="thaw"/>
              <shooter direction="aim" count="pick(1, 1, 3, 6)" speed="1.5" sprite="snowflake" color="red"/>
              <vanish/>
            </action>
          </shooter>
          <vanish/>
        </action>
      </shooter>
    </action>

    <!-- One shard of a twig slides out from its joint. -->
    <fire label="twig" takes="joint out side">
      <direction type="relative">60 * $side</direction><speed>$out * 0.62</speed>
      <bullet sprite="shard" color="white" scale="0.9"><action>
        <actionRef label="freeze"/>
        <actionRef label="ice" joint="$joint" bend="$side * ($out * 4 + $joints - $joint)" hue="$magenta"/>
      </action></bullet>
    </fire>

    <action label="ice" takes="joint bend hue">
      <await signal="thaw"/>
      <wait>($joints - $joint) * 4</wait>
      <changeDirection><direction type="relative">$bend</direction><term>40</term></changeDirection>
      <actionRef label="wake" hue="$hue" pace="pick(0.95, 1.1, 1.35, 1.5)" frames="pick(90, 70, 50, 50)"/>
    </action>
  </bulletml>
  <wander range="16,6" rest="260"/>
</phase>
