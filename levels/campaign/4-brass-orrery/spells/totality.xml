<?xml version="1.0" encoding="UTF-8"?>
<!-- The King shines with all his might, and the only shelter is the shadow of his moon. Walk with the
     shadow as it swings, and dodge the moon's own crescents without leaving it. -->
<phase spell="Eclipse Sign: Path of Totality" hp="1060" seconds="40" at="192,92" bonus="650000" drop="power*2 point*14">
  <include src="../arms.xml"/>
  <familiar enemy="left-arm" offset="-58,22"/>
  <familiar enemy="right-arm" offset="58,22"/>
  <still/>

  <enemy id="moon" sprite="orrery-moon" size="24" invulnerable="true">
    <attack after="280">
      <shooter direction="aim" count="pick(6, 16, 24, 32)" radius="12" speed="1.1 + 0.4 * $rank" interval="pick(100, 66, 52, 42)" sprite="crescent" color="violet">
        <action><orbit rate="if($loop.index % 2, 0.16, -0.16)" term="60" around="here" turn="true"/></action>
      </shooter>
    </attack>
  </enemy>
  <!-- At the frame t it is 44 sin(0.5 t - 86) to the right, and so near the middle as the first light arrives. -->
  <familiar enemy="moon" offset="0,116" radius="44" radius-y="0" angle="-86" spin="0.5"/>

  <!-- Prominences lick about him, inside the corona. -->
  <shooter direction="0" delay="20" count="5" spin="-1.7" interval="9" radius="20" speed="0.9" lifetime="36" sprite="flame" scale="0.7" color="orange">
    <action><orbit rate="2.5" turn="true"/></action>
  </shooter>

  <bulletml>
    <action label="top">
      <wait>90</wait>
      <charge/>
      <wait>60</wait>
      <shooter direction="137.5 * $loop.index / pick(26, 60, 68, 76)" count="pick(26, 60, 68, 76)" radius="52" speed="pick(2.2, 3.3, 3.6, 3.6)" interval="5" volleys="999"
               sprite="needle" color="amber yellow white yellow" variant="floor($loop.index / 2)">
        <action>
          <!-- Light stops where it meets the moon. -->
          <wait>pick(27, 18, 17, 17)</wait>
          <if><cond>$y > 150 and pick(40, 28, 24, 22) > abs($x - 192 - 44 * sin(0.5 * (pick(177, 168, 167, 167) + 5 * $loop.index) - 86))</cond><then><vanish/></then></if>
        </action>
      </shooter>
    </action>
  </bulletml>
</phase>
