<?xml version="1.0" encoding="UTF-8"?>
<!-- The Frozen Hour's enemies and their flights. A white shot is frozen, and takes a colour as it wakes. -->
<library>
  <!-- Aimed fans that stand still for a second whenever a cuckoo calls.
       The parameters are count, spread, speed, layers, volleys, interval and look. -->
  <pattern id="fans">
    <action label="top">
      <shooter direction="aim" count="$1" spread="$2" speed="$3" layers="$4" speed-step="0.18" volleys="$5" interval="$6"
               sprite="feather kunai ball" color="red magenta amber" variant="$7">
        <actionRef label="heed"><param>$speed</param><param>$7</param></actionRef>
      </shooter>
    </action>
    <action label="heed">
      <await signal="cuckoo"/>
      <if><cond>$distance &lt; pick(170, 130, 70, 56)</cond><then><actionRef label="melt"/></then></if>
      <changeSpeed><speed>0</speed><term>4</term></changeSpeed>
      <changeLook color="white"/>
      <wait>60</wait>
      <changeLook color="red magenta amber" variant="$2"/>
      <changeSpeed><speed>$1</speed><term>80</term></changeSpeed>
      <actionRef label="heed"><param>$1</param><param>$2</param></actionRef>
    </action>
    <!-- No shot freezes close to the ship, where it could not be read: it melts. -->
    <action label="melt">
      <changeLook color="white" scale="0.5" collision="harmless"/>
      <wait>10</wait>
      <vanish/>
    </action>
  </pattern>

  <!-- Finches -->

  <enemy id="finch" sprite="snow-finch" hp="18" size="11" hold-fire="56" explosion="death-frost">
    <attack after="26" pattern="fans" params="pick(2, 3, 3, 5); pick(56, 56, 44, 76); 1.6 + 0.7 * $rank; pick(1, 2, 3, 3); pick(1, 1, 2, 2); 80; 0"/>
  </enemy>

  <!-- It hangs icicles under its flight. They glow, and then drop. -->
  <enemy id="glazier" sprite="snow-finch" hp="42" size="11" hold-fire="56" explosion="death-frost">
    <attack after="8">
      <shooter direction="180" delay="$rand * 12" speed="0.6" layers="pick(2, 3, 3, 4)" speed-step="1.1" interval="pick(60, 28, 18, 14)" sprite="icicle" color="white">
        <action>
          <changeSpeed><speed>0</speed><term>30</term></changeSpeed>
          <wait>80</wait>
          <changeLook color="amber"/>
          <wait>20</wait>
          <changeSpeed><speed>1.9 + 1.1 * $rank</speed><term>80</term></changeSpeed>
        </action>
      </shooter>
    </attack>
  </enemy>

  <!-- It shakes out a six-pointed star of frost, which thaws. -->
  <enemy id="bunting" sprite="snow-finch" scale="1.25" hp="40" hold-fire="56" drop="point*2" explosion="death-frost">
    <attack after="40">
      <bulletml>
        <action label="top">
          <shooter direction="aim + 30" count="pick(12, 24, 36, 36)" speed="1.5 + 1.9 * abs($index * 12 / pick(12, 24, 36, 36) % 2 - 1)"
                   interval="110" volleys="pick(1, 1, 2, 2)" sprite="shard" color="white">
            <actionRef label="thaw"><param>$speed</param></actionRef>
          </shooter>
        </action>
        <action label="thaw">
          <changeSpeed><speed>0</speed><term>30</term></changeSpeed>
          <wait>70</wait>
          <changeLook color="magenta"/>
          <changeSpeed><speed>0.8 + 0.35 * $1 + 0.3 * $rank</speed><term>40</term></changeSpeed>
        </action>
      </bulletml>
    </attack>
  </enemy>

  <path id="swoop" speed="2.6">50,-20 70,90 170,160 280,120 300,60 230,50 200,110 290,170 410,180</path>
  <path id="eaves" speed="3">-20,70 100,46 192,40 284,46 404,70</path>
  <path id="perch" frames="40" ease="out">80,-24 92,110 <hold frames="130"/><move speed="0.5" to-speed="3">60,70 -30,30</move></path>
  <path id="gust" speed="3.2">-20,30 110,110 250,130 410,70</path>

  <!-- Bats -->

  <!-- Its ring stops, turns to face the ship, and flies at it as one hoop. -->
  <enemy id="watcher" sprite="watch-bat" hp="24" size="11" hold-fire="56" explosion="death-brass">
    <attack after="30">
      <bulletml>
        <action label="top"><actionRef label="hoop"><param>$aim</param></actionRef></action>
        <action label="hoop">
          <shooter direction="0" count="pick(8, 12, 12, 12)" speed="pick(0.8, 1, 1.5, 1.5)" layers="pick(1, 1, 2, 2)" speed-step="-0.7" sprite="kunai" color="white">
            <action>
              <changeSpeed><speed>0</speed><term>30</term></changeSpeed>
              <wait>44</wait>
              <changeDirection><direction type="absolute">$1 + pick(0, 0, 3, 9) * sin($direction - $1)</direction><term>14</term></changeDirection>
              <wait>22</wait>
              <changeLook color="magenta"/>
              <changeSpeed><speed>1.5 + $rank</speed><term>40</term></changeSpeed>
            </action>
          </shooter>
        </action>
      </bulletml>
    </attack>
  </enemy>

  <enemy id="bat" sprite="watch-bat" hp="14" size="11" hold-fire="56" explosion="death-brass">
    <attack after="24" pattern="fans" params="pick(1, 2, 3, 3); pick(0, 24, 50, 40); 1.5 + $rank; pick(2, 2, 2, 3); pick(1, 2, 2, 2); 60; 1"/>
  </enemy>

  <!-- It swings like a pendulum, and its beads hang along the arc before they spread. -->
  <enemy id="bob" sprite="watch-bat" scale="1.2" hp="48" hold-fire="56" explosion="death-brass">
    <attack after="12">
      <shooter direction="atan2($x - 192, -160 - $y)" count="pick(1, 2, 3, 3)" spread="pick(0, 36, 60, 50)" speed="0.8" interval="pick(24, 18, 11, 8)" sprite="ball" color="white">
        <action>
          <changeSpeed><speed>0</speed><term>20</term></changeSpeed>
          <wait>80</wait>
          <changeLook color="red"/>
          <changeSpeed><speed>1.3 + 0.8 * $rank</speed><term>40</term></changeSpeed>
        </action>
      </shooter>
    </attack>
  </enemy>

  <!-- Twelve fly as a dial. Their shots tick outward: a step, a stop, a step. -->
  <enemy id="hour" sprite="watch-bat" hp="20" size="11" hold-fire="56" explosion="death-brass">
    <attack after="50">
      <shooter direction="aim" count="pick(1, 2, 3, 5)" spread="pick(0, 60, 100, 140)" speed="1.9" interval="pick(120, 80, 80, 80)" volleys="pick(1, 2, 3, 3)" sprite="needle" color="amber">
        <action>
          <repeat><times>pick(2, 2, 3, 3)</times><action>
            <wait>18</wait>
            <changeSpeed><speed>0</speed><term>4</term></changeSpeed>
            <changeLook color="white"/>
            <wait>18</wait>
            <changeSpeed><speed>1.9</speed><term>12</term></changeSpeed>
            <changeLook color="amber"/>
          </action></repeat>
        </action>
      </shooter>
    </attack>
  </enemy>

  <path id="roost" frames="30" ease="out">50,-20 56,84 <hold frames="70"/><move speed="0.5" to-speed="3">90,110 130,-30</move></path>
  <path id="flit" speed="2.4">-20,150 40,100 80,140 130,80 170,110 220,40 240,-30</path>
  <path id="swing" speed="1.6" to-speed="4">-16,40 80,126 192,156 <move speed="4" to-speed="1.6">304,126 400,40</move></path>
  <path id="dial" frames="60" ease="out">192,-90 192,112 <hold seconds="3.5"/><move speed="0.3" to-speed="3">192,-110</move></path>

  <!-- Hourglasses -->

  <!-- Its sand fans out above and below, in the shape of the glass. -->
  <enemy id="sandglass" sprite="hourglass" hp="120" size="18" score="5000" drop="power*2 point*3" hold-fire="56" explosion="death-glass">
    <attack after="40" pattern="sand" params="180"/>
    <attack after="40" pattern="sand" params="0"/>
  </enemy>
  <pattern id="sand">
    <shooter direction="$1" count="pick(2, 3, 3, 5)" spread="56 + pick(16, 44, 44, 44) * sin($loop.index * 24)" speed="1.5 + 0.8 * $rank"
             interval="pick(22, 10, 8, 7)" volleys="pick(7, 20, 26, 29)" sprite="dot" color="amber"/>
  </pattern>

  <!-- Its rings stop, run back into it, and come out on the other side. -->
  <enemy id="backglass" sprite="hourglass" hp="130" size="18" score="5000" drop="power point*4" hold-fire="56" explosion="death-glass">
    <attack after="44">
      <shooter direction="aim + 5 * $loop.index" count="pick(8, 16, 24, 32)" speed="3.6" interval="pick(44, 32, 28, 24)" volleys="pick(3, 4, 6, 7)" sprite="scale" color="amber">
        <action>
          <changeSpeed><speed>0</speed><term>44</term></changeSpeed>
          <wait>36</wait>
          <changeLook color="white"/>
          <wait>20</wait>
          <changeDirection><direction type="relative">172</direction><term>10</term></changeDirection>
          <wait>10</wait>
          <changeLook color="red"/>
          <changeSpeed><speed>1.4 + 0.9 * $rank</speed><term>30</term></changeSpeed>
        </action>
      </shooter>
    </attack>
  </enemy>

  <path id="lower" frames="50" ease="out">110,-34 110,104 <hold seconds="3.5"/><move speed="0.3" to-speed="2.5">60,80 -40,70</move></path>

  <!-- Owlets drift with the snow, and let it fall. -->
  <enemy id="owlet" sprite="owlet" scale="1.2" hp="16" size="11" hold-fire="56" explosion="death-frost">
    <attack after="30">
      <shooter direction="180" count="pick(2, 3, 4, 5)" spread="80" speed="1.1 + 0.3 * $rank" interval="70" volleys="pick(1, 1, 2, 2)" sprite="snowflake" color="magenta">
        <action>
          <repeat><times>8</times><action>
            <accel><horizontal>if($loop.index % 2, 0.25, -0.25)</horizontal><term>50</term></accel>
            <wait>50</wait>
          </action></repeat>
        </action>
      </shooter>
    </attack>
  </enemy>

  <path id="drift" speed="1.4">44,-20 60,40 36,90 58,140 <move speed="0.6" to-speed="2.6">44,-30</move></path>

  <!-- The cuckoo clock. Its call stops every fan on the field, its own rings among them. -->
  <enemy id="cuckoo" sprite="cuckoo-clock" hp="330" size="28" score="20000" drop="power*3 point*8" cancel="true" explosion="explosion-large">
    <attack after="50" offset="0,-16">
      <bulletml>
        <action label="top">
          <repeat><times>3</times><action>
            <wait>100</wait>
            <sound name="chime"/>
            <signal name="cuckoo"/>
            <wait>70</wait>
          </action></repeat>
        </action>
      </bulletml>
    </attack>
    <attack after="50" pattern="fans" params="pick(7, 15, 21, 27); 360; 1.4; pick(1, 1, 2, 2); 3; 36; 2"/>
    <attack after="220" pattern="fans" params="pick(8, 16, 22, 28); 360; 1.4; pick(1, 1, 2, 2); 3; 36; 2"/>
    <attack after="390" pattern="fans" params="pick(7, 15, 21, 27); 360; 1.4; pick(1, 1, 2, 2); 3; 36; 2"/>
  </enemy>

  <path id="hang" frames="70" ease="out">192,-50 192,100 <hold seconds="7.5"/><move speed="0.3" to-speed="2.4">192,-60</move></path>
</library>
