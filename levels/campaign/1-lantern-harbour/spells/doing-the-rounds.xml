<?xml version="1.0" encoding="UTF-8"?>
<!-- The Lamplighter dashes from post to post and lights a lamp at each, which sprinkles flames until it is shot out. A line of sparks
     shows where he will run. Follow him round, and snuff each lamp while it is young. At half health he stops dawdling. -->
<phase spell="Wick Sign: Doing the Rounds" hp="430" seconds="28" at="192,100" bonus="500000" drop="power*3 point*8">
  <const name="pace" value="pick(1, 1.15, 1.4, 1.6)"/>
  <var name="running" value="0"/>
  <still/>

  <enemy id="street-lamp" sprite="harbour-street-lamp" hp="22" size="12" score="5000" drop="point" fuse="4s" cancel="true" hold-fire="72" harmless="true"
         explosion="death-paper">
    <attack><action label="top"><moveTo y="$y - 44" frames="20" ease="out"/></action></attack>
    <attack after="20">
      <shooter direction="0" count="pick(3, 5, 7, 9)" spin="0.3" interval="pick(16, 14, 12, 10)" speed="$pace" sprite="flame" color="orange"/>
    </attack>
  </enemy>

  <action label="visit" takes="east south">
    <var name="way" value="atan2($east - $x, $y - $south)"/>
    <var name="length" value="sqrt(pow($east - $x, 2) + pow($south - $y, 2))"/>
    <shooter direction="$way" speed="0" layers="9" speed-step="0" radius="$length * ($layer + 1) / 9" lifetime="60"
             sprite="glint" color="white" scale="0.7" collision="harmless"/>
    <charge/>
    <wait>if($health > 0.5, 60, 40)</wait>
    <set name="running" to="1"/>
    <moveTo x="$east" y="$south" frames="36"/>
    <set name="running" to="0"/>
    <sound name="chime"/>
    <spawn enemy="street-lamp" speed="0"/>
    <shooter count="pick(7, 9, 15, 21)" speed="$pace + 0.2" layers="pick(1, 2, 2, 3)" speed-step="-0.14" sprite="rice" color="yellow"/>
    <wait>if($health > 0.5, 40, 16)</wait>
  </action>

  <attack>
    <action label="top">
      <actionRef label="visit" east="96" south="180"/>
      <actionRef label="visit" east="200" south="100"/>
      <actionRef label="visit" east="296" south="196"/>
      <actionRef label="visit" east="250" south="90"/>
      <actionRef label="visit" east="150" south="110"/>
    </action>
  </attack>

  <!-- His taper drips as he runs. -->
  <attack if="$running">
    <shooter direction="180" speed="0" acceleration="0.012" max-speed="$pace" interval="pick(18, 12, 6, 4)" sprite="drop" color="green"/>
  </attack>
</phase>
