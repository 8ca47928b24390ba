<?xml version="1.0" encoding="UTF-8"?>
<!-- She rears, and gallops across the field, and every hoofbeat throws a ring of horseshoes that grow as they fly.
     Go between the shoes: the inside of one is a dead end. -->
<phase name="Hoofbeats" hp="570" seconds="19" at="120,96">
  <const name="shoes" value="pick(5, 7, 7, 9)"/>
  <const name="stride" value="pick(38, 33, 31, 30)"/>
  <still/>

  <attack>
    <action label="top">
      <repeat times="2">
        <var name="way" value="1 - 2 * $loop.index"/>
        <charge/>
        <wait>pick(44, 44, 34, 26)</wait>
        <repeat times="3">
          <moveTo x="192 + $way * 48 * ($loop.index - 0.5)" y="if($loop.last, 96, 136)" frames="$stride"/>
          <shake strength="1.5" frames="8"/>
          <shooter direction="$aim + $loop.index * 120 / $shoes" count="$shoes" visible="false">
            <actionRef label="shoe" pace="1.55 + 0.5 * $rank" beat="$loop.index"/>
          </shooter>
        </repeat>
      </repeat>
    </action>
  </attack>

  <!-- Each nail has the shoe's pace, and a little of its own outward. Shoes fly toe first, but from Hard on some fly open end first. -->
  <action label="shoe" takes="pace beat">
    <var name="toe" value="pick(-0.2, -0.2, if($beat == 1, 0.2, -0.2), if($beat == 1, -0.22, 0.22))"/>
    <repeat times="15">
      <var name="across" value="pick(0.15, 0.15, 0.17, 0.18) * sin(47 + 19 * $loop.index)"/>
      <var name="ahead" value="$pace + $toe * cos(47 + 19 * $loop.index)"/>
      <shooter direction="parent + atan2($across, $ahead)" speed="sqrt($across * $across + $ahead * $ahead)"
               sprite="dot" color="amber rose lime" variant="$beat"/>
    </repeat>
    <vanish/>
  </action>
</phase>
