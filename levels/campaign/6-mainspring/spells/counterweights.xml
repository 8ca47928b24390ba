<?xml version="1.0" encoding="UTF-8"?>
<!-- The Engine lets down weights on chains, and each hauls another up from behind, half a lane over.
     The chains make corridors: pick one before it closes, and dodge the Engine's rings inside it. -->
<phase name="Counterweights" hp="680" seconds="24" at="192,104" drop="power*2 point*8">
  <wander range="40,10" rest="120"/>
  <bulletml>
    <action label="top">
      <repeat><times>100</times><action>
        <actionRef label="hoist"><param>384 / pick(3, 4, 5, 6)</param><param>$loop.index * 0.26 % 1</param></actionRef>
        <wait>pick(160, 140, 126, 120)</wait>
      </action></repeat>
    </action>
    <action label="top-rings">
      <shooter direction="$rand * 360" count="pick(22, 28, 34, 44)" layers="2" speed="1.5 + 0.5 * $rank" speed-step="0.14"
               interval="pick(72, 50, 44, 38)" volleys="100" sprite="rice" color="sky white" variant="$layer"/>
    </action>

    <!-- Lanes are $1 wide, and shifted by $2 of that. -->
    <action label="hoist">
      <repeat><times>pick(3, 4, 5, 6)</times><action>
        <fireRef label="chain"><param>($loop.index + $2) * $1</param><param>0</param></fireRef>
        <fireRef label="chain"><param>($loop.index + $2 + 0.5) * $1 % 384</param><param>1</param></fireRef>
      </action></repeat>
    </action>

    <!-- At x = $1. If $2 is set, it rises, after a warning. -->
    <fire label="chain">
      <place x="$1" y="-16 + 480 * $2"/><direction type="absolute">180 - 180 * $2</direction><speed>0</speed>
      <bullet visible="false" lifetime="160">
        <shooter direction="0" count="$2" speed="0.9" lifetime="44" interval="12" volleys="4" sprite="warning-chevron" color="red" collision="harmless">
          <place y="446"/>
        </shooter>
        <shooter direction="parent" speed="1.6" delay="1 + 54 * $2" interval="8" volleys="pick(6, 8, 10, 11)"
                 sprite="orb ring" color="violet violet yellow yellow" variant="2 * $2 + ($loop.index > 0)"/>
      </bullet>
    </fire>
  </bulletml>
</phase>
