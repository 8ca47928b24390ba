<?xml version="1.0" encoding="UTF-8"?>
<!-- He throws his moons into orbit round the ship, and makes it the sun: light streams outward from wherever it goes. Dodge him
     in focus, so as not to overtake your own rays. Then he calls the light back, and some of it comes through you from behind. -->
<phase spell="Heresy Sign: All About You" hp="1040" seconds="40" at="192,96" bonus="700000" drop="power*2 point*14" backdrop="orbit-shadow">
  <include src="../arms.xml"/>
  <familiar enemy="left-arm" offset="-58,22"/>
  <familiar enemy="right-arm" offset="58,22"/>
  <const name="moons" value="pick(5, 6, 7, 9)"/>
  <!-- One ray in so many comes back. -->
  <const name="recalled" value="pick(6, 3, 2, 2)"/>
  <var name="shining" value="0"/>
  <var name="throne" value="192"/>
  <still/>

  <enemy id="courtier" sprite="orbit-moonlet" size="9" invulnerable="true" harmless="true">
    <attack>
      <action label="top" takes="from reach way">
        <moveTo x="$ship.x + $reach * sin($from)" y="$ship.y - $reach * cos($from)" frames="50"/>
        <repeat times="600"><action>
          <actionRef label="shine" angle="$from + 5 * $way * $loop.index" reach="$reach" way="$way"/>
        </action></repeat>
      </action>

      <action label="shine" takes="angle reach way">
        <moveTo x="$ship.x + $reach * sin($angle)" y="$ship.y - $reach * cos($angle)" frames="4" ease="none"/>
        <if cond="$shining"><then>
          <shooter direction="$angle" speed="2.8" sprite="needle" color="yellow lime" variant="$way &lt; 0">
            <actionRef label="return"/>
          </shooter>
        </then></if>
      </action>

      <action label="return">
        <await signal="recall"/>
        <if cond="$loop.index % $recalled or $y > 440 or abs($x - 192) > 192"><then><vanish/></then></if>
        <changeLook sprite="star" color="white" scale="0.9"/>
        <changeSpeed><speed>0</speed><term>12</term></changeSpeed>
        <wait>36</wait>
        <changeDirection><direction type="absolute">atan2($throne - $x, $y - 96)</direction><term>1</term></changeDirection>
        <changeSpeed><speed>pick(1, 1.1, 1.2, 1.4)</speed><term>30</term></changeSpeed>
      </action>
    </attack>
  </enemy>

  <action label="throw" takes="reach way">
    <charge/>
    <wait>40</wait>
    <repeat times="$moons"><action>
      <spawn enemy="courtier" params="360 * $loop.index / $moons; $reach; $way"/>
    </action></repeat>
  </action>

  <!-- At half his health he throws a second ring, which turns the other way. -->
  <attack loop="false">
    <action label="top">
      <actionRef label="throw" reach="72" way="1"/>
      <await until="$health &lt; 0.5 and not $shining"/>
      <actionRef label="throw" reach="96" way="-1"/>
    </action>
  </attack>

  <attack after="100">
    <action label="top">
      <set name="shining" to="1"/>
      <shooter direction="aim" count="pick(7, 15, 27, 40)" radius="20" speed="pick(1.2, 1.3, 1.5, 1.7)" interval="pick(60, 45, 36, 30)" volleys="pick(3, 4, 5, 6)"
               sprite="ball" color="rose magenta" variant="$loop.index"/>
      <charge/>
      <set name="throne" to="if($ship.x > 192, 160, 224)"/>
      <moveTo x="$throne" frames="40"/>
      <set name="shining" to="0"/>
      <wait>8</wait>
      <sound name="chime"/>
      <signal name="recall"/>
      <wait>80</wait>
    </action>
  </attack>
</phase>
