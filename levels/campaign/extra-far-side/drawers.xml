<?xml version="1.0" encoding="UTF-8"?>
<!-- The vault's drawers rattle, and then shoot out across the aisle from either wall. Weave between them, or shoot one
     to matchwood. And the counter bell, which is the stage's secret. -->
<library>
  <enemy id="tray" sprite="lost-drawer" hp="pick(44, 64, 64, 64)" size="17" score="3000" drop="point*2" explosion="explosion-medium">
    <hitbox at="-100,0" size="17"/><hitbox at="-75,0" size="17"/><hitbox at="-50,0" size="17"/><hitbox at="-25,0" size="17"/>
    <hitbox at="100,0" size="17"/><hitbox at="75,0" size="17"/><hitbox at="50,0" size="17"/><hitbox at="25,0" size="17"/>
    <!-- It stops with a bang, and its buttons jump out. -->
    <attack after="98" offset="90,0">
      <action label="top">
        <shake strength="2" frames="8"/>
        <shooter direction="10" count="pick(3, 9, 15, 21)" spread="120" speed="1.3" sprite="odd-button" color="amber orange">
          <action><accel><vertical>2.6</vertical><term>90</term></accel></action>
        </shooter>
      </action>
    </attack>
  </enemy>
  <!-- What flies banks as it moves, and a part does not. So the tray rides on a runner that is too small to see. -->
  <enemy id="drawer" sprite="lost-marble" scale="0.05" invulnerable="true" harmless="true"><part enemy="tray" at="0,0"/></enemy>
  <path id="drawer" frames="16" shape="straight">-124,0 -98,16 <move frames="42">-103,26 -96,37 -103,47 -98,58</move>
    <move frames="40" ease="in-out">104,98</move><move speed="1.2">104,250</move><move frames="50" ease="in">-150,310</move></path>

  <!-- It rings for a ship that flies up and touches it. -->
  <var name="rung" value="0"/>
  <enemy id="counter-bell" sprite="lost-bell" invulnerable="true" harmless="true">
    <attack>
      <action label="top">
        <await until="$distance &lt; 24 and $y &lt; 230"/>
        <set name="rung" to="1"/>
        <sound name="chime"/>
        <shooter count="24" speed="3" lifetime="26" sprite="glint" color="yellow" collision="harmless"/>
      </action>
    </attack>
  </enemy>
  <enemy id="marble" sprite="lost-marble" hp="3" size="9" score="2000" harmless="true" explosion="death-glass"/>
  <enemy id="prize-marble" sprite="lost-marble" scale="2.2" hp="20" size="20" score="100000" drop="bomb" harmless="true" explosion="fireworks"/>
</library>
