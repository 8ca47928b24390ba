<?xml version="1.0"?>
<!-- A downpour, and one parasol drawn in bullets. The rain splashes off its canopy, so a dry lane
     winds down the field under the Empress. Stroll along with her, and sidestep her pearls. -->
<phase spell="Parasol Sign: Room for Two" hp="960" seconds="36" at="192,124" bonus="1000000" drop="power*2 point*12">
  <bulletml>
    <!-- The canopy is half an ellipse, $1 wide to each side and 72 high, pinned to the Empress. -->
    <action label="top">
      <actionRef label="open"><param>pick(104, 92, 84, 78)</param></actionRef>
    </action>
    <action label="open">
      <repeat><times>13</times><action>
        <actionRef label="ribs"><param>$1</param><param>($loop.index + 1) * 90 / 13</param></actionRef>
        <wait>3</wait>
      </action></repeat>
      <shooter direction="0" count="33" spread="0" speed="0" sprite="dot" color="amber">
        <offset type="absolute" x="$1 * ($index / 16 - 1)" y="-20 - 7 * abs(sin($index * 45))"/>
        <action><orbit rate="0"/></action>
      </shooter>
      <repeat><times>9999</times><action>
        <!-- Each row of drops falls into the widest gaps of the rows before. -->
        <actionRef label="rain"><param>$1</param><param>pick(9, 13, 16, 19)</param><param>($loop.index * 0.382 + $rand * 0.1) % 1</param></actionRef>
        <wait>pick(12, 9, 8, 7)</wait>
      </action></repeat>
    </action>
    <action label="ribs">
      <shooter direction="0" count="6" spread="1.6 * $2" speed="0" sprite="scale" color="rose orange orange orange orange rose" variant="$index">
        <offset type="absolute" x="$1 * sin($2) * sin(($index - 2.5) * 36)" y="-24 - 72 * cos($2)"/>
        <action><orbit rate="0"/></action>
      </shooter>
    </action>

    <action label="rain">
      <shooter direction="180" count="$2" spread="0" speed="2.6" sprite="drop" color="white">
        <place x="($index + $3) * 388 / $2 - 2" y="-10"/>
        <action>
          <repeat><times>27</times><action>
            <wait>if($loop.index == 0, 14, 1)</wait>
            <if><cond>pow(($x - $emitter.x) / ($1 + 4), 2) + pow(($y - $emitter.y + 24) / 78, 2) &lt; 1</cond><then>
              <fire>
                <direction type="absolute">($x - $emitter.x) * 90 / $1</direction><speed>1.2</speed>
                <bullet sprite="pellet" color="white" lifetime="14"/>
              </fire>
              <vanish/>
            </then></if>
          </action></repeat>
        </action>
      </shooter>
    </action>

    <action label="top-pearls">
      <wait>150</wait>
      <shooter direction="aim" count="pick(7, 13, 19, 23)" speed="1.5" layers="pick(1, 1, 2, 2)" speed-step="0.35"
               interval="pick(110, 75, 70, 55)" sprite="ball" color="rose"/>
    </action>
  </bulletml>
  <path speed="1">192,124
    <hold frames="150"/>
    <move frames="150" ease="in-out">280,124</move>
    <move frames="270" ease="in-out">104,124</move>
    <move frames="190" ease="in-out">232,124</move>
    <move frames="150" ease="in-out">136,124</move>
    <move frames="220" ease="in-out">288,124</move>
    <move frames="270" ease="in-out">96,124</move>
    <move frames="220" ease="in-out">260,124</move>
    <move frames="200" ease="in-out">120,124</move>
    <move frames="130" ease="in-out">192,124</move>
  </path>
</phase>
