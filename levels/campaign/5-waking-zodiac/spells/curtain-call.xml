<?xml version="1.0" encoding="UTF-8"?>
<!-- Curtains of aurora come down, each a row of short beams that gather into folds and part again.
     Find where a curtain is parting, enter there, and sway with it until it has passed. -->
<phase spell="Aurora Sign: Curtain Call" hp="880" seconds="31" at="192,100" bonus="700000" drop="power*2 point*14">
  <const name="ray_gap" value="pick(42, 30, 23, 19)"/>
  <wander range="70,10" rest="120"/>

  <attack>
    <action label="top">
      <repeat times="2">
        <sound name="chime"/>
        <actionRef label="curtain" ripple="$rand * 360" way="1 - 2 * $loop.index" inset="$rand"/>
        <wait>pick(176, 156, 134, 114)</wait>
      </repeat>
    </action>
  </attack>

  <!-- Each ray and its glow circle a point above the field, as water does under a wave. -->
  <action label="curtain" takes="ripple way inset">
    <repeat times="450 / $ray_gap">
      <var name="swing" value="$ripple + 2.4 * $ray_gap * $loop.index"/>
      <var name="ray_x" value="($loop.index + $inset) * $ray_gap - 36 + 25 * sin($swing)"/>
      <var name="ray_y" value="-26 + 22 * cos($swing)"/>
      <shooter direction="0" color="lime">
        <place x="$ray_x" y="$ray_y"/>
        <laser warning="0" duration="470" width="6" length="pick(28, 36, 42, 48)"/>
        <actionRef label="sway" swing="$swing" way="$way"/>
      </shooter>
      <shooter speed="0" lifetime="520" sprite="aurora-veil" color="green" collision="harmless">
        <place x="$ray_x" y="$ray_y"/>
        <actionRef label="sway" swing="$swing" way="$way"/>
      </shooter>
    </repeat>
  </action>
  <action label="sway" takes="swing way">
    <repeat times="99">
      <accel term="1">
        <horizontal>0.35 * $way * cos($swing + 0.8 * $way * $age)</horizontal>
        <vertical>1.25 - 0.31 * $way * sin($swing + 0.8 * $way * $age)</vertical>
      </accel>
      <wait>8</wait>
    </repeat>
  </action>

  <!-- Stars shine through it. -->
  <shooter direction="aim" count="pick(7, 11, 15, 19)" speed="pick(1.7, 1.4, 1.4, 1.4)" delay="30" interval="pick(90, 80, 68, 58)" sprite="star" color="amber"/>
</phase>
