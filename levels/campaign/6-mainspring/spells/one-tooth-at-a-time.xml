<?xml version="1.0" encoding="UTF-8"?>
<!-- Saw-toothed escape wheels spread from the Engine. Twice a second each jumps a notch, against its
     neighbours. Keep time: stand where a gap will be after the next tick. The pallets punish standing still. -->
<phase spell="Anchor Sign: One Tooth at a Time" hp="1030" seconds="36" at="192,130" bonus="750000" drop="power*2 point*14">
  <still/>
  <bulletml>
    <action label="top">
      <repeat><times>100</times><action>
        <actionRef label="wheel"><param>1 - 2 * ($loop.index % 2)</param><param>$rand * 360</param><param>pick(10, 13, 15, 17)</param></actionRef>
        <wait>pick(90, 60, 60, 60)</wait>
      </action></repeat>
    </action>

    <!-- It turns the way of $1, from $2, and has $3 teeth. Each tooth is a ramp that ends in a bright tip. -->
    <action label="wheel">
      <repeat><times>8</times><action>
        <shooter direction="$2 + $1 * $loop.index * pick(17, 19, 24, 28) / $3" count="$3" radius="24 + $loop.index * $loop.index * 0.55" speed="pick(1, 1.05, 1.1, 1.25)"
                 sprite="dot ball" color="yellow white sky white" variant="1 - $1 + ($loop.index == 7)" lifetime="400">
          <actionRef label="tick"><param>$1</param></actionRef>
        </shooter>
      </action></repeat>
    </action>
    <action label="tick">
      <repeat><times>14</times><action>
        <wait>18</wait>
        <orbit rate="$1 * pick(0.08, 0.11, 0.13, 0.15)" term="12" turn="true"/>
        <wait>12</wait>
      </action></repeat>
    </action>

    <action label="top-beat">
      <repeat><times>100</times><action><wait>19</wait><sound name="timer-tick"/><wait>11</wait></action></repeat>
    </action>
    <action label="top-pallets">
      <shooter delay="82" interval="pick(180, 120, 90, 60)" volleys="1000" count="pick(1, 1, 3, 3)" spread="44" layers="4" speed="1.7" speed-step="0.16" sprite="kunai" color="violet">
        <place x="$x + 40 - 80 * ($loop.index % 2)" y="$y + 6"/>
      </shooter>
    </action>
  </bulletml>
</phase>
