<?xml version="1.0" encoding="UTF-8"?>
<!-- A six-armed snowflake grows, never the same one twice, and thaws from its tips inward.
     Each twig drifts off as a small fan: go round the fans, and not through them. -->
<phase spell="Snow Sign: No Two Alike" hp="950" seconds="35" at="192,156" bonus="600000" drop="power*3 point*12">
  <bulletml>
    <action label="top">
      <charge/>
      <actionRef label="flake"><param>$rand * 60</param><param>$rand * 360</param><param>40 + $rand * 80</param></actionRef>
      <wait>pick(125, 112, 100, 92)</wait>
      <sound name="chime"/>
      <signal name="thaw"/>
      <wait>pick(190, 130, 70, 40)</wait>
    </action>

    <!-- An unseen tip draws each arm. $2 and $3 decide how long its twigs are. -->
    <action label="flake">
      <shooter direction="$1" count="6" speed="2.5" visible="false">
        <action>
          <repeat><times>14</times><action>
            <wait>4</wait>
            <fire>
              <direction type="relative">0</direction><speed>0</speed>
              <bullet sprite="shard" color="white" scale="1.15">
                <actionRef label="ice"><param>$loop.index</param><param>if($loop.index % 2, 1, -1) * pick(0.4, 1, 2.2, 2.2) * (14 - $loop.index)</param><param>0</param></actionRef>
              </bullet>
            </fire>
            <if><cond>$loop.index % pick(4, 3, 3, 2) == pick(3, 2, 2, 1) and $loop.index > 1 and $loop.index &lt; 13</cond><then>
              <actionRef label="twigs">
                <param>$loop.index</param>
                <param>min($loop.index * 0.8, 15 - $loop.index) * (pick(0.45, 0.7, 0.9, 0.85) + 0.2 * sin($2 + $3 * $loop.index)) + 1</param>
              </actionRef>
            </then></if>
          </action></repeat>
          <wait>4</wait>
          <fire>
            <direction type="relative">0</direction><speed>0</speed>
            <bullet sprite="snowflake" color="white" scale="1.4"><action>
              <await signal="thaw"/>
              <shooter direction="aim" count="pick(1, 1, 6, 6)" speed="1.6" sprite="snowflake" color="red"/>
              <vanish/>
            </action></bullet>
          </fire>
          <vanish/>
        </action>
      </shooter>
    </action>

    <!-- A pair of twigs, $2 shards long, slides out from joint $1. -->
    <action label="twigs">
      <repeat><times>$2</times><action>
        <fireRef label="twig"><param>$1</param><param>$loop.index + 1</param><param>1</param></fireRef>
        <fireRef label="twig"><param>$1</param><param>$loop.index + 1</param><param>-1</param></fireRef>
      </action></repeat>
    </action>
    <fire label="twig">
      <direction type="relative">60 * $3</direction><speed>$2 * 0.62</speed>
      <bullet sprite="shard" color="white" scale="0.9"><action>
        <changeSpeed><speed>0</speed><term>30</term></changeSpeed>
        <actionRef label="ice"><param>$1</param><param>$3 * ($2 * 4 + 14 - $1)</param><param>1</param></actionRef>
      </action></bullet>
    </fire>

    <!-- A shard at joint $1 turns by $2 as it thaws. -->
    <action label="ice">
      <await signal="thaw"/>
      <wait>(14 - $1) * 4</wait>
      <changeLook color="amber magenta" variant="$3"/>
      <changeDirection><direction type="relative">$2</direction><term>40</term></changeDirection>
      <changeSpeed><speed>pick(1.05, 1.2, 1.45, 1.6)</speed><term>50</term></changeSpeed>
    </action>
  </bulletml>
  <wander range="16,6" rest="260"/>
</phase>
