<?xml version="1.0" encoding="UTF-8"?>
<!-- The King shines with all his might, and the only shelter is the shadow of his moon. Walk with the
     shadow as it swings, and dodge the moon's own crescents without leaving it. -->
<phase spell="Eclipse Sign: Path of Totality" hp="920" seconds="36" at="192,92" bonus="650000" drop="power*2 point*14" backdrop="orbit-shadow">
  <include src="../arms.xml"/>
  <familiar enemy="left-arm" offset="-58,22"/>
  <familiar enemy="right-arm" offset="58,22"/>
  <const name="rays" value="pick(15, 27, 39, 62)"/>
  <const name="beat" value="6"/>
  <const name="sunrise" value="150"/>
  <!-- The frames that light takes to reach the moon, and half the width of its shadow there. -->
  <const name="flight" value="pick(27, 21, 18, 17)"/>
  <const name="shadow" value="pick(58, 46, 36, 24)"/>
  <!-- At the frame t the moon is swing * sin(pace * t + start) to the right, and so near the middle as the first light arrives. -->
  <const name="swing" value="44"/>
  <const name="pace" value="0.5"/>
  <const name="start" value="-86"/>
  <still/>

  <enemy id="moon" sprite="orrery-moon" size="24" invulnerable="true">
    <attack after="280">
      <shooter direction="aim" count="pick(5, 9, 17, 26)" radius="12" speed="1.1 + 0.3 * $rank" interval="pick(100, 76, 58, 46)" sprite="crescent" color="magenta">
        <!-- They bend to the left, fly straight, and bend to the right, in turn. -->
        <action><orbit rate="0.16 * ($loop.index % 3 - 1)" term="60" around="here" turn="true"/></action>
      </shooter>
    </attack>
  </enemy>
  <familiar enemy="moon" offset="0,116" radius="$swing" radius-y="0" angle="$start" spin="$pace"/>

  <!-- Prominences lick about him, inside the corona. -->
  <shooter direction="0" delay="20" count="5" spin="-1.7" interval="9" radius="20" speed="0.9" lifetime="36" sprite="flame" scale="0.7" color="red">
    <action><orbit rate="2.5" turn="true"/></action>
  </shooter>

  <bulletml>
    <action label="top">
      <wait>$sunrise - 60</wait>
      <charge/>
      <wait>60</wait>
      <shooter direction="137.5 * $loop.index / $rays" count="$rays" radius="52" speed="pick(2.2, 2.85, 3.3, 3.6)" interval="$beat" volleys="999"
               sprite="needle" color="amber yellow white yellow" variant="floor($loop.index / 2)">
        <action>
          <!-- Light stops where it meets the moon. -->
          <wait>$flight</wait>
          <if cond="$y > 150 and $shadow > abs($x - 192 - $swing * sin($pace * ($sunrise + $flight + $beat * $loop.index) + $start))"><then><vanish/></then></if>
        </action>
      </shooter>
    </action>
  </bulletml>
</phase>
