<?xml version="1.0" encoding="UTF-8"?>
<!-- The Frozen Hour's small fry and its heavies. The set pieces have files of their own. -->
<library>
  <include src="frost.xml"/>
  <include src="paths.xml"/>

  <!-- The shot stands still for a second whenever a cuckoo calls. -->
  <action label="heed" takes="hue pace">
    <await signal="cuckoo"/>
    <actionRef label="melt-within" reach="pick(170, 130, 100, 70)"/>
    <actionRef label="freeze" frames="4"/>
    <wait>60</wait>
    <actionRef label="wake" hue="$hue" pace="$pace" frames="80"/>
    <actionRef label="heed" hue="$hue" pace="$pace"/>
  </action>

  <!-- Aimed fans that heed the cuckoo. -->
  <pattern id="fans">
    <action label="top" takes="count spread pace rows volleys interval hue">
      <shooter direction="aim" count="$count" spread="$spread" speed="$pace" layers="$rows" speed-step="0.18" volleys="$volleys" interval="$interval"
               sprite="feather kunai ball" color="red magenta amber" variant="$hue">
        <actionRef label="heed" hue="$hue" pace="$speed"/>
      </shooter>
    </action>
  </pattern>

  <!-- The crowds, which hold their fire -->

  <enemy id="fledgling" sprite="snow-finch" scale="0.8" hp="5" size="9" score="300" drop="none" explosion="death-frost"/>
  <enemy id="pipistrelle" sprite="watch-bat" scale="0.8" hp="5" size="9" score="300" drop="none" explosion="death-brass"/>
  <enemy id="chick" sprite="owlet" scale="0.9" hp="5" size="9" score="300" drop="none" explosion="death-frost"/>
  <enemy id="mouse" sprite="frost-mouse" hp="5" size="6" score="300" drop="none" turns="true" explosion="death-brass"/>

  <!-- The first of a file of mice that comes from behind. -->
  <enemy id="lead-mouse" sprite="frost-mouse" scale="1.3" hp="12" size="8" turns="true" explosion="death-brass">
    <attack><action label="top"><actionRef label="warn" across="$x" down="446" heading="0"/></action></attack>
  </enemy>

  <!-- On the ground -->

  <!-- His snowballs stop short, hang white, and then fly on. -->
  <enemy id="snowman" sprite="frost-snowman" hp="22" size="14" score="2000" hold-fire="80" drop="power" explosion="death-frost">
    <attack offset="15,-10">
      <action label="top">
        <await until="$y > 4"/>
        <shooter direction="aim" count="pick(1, 3, 3, 5)" spread="pick(0, 70, 56, 90)" speed="3.4" layers="pick(2, 1, 1, 2)" speed-step="-1"
                 interval="110" volleys="pick(1, 1, 2, 2)" sprite="ball" color="white">
          <action>
            <actionRef label="freeze"/>
            <wait>70</wait>
            <actionRef label="wake" hue="$red" pace="1.3 + 0.6 * $rank"/>
          </action>
        </shooter>
      </action>
    </attack>
  </enemy>

  <!-- It spits a spear of icicles at where the ship is. The spear hangs, and then flies as one. -->
  <enemy id="gargoyle" sprite="frost-gargoyle" hp="28" size="15" score="2000" hold-fire="80" drop="point*2" explosion="death-frost">
    <attack>
      <action label="top">
        <await until="$y > 16"/>
        <shooter direction="aim" count="pick(1, 1, 3, 3)" spread="pick(0, 0, 90, 64)" speed="1.6" layers="pick(2, 4, 3, 4)" speed-step="1.1"
                 interval="120" volleys="2" sprite="icicle" color="white">
          <action>
            <actionRef label="freeze"/>
            <wait>64</wait>
            <actionRef label="wake" hue="$amber" pace="1.6 + 0.7 * $rank"/>
          </action>
        </shooter>
      </action>
    </attack>
  </enemy>

  <!-- Bells on a beam ring from left to right. Each note hangs in the air until the last has sounded. -->
  <enemy id="peal" sprite="frost-handbell" hp="12" size="10" hold-fire="70" explosion="death-brass">
    <attack>
      <action label="top">
        <await until="$y > 10"/>
        <var name="turn" value="$x / 6"/>
        <wait>$turn</wait>
        <sound name="chime"/>
        <shooter direction="180" count="pick(2, 3, 7, 10)" speed="1.5" sprite="ring" color="white">
          <action>
            <actionRef label="freeze"/>
            <wait>110 - $turn</wait>
            <actionRef label="wake" hue="$magenta" pace="1.1 + 0.4 * $rank" frames="60"/>
          </action>
        </shooter>
      </action>
    </attack>
  </enemy>

  <!-- Finches -->

  <enemy id="finch" sprite="snow-finch" scale="1.1" hp="14" size="11" hold-fire="80" explosion="death-frost">
    <attack after="26" pattern="fans" params="pick(1, 3, 3, 5); pick(0, 60, 50, 84); 1.4 + 0.7 * $rank; pick(2, 1, 2, 3); pick(1, 1, 2, 2); 80; $red"/>
  </enemy>

  <!-- It hangs icicles under its flight. They glow, and then drop. -->
  <enemy id="glazier" sprite="snow-finch" scale="1.2" hp="36" size="11" hold-fire="56" explosion="death-frost">
    <attack after="8">
      <shooter direction="180" speed="0.6" layers="pick(2, 3, 3, 4)" speed-step="1.1" interval="pick(50, 32, 21, 17)" sprite="icicle" color="white">
        <action>
          <actionRef label="freeze"/>
          <wait>90</wait>
          <actionRef label="wake" hue="$amber" pace="1.7 + 0.8 * $rank" frames="90"/>
        </action>
      </shooter>
    </attack>
  </enemy>

  <!-- It shakes out a six-pointed star of frost, which thaws. -->
  <enemy id="bunting" sprite="snow-finch" scale="1.4" hp="40" hold-fire="70" drop="point*2" explosion="death-frost">
    <const name="shards" value="pick(12, 24, 36, 36)"/>
    <attack after="40">
      <shooter direction="aim + 30" count="$shards" speed="1.5 + 1.9 * abs($index * 12 / $shards % 2 - 1)"
               interval="110" volleys="pick(1, 1, 2, 2)" sprite="shard" color="white">
        <action>
          <var name="thrown" value="$speed"/>
          <actionRef label="freeze"/>
          <wait>70</wait>
          <actionRef label="wake" hue="$magenta" pace="0.6 + 0.3 * $thrown + 0.2 * $rank"/>
        </action>
      </shooter>
    </attack>
  </enemy>

  <!-- Bats -->

  <!-- Its ring stops, turns to face the ship, and flies at it as one hoop. -->
  <enemy id="watcher" sprite="watch-bat" scale="1.1" hp="22" size="11" hold-fire="70" explosion="death-brass">
    <attack after="30">
      <action label="top">
        <var name="mark" value="$aim"/>
        <shooter direction="0" count="pick(8, 10, 12, 12)" speed="pick(0.8, 0.9, 1.1, 1.5)" layers="pick(1, 1, 1, 2)" speed-step="-0.7" sprite="kunai" color="white">
          <action>
            <actionRef label="freeze"/>
            <wait>44</wait>
            <changeDirection><direction type="absolute">$mark</direction><term>14</term></changeDirection>
            <wait>22</wait>
            <actionRef label="wake" hue="$magenta" pace="1.4 + 0.7 * $rank"/>
          </action>
        </shooter>
      </action>
    </attack>
  </enemy>

  <enemy id="bat" sprite="watch-bat" scale="1.1" hp="14" size="11" hold-fire="80" explosion="death-brass">
    <attack after="24" pattern="fans" params="pick(1, 2, 3, 3); pick(0, 30, 60, 50); 1.4 + 0.7 * $rank; pick(1, 2, 2, 2); pick(1, 1, 1, 2); 60; $magenta"/>
  </enemy>

  <!-- It swings like a pendulum, and its beads hang along the arc before they spread. -->
  <enemy id="bob" sprite="watch-bat" scale="1.4" hp="48" hold-fire="70" explosion="death-brass">
    <attack after="12">
      <shooter direction="atan2($x - 192, -160 - $y)" count="pick(1, 1, 2, 3)" spread="pick(0, 0, 40, 60)" speed="0.8" interval="pick(32, 18, 16, 13)" sprite="ball" color="white">
        <action>
          <actionRef label="freeze" frames="20"/>
          <wait>80</wait>
          <actionRef label="wake" hue="$red" pace="1.2 + 0.5 * $rank"/>
        </action>
      </shooter>
    </attack>
  </enemy>

  <!-- Twelve fly as a dial. Their shots tick outward: a step, a stop, a step. -->
  <enemy id="hour" sprite="watch-bat" hp="14" size="11" hold-fire="90" explosion="death-brass">
    <attack after="70">
      <shooter direction="aim" count="pick(1, 1, 2, 3)" spread="pick(0, 0, 60, 110)" speed="1.6" interval="100" volleys="pick(1, 2, 2, 2)" sprite="needle" color="amber">
        <action>
          <repeat times="2">
            <wait>18</wait>
            <actionRef label="freeze" frames="4"/>
            <wait>18</wait>
            <actionRef label="wake" hue="$amber" pace="1.6" frames="12"/>
          </repeat>
        </action>
      </shooter>
    </attack>
  </enemy>

  <!-- Hourglasses -->

  <!-- Its sand fans out above and below, in the shape of the glass. -->
  <enemy id="sandglass" sprite="hourglass" hp="100" size="18" score="5000" drop="power*2 point*3" hold-fire="pick(120, 90, 70, 56)" explosion="death-glass">
    <attack after="50" pattern="sand" params="180"/>
    <attack after="50" pattern="sand" params="0"/>
  </enemy>
  <pattern id="sand">
    <action label="top" takes="heading">
      <shooter direction="$heading" count="pick(2, 2, 3, 5)" spread="pick(84, 76, 68, 64) + pick(16, 30, 40, 40) * sin($loop.index * 24)" speed="1.2 + 0.7 * $rank"
               interval="pick(22, 13, 10, 10)" volleys="pick(7, 14, 18, 18)" sprite="dot" color="amber"/>
    </action>
  </pattern>

  <!-- Its rings stop, run back into it, and come out on the other side. -->
  <enemy id="backglass" sprite="hourglass" hp="110" size="18" score="5000" drop="power point*4" hold-fire="pick(120, 90, 70, 56)" explosion="death-glass">
    <attack after="54">
      <shooter direction="aim + 5 * $loop.index" count="pick(9, 14, 18, 24)" speed="3.2" interval="pick(50, 40, 36, 32)" volleys="pick(2, 3, 4, 5)" sprite="scale" color="amber">
        <action>
          <changeSpeed><speed>0</speed><term>44</term></changeSpeed>
          <wait>36</wait>
          <changeLook color="white"/>
          <wait>20</wait>
          <changeDirection><direction type="relative">172</direction><term>10</term></changeDirection>
          <wait>10</wait>
          <actionRef label="wake" hue="$red" pace="1.3 + 0.5 * $rank" frames="30"/>
        </action>
      </shooter>
    </attack>
  </enemy>

  <!-- Owlets drift with the snow, and let it fall. -->
  <enemy id="owlet" sprite="owlet" scale="1.3" hp="16" size="11" hold-fire="70" explosion="death-frost">
    <attack after="30">
      <shooter direction="180" count="pick(1, 2, 3, 5)" spread="80" speed="1.1 + 0.3 * $rank" sprite="snowflake" color="magenta">
        <action>
          <repeat times="8">
            <accel><horizontal>if($loop.index % 2, 0.25, -0.25)</horizontal><term>50</term></accel>
            <wait>50</wait>
          </repeat>
        </action>
      </shooter>
    </attack>
  </enemy>

  <!-- A cuckoo clock. Its call stops every fan on the field, its own rings among them. -->
  <enemy id="cuckoo" sprite="cuckoo-clock" hp="220" size="28" score="20000" drop="power*3 point*8" cancel="true" explosion="explosion-large">
    <attack after="50" for="6s" loop="true" pattern="call"/>
  </enemy>
  <pattern id="call">
    <action label="top">
      <var name="beads" value="pick(5, 9, 15, 21)"/>
      <shooter direction="aim + 120 / $beads * $loop.index" count="$beads" speed="1.2 + 0.2 * $rank" interval="36" volleys="3" sprite="ball" color="amber">
        <actionRef label="heed" hue="$amber" pace="$speed"/>
      </shooter>
      <sound name="chime"/>
      <signal name="cuckoo"/>
      <wait>70</wait>
    </action>
  </pattern>
</library>
