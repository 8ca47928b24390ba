<?xml version="1.0" encoding="UTF-8"?>
<!-- The wheel of the Zodiac turns, with twelve beams for spokes that burn six at a time. Walls close every
     other house. Go round with the wheel, and move house across a spoke while it is dark. -->
<phase spell="Zodiac Sign: The Twelve Houses" hp="1300" seconds="43" at="192,168" bonus="700000" drop="power*2 point*14">
  <still/>
  <bulletml>
    <action label="top"><actionRef label="month"><param>$rand * 360</param><param>0</param></actionRef></action>

    <!-- $1 is how far the wheel has turned, at 0.15 degrees a frame. $2 is 0 and 1 by turns. -->
    <action label="month">
      <shooter direction="$1 + 30 * $2" count="6" radius="30" color="rose lime" variant="$2">
        <laser warning="120" duration="pick(50, 64, 84, 100)" width="13" length="330"/>
        <action><orbit rate="0.15" turn="true"/></action>
      </shooter>
      <shooter direction="$1 + 15" count="12" radius="20" speed="1.2" color="amber" variant="$index"
               sprite="aries taurus gemini cancer leo virgo libra scorpio sagittarius capricorn aquarius pisces">
        <action><orbit rate="0.15" turn="true"/></action>
      </shooter>
      <wait>40</wait>
      <actionRef label="walls"><param>$1 + 6 + 30 * $2</param><param>$2</param></actionRef>
      <wait>40</wait>
      <actionRef label="walls"><param>$1 + 12 + 30 * $2</param><param>$2</param></actionRef>
      <wait>40</wait>
      <actionRef label="month"><param>$1 + 18</param><param>1 - $2</param></actionRef>
    </action>
    <action label="walls">
      <repeat><times>pick(3, 4, 6, 7)</times><action>
        <shooter direction="$1 + ($loop.index + 0.5) * 30 / pick(3, 4, 6, 7)" count="6" radius="20" speed="1.2" sprite="scale" color="rose lime" variant="$2">
          <action><orbit rate="0.15" turn="true"/></action>
        </shooter>
      </action></repeat>
    </action>
  </bulletml>
  <!-- The planets wander against the wheel. -->
  <shooter direction="$rand * 360" count="pick(8, 14, 24, 32)" speed="1.4" delay="60" interval="pick(120, 104, 76, 60)" sprite="dot" color="cyan">
    <action><orbit rate="-0.12" turn="true"/></action>
  </shooter>
</phase>
