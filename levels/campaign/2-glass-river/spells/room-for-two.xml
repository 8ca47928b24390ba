<?xml version="1.0"?>
<!-- A downpour, and one parasol drawn in bullets. The rain splashes off its canopy, so a dry lane
     winds down the field under the Empress. Stroll along with her, and sidestep her pearls. -->
<phase spell="Parasol Sign: Room for Two" hp="880" seconds="36" at="192,152" bonus="550000" drop="power*2 point*12">
  <!-- The canopy is half an ellipse, this wide to each side and 62 high, pinned to the Empress. -->
  <const name="canopy" value="pick(104, 94, 88, 82)"/>

  <!-- It is drawn afresh this often, which mends what the lasso has torn. -->
  <const name="mend" value="240"/>

  <bulletml>
    <action label="top-parasol">
      <repeat><times>13</times><action>
        <actionRef label="ribs" open="($loop.index + 1) * 90 / 13"/>
        <wait>3</wait>
      </action></repeat>
      <repeat><times>25</times><action>
        <fireRef label="hem" across="$canopy * ($loop.index / 12 - 1)" down="-46 - 7 * abs(sin($loop.index * 45))"/>
      </action></repeat>
      <wait>$mend - 39</wait>
      <actionRef label="top-parasol"/>
    </action>
    <action label="top-rain">
      <wait>39</wait>
      <repeat><times>9999</times><action>
        <!-- Each row of drops falls into the widest gaps of the rows before. -->
        <actionRef label="rain" drops="pick(8, 12, 15, 18)" shift="($loop.index * 0.382 + $rand * 0.1) % 1"/>
        <wait>pick(12, 9, 8, 7)</wait>
      </action></repeat>
    </action>
    <action label="ribs" takes="open">
      <repeat><times>7</times><action>
        <fire>
          <speed>0</speed>
          <offset type="absolute" x="$canopy * sin($open) * ($loop.index / 3 - 1)" y="-54 - 62 * cos($open)"/>
          <bullet sprite="dot" color="red orange" variant="$loop.index" lifetime="$mend"><action><orbit rate="0"/></action></bullet>
        </fire>
      </action></repeat>
    </action>
    <fire label="hem" takes="across down">
      <speed>0</speed><offset type="absolute" x="$across" y="$down"/>
      <bullet sprite="dot" color="amber" lifetime="$mend"><action><orbit rate="0"/></action></bullet>
    </fire>

    <action label="rain" takes="drops shift">
      <repeat><times>$drops</times><action>
        <fire>
          <direction type="absolute">180</direction><speed>2.6</speed>
          <place x="($loop.index + $shift) * 388 / $drops - 2" y="-10"/>
          <bulletRef label="drop"/>
        </fire>
      </action></repeat>
    </action>
    <bullet label="drop" sprite="drop" color="white"><action>
      <wait>14</wait>
      <repeat><times>16</times><action>
        <if><cond>pow(($x - $emitter.x) / ($canopy + 6), 2) + pow(($y - $emitter.y + 54) / 70, 2) &lt; 1</cond><then>
          <fire>
            <direction type="absolute">($x - $emitter.x) * 90 / $canopy</direction><speed>1.2</speed>
            <bullet sprite="pellet" color="white" lifetime="14"/>
          </fire>
          <vanish/>
        </then></if>
        <wait>2</wait>
      </action></repeat>
    </action></bullet>

    <action label="top-pearls">
      <wait>150</wait>
      <shooter direction="aim" count="pick(7, 13, 19, 25)" speed="1.5" layers="pick(1, 1, 2, 2)" speed-step="0.15"
               interval="pick(110, 70, 62, 50)" sprite="ball" color="rose"/>
    </action>
  </bulletml>
  <path speed="1">192,152
    <hold frames="150"/>
    <move frames="150" ease="in-out">280,152</move>
    <move frames="270" ease="in-out">104,152</move>
    <move frames="190" ease="in-out">232,152</move>
    <move frames="150" ease="in-out">136,152</move>
    <move frames="220" ease="in-out">288,152</move>
    <move frames="270" ease="in-out">96,152</move>
    <move frames="220" ease="in-out">260,152</move>
    <move frames="200" ease="in-out">120,152</move>
    <move frames="130" ease="in-out">192,152</move>
  </path>
</phase>
