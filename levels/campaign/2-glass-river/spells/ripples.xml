<?xml version="1.0"?>
<!-- The Empress leaps like a koi, and scalloped ripples spread from where she lands. The banks send them back in orange.
     Cross each ripple where two scallops meet, then look to the sides for its echo. -->
<phase name="Ripples" hp="530" seconds="21" at="192,120" drop="power point*6">
  <include src="../banks.xml"/>
  <const name="scallops" value="pick(8, 10, 11, 13)"/>

  <attack>
    <action label="top">
      <actionRef label="leap" to="152"/>
      <actionRef label="leap" to="232"/>
    </action>
  </attack>

  <action label="leap" takes="to">
    <moveTo x="($x + $to) / 2" y="84" frames="20" ease="out"/>
    <moveTo x="$to" y="124" frames="16" ease="in"/>
    <actionRef label="ripple" tilt="$aim + 12 * $rand - 6"/>
    <wait>pick(144, 96, 84, 64)</wait>
  </action>

  <action label="ripple" takes="tilt">
    <repeat times="$scallops">
      <shooter direction="$tilt + $loop.index * 360 / $scallops" count="9" spread="pick(130, 165, 180, 205) / $scallops"
               speed="1.15 + 0.35 * $rank + 0.11 * sin($index * 22.5)" sprite="scale" color="white">
        <action><actionRef label="bounce-once"/><changeLook color="orange"/></action>
      </shooter>
    </repeat>
  </action>
  <still/>
</phase>
