<?xml version="1.0"?>
<!-- A crumb drops where the ship is, and files of koi curve in on it from both sides, like the ribs
     of a lantern. Lay the bait to one side, then cross between the files before they meet. -->
<phase spell="Koi Sign: Feeding Time" hp="860" seconds="36" at="192,104" bonus="550000" drop="power*2 point*12">
  <attack>
    <action label="top">
      <wait>30</wait>
      <sound name="chime"/>
      <fire>
        <place x="$ship.x" y="$ship.y"/><speed>0</speed>
        <bullet sprite="big-star" color="amber" collision="harmless" scale="0.7" lifetime="190"/>
      </fire>
      <actionRef label="school" heading="$aim" reach="max(140, $distance)"/>
      <wait>pick(190, 160, 124, 98)</wait>
    </action>
  </attack>

  <action label="school" takes="heading reach">
    <repeat times="pick(3, 4, 5, 7)">
      <shooter direction="$heading" count="pick(4, 7, 9, 11)" spread="pick(96, 124, 150, 172)" speed="pick(1.4, 1.65, 1.8, 2.05)" lifetime="480"
               sprite="koi" color="orange white" variant="$loop.index">
        <actionRef label="swim" heading="$heading" reach="$reach"/>
      </shooter>
      <wait>15</wait>
    </repeat>
  </action>

  <!-- A koi that leaves at an angle to the crumb reaches it by turning twice that angle on a circle. -->
  <action label="swim" takes="heading reach">
    <var name="angle" value="($direction - $heading + 540) % 360 - 180 + 0.01"/>
    <changeDirection term="$reach * $angle / 57.3 / sin($angle) / $speed">
      <direction type="sequence">-114.6 * $speed * sin($angle) / $reach</direction>
    </changeDirection>
  </action>

  <attack>
    <shooter direction="$rand * 360" count="pick(7, 11, 16, 25)" speed="1.05" interval="pick(110, 86, 74, 62)" sprite="ring" scale="0.85" color="rose"/>
  </attack>
  <still/>
</phase>
