<?xml version="1.0" encoding="UTF-8"?>
<!-- She hops from side to side, and at each landing opens a white wing and an orange one, which cross. Stand where two
     feathers have just crossed, and let her tail go by. -->
<phase name="Pied" hp="480" seconds="18" drop="point*6">
  <const name="quills" value="pick(11, 18, 23, 32)"/>
  <still/>

  <action label="wing" takes="curl">
    <shooter direction="aim" count="$quills" radius="10" layers="3" speed="pick(1.35, 1.5, 1.7, 1.8)" speed-step="0.16" twist="$curl * (34 + 3 * $layer)"
             sprite="feather" color="white orange" variant="$curl > 0"/>
  </action>

  <attack>
    <action label="top">
      <repeat times="20">
        <actionRef label="wing" curl="1"/>
        <actionRef label="wing" curl="-1"/>
        <wait>20</wait>
        <shooter direction="aim" count="3" spread="5" layers="2" speed="pick(1.9, 2.2, 2.4, 2.5) - 0.2 * abs($index - 1)" speed-step="0.3" sprite="feather" color="lime"/>
        <moveTo x="192 + 60 * cos($loop.index * 150)" y="104 + 14 * sin($loop.index * 100)" frames="pick(80, 54, 46, 38)" ease="out"/>
      </repeat>
    </action>
  </attack>
</phase>
