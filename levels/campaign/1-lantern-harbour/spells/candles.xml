<?xml version="1.0" encoding="UTF-8"?>
<!-- Wheels of candles, from each of the Lamplighter's lamps in turn. One candle of every wheel is aimed, so take half a step
     aside and let the spokes go by. At half health he loses patience, and hurries. -->
<phase name="Candles" hp="320" seconds="18" drop="power*3 point*6">
  <const name="spokes" value="pick(12, 19, 28, 34)"/>
  <const name="pace" value="pick(1.3, 1.5, 2, 2.3)"/>
  <still/>
  <attack pattern="candles" offset="-32,-19" params="0" after="10"/>
  <attack pattern="candles" offset="39,-20" params="1" after="50"/>

  <attack>
    <action label="top">
      <moveTo x="if($x > 192, 156, 228)" y="100" frames="if($health > 0.5, 90, 50)"/>
      <wait>50</wait>
    </action>
  </attack>

  <!-- $1 is the colour. -->
  <pattern id="candles">
    <action label="top">
      <repeat times="$spokes">
        <fire><direction type="aim">360 * $loop.index / $spokes</direction><speed>0</speed><bulletRef label="mould" hue="$1"/></fire>
      </repeat>
      <wait>pick(100, 100, 80, 64)</wait>
    </action>

    <!-- It stays behind as he walks on, so the candle comes out straight. -->
    <bullet label="mould" takes="hue" visible="false"><action>
      <shooter direction="parent" speed="$pace" sprite="flame" color="red orange" variant="$hue"/>
      <wait>13 / $pace</wait>
      <shooter direction="parent" speed="$pace" interval="9 / $pace" volleys="pick(2, 3, 3, 4)" sprite="card" color="white" scale="0.7"/>
      <vanish/>
    </action></bullet>
  </pattern>
</phase>
