<?xml version="1.0"?>
<!-- A whirlpool at 192,190 draws a shoal in along two arms, and spits out the scales of every fish that reaches its eye.
     The secret: a star is caught in the eye, where nothing can hit the ship. Touch it, and it goes free. -->
<library>
  <include src="river-life.xml"/>

  <const name="way_in" value="390"/>
  <var name="star_freed" value="0"/>

  <path id="west-arm" frames="$way_in">
    -19,134 -7,243 55,327 145,366 236,354 304,302 333,228 321,155 278,104 220,84 167,95 131,129 121,171 132,206 157,225 182,227
  </path>
  <path id="east-arm" frames="$way_in">
    403,246 391,137 329,53 239,14 148,26 80,78 51,152 63,225 106,276 164,296 217,285 253,251 263,209 252,174 227,155 202,153
  </path>

  <enemy id="caught-fry" sprite="river-fry" hp="6" size="9" score="300" drop="none" turns="true" harmless="true" fuse="$way_in" explosion="death-glass">
    <attack after="$way_in - 3"><action label="top"><signal name="swallowed"/></action></attack>
  </enemy>

  <enemy id="drowned-star" sprite="river-star" size="8" invulnerable="true" harmless="true" hold-fire="pick(110, 80, 70, 50)">
    <attack if="not $star_freed">
      <action label="top">
        <repeat times="99">
          <await signal="swallowed"/>
          <shooter direction="-11 * $loop.index" count="pick(2, 3, 5, 6)" radius="38" twist="-40" speed="1.2 + 0.3 * $rank" sprite="scale" color="amber">
            <actionRef label="rebound"/>
          </shooter>
        </repeat>
      </action>
    </attack>
    <attack after="4s" for="8s" if="not $star_freed">
      <shooter direction="aim" count="pick(7, 11, 17, 23)" radius="38" twist="-20" speed="1.1" interval="pick(130, 110, 90, 75)" sprite="crescent" color="white"/>
    </attack>
    <attack after="2.5s" for="11s">
      <action label="top">
        <await until="$distance &lt; 20"/>
        <set name="star_freed" to="1"/>
        <sound name="chime"/>
        <shooter count="15" speed="5" acceleration="-0.12" lifetime="36" sprite="glint" color="yellow" collision="harmless"/>
        <changeDirection term="1"><direction type="absolute">0</direction></changeDirection>
        <changeSpeed term="80"><speed>7</speed></changeSpeed>
        <wait>3s</wait>
      </action>
    </attack>
  </enemy>

  <!-- The star's friends, which come to thank the ship. -->
  <enemy id="wishing-star" sprite="river-star" scale="0.6" hp="3" size="10" score="10000" drop="point*2" harmless="true" explosion="death-star"/>
  <path id="curtsy" frames="70" ease="out">192,-110 192,130 <hold seconds="2"/><move speed="1" to-speed="5">192,-130</move></path>
</library>
