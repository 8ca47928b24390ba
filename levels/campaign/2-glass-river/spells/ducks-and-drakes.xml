<?xml version="1.0"?>
<!-- A stone skims from bank to bank, in ever shorter hops, and leaves a ripple wherever it
     touches. Watch where it lands, and take the ripples one at a time. -->
<phase spell="Ferry Sign: Ducks and Drakes" hp="720" seconds="32" at="192,88" bonus="550000" drop="power*6 point*10">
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
      <direction type="absolute">$1 * (103 + $rand * 5)</direction><speed>4</speed>
      <bullet sprite="orb" color="orange"><action>
        <bounce walls="left right"/>
        <changeSpeed><speed>2.8</speed><term>170</term></changeSpeed>
        <repeat><times>pick(4, 4, 5, 5)</times><action>
          <actionRef label="hop"><param>5 - $loop.index / 2</param></actionRef>
          <fire><speed>0</speed><bullet visible="false"><actionRef label="splash"><param>$loop.index</param></actionRef></bullet></fire>
        </action></repeat>
        <vanish/>
      </action></bullet>
    </fire>

    <!-- The stone swells as it leaves the water. -->
    <action label="hop">
      <repeat><times>8</times><action>
        <changeLook scale="0.75 + 0.55 * sin($loop.index * 180 / 7)"/>
        <wait>$1 + $loop.index % 2 / 2</wait>
      </action></repeat>
    </action>

    <action label="splash">
      <sound name="chime"/>
      <actionRef label="ripple"><param>$rand * 360</param><param>pick(16, 26, 30, 34)</param><param>$1</param></actionRef>
      <vanish/>
    </action>
    <!-- The outer ring crosses the river. The two inside it soon die away. -->
    <action label="ripple">
      <shooter direction="$1" count="$2" speed="1.25 + 0.3 * $rank" sprite="crescent" scale="1.05" color="amber rose" variant="$3"/>
      <shooter direction="$1" count="18" speed="0.9" acceleration="-0.009" interval="14" volleys="2" lifetime="64 - 10 * $loop.index"
               sprite="crescent" scale="0.7" color="white"/>
    </action>
  </bulletml>
  <wander range="40,10" rest="200"/>
</phase>
