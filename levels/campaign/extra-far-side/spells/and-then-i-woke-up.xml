<?xml version="1.0" encoding="UTF-8"?>
<!-- Rings of dream, too close-set to pass. But a dream fades where it is looked at: each ring opens a door straight toward
     the ship, and then turns. Rose turns one way and amber the other, so follow each door, and come back with the next. -->
<phase spell="Dream Sign: And Then I Woke Up" hp="900" seconds="32" at="192,104" bonus="650000" drop="point*8">
  <const name="beads" value="pick(84, 120, 132, 144)"/>
  <const name="pace" value="pick(1.15, 1.35, 1.45, 1.6)"/>
  <const name="door" value="pick(46, 35, 31, 28)"/>
  <const name="stray" value="pick(44, 42, 44, 48)"/>
  <still/>

  <attack>
    <action label="top">
      <repeat times="50">
        <!-- Near a wall, the door turns away from it. -->
        <actionRef label="dream" way="if(abs($ship.x - 192) > 110, sign($ship.x - 192), 1 - 2 * ($loop.index % 2))" far="max(60, $distance)"/>
        <wait>pick(96, 76, 68, 58)</wait>
      </repeat>
    </action>
  </attack>
  <shooter delay="120" direction="aim" count="pick(5, 9, 11, 15)" speed="0.9" interval="100" sprite="big-star" color="yellow"/>

  <!-- `far` is how far off the ship was when the ring set out. -->
  <action label="dream" takes="way far">
    <shooter direction="$age" count="$beads" radius="16 + 12 * abs(sin($index * 15))" speed="$pace" sprite="ring" color="rose amber" variant="$way > 0" scale="0.8">
      <action>
        <wait>max(1, ($far - 150) / $pace)</wait>
        <if cond="cos($aim - $direction) > 0 and abs(sin($aim - $direction)) * $distance &lt; $door">
          <then>
            <changeLook sprite="glint" color="white" collision="harmless"/>
            <wait>16</wait>
            <vanish/>
          </then>
          <else><orbit rate="$way * $stray * 57.3 / max(140, $far) / 60" term="60" turn="true"/></else>
        </if>
      </action>
    </shooter>
  </action>
</phase>
