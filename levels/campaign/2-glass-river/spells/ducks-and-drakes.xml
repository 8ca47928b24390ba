<?xml version="1.0"?>
<!-- A stone skims from bank to bank, in ever shorter hops, and leaves a ripple wherever it touches. Watch where it lands,
     and take the ripples one at a time. The Heron throws from two creels: shoot one off, and its stones are a hop short. -->
<phase spell="Ferry Sign: Ducks and Drakes" hp="520" seconds="28" at="192,88" bonus="550000" drop="power*6 point*10">
  <enemy id="creel" sprite="river-creel" hp="60" size="11" score="5000" drop="power point*2" explosion="death-paper"/>
  <part enemy="creel" at="-38,30"/>
  <part enemy="creel" at="38,30"/>

  <attack>
    <action label="top">
      <actionRef label="throw" side="1"/>
      <actionRef label="throw" side="-1"/>
    </action>
  </attack>

  <!-- He steps back, winds up, and lunges the way that he throws. -->
  <action label="throw" takes="side">
    <charge/>
    <moveTo x="192 - 44 * $side" y="80" frames="45"/>
    <moveTo x="192 + 10 * $side" y="92" frames="14" ease="out"/>
    <fire>
      <direction type="absolute">$side * (103 + $rand * 4)</direction><speed>4</speed>
      <bulletRef label="stone" hops="pick(2, 2, 3, 3) + $familiars"/>
    </fire>
    <wait>pick(120, 90, 85, 55) - 12 * (2 - $familiars)</wait>
  </action>

  <bullet label="stone" takes="hops" sprite="orb" color="orange"><action>
    <bounce walls="left right"/>
    <changeSpeed term="170"><speed>2.8</speed></changeSpeed>
    <repeat times="$hops">
      <actionRef label="hop" pace="5 - $loop.index / 2"/>
      <fire><speed>0</speed><bullet visible="false"><actionRef label="ripple" tilt="$aim + 9 * $loop.index" shade="$loop.index"/></bullet></fire>
    </repeat>
    <vanish/>
  </action></bullet>

  <!-- The stone swells as it leaves the water. -->
  <action label="hop" takes="pace">
    <repeat times="8">
      <changeLook scale="0.75 + 0.55 * sin($loop.index * 180 / 7)"/>
      <wait>$pace + $loop.index % 2 / 2</wait>
    </repeat>
  </action>

  <!-- The outer ring crosses the river. The two inside it soon die away. -->
  <action label="ripple" takes="tilt shade">
    <sound name="chime"/>
    <shooter direction="$tilt" count="pick(12, 19, 23, 31)" speed="1.2 + 0.3 * $rank" sprite="crescent" scale="1.05" color="amber rose" variant="$shade"/>
    <shooter direction="$tilt" count="18" speed="0.9" acceleration="-0.009" interval="14" volleys="2" lifetime="64 - 10 * $loop.index"
             sprite="crescent" scale="0.7" color="white"/>
    <vanish/>
  </action>
  <still/>
</phase>
