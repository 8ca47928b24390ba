<?xml version="1.0" encoding="UTF-8"?>
<!-- Wave and particle. The muzzles turn ever faster, so starlight lines up as rose waves, scatters into amber sparks,
     and gathers again turning the other way. Ride between the waves, and thread the sparks. At half health she changes
     her mind, and runs it all backward. -->
<phase spell="Light Sign: In Two Minds" hp="900" seconds="31" at="192,140" bonus="700000" drop="power*2 point*14">
  <!-- Five or seven, and never an even number: the eye sees whole multiples of the arms, and four would be a hooked cross. -->
  <const name="arms" value="pick(5, 5, 7, 7)"/>
  <var name="mind" value="1"/>
  <still/>

  <attack>
    <action label="top">
      <var name="heading" value="$rand * 360"/>
      <var name="turn" value="0"/>
      <charge/>
      <wait>50</wait>
      <repeat times="9999">
        <!-- The bullets line up whenever the turn is near the gap between arms, or half of it, and take their look from that. -->
        <var name="blur" value="abs(sin($turn * $arms))"/>
        <shooter direction="$heading" count="$arms" speed="pick(1.45, 1.45, 1.6, 1.8)" sprite="rice rice rice star"
                 color="rose #ff8c80 #ffc070 amber" scale="if($blur > 0.75, 0.7, 1)" variant="min(3, 4 * $blur)"/>
        <wait>pick(6, 4, 4, 3)</wait>
        <set name="heading" to="($heading + $turn) % 360"/>
        <set name="turn" to="$turn + $mind * pick(1.1, 0.7, 0.5, 0.36)"/>
      </repeat>
    </action>
  </attack>
  <attack loop="false">
    <action label="top"><await until="$health &lt; 0.5"/><charge/><wait>1s</wait><shake/><set name="mind" to="-1"/></action>
  </attack>
  <!-- A stray thought, for a ship that sits still. -->
  <shooter direction="aim" speed="1.8" delay="3s" interval="4s" sprite="ball" color="white"/>
</phase>
