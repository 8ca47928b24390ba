<?xml version="1.0" encoding="UTF-8"?>
<!-- Accelerating rotation. A wheel of lanterns starts from rest and gains angular speed at a
     steady rate, so its straight arms of moths wind into ever tighter coils, until the lanterns burn
     out and burst. Then it turns the other way. Drift with the arms, and cross them as they thin. -->
<phase spell="Lantern Sign: Moths to the Flame" hp="740" seconds="36" at="192,140" backdrop="lantern-harbour-finale"
       bonus="500000" drop="point*20">
  <still/>
  <bulletml>
    <action label="top">
      <repeat><times>7</times><action>
        <actionRef label="wheel"><param>1 - 2 * ($loop.index % 2)</param><param>0.5 + 0.13 * $loop.index</param></actionRef>
      </action></repeat>
    </action>

    <!-- $1 is the way it turns. It starts $2 spokes past the ship, a little further each time. -->
    <action label="wheel">
      <sound name="chime"/>
      <repeat><times>pick(3, 6, 8, 10)</times><action>
        <fire>
          <direction type="aim">360 * ($loop.index + $2) / pick(3, 6, 8, 10)</direction><speed>0.22</speed>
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
          <direction type="relative">0</direction><speed>pick(1.3, 1.6, 1.9, 2.3)</speed>
          <bullet sprite="moth" color="lime white sky" variant="if($loop.index % 4 == 3, 1, 1 + $1)"/>
        </fire>
        <if><cond>$loop.index >= pick(36, 20, 12, 0)</cond><then>
          <!-- Sparks are left behind, and cross the arms. -->
          <fire>
            <direction type="relative">-80 * $1</direction><speed>pick(1, 1, 1.2, 1.4)</speed>
            <bullet sprite="rice" color="rose"/>
          </fire>
        </then></if>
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
