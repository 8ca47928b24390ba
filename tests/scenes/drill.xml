<?xml version="1.0" encoding="UTF-8"?>
<!-- A little of everything: a wave that drops power, a line, aimed fire, a laser and a spell. -->
<stage name="Drill">
  <enemy id="scout" sprite="scout" hp="14" drop="power point">
    <attack after="10"><shooter direction="aim" count="3" spread="30" speed="2.5" interval="25"/></attack>
  </enemy>

  <timeline>
    <wave enemy="scout" count="3" every="25" mirror="both">
      <path speed="2.5">70,-20 110,150 420,120</path>
    </wave>
    <wait until="cleared"/>
    <wait seconds="3"/>
    <boss name="Sergeant" sprite="warden">
      <say>Show me what you have learnt.</say>
      <phase hp="150" seconds="10">
        <shooter direction="aim" count="19" spread="360" speed="2.2" interval="30"/>
      </phase>
      <phase spell="Searchlight" hp="150" seconds="10">
        <shooter direction="aim" interval="70"><laser warning="30" duration="30"/></shooter>
        <shooter direction="360 * $rand" count="14" spread="360" speed="2" interval="20"/>
      </phase>
    </boss>
  </timeline>
</stage>
