<?xml version="1.0" encoding="UTF-8"?>
<!-- She has kept the hours, and strikes them round a dial. Each sends out three arcs. An hour that is on the ship's own
     clock is gold, and its arcs can be shot down; a lost one is red, and throws a dart too. Wind the clock, and stream the darts. -->
<phase spell="Hour Sign: Where the Time Went" hp="920" seconds="32" at="192,128" bonus="700000" drop="point*8">
  <const name="dial" value="100"/>
  <const name="beat" value="pick(24, 17, 16, 14)"/>
  <const name="arc" value="pick(5, 6, 8, 9)"/>
  <const name="pace" value="pick(1.3, 1.5, 1.6, 1.7)"/>
  <still/>

  <attack>
    <action label="top">
      <repeat times="12">
        <fire>
          <direction type="absolute">30 * $loop.count</direction><speed>0</speed><offset radius="$dial"/>
          <bullet visible="false" lifetime="12 * $beat + 50"><actionRef label="hour" number="$loop.count"/></bullet>
        </fire>
      </repeat>
      <wait>12 * $beat</wait>
    </action>
  </attack>

  <action label="numeral" takes="number held size time">
    <shooter speed="0" lifetime="$time" collision="harmless" scale="$size" variant="$number - 1"
             sprite="hour-i hour-ii hour-iii hour-iv hour-v hour-vi hour-vii hour-viii hour-ix hour-x hour-xi hour-xii" color="yellow">
      <action><changeLook color="red yellow" variant="$held"/></action>
    </shooter>
  </action>

  <action label="hour" takes="number">
    <actionRef label="numeral" number="$number" held="$number &lt;= $clock" size="1.2" time="12 * $beat"/>
    <wait>$number * $beat</wait>
    <actionRef label="numeral" number="$number" held="$number &lt;= $clock" size="1.9" time="30"/>
    <wait>30</wait>
    <await until="$distance > 40"/>
    <if cond="$number &lt;= $clock">
      <then>
        <repeat times="3"><shooter direction="parent + 60 + 120 * $loop.index" count="$arc" spread="4 * $arc" speed="$pace" hp="1" sprite="glint" color="yellow"/></repeat>
      </then>
      <else>
        <repeat times="3"><shooter direction="parent + 60 + 120 * $loop.index" count="$arc" spread="4 * $arc" speed="$pace" sprite="scale" color="rose"/></repeat>
        <shooter direction="aim" count="$distance > 90 and $number % 2 == 0" layers="3" speed="$pace + 0.3" speed-step="0.2" sprite="needle" color="red"/>
      </else>
    </if>
  </action>
</phase>
