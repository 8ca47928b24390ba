<?xml version="1.0" encoding="UTF-8"?>
<ship name="Lance" sprite="lance" pilot="The Pilot" portrait="pilot" color="#7fb2ff" speed="5" order="2"
      description="Nine strands in one heavy lash. The fastest ship, with a long lasso for whatever is right above.">
  <whip near="24" far="140" far-damage="0.35" focus-damage="1.08" focus-far="100">
    <strand from="-8,-12"/>
    <strand from="-6,-12"/>
    <strand from="-4,-12"/>
    <strand from="-2,-12"/>
    <strand from="0,-12"/>
    <strand from="2,-12"/>
    <strand from="4,-12"/>
    <strand from="6,-12"/>
    <strand from="8,-12"/>
  </whip>
  <lasso shape="lane" width="68" length="300" behind="14" near="64" far="168" damage="32"/>

  <step power="0" damage="32" width="1"/>
  <step power="10" damage="32" width="1.15"/>
  <step power="30" damage="36" width="1.3"/>
  <step power="50" damage="36" width="1.45"/>
  <step power="75" damage="40" width="1.6"/>
  <step power="100" damage="42" width="1.8"/>

  <orbs sprite="lance-orb">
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

  <bomb name="Parting of the Sky" shape="parting" sweep="30" frames="90" damage="150"/>
</ship>
