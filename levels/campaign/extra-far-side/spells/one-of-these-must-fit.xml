<?xml version="1.0" encoding="UTF-8"?>
<!-- A key as tall as the field slides in edge on, and turns, so that its teeth sweep one side and then the other.
     Wait level with a gap between the red marks, and dodge her keys sideways. The teeth can be shot away. -->
<phase spell="Key Sign: One of These Must Fit" hp="900" seconds="32" at="192,96" bonus="600000" drop="point*8">
  <const name="slide" value="110"/>
  <const name="quarter" value="pick(76, 68, 56, 50)"/>
  <wander range="50,10"/>

  <attack>
    <action label="top">
      <repeat times="20">
        <actionRef label="key" line="$ship.x + if($ship.x > 192, -64, 64)" way="if($ship.x > 192, -1, 1)" cut="$loop.index"/>
        <wait>pick(410, 360, 270, 226)</wait>
      </repeat>
    </action>
  </attack>
  <shooter delay="30" direction="aim" count="pick(7, 11, 23, 39)" speed="1.2 + 0.3 * $rank" interval="pick(56, 50, 44, 38)" sprite="odd-key" color="white"/>

  <action label="key" takes="line way cut">
    <sound name="laser"/>
    <!-- The bow. -->
    <repeat times="26">
      <fireRef label="piece" line="$line" across="54 * sin($loop.index * 360 / 26)" down="80 + 46 * cos($loop.index * 360 / 26)" away="180 - $loop.index * 360 / 26"/>
    </repeat>
    <!-- The shaft. -->
    <repeat times="23">
      <fireRef label="piece" line="$line" across="0" down="138 + 14 * $loop.index" away="(100 - 4 * $loop.index) * (1 - 2 * ($loop.index % 2))"/>
    </repeat>
    <!-- Three teeth, cut differently each time. -->
    <repeat times="3">
      <actionRef label="tooth" line="$line" way="$way" level="270 + 72 * $loop.index + 14 * ($cut % 2)" length="pick(2, 4, 6, 7) + 2 * (($cut + 2 * $loop.index) % 3)"/>
    </repeat>
  </action>

  <action label="tooth" takes="line way level length">
    <repeat times="2 * $length">
      <fire>
        <place x="$line" y="$level + 11 * ($loop.index % 2) - 4 * $slide"/><direction type="absolute">180</direction><speed>4</speed>
        <bullet sprite="odd-coin" color="red" hp="3" lifetime="600">
          <actionRef label="turn" across="$way * 12 * (1 + floor($loop.index / 2))" away="-$way * 90" pace="0"/>
        </bullet>
      </fire>
    </repeat>
  </action>

  <fire label="piece" takes="line across down away">
    <place x="$line" y="$down - 4 * $slide"/><direction type="absolute">180</direction><speed>4</speed>
    <bullet sprite="odd-coin" color="amber" lifetime="760"><actionRef label="turn" across="$across" away="$away" pace="pick(1, 1.3, 1.3, 1.4)"/></bullet>
  </fire>

  <!-- Out by `across`, back through the shaft and out on the other side. Then the lock gives, and the key falls apart. -->
  <action label="turn" takes="across away pace">
    <wait>$slide - 1</wait>
    <changeSpeed><speed>0</speed><term>1</term></changeSpeed>
    <wait>24</wait>
    <accel><horizontal>2 * $across / $quarter</horizontal><term>12</term></accel>
    <wait>12</wait>
    <accel><horizontal>0</horizontal><term>$quarter - 12</term></accel>
    <wait>$quarter - 12</wait>
    <accel><horizontal>-2 * $across / $quarter</horizontal><term>$quarter</term></accel>
    <wait>$quarter</wait>
    <accel><horizontal>0</horizontal><term>$quarter</term></accel>
    <wait>$quarter + 10</wait>
    <if cond="$pace == 0"><then><vanish/></then></if>
    <changeLook color="yellow"/>
    <changeDirection><direction type="absolute">$away</direction><term>1</term></changeDirection>
    <changeSpeed><speed>$pace</speed><term>70</term></changeSpeed>
  </action>
</phase>
