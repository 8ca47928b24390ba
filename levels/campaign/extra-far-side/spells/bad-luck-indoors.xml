<?xml version="1.0" encoding="UTF-8"?>
<!-- Umbrellas, which answer the ship's focus. While it is held they open, and drift, and crowd the field; let go, and they
     furl and fly. Focus to thread the rain, and let go in between to be rid of them. -->
<phase spell="Brolly Sign: Bad Luck Indoors" hp="880" seconds="32" at="192,104" bonus="600000" drop="point*8">
  <const name="ribs" value="pick(9, 10, 12, 14)"/>
  <const name="drops" value="pick(4, 4, 5, 6)"/>
  <wander range="36,10"/>

  <action label="brolly">
    <await until="$ship.focus"/>
    <changeLook sprite="open-brolly"/>
    <changeSpeed><speed>0.9</speed><term>12</term></changeSpeed>
    <wait>12</wait>
    <await until="not $ship.focus"/>
    <changeLook sprite="furled-brolly"/>
    <changeSpeed><speed>2.5</speed><term>24</term></changeSpeed>
    <wait>12</wait>
    <actionRef label="brolly"/>
  </action>

  <!-- A canopy seen from above: a scallop of rain between each two ribs. -->
  <attack>
    <action label="top">
      <repeat times="100">
        <var name="rib" value="$aim + 180 / $ribs * ($loop.index % 2)"/>
        <shooter direction="$rib" count="$ribs * $drops" speed="1.75 - 0.36 * abs(sin($index * 180 / $drops))" sprite="drop" color="white"/>
        <repeat times="3">
          <shooter direction="$rib + 120 / $ribs * $loop.index" count="$ribs" radius="20" speed="2.5" sprite="furled-brolly" color="rose amber lime" variant="$loop.index">
            <actionRef label="brolly"/>
          </shooter>
          <wait>pick(26, 23, 21, 19)</wait>
        </repeat>
      </repeat>
    </action>
  </attack>
</phase>
