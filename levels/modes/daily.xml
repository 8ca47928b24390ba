<?xml version="1.0" encoding="UTF-8"?>
<!-- The Daily of 2027-01-01, as the game composed it. It was proved with that date as its seed, written YYYYMMDD. -->
<stage name="Daily" id="daily" subtitle="No two nights alike" author="Starlash" power="100"
       background="glass-river" music="stage2" weather="weather-river" scroll="1.2">
  <include src="paths.xml"/>

  <const name="shot" value="pick(1.3, 1.55, 1.8, 2.1)"/>
  <const name="pause" value="pick(1.5, 1.1, 0.85, 0.68)"/>

  <enemy id="mote" sprite="river-fry" turns="true" hp="3" size="8" drop="none" explosion="death-glass"/>
  <enemy id="flier" sprite="river-duck" turns="true" hp="5" size="8" score="1500" drop="none" explosion="death-glass"/>
  <enemy id="gunner" sprite="glass-koi" turns="true" hp="7" size="10" score="3000" hold-fire="120" explosion="death-glass">
    <attack after="30" for="3s">
      <shooter count="pick(1, 1, 1, 3)" spread="56" speed="$shot" layers="pick(1, 2, 3, 3)" speed-step="-0.09" interval="110 * $pause"
               sprite="shard" color="white"/>
    </attack>
  </enemy>
  <enemy id="dropper" sprite="dragonfly" hp="9" size="11" score="3000" hold-fire="100" explosion="death-glass">
    <attack after="12">
      <shooter direction="180" speed="0.2" acceleration="0.015" max-speed="$shot" interval="32 * $pause" sprite="drop" color="red amber" variant="0"/>
    </attack>
  </enemy>
  <enemy id="shell" sprite="jelly" scale="1.4" hp="26" size="12" score="10000" drop="point*2" fuse="4s" hold-fire="110" explosion="death-glass">
    <attack after="3s"><action label="top"><charge/></action></attack>
    <attack on="death">
      <shooter count="pick(7, 10, 14, 18)" speed="$shot * 0.8" layers="2" speed-step="-0.14" sprite="flame dot" color="red amber" variant="$layer"/>
    </attack>
  </enemy>
  <enemy id="guard" sprite="lotus" hp="120" size="18" score="30000" drop="power point*3" cancel="true" hold-fire="70">
    <attack after="36" for="4.5s" loop="true">
      <shooter direction="0" count="pick(3, 5, 6, 7)" spin="1.7" interval="10 * $pause" speed="$shot * 0.85"
               sprite="rice" color="red amber" variant="0"/>
    </attack>
  </enemy>
  <enemy id="warden" sprite="river-frog" scale="1.4" hp="120" size="18" score="30000" drop="power point*3" cancel="true" hold-fire="70">
    <attack after="36" for="4.5s" loop="true">
      <shooter count="pick(25, 35, 45, 55)" speed="$shot * (0.85 + 0.1 * cos($index * 72))" interval="84 * $pause"
               sprite="scale" color="red amber" variant="$index % 5 > 0"/>
    </attack>
  </enemy>
  <enemy id="flagship" sprite="glass-turtle" hp="280" size="27" score="100000" drop="power*3 point*7" cancel="true">
    <attack after="70" for="4.5s" loop="true">
      <action label="top">
        <var name="dots" value="2 * round(pick(30, 42, 54, 66) / 2)"/>
        <repeat times="$dots">
          <var name="t" value="$loop.index * 360 / $dots"/>
          <var name="right" value="0.85 * sin($t) * sin($t / 2)"/>
          <var name="up" value="0.95 * cos($t) + 0.15"/>
          <var name="angle" value="atan2($right, $up)"/>
          <var name="reach" value="sqrt($right * $right + $up * $up)"/>
          <shooter direction="$angle" speed="$shot * $reach" sprite="glint" color="red amber" variant="0"/>
        </repeat>
        <wait>64 * $pause</wait>
      </action>
    </attack>
  </enemy>

  <timeline>
    <wait seconds="2"/>
    <!-- Patrols cross the top all the while, between one passage and the next. -->
    <wave enemy="flier" path="billow" count="10" every="6" offset="0,-10" after="7s" repeat="5" interval="9s" mirror="alternate"/>
    <wave enemy="gunner" path="arch" count="pick(2, 4, 5, 5)" every="16" after="8.5s" repeat="5" interval="9s" mirror="alternate"/>

    <!-- Two files plait themselves, and leave shells behind. -->
    <wave enemy="mote" path="slalom" count="20" every="4" mirror="both"/>
    <wave enemy="flier" path="ringlet" count="12" every="6" mirror="both" after="2.5s"/>
    <wait seconds="4.5"/>
    <wave enemy="shell" path="settle" count="3" layout="v" spacing="90"/>
    <wave enemy="mote" path="billow" count="20" every="4" scatter="6,12" mirror="true" after="1s"/>
    <wait until="cleared" seconds="5"/>

    <!-- A guard on one flank and a warden on the other, with a crowd to lead between them. -->
    <wave enemy="guard" path="flank" mirror="false"/>
    <wave enemy="mote" path="ringlet" count="20" every="3" scatter="9,9" mirror="false" after="1.5s"/>
    <wait seconds="4"/>
    <wave enemy="warden" path="flank" mirror="true"/>
    <wave enemy="mote" path="flank" count="16" layout="ring" radius="52" spin="-2" mirror="true"/>
    <wave enemy="gunner" path="billow" count="5" every="16" mirror="false" after="2s"/>
    <wait seconds="5.5"/>

    <!-- A convoy crosses, and another comes back. -->
    <wave enemy="warden" path="cross" mirror="true"/>
    <wave enemy="flier" path="cross" count="12" layout="ring" radius="46" spin="2.4" mirror="true"/>
    <wait seconds="4"/>
    <wave enemy="guard" path="cross" mirror="false"/>
    <wave enemy="gunner" path="cross" count="6" layout="ring" radius="46" spin="-2.4" mirror="false"/>
    <wave enemy="mote" path="climb" count="18" every="4" scatter="8,8" mirror="true" after="1.5s"/>
    <wait seconds="6"/>

    <!-- A shower from each side, with a swarm beneath it. -->
    <wave enemy="dropper" path="billow" count="7" every="16" repeat="2" interval="4s" mirror="alternate"/>
    <wave enemy="mote" path="climb" count="22" every="4" scatter="10,12" mirror="false" after="1s"/>
    <wave enemy="mote" path="ringlet" count="22" every="4" scatter="10,12" mirror="true" after="5s"/>
    <wait seconds="9.5"/>

    <!-- Streams of gunners: lead their fire across the field, and back. -->
    <wave enemy="gunner" path="sweep" count="10" every="9" shift="8,0" mirror="false"/>
    <wave enemy="flier" path="sidle" count="16" layout="ring" radius="50" spin="2" mirror="true" after="1s"/>
    <wait seconds="4.5"/>
    <wave enemy="gunner" path="sweep" count="10" every="9" shift="8,0" mirror="true"/>
    <wave enemy="flier" path="sidle" count="16" layout="ring" radius="50" spin="2" mirror="false" after="1s"/>
    <wait seconds="5"/>

    <!-- The flagship, under a shower. -->
    <wave enemy="dropper" path="arch" count="5" every="20" mirror="true" after="2s"/>
    <wave enemy="mote" path="sidle" count="14" layout="ring" radius="42" spin="2" mirror="both" after="1s"/>
    <wave enemy="flagship" path="centre"/>
    <wait until="wave" seconds="8"/>
    <wait until="cleared" seconds="3"/>

    <midboss name="The Heron" title="Ferryman of the Glass River" sprite="heron" portrait="heron-portrait"
             size="26" backdrop="glass-river-spell" drop="bomb point*8">
      <phase id="part-2" spell="Pearl Sign: Lace of Curling Feathers" hp="1100" seconds="36" at="192,140" drop="power*3 point*9">
        <!-- Two sets of arms turn against each other. Sit in one cell of the net, and step into the next as it closes. -->
        <const name="pace" value="pick(1.15, 1.35, 1.5, 1.7)"/>
        <!-- It scales the pauses: shorter late in the run, and longer for each candidate that failed. -->
        <const name="rest" value="pick(1.5, 1.1, 0.88, 0.72) * (1.12 - 0.025 * 2 + 0.1 * 0)"/>
        <still/>
        <attack pattern="arms" params="0"/>
        <attack pattern="arms" params="1" mirror="true"/>
        <pattern id="arms">
          <action label="top">
            <var name="way" value="-1"/>
            <shooter direction="$age * 0.2 + 0 * sin($age * 2)" count="8 + pick(0, 0, 1, 2)" interval="12 * $rest * 1"
                     speed="2 * $pace" sprite="feather" color="white yellow" variant="$1">
              <action>
                <changeSpeed><speed>$speed / 2</speed><term>40</term></changeSpeed>
                <wait>40</wait>
                <changeDirection><direction type="sequence">0.5 * $way</direction><term>100</term></changeDirection>
              </action>
            </shooter>
          </action>
        </pattern>
        <attack after="2s">
          <shooter speed="$pace + 0.4" layers="pick(2, 3, 4, 5)" speed-step="-0.12" interval="150 * $rest" sprite="ball" color="magenta"/>
        </attack>
      </phase>
    </midboss>
    <wait until="boss"/>
    <scroll speed="2.4" frames="3s"/>
    <background name="river-gorge"/>

    <!-- Patrols cross the top all the while, between one passage and the next. -->
    <wave enemy="flier" path="billow" count="10" every="6" offset="0,-10" after="7s" repeat="5" interval="9s" mirror="alternate"/>
    <wave enemy="gunner" path="arch" count="pick(2, 4, 5, 5)" every="16" after="8.5s" repeat="5" interval="9s" mirror="alternate"/>

    <!-- Crowds from either hand fill the lasso, and a guard is there to crack it on. -->
    <wave enemy="mote" path="ringlet" count="24" every="3" scatter="9,9" mirror="true"/>
    <wave enemy="mote" path="climb" count="24" every="3" scatter="9,9" mirror="false" after="2.25s"/>
    <wave enemy="gunner" path="billow" count="5" every="14" mirror="true" after="2.5s"/>
    <wait seconds="4.5"/>
    <wave enemy="guard" path="centre"/>
    <wave enemy="flier" path="centre" count="14" layout="ring" radius="54" spin="2"/>
    <wait until="cleared" seconds="5"/>

    <!-- A pincer of divers, and then a warden in the place that they have cleared. -->
    <wave enemy="gunner" path="pounce" count="pick(3, 4, 5, 5)" every="20" shift="26,10" mirror="both"/>
    <wave enemy="flier" path="climb" count="14" every="5" mirror="false" after="1s"/>
    <wait seconds="4"/>
    <wave enemy="warden" path="centre"/>
    <wave enemy="mote" path="hook" count="14" every="5" mirror="both" after="1.5s"/>
    <wait seconds="5.5"/>

    <!-- The swarm, in two eddies that cross. One crack can take dozens. -->
    <wave enemy="mote" path="whirl" count="28" every="4" scatter="10,14" mirror="both"/>
    <wave enemy="gunner" path="hook" count="5" every="12" mirror="both" after="2s"/>
    <wait seconds="5.5"/>
    <wave enemy="dropper" path="dip" count="7" layout="line" spacing="48" offset="0,-100"/>
    <wave enemy="flier" path="dip" count="12" layout="line" spacing="28" offset="0,-40"/>
    <wait seconds="4"/>

    <!-- Ranks come down one behind another, each stronger than the last. -->
    <wave enemy="mote" path="dip" count="15" layout="line" spacing="23" offset="0,20"/>
    <wave enemy="flier" path="dip" count="12" layout="line" spacing="28" offset="0,-10" after="1.5s"/>
    <wave enemy="gunner" path="dip" count="7" layout="line" spacing="46" offset="0,-50" after="3s"/>
    <wave enemy="shell" path="dip" count="3" layout="line" spacing="110" offset="0,-80" after="4.5s"/>
    <wave enemy="mote" path="whirl" count="18" every="4" scatter="8,8" mirror="true" after="6s"/>
    <wait seconds="9.5"/>

    <!-- A pair, which is twice as easy once one has fallen. Whoever downs both soon gets a wreath. -->
    <wave enemy="warden" path="flank" mirror="both"/>
    <wave enemy="flier" path="noose" count="16" every="5" mirror="false" after="2s"/>
    <wait until="cleared" seconds="6"/>
    <wave enemy="flier" path="dip" count="18" layout="ring" radius="58" spin="2" drop="point"/>
    <wave enemy="shell" path="dip"/>
    <wait seconds="3.5"/>

    <!-- The flagship, with gunners on both wings. -->
    <wave enemy="gunner" path="hook" count="4" every="14" repeat="2" interval="3s" mirror="both" after="1.5s"/>
    <wave enemy="mote" path="dip" count="15" layout="v" spacing="22" offset="0,50"/>
    <wave enemy="flagship" path="centre"/>
    <wait until="wave" seconds="8"/>
    <wait until="cleared" seconds="3"/>

    <scroll speed="0.5" frames="3s"/>
    <boss name="The Koi Empress" title="Keeper of the Drowned Stars" sprite="koi-empress" portrait="koi-empress-portrait"
          size="34" music="boss2" backdrop="glass-river-spell" drop="point*20">
      <phase id="part-4" spell="Berry Sign: Bouquet of Weaving Koi" hp="1100" seconds="36" at="192,150" drop="power*3 point*9">
        <!-- Stars draw a flower, which then comes apart. Crack it while it stands. -->
        <const name="pace" value="pick(1.15, 1.35, 1.5, 1.7)"/>
        <!-- It scales the pauses: shorter late in the run, and longer for each candidate that failed. -->
        <const name="rest" value="pick(1.5, 1.1, 0.88, 0.72) * (1.12 - 0.025 * 4 + 0.1 * 0)"/>
        <still/>
        <attack>
          <action label="top">
            <var name="petals" value="7"/>
            <repeat times="2">
              <var name="tilt" value="180 + $loop.index * 180 / $petals"/>
              <actionRef label="edges" petals="$petals" tilt="$tilt" way="1" hue="0"/>
              <actionRef label="edges" petals="$petals" tilt="$tilt" way="-1" hue="1"/>
              <wait>104</wait>
              <sound name="chime"/>
              <signal name="release"/>
              <wait>150 * $rest - 80</wait>
            </repeat>
          </action>
          <!-- Each star draws one edge of a petal. -->
          <action label="edges" takes="petals tilt way hue">
            <var name="seeds" value="round(pick(50, 70, 84, 96) / $petals)"/>
            <var name="gap" value="floor(70 / $seeds)"/>
            <var name="bow" value="75"/>
            <shooter direction="$tilt - $way * $bow" count="$petals" speed="160 / $seeds / $gap" sprite="big-star" color="magenta lime" variant="$hue">
              <action>
                <changeDirection><direction type="sequence">2 * $way * $bow / $seeds / $gap</direction><term>$seeds * $gap</term></changeDirection>
                <repeat times="$seeds">
                  <wait>$gap</wait>
                  <var name="reach" value="0.4 + 0.6 * $loop.count / $seeds"/>
                  <var name="beat" value="180 * $way * $loop.count / $seeds"/>
                  <var name="side" value="1 - 2 * ($loop.index % 2)"/>
                  <shooter direction="parent" speed="0" sprite="koi" color="magenta lime" variant="$hue">
                    <action>
                      <await signal="release"/>
                      <changeDirection><direction type="absolute">$direction + 42 * $side</direction><term>12</term></changeDirection>
                      <wait>12</wait>
                      <changeSpeed><speed>$pace * (0.55 + 0.55 * $reach)</speed><term>50</term></changeSpeed>
                    </action>
                  </shooter>
                </repeat>
                <vanish/>
              </action>
            </shooter>
          </action>
        </attack>
        <attack after="2s">
          <shooter count="pick(5, 7, 9, 11)" speed="$pace + 0.1" interval="170 * $rest" sprite="fixed-star" color="white"/>
        </attack>
      </phase>

      <phase id="part-5" spell="Ember Sign: Seal of Dancing Flakes" hp="1100" seconds="36" at="192,150" drop="power*3 point*9">
        <!-- Two figures are drawn, and then let go. Crack them while they stand. -->
        <const name="pace" value="pick(1.15, 1.35, 1.5, 1.7)"/>
        <!-- It scales the pauses: shorter late in the run, and longer for each candidate that failed. -->
        <const name="rest" value="pick(1.5, 1.1, 0.88, 0.72) * (1.12 - 0.025 * 5 + 0.1 * 0)"/>
        <still/>
        <attack>
          <action label="top">
            <repeat times="2">
              <actionRef label="draw" size="126" about="pick(60, 80, 100, 124)" tilt="0" way="1 - 2 * $loop.index" hue="$loop.index"/>
              <actionRef label="draw" size="80" about="pick(36, 48, 64, 80)" tilt="30" way="2 * $loop.index - 1" hue="1 - $loop.index"/>
              <wait>70</wait>
              <sound name="chime"/>
              <signal name="release"/>
              <wait>120 * $rest - 60</wait>
            </repeat>
          </action>
          <!-- Two pens start at the top, and meet at the bottom. -->
          <action label="draw" takes="size about tilt way hue">
            <var name="dots" value="2 * 6 * round($about / 2 / 6)"/>
            <repeat times="$dots">
              <var name="side" value="1 - 2 * (ceil($loop.index / 2) % 2)"/>
              <var name="t" value="(360 + (2 * ($loop.index % 2) - 1) * ceil($loop.index / 2) * 360 / $dots) % 360"/>
              <var name="beat" value="$t * 6"/>
              <var name="right" value="0.8 * sin($t) - 0.2 * sin(5 * $t)"/>
              <var name="up" value="0.8 * cos($t) + 0.2 * cos(5 * $t)"/>
              <var name="angle" value="atan2($right, $up)"/>
              <var name="reach" value="sqrt($right * $right + $up * $up)"/>
              <shooter direction="$angle + $tilt" speed="$size * $reach / 28" sprite="rice" color="orange yellow" variant="$hue">
                <action>
                  <changeSpeed><speed>0</speed><term>56</term></changeSpeed>
                  <await signal="release"/>
                  <changeDirection><direction type="absolute">$direction + 50 * sin($beat)</direction><term>12</term></changeDirection>
                  <wait>12</wait>
                  <changeSpeed><speed>$pace * (0.55 + 0.55 * $reach)</speed><term>50</term></changeSpeed>
                </action>
              </shooter>
              <wait>$loop.index % 4 == 0</wait>
            </repeat>
          </action>
        </attack>
        <attack after="2s">
          <shooter count="pick(1, 3, 3, 5)" spread="pick(0, 70, 56, 90)" speed="$pace + 0.1" interval="170 * $rest" sprite="orb" color="magenta"/>
        </attack>
      </phase>

      <phase id="part-6" spell="Peach Sign: Nest of Glowing Stars" hp="1100" seconds="36" at="192,150" drop="power*3 point*9">
        <!-- One figure opens inside another. Its dots lie in files: wait between two. -->
        <const name="pace" value="pick(1.15, 1.35, 1.5, 1.7)"/>
        <!-- It scales the pauses: shorter late in the run, and longer for each candidate that failed. -->
        <const name="rest" value="pick(1.5, 1.1, 0.88, 0.72) * (1.12 - 0.025 * 6 + 0.1 * 0)"/>
        <wander range="30,10"/>
        <attack>
          <action label="top">
            <var name="dots" value="10 * round(pick(44, 56, 66, 78) / 10)"/>
            <repeat times="2">
              <var name="turn" value="$loop.index"/>
              <var name="way" value="1 - 2 * $turn"/>
              <repeat times="$dots">
                <var name="t" value="$loop.index * 360 / $dots"/>
                <var name="edge" value="floor($t * 10 / 360)"/>
                <var name="along" value="$t * 10 / 360 - $edge"/>
                <var name="from" value="(1 - $along) * if($edge % 2, 0.48, 1)"/>
                <var name="to" value="$along * if($edge % 2, 1, 0.48)"/>
                <var name="right" value="$from * sin($edge * 36) + $to * sin(($edge + 1) * 36)"/>
                <var name="up" value="$from * cos($edge * 36) + $to * cos(($edge + 1) * 36)"/>
                <var name="angle" value="atan2($right, $up)"/>
                <var name="reach" value="sqrt($right * $right + $up * $up)"/>
                <shooter direction="$angle + $turn * 36" speed="2.3 * $pace * $reach" layers="pick(2, 2, 3, 3)" speed-step="-0.2 * $reach"
                         sprite="rice" color="#ffa070 rose" variant="$turn">
                  <action>
                    <changeSpeed><speed>$speed / 2</speed><term>40</term></changeSpeed>
                    <wait>40</wait>
                    <wait>30</wait>
                    <changeLook scale="1.3"/>
                    <wait>16</wait>
                    <changeLook scale="1"/>
                  </action>
                </shooter>
              </repeat>
              <wait>74 * $rest * 1</wait>
            </repeat>
          </action>
        </attack>
        <attack after="2s">
          <shooter count="pick(1, 3, 3, 5)" spread="pick(0, 5, 5, 9)" speed="$pace + 0.5 - 0.12 * abs($index - pick(0, 1, 1, 2))" interval="160 * $rest"
                   sprite="arrow" color="lime"/>
        </attack>
      </phase>

      <phase id="part-7" spell="Dusk Sign: Lattice of Parting Flames" hp="1100" seconds="36" at="192,112" drop="power*3 point*9">
        <!-- Slanting strings cross in diamonds. Settle in one, and step out as it closes. -->
        <const name="pace" value="pick(1.15, 1.35, 1.5, 1.7)"/>
        <!-- It scales the pauses: shorter late in the run, and longer for each candidate that failed. -->
        <const name="rest" value="pick(1.5, 1.1, 0.88, 0.72) * (1.12 - 0.025 * 7 + 0.1 * 0)"/>
        <wander/>
        <attack pattern="slant" params="0"/>
        <attack pattern="slant" params="1" mirror="true"/>
        <pattern id="slant">
          <action label="top">
            <var name="way" value="1"/>
            <var name="apart" value="pick(124, 100, 84, 72)"/>
            <var name="slope" value="150"/>
            <repeat times="999">
              <var name="shift" value="$loop.index * 0.38 % 1"/>
              <repeat times="640 / $apart">
                <shooter direction="$slope" speed="2.1 * $pace" layers="5" speed-step="-0.14" lifetime="600" sprite="flame" color="amber magenta" variant="$1">
                  <place x="384 - ($loop.index + $shift) * $apart" y="-12"/>
                  <action>
                    <changeSpeed><speed>$speed / 2</speed><term>40</term></changeSpeed>
                    <wait>40</wait>
                    <wait>24</wait>
                    <shooter direction="parent" count="2" spread="36" speed="$speed" sprite="flame" color="amber magenta" variant="$index"/>
                    <vanish/>
                  </action>
                </shooter>
              </repeat>
              <wait>62 * $rest * 1.6</wait>
            </repeat>
          </action>
        </pattern>
        <attack after="2s">
          <shooter count="pick(1, 3, 3, 5)" spread="pick(0, 70, 56, 90)" speed="$pace + 0.1" interval="170 * $rest" sprite="orb" color="white"/>
        </attack>
      </phase>

      <phase id="part-8" spell="Honey Sign: Veil of Swaying Cards" hp="1100" seconds="36" at="192,112" drop="power*3 point*9">
        <!-- Swags come down in rows, each hung from the middles of the last. Pass where two swags meet. -->
        <const name="pace" value="pick(1.15, 1.35, 1.5, 1.7)"/>
        <!-- It scales the pauses: shorter late in the run, and longer for each candidate that failed. -->
        <const name="rest" value="pick(1.5, 1.1, 0.88, 0.72) * (1.12 - 0.025 * 8 + 0.1 * 0)"/>
        <wander/>
        <attack>
          <action label="top">
            <var name="swags" value="pick(3, 4, 5, 6)"/>
            <var name="half" value="pick(4, 4, 3, 3)"/>
            <repeat times="2">
              <var name="turn" value="$loop.index"/>
              <var name="way" value="1 - 2 * $turn"/>
              <repeat times="$swags + 2 + $turn">
                <var name="middle" value="($loop.index - (1 + $turn) / 2) * 384 / $swags"/>
                <repeat times="2 * $half + 1">
                  <var name="along" value="$loop.index / $half - 1"/>
                  <shooter direction="180" speed="2 * $pace" lifetime="600" sprite="card" color="amber white" variant="$turn">
                    <place x="$middle + $along * pick(110, 115, 115, 118) / $swags" y="-10 - 24 * $along * $along"/>
                    <action>
                      <changeSpeed><speed>$speed / 2</speed><term>40</term></changeSpeed>
                      <wait>40</wait>
                      <changeDirection><direction type="relative">-18 * $way</direction><term>24</term></changeDirection>
                      <wait>24</wait>
                      <repeat times="8">
                        <changeDirection><direction type="relative">36 * $way * (1 - 2 * ($loop.index % 2))</direction><term>48</term></changeDirection>
                        <wait>48</wait>
                      </repeat>
                    </action>
                  </shooter>
                </repeat>
              </repeat>
              <wait>58 * $rest * 1.1</wait>
            </repeat>
          </action>
        </attack>
        <attack after="2s">
          <shooter count="pick(5, 7, 9, 11)" speed="$pace + 0.1" interval="170 * $rest" sprite="fixed-star" color="rose"/>
        </attack>
      </phase>

      <phase id="part-9" spell="Fern Sign: Parade of Spinning Crystals" hp="1400" seconds="44" at="192,112" drop="point*20"
             backdrop="river-pool-spell" bonus="750000">
        <!-- Ranks of figures march down the field, each in the gaps of the last. Weave. -->
        <const name="pace" value="pick(1.15, 1.35, 1.5, 1.7)"/>
        <!-- It scales the pauses: shorter late in the run, and longer for each candidate that failed. -->
        <const name="rest" value="pick(1.5, 1.1, 0.88, 0.72) * (1.12 - 0.025 * 9 + 0.1 * 0)"/>
        <wander/>
        <attack>
          <action label="top">
            <var name="files" value="pick(3, 3, 4, 4)"/>
            <repeat times="2">
              <var name="turn" value="$loop.index"/>
              <repeat times="$files + $turn">
                <actionRef label="figure" across="($loop.index + (1 - $turn) / 2) * 384 / $files" down="-24" heading="180" tilt="0"
                           size="pick(26, 31, 27, 30)" hue="$turn"/>
              </repeat>
              <wait>(40 + 44 * $rest) * 1</wait>
            </repeat>
          </action>
          <action label="figure" takes="across down heading tilt size hue">
            <var name="dots" value="6 * round(20 / 6)"/>
            <var name="way" value="1 - 2 * $hue"/>
            <repeat times="$dots">
              <var name="t" value="$loop.index * 360 / $dots"/>
              <var name="edge" value="floor($t * 6 / 360)"/>
              <var name="along" value="$t * 6 / 360 - $edge"/>
              <var name="from" value="(1 - $along) * if($edge % 2, 1, 1)"/>
              <var name="to" value="$along * if($edge % 2, 1, 1)"/>
              <var name="right" value="$from * sin($edge * 60) + $to * sin(($edge + 1) * 60)"/>
              <var name="up" value="$from * cos($edge * 60) + $to * cos(($edge + 1) * 60)"/>
              <var name="angle" value="atan2($right, $up)"/>
              <var name="reach" value="sqrt($right * $right + $up * $up)"/>
              <var name="far" value="$size * $reach"/>
              <shooter direction="$angle + $tilt" speed="$far / 30" lifetime="460" sprite="dot" color="lime yellow" variant="$hue">
                <place x="$across" y="$down"/>
                <action>
                  <accel><horizontal>$pace * sin($heading)</horizontal><vertical>-$pace * cos($heading)</vertical><term>1</term></accel>
                  <changeSpeed><speed>0</speed><term>60</term></changeSpeed>
                  <wait>60</wait>
                  <changeDirection><direction type="relative">90 * $way</direction><term>1</term></changeDirection>
                  <wait>1</wait>
                  <changeSpeed><speed>$far * sin(1.2)</speed><term>1</term></changeSpeed>
                  <changeDirection><direction type="sequence">1.2 * $way</direction><term>400</term></changeDirection>
                </action>
              </shooter>
            </repeat>
          </action>
        </attack>
        <attack after="2s">
          <shooter speed="$pace + 0.4" layers="pick(2, 3, 4, 5)" speed-step="-0.12" interval="150 * $rest" sprite="ball" color="rose"/>
        </attack>
      </phase>
    </boss>
    <wait until="boss"/>
  </timeline>
</stage>
