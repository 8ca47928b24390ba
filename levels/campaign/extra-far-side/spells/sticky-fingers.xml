<?xml version="1.0" encoding="UTF-8"?>
<!-- Five jewels hang from her wings, and each throws a necklace. Pass between the loops. A jewel that is shot off leaves
     points, and a broken string in place of its loop; and for each item that the ship pockets she sends a bird after it. -->
<phase spell="Jewel Sign: Sticky Fingers" hp="680" seconds="34" at="192,100" bonus="650000" drop="point*8">
  <const name="pearls" value="pick(10, 16, 18, 24)"/>
  <const name="loose" value="pick(3, 5, 9, 12)"/>
  <const name="round" value="pick(250, 190, 138, 106)"/>
  <const name="pace" value="pick(1.2, 1.6, 1.7, 1.8)"/>
  <wander range="44,10"/>

  <!-- $1 is its turn in the round, and $2 the way it throws. -->
  <enemy id="jewel" sprite="lost-jewel" hp="70" size="11" score="5000" drop="point*4" explosion="death-glass">
    <attack>
      <action label="top">
        <wait>1 + $1 * $round / 5</wait>
        <repeat times="40">
          <var name="throw" value="$2 + 16 * sin($loop.index * 110 + $1 * 70)"/>
          <shooter direction="$throw" count="$pearls" speed="0.36 + 0.1 * pow(abs(cos($index * 180 / $pearls)), 12)"
                   sprite="dot big-star" color="white rose" variant="$index == 0" scale="if($index == 0, 0.7, 1)">
            <action><accel><horizontal>$pace * sin($throw)</horizontal><vertical>-$pace * cos($throw)</vertical><term>16</term></accel></action>
          </shooter>
          <wait>$round</wait>
        </repeat>
      </action>
    </attack>
  </enemy>
  <part enemy="jewel" at="-84,4" params="0; 196"/>
  <part enemy="jewel" at="-48,44" params="3; 186"/>
  <part enemy="jewel" at="0,66" params="1; 180"/>
  <part enemy="jewel" at="48,44" params="4; 174"/>
  <part enemy="jewel" at="84,4" params="2; 164"/>

  <!-- The broken strings. -->
  <attack if="$familiars &lt; 5">
    <action label="top">
      <repeat times="100">
        <var name="side" value="1 - 2 * ($loop.index % 2)"/>
        <repeat times="$loose">
          <shooter direction="180 + $side * (14 + 110 / $pearls * $loop.index) + $age" count="2 * (5 - $familiars) + 1" radius="24"
                   speed="$pace - 0.3 + 0.7 * $loop.index / $pearls" sprite="dot" color="yellow"/>
          <wait>2</wait>
        </repeat>
        <wait>$round / 2 - 2 * $loose</wait>
      </repeat>
    </action>
  </attack>

  <attack>
    <action label="top">
      <var name="counted" value="$ship.items"/>
      <repeat times="200">
        <await until="$ship.items > $counted"/>
        <set name="counted" to="$counted + 1"/>
        <shooter direction="aim + 60 - 120 * ($counted % 2)" speed="$pace + 0.4" sprite="lark" color="lime"><action><homing turn-rate="1.6" term="60"/></action></shooter>
        <wait>pick(70, 24, 18, 14)</wait>
      </repeat>
    </action>
  </attack>
  <shooter delay="60" direction="aim" speed="2" interval="110" sprite="lark" color="lime"/>
</phase>
