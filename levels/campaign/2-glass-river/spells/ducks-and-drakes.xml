<?xml version="1.0"?>
<!-- A stone skims from bank to bank, in ever shorter hops, and leaves a double ripple wherever it
     touches. Watch where it lands, and take the ripples one at a time. -->
<phase spell="Ferry Sign: Ducks and Drakes" hp="720" seconds="32" at="192,88" bonus="1000000" drop="power*6 point*10">
  <bulletml>
    <action label="top">
      <wait>20</wait>
      <fireRef label="throw"><param>1</param></fireRef>
      <wait>pick(170, 140, 120, 105)</wait>
      <fireRef label="throw"><param>-1</param></fireRef>
      <wait>pick(150, 120, 100, 85)</wait>
    </action>

    <!-- $1 is the side that it is thrown to. -->
    <fire label="throw">
      <direction type="absolute">$1 * (99 + $rand * 5)</direction><speed>3.8</speed>
      <bullet sprite="orb" color="orange"><action>
        <bounce walls="left right"/>
        <changeSpeed><speed>2.4</speed><term>170</term></changeSpeed>
        <actionRef label="splash"><param>0</param></actionRef>
        <repeat><times>pick(4, 5, 6, 6)</times><action>
          <actionRef label="hop"><param>(38 - 4 * $loop.index) / 8</param></actionRef>
          <actionRef label="splash"><param>$loop.index + 1</param></actionRef>
        </action></repeat>
        <vanish/>
      </action></bullet>
    </fire>

    <!-- The stone swells as it leaves the water. -->
    <action label="hop">
      <repeat><times>8</times><action>
        <changeLook scale="0.75 + 0.55 * sin($loop.index * 180 / 7)"/>
        <wait>round($1)</wait>
      </action></repeat>
    </action>

    <action label="splash">
      <sound name="chime"/>
      <actionRef label="ripple"><param>$rand * 360</param><param>pick(11, 16, 21, 26)</param><param>$1</param></actionRef>
    </action>
    <action label="ripple">
      <shooter direction="$1" count="$2" speed="0.5" acceleration="0.008" max-speed="1.3 + 0.3 * $rank"
               sprite="crescent" scale="0.8" color="white amber" variant="$3"/>
      <shooter direction="$1" count="$2" speed="0.35" acceleration="0.008" max-speed="1.22 + 0.3 * $rank"
               sprite="crescent" scale="0.55" color="white amber" variant="$3"/>
    </action>
  </bulletml>
  <wander range="40,10" rest="200"/>
</phase>
