<?xml version="1.0" encoding="UTF-8"?>
<!-- Wheels of candles, from each of the Lamplighter's lamps in turn. One candle of every wheel is
     aimed, so take half a step aside and let the spokes go by. -->
<phase name="Candles" hp="270" seconds="16" drop="power*3 point*6">
  <glide to="140,100 244,100" frames="80" rest="40"/>
  <attack pattern="candles" offset="-32,-19" params="0" after="10"/>
  <attack pattern="candles" offset="39,-20" params="1" after="50"/>

  <!-- $1 is the colour. -->
  <pattern id="candles">
    <action label="top">
      <repeat><times>pick(10, 18, 26, 38)</times><action>
        <fire>
          <direction type="absolute">$aim + 360 * $loop.index / pick(10, 18, 26, 38)</direction>
          <speed>0</speed>
          <bulletRef label="mould"><param>$1</param><param>pick(1.5, 1.8, 2.2, 2.7)</param></bulletRef>
        </fire>
      </action></repeat>
      <wait>pick(100, 100, 80, 64)</wait>
    </action>

    <!-- It stays behind as he walks on, so the candle comes out straight. $2 is the speed. -->
    <bullet label="mould" visible="false"><action>
      <fire>
        <direction type="relative">0</direction><speed>$2</speed>
        <bullet sprite="flame" color="red sky" variant="$1"/>
      </fire>
      <wait>4 / $2</wait>
      <repeat><times>pick(2, 3, 3, 4)</times><action>
        <wait>9 / $2</wait>
        <fire><direction type="relative">0</direction><speed>$2</speed><bullet sprite="card" color="white" scale="0.7"/></fire>
      </action></repeat>
      <vanish/>
    </action></bullet>
  </pattern>
</phase>
