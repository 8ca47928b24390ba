<?xml version="1.0" encoding="UTF-8"?>
<!-- She sits in the bowl of a spoon, and throws her light at it. It comes back upside down, folded into a swallow's tail
     whose point is on the far side from her. Keep on her side, where the ripples are widest. -->
<phase spell="Silver Sign: Seen in a Spoon" hp="880" seconds="32" at="192,116" bonus="600000" drop="point*8">
  <const name="bowl" value="172"/>
  <const name="middle" value="184"/>
  <const name="rays" value="pick(18, 24, 28, 34)"/>
  <const name="pace" value="pick(1.5, 1.8, 1.9, 2)"/>
  <glide to="140,124 192,100 244,124 192,140" frames="90"/>

  <shooter direction="0" count="41" spread="216" radius="$bowl + 4" twist="90" speed="0" lifetime="240" interval="240"
           sprite="odd-spoon" color="white" scale="1.2" collision="harmless"><place x="192" y="$middle"/></shooter>

  <attack>
    <action label="top">
      <repeat times="$rays">
        <actionRef label="ray" at="($loop.index / ($rays - 1) - 0.5) * 210"/>
      </repeat>
      <wait>pick(76, 64, 56, 48)</wait>
    </action>
  </attack>
  <shooter delay="100" direction="aim" count="pick(1, 1, 3, 3)" spread="pick(0, 0, 50, 44)" speed="1.6" interval="110" sprite="odd-spoon" color="amber"/>

  <!-- A ray meets the bowl in the direction `at` from its middle, and is mirrored there. -->
  <action label="ray" takes="at">
    <var name="dx" value="192 + $bowl * sin($at) - $x"/>
    <var name="dy" value="$middle - $bowl * cos($at) - $y"/>
    <fire>
      <direction type="absolute">atan2($dx, -$dy)</direction><speed>$pace</speed>
      <bullet sprite="rice" color="white">
        <action>
          <wait>sqrt($dx * $dx + $dy * $dy) / $pace</wait>
          <changeDirection><direction type="absolute">2 * $at + 180 - $direction</direction><term>1</term></changeDirection>
          <changeLook sprite="shard" color="magenta rose orange yellow lime" variant="abs($at) / 21.5"/>
        </action>
      </bullet>
    </fire>
  </action>
</phase>
