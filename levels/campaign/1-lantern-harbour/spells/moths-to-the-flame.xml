<?xml version="1.0" encoding="UTF-8"?>
<!-- Accelerating rotation. A wheel of lanterns starts from rest and gains angular speed at a
     steady rate, so its straight arms of moths wind into ever tighter coils, until the lanterns burn
     out and burst. Then it turns the other way. Drift with the arms, and cross them as they thin. -->
<phase spell="Lantern Sign: Moths to the Flame" hp="780" seconds="36" at="192,140" backdrop="lantern-harbour-finale"
       bonus="500000" drop="point*20">
  <still/>
  <bulletml>
    <action label="top">
      <actionRef label="wheel"><param>1</param></actionRef>
      <actionRef label="wheel"><param>-1</param></actionRef>
    </action>

    <!-- $1 is the way it turns. -->
    <action label="wheel">
      <sound name="chime"/>
      <repeat><times>pick(3, 5, 7, 9)</times><action>
        <fire>
          <direction type="aim">360 * ($loop.index + 0.5) / pick(3, 5, 7, 9)</direction><speed>0.22</speed>
          <offset radius="14"/>
          <bulletRef label="lantern"><param>$1</param></bulletRef>
        </fire>
      </action></repeat>
      <wait>310</wait>
    </action>

    <bullet label="lantern" sprite="paper-lantern" color="red"><action>
      <repeat><times>36</times><action>
        <orbit rate="$1 * 0.012 * ($age + 10)" turn="true"/>
        <fire>
          <direction type="relative">0</direction><speed>pick(1.3, 1.5, 1.7, 1.9)</speed>
          <bullet sprite="moth" color="lime white sky" variant="if($loop.index % 4 == 3, 1, 1 + $1)"/>
        </fire>
        <!-- The faster it turns, the faster the moths come. -->
        <wait>max(5, 13 - $loop.index / 3)</wait>
      </action></repeat>
      <changeLook color="white" scale="1.2"/>
      <wait>20</wait>
      <repeat><times>pick(8, 12, 14, 16)</times><action>
        <fire>
          <direction type="relative">360 * $loop.index / pick(8, 12, 14, 16)</direction><speed>1.2</speed>
          <bullet sprite="flame" color="red"/>
        </fire>
      </action></repeat>
      <vanish/>
    </action></bullet>
  </bulletml>
</phase>
