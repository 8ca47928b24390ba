<?xml version="1.0"?>
<!-- The Empress dances with her reflection. They change sides, each trailing stars that sink, and then cast a fan of them
     across the river. Wait between two strings, then cross the fans where they meet. Breaking the reflection takes its
     stars with it, until she calls up another. Near the end the dance quickens. -->
<phase spell="Mirror Sign: Only a Reflection" hp="640" seconds="34" at="192,104" bonus="600000" drop="power*2 point*12">
  <include src="../banks.xml"/>
  <var name="side" value="1"/>

  <!-- One turn of the dance, for either dancer. -->
  <action label="dance" takes="shade">
    <await signal="change-sides"/>
    <moveTo x="192 + 88 * $side" y="112" frames="70"/>
    <shooter direction="180 + $side * (78 - $loop.index * 120 / pick(7, 10, 13, 16))" volleys="pick(7, 10, 13, 16)" interval="2"
             speed="1.15 + 0.3 * $rank" layers="pick(2, 3, 3, 4)" speed-step="0.08" sprite="star" color="orange white" variant="$shade">
      <actionRef label="rebound"/>
    </shooter>
  </action>
  <action label="trail" takes="shade">
    <await signal="change-sides"/>
    <wait>14 + 16 * $rand</wait>
    <shooter direction="180" speed="0.4" acceleration="0.012" max-speed="1.3 + 0.3 * $rank" layers="4" speed-step="0.12"
             interval="pick(24, 16, 12, 9)" volleys="pick(2, 3, 4, 5)" sprite="glint" color="amber white" variant="$shade"/>
  </action>

  <enemy id="reflection" sprite="pool-reflection" scale="0.9" hp="150" size="28" score="10000" drop="point*4" harmless="true" cancel="true" explosion="explosion-large">
    <attack loop="true" mirror="true"><action label="top"><actionRef label="dance" shade="1"/></action></attack>
    <attack loop="true" mirror="true"><action label="top"><actionRef label="trail" shade="1"/></action></attack>
  </enemy>

  <attack><action label="top"><actionRef label="dance" shade="0"/></action></attack>
  <attack><action label="top"><actionRef label="trail" shade="0"/></action></attack>
  <attack>
    <action label="top">
      <if cond="$spawned == 0"><then>
        <charge/>
        <moveTo x="192" y="96" frames="40"/>
        <sound name="chime"/>
        <spawn enemy="reflection" speed="0"/>
        <shooter direction="aim" count="pick(10, 18, 26, 32)" speed="1.2" sprite="big-star" scale="0.7" color="red"/>
        <wait>20</wait>
      </then></if>
      <set name="side" to="-$side"/>
      <signal name="change-sides"/>
      <wait>110</wait>
      <shooter direction="aim" count="pick(1, 1, 3, 3)" spread="50" speed="1.5" sprite="big-star" scale="0.7" color="red"/>
      <wait>pick(70, 50, 36, 24) * if($health &lt; 0.35, 0.4, 1)</wait>
    </action>
  </attack>
  <still/>
</phase>
