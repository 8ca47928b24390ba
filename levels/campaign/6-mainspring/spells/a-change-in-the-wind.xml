<!-- Flights of weathervane arrows cross the field from all eight points of the compass, each over the last, and blow the
     Cockerel about. Chevrons show where the wind will come from: find a lane between two arrows, and lie along it. -->
<phase spell="Vane Sign: A Change in the Wind" hp="720" seconds="26" at="192,130" bonus="600000" drop="power*2 point*12">
  <const name="lane_width" value="pick(136, 110, 94, 88)"/>
  <const name="pace" value="pick(1.4, 1.45, 1.5, 1.6)"/>
  <const name="sway" value="pick(10, 20, 26, 26)"/>
  <still/>

  <attack>
    <action label="top">
      <repeat times="8">
        <var name="wind" value="180 + 135 * $loop.index"/>
        <sound name="chime"/>
        <actionRef label="gust" toward="$wind" shifted="$rand" hue="1 + $loop.index % 3"/>
        <moveTo x="192 + $sway * sin($wind)" y="130 - $sway * cos($wind)" frames="pick(170, 94, 76, 66)"/>
      </repeat>
    </action>
  </attack>

  <!-- Its lanes are `shifted` by a share of their width. Every other arrow lags. -->
  <action label="gust" takes="toward shifted hue">
    <shooter direction="$toward" speed="0.9" layers="3" speed-step="0.5" lifetime="56" scale="2" sprite="warning-chevron" color="red" collision="harmless"/>
    <repeat times="ceil(1120 / $lane_width)">
      <actionRef label="arrow" toward="$toward" aside="($loop.index / 2 + $shifted) * $lane_width - 310" upwind="320 + 130 * ($loop.index % 2)" hue="$hue"/>
    </repeat>
  </action>

  <!-- Measured from the field's middle: its warning, head, shaft and flights. -->
  <action label="arrow" takes="toward aside upwind hue">
    <shooter direction="$toward" count="$upwind == 320" speed="0.1" layers="3" speed-step="0.2" lifetime="70" sprite="warning-chevron" color="red" collision="harmless">
      <place x="max(6, min(378, 192 + $aside * cos($toward) - 250 * sin($toward)))" y="max(6, min(442, 224 + $aside * sin($toward) + 250 * cos($toward)))"/>
    </shooter>
    <repeat times="7">
      <fireRef label="feather" toward="$toward" aside="$aside + 5.5 * ($loop.index - 3)" upwind="$upwind + 7 * abs($loop.index - 3)" hue="0"/>
    </repeat>
    <repeat times="4"><fireRef label="feather" toward="$toward" aside="$aside" upwind="$upwind + 16 + 15 * $loop.index" hue="$hue"/></repeat>
    <repeat times="2"><fireRef label="feather" toward="$toward" aside="$aside - 6 + 12 * $loop.index" upwind="$upwind + 72" hue="$hue"/></repeat>
  </action>

  <fire label="feather" takes="toward aside upwind hue">
    <place x="192" y="224"/><offset x="$aside" y="$upwind"/>
    <direction type="absolute">$toward</direction><speed>$pace</speed>
    <bullet sprite="rice needle needle needle" color="white green yellow magenta" variant="$hue" lifetime="($upwind + 310) / $pace"/>
  </fire>
</phase>
