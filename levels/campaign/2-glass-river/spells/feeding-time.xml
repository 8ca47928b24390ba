<?xml version="1.0"?>
<!-- A crumb drops where the ship is, and files of koi curve in on it from both sides, like the ribs
     of a lantern. Lay the bait to one side, then cross between the files before they meet. -->
<phase spell="Koi Sign: Feeding Time" hp="900" seconds="38" at="192,104" bonus="550000" drop="power*2 point*12">
  <bulletml>
    <action label="top">
      <wait>30</wait>
      <sound name="chime"/>
      <fire>
        <place x="$ship.x" y="$ship.y"/><speed>0</speed>
        <bullet sprite="big-star" color="amber" collision="harmless" scale="0.7" lifetime="190"/>
      </fire>
      <actionRef label="school"><param>$aim</param><param>max(140, $distance)</param><param>pick(5, 9, 11, 13)</param></actionRef>
      <wait>pick(140, 104, 76, 64)</wait>
    </action>

    <!-- $3 files swim to the crumb, which lies in direction $1 at distance $2. -->
    <action label="school">
      <repeat><times>pick(4, 5, 6, 7)</times><action>
        <shooter direction="$1" count="$3" spread="pick(70, 140, 160, 172)" speed="pick(1.5, 1.85, 2.05, 2.2)" lifetime="480"
                 sprite="koi" color="orange white" variant="$loop.index">
          <actionRef label="swim"><param>$direction - $1</param><param>$2</param></actionRef>
        </shooter>
        <wait>15</wait>
      </action></repeat>
    </action>

    <!-- A koi that leaves at an angle to the crumb reaches it by turning twice that angle on a circle. -->
    <action label="swim">
      <actionRef label="arc"><param>($1 + 540) % 360 - 180 + 0.01</param><param>$2</param></actionRef>
    </action>
    <action label="arc">
      <changeDirection>
        <direction type="sequence">-114.6 * $speed * sin($1) / $2</direction>
        <term>$2 * $1 / 57.3 / sin($1) / $speed</term>
      </changeDirection>
    </action>

    <action label="top-bubbles">
      <shooter direction="$rand * 360" count="pick(8, 20, 27, 32)" speed="1.05" interval="pick(110, 80, 70, 60)" volleys="2"
               sprite="ring" scale="0.85" color="rose"/>
    </action>
  </bulletml>
  <still/>
</phase>
