<?xml version="1.0" encoding="UTF-8"?>
<ship name="Halo" sprite="halo" pilot="The Pilot" portrait="pilot" color="#c0a4ff" speed="4.2" order="3"
      description="Three strands and a six-way spread. Slow, with a ring of a lasso for the thick of a crowd.">
  <whip near="40" far="160" far-damage="0.4" focus-damage="1.04" focus-far="110">
    <strand from="-6,-4" heading="-5,1"/>
    <strand from="0,-12" heading="0,-1"/>
    <strand from="6,-4" heading="5,1"/>
  </whip>
  <lasso shape="ring" width="164" length="164" behind="48" near="36" far="148" damage="16"/>

  <step power="0" damage="27" width="1"/>
  <step power="10" damage="27" width="1.15"/>
  <step power="30" damage="31" width="1.3"/>
  <step power="50" damage="31" width="1.45"/>
  <step power="75" damage="35" width="1.6"/>
  <step power="100" damage="36" width="1.8"/>

  <!-- Six ways, 10 degrees apart; focus closes them to 4. -->
  <gun focus="false" offset="0,-8">
    <shooter direction="0" count="6" spread="50" speed="11" interval="10" damage="0.24" sprite="shot-leaf"/>
  </gun>
  <gun focus="true" offset="0,-8">
    <shooter direction="0" count="6" spread="20" speed="11" interval="10" damage="0.2" sprite="shot-leaf"/>
  </gun>

  <orbs sprite="halo-orb">
    <orb power="10" at="-22,2" focus="-12,-14"/>
    <orb power="10" at="22,2" focus="12,-14"/>
    <orb power="50" at="-35,14" focus="-21,-4"/>
    <orb power="50" at="35,14" focus="21,-4"/>
    <orb power="100" at="-14,26" focus="-5,-25"/>
    <orb power="100" at="14,26" focus="5,-25"/>
    <homing>
      <shooter direction="0" speed="8" turn-rate="7" lifetime="80" interval="12" damage="0.5" sprite="shot-seeker"/>
    </homing>
    <straight>
      <shooter direction="0" speed="16" interval="6" damage="0.36" sprite="shot-needle"/>
    </straight>
  </orbs>

  <bomb name="Wheel of Hours" shape="wheel" sweep="50" frames="130" damage="120"/>
</ship>
