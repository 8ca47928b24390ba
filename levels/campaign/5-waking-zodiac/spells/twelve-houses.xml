<?xml version="1.0" encoding="UTF-8"?>
<!-- The wheel of the Zodiac turns, with twelve beams for spokes that burn six at a time. Walls close every
     other house. Go round with the wheel, and move house across a spoke while it is dark. -->
<phase spell="Zodiac Sign: The Twelve Houses" hp="960" seconds="33" at="192,168" bonus="700000" drop="power*2 point*14">
  <const name="turning" value="0.15"/>
  <const name="month" value="120"/>
  <const name="bricks" value="pick(2, 4, 5, 6)"/>
  <still/>

  <attack>
    <action label="top">
      <var name="start" value="$rand * 360"/>
      <repeat times="99">
        <var name="odd" value="$loop.index % 2"/>
        <shooter direction="$start + $turning * $age + 30 * $odd" count="6" radius="30" color="rose lime" variant="$odd">
          <laser warning="$month" duration="pick(24, 52, 66, 86)" width="13" length="330"/>
          <actionRef label="wheel"/>
        </shooter>
        <shooter direction="$start + $turning * $age + 15" count="12" radius="20" speed="1.2" color="amber" variant="$index"
                 sprite="aries taurus gemini cancer leo virgo libra scorpio sagittarius capricorn aquarius pisces">
          <actionRef label="wheel"/>
        </shooter>
        <repeat times="2">
          <wait>$month / 3</wait>
          <actionRef label="walls" from="$start + $turning * $age + 30 * $odd" odd="$odd"/>
        </repeat>
        <wait>$month / 3</wait>
      </repeat>
    </action>
  </attack>
  <action label="walls" takes="from odd">
    <repeat times="$bricks">
      <shooter direction="$from + ($loop.index + 0.5) * 30 / $bricks" count="6" radius="20" speed="1.2" sprite="scale" color="rose lime" variant="$odd">
        <actionRef label="wheel"/>
      </shooter>
    </repeat>
  </action>
  <action label="wheel"><orbit rate="$turning" turn="true"/></action>

  <!-- The planets wander against the wheel. -->
  <shooter direction="$rand * 360" count="pick(5, 11, 17, 25)" speed="pick(1.7, 1.4, 1.4, 1.4)" delay="60" interval="pick(120, 110, 84, 66)" sprite="dot" color="white">
    <action><orbit rate="-0.12" turn="true"/></action>
  </shooter>
</phase>
