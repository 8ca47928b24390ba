<?xml version="1.0" encoding="UTF-8"?>
<!-- Curtains of aurora come down, each a row of short beams that gather into folds and part again.
     Find where a curtain is parting, enter there, and sway with it until it has passed. -->
<phase spell="Aurora Sign: Curtain Call" hp="1220" seconds="40" at="192,100" bonus="700000" drop="power*2 point*14">
  <wander range="70,10" rest="120"/>
  <bulletml>
    <action label="top">
      <repeat><times>2</times><action>
        <sound name="chime"/>
        <actionRef label="curtain"><param>$rand * 360</param><param>1 - 2 * $loop.index</param><param>pick(32, 24, 20, 15.5)</param><param>$rand</param></actionRef>
        <wait>pick(180, 136, 124, 108)</wait>
      </action></repeat>
    </action>

    <!-- $1 is where its ripple starts and $2 which way it runs. Rays are $3 apart, from a share $4 of that. -->
    <action label="curtain">
      <repeat><times>450 / $3</times><action>
        <actionRef label="ray">
          <param>($loop.index + $4) * $3 - 36</param><param>$1 + 2.4 * $3 * $loop.index</param><param>$2</param>
        </actionRef>
      </action></repeat>
    </action>

    <!-- A ray and its glow circle the point above x = $1, as water does under a wave. $2 is their angle. -->
    <action label="ray">
      <shooter direction="0" color="lime">
        <place x="$1 + 25 * sin($2)" y="-26 + 22 * cos($2)"/>
        <laser warning="0" duration="470" width="6" length="pick(28, 42, 48, 52)"/>
        <actionRef label="sway"><param>$2</param><param>$3</param></actionRef>
      </shooter>
      <shooter speed="0" lifetime="520" sprite="aurora-veil" color="green" collision="harmless">
        <place x="$1 + 25 * sin($2)" y="-26 + 22 * cos($2)"/>
        <actionRef label="sway"><param>$2</param><param>$3</param></actionRef>
      </shooter>
    </action>
    <action label="sway">
      <accel>
        <horizontal>0.35 * $2 * cos($1 + 0.8 * $2 * $age)</horizontal>
        <vertical>1.25 - 0.31 * $2 * sin($1 + 0.8 * $2 * $age)</vertical><term>1</term>
      </accel>
      <wait>8</wait>
      <actionRef label="sway"><param>$1</param><param>$2</param></actionRef>
    </action>
  </bulletml>
  <!-- Stars shine through it. -->
  <shooter direction="$rand * 360" count="pick(6, 14, 19, 24)" speed="1.5" delay="30" interval="pick(90, 70, 60, 52)" sprite="star" color="amber"/>
</phase>
