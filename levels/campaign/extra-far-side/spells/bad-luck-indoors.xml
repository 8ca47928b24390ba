<?xml version="1.0" encoding="UTF-8"?>
<!-- Umbrellas come down in ranks, and they answer the ship's focus: hold it and they all open, let go and they furl.
     Fly between them unfocused, and focus only under a clear sky, to thread her rain. -->
<phase spell="Brolly Sign: Bad Luck Indoors" hp="900" seconds="32" at="192,104" bonus="600000" drop="point*8">
  <const name="span" value="pick(30, 38, 40, 42)"/>
  <const name="furled" value="0.25"/>
  <const name="fall" value="pick(1.15, 1.4, 1.5, 1.6)"/>
  <wander range="36,10"/>

  <attack>
    <action label="top">
      <repeat times="100">
        <var name="row" value="$loop.index"/>
        <repeat times="3">
          <actionRef label="umbrella" at="($loop.index * 128 + $row * 53) % 384" hue="$row"/>
        </repeat>
        <wait>pick(140, 102, 84, 70)</wait>
      </repeat>
    </action>
  </attack>
  <shooter delay="30" direction="aim" count="pick(11, 17, 27, 37)" layers="2" speed="pick(1.4, 1.7, 1.8, 1.9)" speed-step="0.12" interval="pick(70, 62, 54, 46)" sprite="drop" color="white"/>

  <action label="umbrella" takes="at hue">
    <!-- The canopy, its scalloped hem, and the handle with its crook. -->
    <repeat times="13">
      <fireRef label="bead" at="$at" hue="$hue" across="$span * sin(15 * $loop.index - 90)" down="-30 * cos(15 * $loop.index - 90)"/>
    </repeat>
    <repeat times="7">
      <fireRef label="bead" at="$at" hue="$hue" across="$span * ($loop.index - 3) / 4" down="-5 * (1 - $loop.index % 2)"/>
    </repeat>
    <repeat times="6">
      <fire>
        <place x="$at - max(0, 5 * ($loop.index - 3))" y="-54 + 8 * min($loop.index, 3.4) - 5 * ($loop.index == 5)"/>
        <direction type="absolute">180</direction><speed>$fall</speed>
        <bullet sprite="pellet" color="white"/>
      </fire>
    </repeat>
  </action>

  <fire label="bead" takes="at hue across down">
    <place x="$at + $furled * $across" y="$down - 62"/><direction type="absolute">180</direction><speed>$fall</speed>
    <bullet sprite="dot" color="rose amber lime" variant="$hue" lifetime="560 / $fall">
      <actionRef label="rib" rate="(1 - $furled) * $across / 30"/>
    </bullet>
  </fire>

  <action label="rib" takes="rate">
    <await until="$ship.focus"/>
    <actionRef label="slide" rate="$rate"/>
    <await until="not $ship.focus"/>
    <actionRef label="slide" rate="-$rate"/>
    <actionRef label="rib" rate="$rate"/>
  </action>
  <action label="slide" takes="rate">
    <accel><horizontal>$rate</horizontal><term>1</term></accel>
    <wait>30</wait>
    <accel><horizontal>0</horizontal><term>1</term></accel>
    <wait>2</wait>
  </action>
</phase>
