<?xml version="1.0" encoding="UTF-8"?>
<ship name="Tulip" sprite="tulip" pilot="The Pilot" portrait="pilot" color="#6ce8d8" speed="4.5" order="1"
      description="Three strands open like a flower and curl in on their prey. Its lasso opens wide ahead.">
  <whip near="48" far="170" far-damage="0.45" focus-damage="1.08" focus-far="110">
    <strand from="-6,-4" heading="-5,1"/>
    <strand from="0,-12" heading="0,-1"/>
    <strand from="6,-4" heading="5,1"/>
  </whip>
  <lasso shape="teardrop" width="156" length="184" behind="10" near="48" far="160" damage="20"/>

  <step power="0" damage="29" width="1"/>
  <step power="10" damage="29" width="1.15"/>
  <step power="30" damage="33" width="1.3"/>
  <step power="50" damage="33" width="1.45"/>
  <step power="75" damage="37" width="1.6"/>
  <step power="100" damage="38" width="1.8"/>

  <orbs sprite="tulip-orb">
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

  <bomb name="Night Bloom" shape="bloom" sweep="45" frames="110" damage="130"/>
</ship>
