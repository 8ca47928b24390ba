<?xml version="1.0" encoding="UTF-8"?>
<!-- The signs and stars that wake in the Zodiac. A beam goes out when its owner is shot down.
     It follows its owner only while its pattern runs, so a beam that is fired once still has a long interval. -->
<library>
  <include src="paths.xml"/>

  <!-- A comet's tail hangs where it was shed, and then sifts down. -->
  <enemy id="comet" sprite="comet" hp="12" size="12" hold-fire="$mercy" turns="true" explosion="death-star">
    <attack after="8" for="70" difficulty="normal+">
      <shooter direction="180" speed="0.1" acceleration="0.018" max-speed="1.4 + 0.7 * $rank" interval="pick(40, 40, 24, 12)"
               sprite="star" color="amber" scale="0.85">
        <action><changeDirection><direction type="absolute">168 + $rand * 14</direction><term>60</term></changeDirection></action>
      </shooter>
    </attack>
    <attack after="22">
      <shooter count="pick(2, 2, 3, 3)" spread="60" layers="pick(2, 3, 2, 3)" speed="pick(2, 2, 2.2, 2.4)" speed-step="0.25"
               sprite="drop" color="rose"/>
    </attack>
  </enemy>
  <enemy id="sungrazer" sprite="comet" hp="20" size="12" hold-fire="$mercy" turns="true" explosion="death-star">
    <attack after="22" for="100">
      <shooter direction="aim" count="pick(2, 3, 3, 5)" spread="pick(70, 80, 70, 110)" layers="3" speed="1.4 + 0.5 * $rank" speed-step="0.16"
               interval="pick(100, 70, 50, 40)" sprite="rice" color="orange orange white" variant="$layer"/>
    </attack>
  </enemy>

  <!-- Two claws of bullets open wide, and close on where the ship was. -->
  <pattern id="claw">
    <shooter direction="aim + 50" count="pick(2, 3, 4, 5)" spread="pick(4, 8, 14, 22)" speed="1.8 + 0.8 * $rank - 0.09 * $index" sprite="crescent" color="rose" scale="0.8">
      <action><changeDirection><direction type="relative">-pick(16, 34, 54, 66)</direction><term>50</term></changeDirection></action>
    </shooter>
  </pattern>
  <enemy id="crab" sprite="crab" hp="14" size="13" hold-fire="$mercy" drop="power point" explosion="death-star">
    <attack pattern="claw" after="34"/>
    <attack pattern="claw" after="34" mirror="true"/>
  </enemy>
  <enemy id="beam-crab" sprite="crab" scale="1.15" hp="44" size="14" score="3000" drop="point*2" hold-fire="$mercy" cancel="true" explosion="death-star">
    <attack after="16">
      <shooter direction="180" interval="100" color="rose"><laser warning="50" duration="pick(6, 20, 32, 44)" width="12" attach="true"/></shooter>
    </attack>
    <attack after="30">
      <shooter direction="180" count="pick(2, 3, 4, 6)" spread="pick(50, 70, 84, 110)" layers="3" speed-step="0.09" speed="1.4 + 0.5 * $rank" interval="pick(200, 100, 100, 70)"
               sprite="ring" color="amber" scale="0.85"/>
    </attack>
  </enemy>

  <!-- A beam that sweeps, and a fleece of curls. -->
  <pattern id="glare">
    <action label="top" takes="from by">
      <shooter direction="$from" interval="600" color="amber">
        <laser warning="36" duration="130" width="18" attach="true"/>
        <action><wait>24</wait><changeDirection term="130"><direction type="relative">$by</direction></changeDirection></action>
      </shooter>
    </action>
  </pattern>
  <const name="curls" value="pick(7, 11, 17, 23)"/>
  <pattern id="fleece">
    <shooter direction="aim + 180 / $curls" count="$curls" layers="2" speed-step="0.12" speed="pick(1.9, 1.8, 1.85, 1.9)"
             interval="pick(54, 42, 34, 28)" volleys="pick(3, 5, 6, 7)" sprite="scale" color="lime">
      <action><changeDirection><direction type="relative">pick(8, 30, 42, 50) * (1 - 2 * ($loop.index % 2))</direction><term>70</term></changeDirection></action>
    </shooter>
  </pattern>
  <enemy id="ram" sprite="ram" hp="160" size="20" score="8000" drop="power*2 point*4" cancel="true" explosion="death-star">
    <attack pattern="glare" after="24" offset="0,20" params="pick(226, 212, 198, 196); pick(-24, -26, -36, -44)"/>
    <attack pattern="fleece" after="30"/>
  </enemy>
  <enemy id="duelling-ram" sprite="ram" hp="130" size="20" score="8000" drop="power*2 point*4" cancel="true" explosion="death-star">
    <attack pattern="glare" after="24" offset="0,20" params="pick(220, 204, 190, 190); pick(-22, -22, -20, -25)"/>
    <attack pattern="glare" after="24" offset="0,20" params="80; pick(20, 26, 36, 36)"/>
    <attack after="40">
      <shooter count="pick(5, 11, 15, 19)" layers="3" speed="pick(1.9, 1.7, 1.85, 2)" speed-step="0.14" interval="56" volleys="4" sprite="scale" color="lime"/>
    </attack>
  </enemy>

  <!-- A star of a figure. Its line reaches the next star, $1 to the right and $2 below. -->
  <pattern id="twinkle">
    <shooter direction="aim" count="pick(6, 6, 10, 10)" speed="if($index % 2, 1.55, 1.9)" interval="100" volleys="pick(2, 2, 3, 3)"
             sprite="star" color="rose" scale="0.85"/>
  </pattern>
  <enemy id="lodestar" sprite="lodestar" scale="1.25" hp="pick(24, 40, 50, 56)" size="12" score="3000" drop="point*2" hold-fire="$mercy" cancel="true" explosion="death-star">
    <attack after="28">
      <shooter direction="atan2($1, -$2)" interval="600" color="amber"><laser warning="30" duration="pick(170, 420, 420, 420)" width="8" length="sqrt($1 * $1 + $2 * $2)" attach="true"/></shooter>
    </attack>
    <attack pattern="twinkle" after="74"/>
  </enemy>
  <enemy id="last-star" sprite="lodestar" scale="1.25" hp="pick(24, 40, 50, 56)" size="12" score="3000" drop="point*2" hold-fire="$mercy" cancel="true" explosion="death-star">
    <attack pattern="twinkle" after="74"/>
  </enemy>

  <!-- Each of the Seven Sisters bursts into a five-pointed star. -->
  <const name="sparks" value="pick(10, 15, 20, 30)"/>
  <enemy id="sister" sprite="lodestar" hp="20" size="11" score="3000" drop="power point*3" hold-fire="$mercy" explosion="death-star">
    <attack on="death">
      <shooter direction="0" count="$sparks" speed="1.2 + 0.25 * cos($index * 1800 / $sparks)" sprite="star" color="amber" scale="0.85"/>
    </attack>
  </enemy>

  <!-- The Scorpion's claws pen the ship in, and then it stings. -->
  <pattern id="pincer">
    <shooter direction="aim + 62" count="pick(2, 2, 3, 5)" spread="pick(24, 30, 48, 72)" speed="2.1 + 0.5 * $rank" interval="7" volleys="11" spin="-0.22" sprite="shard" color="rose">
      <action><changeDirection><direction type="relative">-26</direction><term>60</term></changeDirection></action>
    </shooter>
    <action label="top"><wait>110</wait></action>
  </pattern>
  <enemy id="scorpion" sprite="scorpion" hp="260" size="28" score="20000" drop="power*4 point*10" cancel="true">
    <attack pattern="pincer" after="40" for="6s" loop="true" offset="21,34" mirror="true"/>
    <attack pattern="pincer" after="40" for="6s" loop="true" offset="-21,34"/>
    <attack after="70" offset="20,-20">
      <shooter interval="110" volleys="3" color="amber"><laser warning="45" duration="pick(14, 24, 30, 30)" width="pick(14, 18, 20, 20)"/></shooter>
      <shooter delay="45" count="pick(11, 17, 25, 35)" speed="1.4" interval="110" volleys="3" sprite="ball" color="amber"/>
    </attack>
  </enemy>

  <!-- Five beams make a star of radius 84, and each point sprays as it turns. -->
  <enemy id="antares" sprite="scorpion" scale="1.15" hp="360" size="31" score="30000" drop="life power*4 point*12" cancel="true">
    <attack after="50">
      <shooter direction="0" count="5" radius="84" twist="162" interval="600" color="rose">
        <laser warning="30" duration="350" width="8" length="160"/>
        <action><orbit rate="0.7" turn="true"/></action>
      </shooter>
      <shooter direction="0" count="5" radius="84" speed="0.001" lifetime="380" sprite="fixed-star" color="amber">
        <action><orbit rate="0.7" turn="true"/></action>
        <shooter direction="parent" delay="30" count="pick(2, 3, 3, 5)" spread="pick(50, 90, 100, 130)" speed="1.7 + 0.2 * $rank" interval="pick(48, 30, 20, 19)"
                 sprite="rice" color="amber white" variant="$index"/>
      </shooter>
    </attack>
  </enemy>

  <!-- The Twins carry a beam between them like a skipping rope. It goes out when either falls. -->
  <const name="rope" value="128"/>
  <enemy id="pollux" sprite="zodiac-pollux" hp="26" size="12" score="2000" hold-fire="$mercy" explosion="death-star">
    <attack after="50"><shooter count="pick(2, 1, 3, 3)" spread="pick(70, 0, 66, 56)" speed="1.6 + 0.4 * $rank" interval="pick(140, 140, 90, 80)" sprite="drop" color="amber"/></attack>
  </enemy>
  <enemy id="castor" sprite="zodiac-castor" hp="26" size="12" score="2000" explosion="death-star">
    <part enemy="pollux" at="$rope,0"/>
    <attack>
      <shooter direction="90" interval="600" color="rose">
        <laser warning="30" duration="pick(130, 500, 500, 500)" width="9" length="$rope" attach="true"/>
        <action><await until="$familiars == 0"/><vanish/></action>
      </shooter>
    </attack>
  </enemy>
</library>
