<?xml version="1.0"?>
<!-- The Empress dances with her reflection. They change sides, toss up strings of stars as they pass, and each
     cast a fan across the river. Cross the fans where they meet, then wait between two strings as they fall. Breaking the
     reflection takes its stars with it, until she calls up another. Near the end the dance quickens. -->
<phase spell="Mirror Sign: Only a Reflection" hp="700" seconds="34" at="192,104"
       backdrop="river-pool-spell" bonus="600000" drop="power*2 point*12">
  <include src="../banks.xml"/>
  <const name="stars" value="pick(5, 6, 8, 11)"/>
  <var name="side" value="1"/>

  <!-- One turn of the dance, for either dancer. -->
  <action label="dance" takes="shade">
    <await signal="change-sides"/>
    <moveTo x="192 + pick(64, 70, 80, 88) * $side" y="112" frames="70"/>
    <shooter direction="180 + $side * (78 - $loop.index * 120 / $stars)" volleys="$stars" interval="2"
             speed="1.15 + 0.3 * $rank" layers="pick(2, 2, 3, 4)" speed-step="0.05" sprite="star" color="orange white" variant="$shade">
      <actionRef label="rebound"/>
    </shooter>
  </action>
  <action label="toss" takes="shade">
    <await signal="change-sides"/>
    <wait>30</wait>
    <shooter direction="$side * (6 + 8 * $rand)" count="pick(3, 4, 4, 6)" spread="pick(80, 84, 88, 90)" speed="1.15 + 0.3 * $rank" layers="pick(2, 2, 3, 4)" speed-step="0.04"
             sprite="glint" color="amber white" variant="$shade">
      <action><bounce times="1" walls="top"/></action>
    </shooter>
  </action>
  <!-- Her skirts whirl as she goes, and soon die away. -->
  <action label="whirl" takes="shade">
    <await signal="change-sides"/>
    <shooter direction="$side * 11 * $loop.index" count="7" radius="20" speed="1.7" acceleration="-0.03" lifetime="50" interval="5" volleys="13"
             sprite="petal" scale="0.85" color="rose white" variant="$shade"/>
  </action>

  <enemy id="reflection" sprite="pool-reflection" scale="0.9" hp="150" size="28" score="10000" drop="point*4" harmless="true" cancel="true" explosion="explosion-large">
    <attack loop="true" mirror="true"><action label="top"><actionRef label="dance" shade="1"/></action></attack>
    <attack loop="true" mirror="true"><action label="top"><actionRef label="toss" shade="1"/></action></attack>
    <attack loop="true" mirror="true"><action label="top"><actionRef label="whirl" shade="1"/></action></attack>
  </enemy>

  <attack><action label="top"><actionRef label="dance" shade="0"/></action></attack>
  <attack><action label="top"><actionRef label="toss" shade="0"/></action></attack>
  <attack><action label="top"><actionRef label="whirl" shade="0"/></action></attack>
  <attack>
    <action label="top">
      <if cond="$spawned == 0"><then>
        <charge/>
        <moveTo x="192" y="96" frames="40"/>
        <sound name="chime"/>
        <spawn enemy="reflection" speed="0"/>
        <shooter direction="aim" count="pick(9, 13, 17, 23)" speed="1.2" sprite="star" scale="1.1" color="red"/>
        <wait>20</wait>
      </then></if>
      <set name="side" to="-$side"/>
      <signal name="change-sides"/>
      <wait>110</wait>
      <shooter direction="aim" count="pick(0, 1, 1, 3)" spread="50" speed="1.5" sprite="star" scale="1.1" color="red"/>
      <wait>pick(90, 76, 64, 44) * if($health &lt; 0.35, 0.4, 1)</wait>
    </action>
  </attack>
  <still/>
</phase>
