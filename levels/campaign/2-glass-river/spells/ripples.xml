<?xml version="1.0"?>
<!-- Scalloped ripples spread from the Empress, and the banks send them back in orange.
     Cross each ripple where two scallops meet, then look to the sides for its echo. -->
<phase name="Ripples" hp="550" seconds="23" at="192,120" drop="power point*6">
  <bulletml>
    <action label="top">
      <wait>20</wait>
      <actionRef label="ripple"><param>$rand * 360</param><param>pick(8, 10, 12, 14)</param></actionRef>
      <wait>pick(195, 116, 102, 78)</wait>
    </action>
    <!-- $2 scallops, each of nine scales. -->
    <action label="ripple">
      <repeat><times>$2</times><action>
        <shooter direction="$1 + $loop.index * 360 / $2" count="9" spread="pick(130, 195, 215, 232) / $2"
                 speed="1.15 + 0.4 * $rank + 0.11 * sin($index * 22.5)" sprite="scale" color="white">
          <action>
            <bounce times="1" walls="left right"/>
            <wait>(192 - ($x - 192) * sign(sin($direction))) / max(0.1, abs($speed * sin($direction)))</wait>
            <changeLook color="orange"/>
          </action>
        </shooter>
      </action></repeat>
    </action>
  </bulletml>
</phase>
