<?xml version="1.0" encoding="UTF-8"?>
<!-- The owl winds up and stoops toward the ship. Where he pulls up, two wings of frozen feathers open, and wake quill
     by quill to fly at it. Lead them slowly across the field, and turn back when he stoops again. -->
<phase name="Ruffled Feathers" hp="580" seconds="23" at="192,96" drop="point*6">
  <include src="../frost.xml"/>
  <const name="quills" value="11"/>
  <const name="barbs" value="pick(3, 5, 6, 7)"/>
  <still/>

  <attack>
    <action label="top">
      <var name="mark" value="96 + $ship.x / 2"/>
      <charge/>
      <moveTo y="64" frames="44"/>
      <moveTo x="$mark" y="pick(104, 122, 150, 160) + if($health > 0.5, 0, 16)" frames="pick(36, 30, 24, 22)" ease="out"/>
      <shake strength="2" frames="10"/>
      <signal name="spread"/>
      <wait>40</wait>
      <moveTo y="92" frames="pick(150, 76, 56, 44)"/>
    </action>
  </attack>

  <pattern id="wing">
    <action label="top">
      <await signal="spread"/>
      <repeat times="$quills">
        <shooter direction="20 + 10 * $loop.index" speed="2" layers="$barbs" speed-step="(5.6 - 0.3 * $loop.index) / ($barbs - 1)" sprite="feather" color="white">
          <actionRef label="quill" thrown="$speed"/>
        </shooter>
        <wait>2</wait>
      </repeat>
    </action>
    <!-- The long feathers fly true. The down, thrown more gently, curls away. -->
    <action label="quill" takes="thrown">
      <actionRef label="freeze"/>
      <wait>50 + ($quills - 1 - $loop.index) * 7</wait>
      <if cond="$thrown > 3.4">
        <then>
          <changeDirection><direction type="aim">0</direction><term>10</term></changeDirection>
          <wait>10</wait>
          <actionRef label="wake" hue="$red" pace="1.6 + 1.2 * $rank" frames="pick(70, 56, 34, 30)"/>
        </then>
        <else>
          <changeDirection><direction type="relative">$thrown * 10</direction><term>40</term></changeDirection>
          <actionRef label="wake" hue="$amber" pace="1.1 + 0.5 * $rank"/>
        </else>
      </if>
    </action>
  </pattern>
  <attack pattern="wing" offset="40,-19"/>
  <attack pattern="wing" offset="-40,-19" mirror="true"/>
  <shooter direction="$rand * 360" count="pick(5, 15, 23, 38)" speed="1.1 + 0.3 * $rank" delay="30" interval="pick(120, 80, 56, 44)" sprite="ball" color="magenta"/>
</phase>
