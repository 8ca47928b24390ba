<?xml version="1.0" encoding="UTF-8"?>
<!-- Flights of weathervane arrows cross the field from all eight points of the compass, each over the
     last. Chevrons show where the wind will come from: find a lane between two arrows, and lie along it. -->
<phase spell="Vane Sign: A Change in the Wind" hp="860" seconds="30" at="192,130" bonus="750000" drop="power*2 point*12">
  <still/>
  <bulletml>
    <action label="top">
      <repeat><times>8</times><action>
        <sound name="chime"/>
        <actionRef label="gust">
          <param>180 + 135 * $loop.index</param><param>pick(136, 104, 90, 80)</param><param>$rand</param><param>$loop.index</param>
        </actionRef>
        <wait>pick(132, 84, 70, 60)</wait>
      </action></repeat>
    </action>

    <!-- It blows toward $1, with arrows $2 apart and shifted by $3 of that, in colour $4. Every other arrow lags. -->
    <action label="gust">
      <shooter direction="$1" speed="0.9" layers="3" speed-step="0.5" lifetime="56" scale="2" sprite="warning-chevron" color="red" collision="harmless"/>
      <repeat><times>ceil(1120 / $2)</times><action>
        <actionRef label="lane">
          <param>$1</param><param>($loop.index / 2 + $3) * $2 - 310</param><param>320 + 130 * ($loop.index % 2)</param><param>$4</param>
        </actionRef>
      </action></repeat>
    </action>

    <!-- An arrow $2 to the right of the field's middle and $3 upwind of it: its warning, head, shaft and flights. -->
    <action label="lane">
      <shooter direction="$1" count="$3 == 320" speed="0.1" layers="3" speed-step="0.2" lifetime="70" sprite="warning-chevron" color="red" collision="harmless">
        <place x="max(6, min(378, 192 + $2 * cos($1) - 250 * sin($1)))" y="max(6, min(442, 224 + $2 * sin($1) + 250 * cos($1)))"/>
      </shooter>
      <repeat><times>7</times><action>
        <fireRef label="feather"><param>$1</param><param>$2 + 5.5 * ($loop.index - 3)</param><param>$3 + 7 * abs($loop.index - 3)</param><param>0</param></fireRef>
      </action></repeat>
      <repeat><times>4</times><action>
        <fireRef label="feather"><param>$1</param><param>$2</param><param>$3 + 16 + 15 * $loop.index</param><param>1 + $4 % 3</param></fireRef>
      </action></repeat>
      <repeat><times>2</times><action>
        <fireRef label="feather"><param>$1</param><param>$2 - 6 + 12 * $loop.index</param><param>$3 + 72</param><param>1 + $4 % 3</param></fireRef>
      </action></repeat>
    </action>

    <fire label="feather">
      <place x="192" y="224"/><offset x="$2" y="$3"/>
      <direction type="absolute">$1</direction><speed>pick(1.4, 1.5, 1.6, 1.7)</speed>
      <bullet sprite="rice needle needle needle" color="white sky yellow violet" variant="$4" lifetime="($3 + 310) / pick(1.4, 1.5, 1.6, 1.7)"/>
    </fire>
  </bulletml>
</phase>
