<?xml version="1.0" encoding="UTF-8"?>
<!-- Accelerating rotation. A wheel of lanterns starts from rest and gains angular speed at a
     steady rate, so its straight arms of moths wind into ever tighter coils, until the lanterns burn
     out and burst. Then it turns the other way. Drift with the arms, and cross them as they thin. -->
<phase spell="Lantern Sign: Moths to the Flame" hp="740" seconds="36" at="192,140" backdrop="lantern-harbour-finale"
       bonus="500000" drop="point*20">
  <const name="spokes" value="pick(3, 5, 7, 9)"/>
  <still/>
  <bulletml>
    <action label="top">
      <repeat times="7">
        <actionRef label="wheel" way="1 - 2 * ($loop.index % 2)" lead="0.5 + 0.13 * $loop.index"/>
      </repeat>
    </action>

    <!-- It starts `lead` spokes past the ship, a little further each time. -->
    <action label="wheel" takes="way lead">
      <sound name="chime"/>
      <repeat times="$spokes">
        <fire>
          <direction type="aim">360 * ($loop.index + $lead) / $spokes</direction><speed>0.22</speed>
          <offset radius="14"/>
          <bulletRef label="lantern" way="$way"/>
        </fire>
      </repeat>
      <wait>310</wait>
    </action>

    <bullet label="lantern" takes="way" sprite="paper-lantern" color="yellow"><action>
      <repeat times="36">
        <orbit rate="$way * 0.012 * ($age + 10)" turn="true"/>
        <shooter direction="parent" speed="pick(1.2, 1.45, 1.8, 1.95)"
                 sprite="moth" color="lime white green" variant="if($loop.index % 4 == 3, 1, 1 + $way)"/>
        <if cond="$loop.index >= pick(36, 22, 16, 12)"><then>
          <!-- Sparks are left behind, and cross the arms. -->
          <shooter direction="parent - 80 * $way" speed="pick(1, 1, 1.2, 1.4)" sprite="rice" color="yellow"/>
        </then></if>
        <!-- The faster it turns, the faster the moths come. -->
        <wait>max(5, 13 - $loop.index / 3)</wait>
      </repeat>
      <changeLook color="white" scale="1.2"/>
      <wait>20</wait>
      <shooter direction="parent" count="pick(6, 8, 12, 13)" speed="1.2" sprite="flame" color="yellow"/>
      <vanish/>
    </action></bullet>
  </bulletml>
</phase>
