<?xml version="1.0" encoding="UTF-8"?>
<!-- She hops from side to side, and at each landing opens a white wing and a dark one, which cross. Stand where two
     feathers have just crossed, and let her tail go by. -->
<phase name="Pied" hp="480" seconds="18" drop="point*6">
  <const name="quills" value="pick(20, 22, 30, 38)"/>
  <still/>

  <action label="wing" takes="curl">
    <shooter direction="aim" count="$quills" radius="30" layers="3" speed="1.7" speed-step="0.16" twist="$curl * (34 + 3 * $layer)"
             sprite="feather" color="white magenta" variant="$curl > 0"/>
  </action>

  <attack>
    <action label="top">
      <repeat times="20">
        <actionRef label="wing" curl="1"/>
        <actionRef label="wing" curl="-1"/>
        <wait>20</wait>
        <shooter direction="aim" count="3" spread="5" layers="2" speed="2.5 - 0.2 * abs($index - 1)" speed-step="0.3" sprite="feather" color="lime"/>
        <moveTo x="192 + 60 * cos($loop.index * 150)" y="104 + 14 * sin($loop.index * 100)" frames="pick(56, 48, 42, 36)" ease="out"/>
      </repeat>
    </action>
  </attack>
</phase>
