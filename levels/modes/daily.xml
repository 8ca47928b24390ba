<?xml version="1.0" encoding="UTF-8"?>
<!-- The Daily of 2027-01-01, as the game composed it. It was proved with that date as its seed, written YYYYMMDD. -->
<stage name="Daily" id="daily" subtitle="No two nights alike" author="Starlash" power="100"
       background="brass-orrery" music="stage4" weather="weather-orrery" scroll="1.2">
  <include src="paths.xml"/>

  <const name="shot" value="pick(1.3, 1.55, 1.8, 2.1)"/>
  <const name="pause" value="pick(1.5, 1.1, 0.85, 0.68)"/>

  <enemy id="mote" sprite="orbit-moonlet" hp="3" size="8" drop="none" explosion="death-brass"/>
  <enemy id="flier" sprite="foundry-rivet" hp="5" size="8" score="1500" drop="none" explosion="death-brass"/>
  <enemy id="gunner" sprite="cog-beetle" turns="true" hp="7" size="10" score="3000" hold-fire="120" explosion="death-brass">
    <attack after="30" for="3s">
      <shooter count="pick(1, 1, 1, 3)" spread="56" speed="$shot" layers="pick(1, 2, 3, 3)" speed-step="-0.09" interval="110 * $pause"
               sprite="petal" color="yellow"/>
    </attack>
  </enemy>
  <enemy id="dropper" sprite="sextant" hp="9" size="11" score="3000" hold-fire="100" explosion="death-brass">
    <attack after="12">
      <shooter direction="180" speed="0.2" acceleration="0.015" max-speed="$shot" interval="32 * $pause" sprite="drop" color="magenta white" variant="0"/>
    </attack>
  </enemy>
  <enemy id="shell" sprite="satellite" scale="1.2" hp="26" size="12" score="10000" drop="point*2" fuse="4s" hold-fire="110" explosion="death-brass">
    <attack after="3s"><action label="top"><charge/></action></attack>
    <attack on="death">
      <shooter count="pick(7, 10, 14, 18)" speed="$shot * 0.8" layers="2" speed-step="-0.14" sprite="flame dot" color="magenta white" variant="$layer"/>
    </attack>
  </enemy>
  <enemy id="guard" sprite="planet-ocean" hp="90" size="18" score="30000" drop="point*4" cancel="true" hold-fire="70">
    <attack after="50" for="4.5s" loop="true">
      <shooter count="pick(3, 5, 7, 9)" spread="pick(60, 90, 108, 120)" speed="$shot" layers="pick(3, 4, 4, 5)" speed-step="-0.09"
               interval="80 * $pause" sprite="feather" color="magenta white" variant="$layer > 0"/>
    </attack>
  </enemy>
  <enemy id="warden" sprite="planet-ringed" hp="90" size="18" score="30000" drop="point*4" cancel="true" hold-fire="70">
    <attack after="50" for="4.5s" loop="true">
      <shooter count="pick(25, 35, 45, 55)" speed="$shot * (0.85 + 0.1 * cos($index * 72))" interval="84 * $pause"
               sprite="scale" color="magenta white" variant="$index % 5 > 0"/>
    </attack>
  </enemy>
  <enemy id="flagship" sprite="armillary" hp="280" size="27" score="100000" drop="point*10" cancel="true">
    <attack after="70" for="4.5s" loop="true">
      <action label="top">
        <var name="dots" value="2 * round(pick(30, 42, 54, 66) / 2)"/>
        <repeat times="$dots">
          <var name="t" value="$loop.index * 360 / $dots"/>
          <var name="right" value="0.85 * sin($t) * sin($t / 2)"/>
          <var name="up" value="0.95 * cos($t) + 0.15"/>
          <var name="angle" value="atan2($right, $up)"/>
          <var name="reach" value="sqrt($right * $right + $up * $up)"/>
          <shooter direction="$angle" speed="$shot * $reach" sprite="petal" color="magenta white" variant="0"/>
        </repeat>
        <wait>64 * $pause</wait>
      </action>
    </attack>
  </enemy>

  <timeline>
    <wait seconds="2"/>
    <!-- Crowds from either hand fill the lasso, and a guard is there to crack it on. -->
    <wave enemy="mote" path="ringlet" count="24" every="3" scatter="9,9" mirror="false"/>
    <wave enemy="mote" path="ringlet" count="24" every="3" scatter="9,9" mirror="true" after="2.25s"/>
    <wave enemy="gunner" path="billow" count="5" every="14" mirror="false" after="2.5s"/>
    <wait seconds="4.5"/>
    <wave enemy="guard" path="centre"/>
    <wave enemy="flier" path="centre" count="14" layout="ring" radius="54" spin="2"/>
    <wait until="cleared" seconds="5"/>

    <!-- The swarm, in two eddies that cross. One crack can take dozens. -->
    <wave enemy="mote" path="whirl" count="28" every="4" scatter="10,14" mirror="both"/>
    <wave enemy="gunner" path="hook" count="5" every="12" mirror="both" after="2s"/>
    <wait seconds="5.5"/>
    <wave enemy="dropper" path="dip" count="7" layout="line" spacing="48" offset="0,-100"/>
    <wave enemy="flier" path="dip" count="12" layout="line" spacing="28" offset="0,-40"/>
    <wait seconds="4"/>

    <!-- A pair, which is twice as easy once one has fallen. Whoever downs both soon gets a wreath. -->
    <wave enemy="warden" path="flank" mirror="both"/>
    <wave enemy="flier" path="noose" count="16" every="5" mirror="true" after="2s"/>
    <wait until="cleared" seconds="6"/>
    <wave enemy="flier" path="dip" count="18" layout="ring" radius="58" spin="2" drop="point"/>
    <wave enemy="shell" path="dip"/>
    <wait seconds="3.5"/>

    <!-- A convoy crosses, and another comes back. -->
    <wave enemy="warden" path="cross" mirror="true"/>
    <wave enemy="flier" path="cross" count="12" layout="ring" radius="46" spin="2.4" mirror="true"/>
    <wait seconds="4"/>
    <wave enemy="guard" path="cross" mirror="false"/>
    <wave enemy="gunner" path="cross" count="6" layout="ring" radius="46" spin="-2.4" mirror="false"/>
    <wave enemy="mote" path="climb" count="18" every="4" scatter="8,8" mirror="true" after="1.5s"/>
    <wait seconds="6"/>

    <!-- A stair of shells. Shot early, they burst far away. -->
    <wave enemy="shell" path="settle" count="5" every="30" offset="-140,0" shift="70,8" mirror="false"/>
    <wave enemy="mote" path="climb" count="22" every="3" scatter="8,10" mirror="true" after="2s"/>
    <wait seconds="5"/>
    <wave enemy="gunner" path="pounce" count="pick(2, 3, 4, 4)" every="24" shift="34,12" mirror="both"/>
    <wave enemy="flier" path="dip" count="11" layout="v" spacing="24" after="1s"/>
    <wait seconds="4.5"/>

    <!-- The flagship, with gunners on both wings. -->
    <wave enemy="gunner" path="hook" count="4" every="14" repeat="2" interval="3s" mirror="both" after="1.5s"/>
    <wave enemy="mote" path="dip" count="15" layout="v" spacing="22" offset="0,50"/>
    <wave enemy="flagship" path="centre"/>
    <wait until="wave" seconds="8"/>
    <wait until="cleared" seconds="3"/>

    <midboss name="The Scales" title="Inspector of Weights and Wishes" sprite="balance" portrait="balance-portrait"
             size="26" backdrop="brass-orrery-spell" drop="bomb point*8">
      <phase id="part-2" spell="Dusk Sign: Bouquet of Dancing Larks" hp="1100" seconds="36" at="192,150" drop="point*12">
        <!-- Stars draw a flower, which then comes apart. Crack it while it stands. -->
        <const name="pace" value="pick(1.15, 1.35, 1.5, 1.7)"/>
        <!-- It scales the pauses: shorter late in the run, and longer for each candidate that failed. -->
        <const name="rest" value="pick(1.5, 1.1, 0.88, 0.72) * (1.12 - 0.025 * 2 + 0.1 * 0)"/>
        <still/>
        <attack>
          <action label="top">
            <var name="petals" value="5"/>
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
            <shooter direction="$tilt - $way * $bow" count="$petals" speed="160 / $seeds / $gap" sprite="big-star" color="amber magenta" variant="$hue">
              <action>
                <changeDirection><direction type="sequence">2 * $way * $bow / $seeds / $gap</direction><term>$seeds * $gap</term></changeDirection>
                <repeat times="$seeds">
                  <wait>$gap</wait>
                  <var name="reach" value="0.4 + 0.6 * $loop.count / $seeds"/>
                  <var name="beat" value="180 * $way * $loop.count / $seeds"/>
                  <var name="side" value="1 - 2 * ($loop.index % 2)"/>
                  <shooter direction="parent" speed="0" sprite="lark" color="amber magenta" variant="$hue">
                    <action>
                      <await signal="release"/>
                      <changeDirection><direction type="absolute">$direction + 50 * sin($beat)</direction><term>12</term></changeDirection>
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
    </midboss>
    <wait until="boss"/>
    <scroll speed="2.4" frames="3s"/>
    <background name="orbit-inner-planets"/>

    <!-- Three skeins, left, right and centre. The last hides gunners. -->
    <wave enemy="flier" path="dip" count="11" layout="v" spacing="22" offset="-76,0" repeat="2" interval="2s" mirror="alternate"/>
    <wave enemy="mote" path="hook" count="14" every="4" mirror="both" after="3s"/>
    <wait seconds="5"/>
    <wave enemy="flier" path="dip" count="13" layout="v" spacing="26" offset="0,30"/>
    <wave enemy="gunner" path="dip" count="7" layout="v" spacing="36" offset="0,-20"/>
    <wait until="cleared" seconds="4"/>

    <!-- Streams of gunners: lead their fire across the field, and back. -->
    <wave enemy="gunner" path="sweep" count="10" every="9" shift="8,0" mirror="true"/>
    <wave enemy="flier" path="sidle" count="16" layout="ring" radius="50" spin="2" mirror="false" after="1s"/>
    <wait seconds="4.5"/>
    <wave enemy="gunner" path="sweep" count="10" every="9" shift="8,0" mirror="false"/>
    <wave enemy="flier" path="sidle" count="16" layout="ring" radius="50" spin="2" mirror="true" after="1s"/>
    <wait seconds="5"/>

    <!-- A guard on one flank and a warden on the other, with a crowd to lead between them. -->
    <wave enemy="guard" path="flank" mirror="false"/>
    <wave enemy="mote" path="ringlet" count="20" every="3" scatter="9,9" mirror="false" after="1.5s"/>
    <wait seconds="4"/>
    <wave enemy="warden" path="flank" mirror="true"/>
    <wave enemy="mote" path="flank" count="16" layout="ring" radius="52" spin="-2" mirror="true"/>
    <wave enemy="gunner" path="billow" count="5" every="16" mirror="false" after="2s"/>
    <wait seconds="5.5"/>

    <!-- A shower from each side, with a swarm beneath it. -->
    <wave enemy="dropper" path="arch" count="7" every="16" repeat="2" interval="4s" mirror="alternate"/>
    <wave enemy="mote" path="climb" count="22" every="4" scatter="10,12" mirror="false" after="1s"/>
    <wave enemy="mote" path="ringlet" count="22" every="4" scatter="10,12" mirror="true" after="5s"/>
    <wait seconds="9.5"/>

    <!-- A pincer of divers, and then a warden in the place that they have cleared. -->
    <wave enemy="gunner" path="pounce" count="pick(3, 4, 5, 5)" every="20" shift="26,10" mirror="both"/>
    <wave enemy="flier" path="ringlet" count="14" every="5" mirror="true" after="1s"/>
    <wait seconds="4"/>
    <wave enemy="warden" path="centre"/>
    <wave enemy="mote" path="hook" count="14" every="5" mirror="both" after="1.5s"/>
    <wait seconds="5.5"/>

    <!-- The flagship, under a shower. -->
    <wave enemy="dropper" path="billow" count="5" every="20" mirror="true" after="2s"/>
    <wave enemy="mote" path="sidle" count="14" layout="ring" radius="42" spin="2" mirror="both" after="1s"/>
    <wave enemy="flagship" path="centre"/>
    <wait until="wave" seconds="8"/>
    <wait until="cleared" seconds="3"/>

    <scroll speed="0.5" frames="3s"/>
    <boss name="The Orrery King" title="Centre of Everything, by Appointment" sprite="orrery-king" portrait="orrery-king-portrait"
          size="34" music="boss4" backdrop="brass-orrery-spell" drop="point*20">
      <phase id="part-4" spell="Peach Sign: Carousel of Falling Koi" hp="1100" seconds="36" at="192,150" drop="point*12">
        <!-- The riders fire outward and inward by turns. Go round the ends of their ribbons. -->
        <const name="pace" value="pick(1.15, 1.35, 1.5, 1.7)"/>
        <!-- It scales the pauses: shorter late in the run, and longer for each candidate that failed. -->
        <const name="rest" value="pick(1.5, 1.1, 0.88, 0.72) * (1.12 - 0.025 * 4 + 0.1 * 0)"/>
        <still/>
        <enemy id="rider" sprite="orbit-ninth" size="8" invulnerable="true" harmless="true">
          <attack after="30" loop="true">
            <action label="top">
              <repeat times="2">
                <var name="turn" value="$loop.index"/>
                <var name="way" value="1 - 2 * $turn"/>
                <shooter direction="parent + 170 * $turn" count="pick(1, 2, 2, 2)" spread="60" interval="4" volleys="7" speed="2 * $pace"
                         sprite="koi" color="#ffa070 rose" variant="$turn">
                  <action>
                    <changeSpeed><speed>$speed / 2</speed><term>40</term></changeSpeed>
                    <wait>40</wait>
                    <accel><vertical>0.55</vertical><term>120</term></accel>
                  </action>
                </shooter>
                <wait>54 * $rest * 1.15 - 28</wait>
              </repeat>
            </action>
          </attack>
        </enemy>
        <familiar enemy="rider" count="pick(6, 5, 6, 7)" radius="62" spin="-0.7"/>
        <attack after="2s">
          <shooter speed="$pace + 0.4" layers="pick(2, 3, 4, 5)" speed-step="-0.12" interval="150 * $rest" sprite="ball" color="lime"/>
        </attack>
      </phase>

      <phase id="part-5" spell="Fern Sign: Ripples of Glowing Cards" hp="1100" seconds="36" at="192,130" drop="point*12">
        <!-- Scalloped rings spread. Cross each where two scallops meet. -->
        <const name="pace" value="pick(1.15, 1.35, 1.5, 1.7)"/>
        <!-- It scales the pauses: shorter late in the run, and longer for each candidate that failed. -->
        <const name="rest" value="pick(1.5, 1.1, 0.88, 0.72) * (1.12 - 0.025 * 5 + 0.1 * 0)"/>
        <wander range="44,12"/>
        <attack>
          <action label="top">
            <var name="scallops" value="pick(7, 9, 10, 12)"/>
            <repeat times="2">
              <var name="turn" value="$loop.index"/>
              <var name="way" value="1 - 2 * $turn"/>
              <repeat times="$scallops">
                <shooter direction="180 + ($loop.index + $turn / 2) * 360 / $scallops" count="7" spread="pick(150, 170, 190, 205) / $scallops"
                         speed="$pace * (1.8 + 0.28 * sin($index * 30))" sprite="card" color="lime yellow" variant="$turn">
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
              <wait>54 * $rest * 1</wait>
            </repeat>
          </action>
        </attack>
        <attack after="2s">
          <shooter count="pick(1, 3, 3, 5)" spread="pick(0, 70, 56, 90)" speed="$pace + 0.1" interval="170 * $rest" sprite="orb" color="rose"/>
        </attack>
      </phase>

      <phase id="part-6" spell="Jade Sign: Lattice of Swerving Flames" hp="1100" seconds="36" at="192,112" drop="point*12">
        <!-- Slanting strings cross in diamonds. Settle in one, and step out as it closes. -->
        <const name="pace" value="pick(1.15, 1.35, 1.5, 1.7)"/>
        <!-- It scales the pauses: shorter late in the run, and longer for each candidate that failed. -->
        <const name="rest" value="pick(1.5, 1.1, 0.88, 0.72) * (1.12 - 0.025 * 6 + 0.1 * 0)"/>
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
                <shooter direction="$slope" speed="2.1 * $pace" layers="5" speed-step="-0.14" lifetime="600" sprite="flame" color="green white" variant="$1">
                  <place x="384 - ($loop.index + $shift) * $apart" y="-12"/>
                  <action>
                    <changeSpeed><speed>$speed / 2</speed><term>40</term></changeSpeed>
                    <wait>40</wait>
                    <var name="was" value="$speed"/>
                    <changeSpeed><speed>0.1</speed><term>24</term></changeSpeed>
                    <wait>24</wait>
                    <changeDirection><direction type="relative">48 * $way</direction><term>8</term></changeDirection>
                    <wait>12</wait>
                    <changeSpeed><speed>$was</speed><term>24</term></changeSpeed>
                  </action>
                </shooter>
              </repeat>
              <wait>62 * $rest * 1.05</wait>
            </repeat>
          </action>
        </pattern>
        <attack after="2s">
          <shooter count="pick(1, 3, 3, 5)" spread="pick(0, 5, 5, 9)" speed="$pace + 0.5 - 0.12 * abs($index - pick(0, 1, 1, 2))" interval="160 * $rest"
                   sprite="arrow" color="rose"/>
        </attack>
      </phase>

      <phase id="part-7" spell="Rose Sign: Seal of Folding Hearts" hp="1100" seconds="36" at="192,150" drop="point*12">
        <!-- Two figures are drawn, and then let go. Crack them while they stand. -->
        <const name="pace" value="pick(1.15, 1.35, 1.5, 1.7)"/>
        <!-- It scales the pauses: shorter late in the run, and longer for each candidate that failed. -->
        <const name="rest" value="pick(1.5, 1.1, 0.88, 0.72) * (1.12 - 0.025 * 7 + 0.1 * 0)"/>
        <still/>
        <attack>
          <action label="top">
            <repeat times="2">
              <actionRef label="draw" size="126" about="pick(60, 80, 100, 124)" tilt="0" way="1 - 2 * $loop.index" hue="$loop.index"/>
              <actionRef label="draw" size="80" about="pick(36, 48, 64, 80)" tilt="0" way="2 * $loop.index - 1" hue="1 - $loop.index"/>
              <wait>70</wait>
              <sound name="chime"/>
              <signal name="release"/>
              <wait>120 * $rest - 60</wait>
            </repeat>
          </action>
          <!-- Two pens start at the top, and meet at the bottom. -->
          <action label="draw" takes="size about tilt way hue">
            <var name="dots" value="2 * 2 * round($about / 2 / 2)"/>
            <repeat times="$dots">
              <var name="side" value="1 - 2 * (ceil($loop.index / 2) % 2)"/>
              <var name="t" value="(360 + (2 * ($loop.index % 2) - 1) * ceil($loop.index / 2) * 360 / $dots) % 360"/>
              <var name="beat" value="$t * 2"/>
              <var name="right" value="0.55 * sin($t) + 0.4 * pow(sin($t), 3)"/>
              <var name="up" value="0.78 * cos($t) - 0.27 * cos(2 * $t) - 0.12 * cos(3 * $t) - 0.06 * cos(4 * $t) + 0.05"/>
              <var name="angle" value="atan2($right, $up)"/>
              <var name="reach" value="sqrt($right * $right + $up * $up)"/>
              <shooter direction="$angle + $tilt" speed="$size * $reach / 28" sprite="petal" color="rose white" variant="$hue">
                <action>
                  <changeSpeed><speed>0</speed><term>56</term></changeSpeed>
                  <await signal="release"/>
                  <changeDirection><direction type="absolute">$direction + 179 * $way</direction><term>12</term></changeDirection>
                  <wait>12</wait>
                  <changeSpeed><speed>$pace * (0.55 + 0.55 * $reach)</speed><term>50</term></changeSpeed>
                </action>
              </shooter>
              <wait>$loop.index % 4 == 0</wait>
            </repeat>
          </action>
        </attack>
        <attack after="2s">
          <shooter speed="$pace + 0.4" layers="pick(2, 3, 4, 5)" speed-step="-0.12" interval="150 * $rest" sprite="ball" color="lime"/>
        </attack>
      </phase>

      <phase id="part-8" spell="Holly Sign: Crown of Wheeling Suns" hp="1100" seconds="36" at="192,140" drop="point*12">
        <!-- Rays part the field, and figures cross them. Choose a wedge while the rays are thin. -->
        <const name="pace" value="pick(1.15, 1.35, 1.5, 1.7)"/>
        <!-- It scales the pauses: shorter late in the run, and longer for each candidate that failed. -->
        <const name="rest" value="pick(1.5, 1.1, 0.88, 0.72) * (1.12 - 0.025 * 8 + 0.1 * 0)"/>
        <still/>
        <attack>
          <action label="top">
            <var name="rays" value="pick(7, 9, 11, 13)"/>
            <repeat times="2">
              <shooter direction="$loop.index * 180 / $rays" count="$rays" radius="30" color="green red" variant="1">
                <laser warning="70" duration="60" width="12"/>
              </shooter>
              <wait>150</wait>
            </repeat>
          </action>
        </attack>
        <attack>
          <action label="top">
            <var name="dots" value="18 * round(pick(40, 52, 62, 74) / 18)"/>
            <repeat times="2">
              <var name="way" value="1 - 2 * $loop.index"/>
              <repeat times="$dots">
                <var name="t" value="$loop.index * 360 / $dots"/>
                <var name="edge" value="floor($t * 18 / 360)"/>
                <var name="along" value="$t * 18 / 360 - $edge"/>
                <var name="from" value="(1 - $along) * if($edge % 2, 0.7, 1)"/>
                <var name="to" value="$along * if($edge % 2, 1, 0.7)"/>
                <var name="right" value="$from * sin($edge * 20) + $to * sin(($edge + 1) * 20)"/>
                <var name="up" value="$from * cos($edge * 20) + $to * cos(($edge + 1) * 20)"/>
                <var name="angle" value="atan2($right, $up)"/>
                <var name="reach" value="sqrt($right * $right + $up * $up)"/>
                <shooter direction="$angle" speed="2.2 * $pace * $reach" layers="2" speed-step="-0.16 * $reach"
                         sprite="shard" color="green red" variant="0">
                  <action>
                    <changeSpeed><speed>$speed / 2</speed><term>40</term></changeSpeed>
                    <wait>40</wait>
                    <orbit rate="0.3 * $way" term="90" around="192,140" turn="true"/>
                  </action>
                </shooter>
              </repeat>
              <wait>80 * $rest * 1</wait>
            </repeat>
          </action>
        </attack>
        <attack after="2s">
          <shooter count="pick(5, 7, 9, 11)" speed="$pace + 0.1" interval="170 * $rest" sprite="fixed-star" color="white"/>
        </attack>
      </phase>

      <phase id="part-9" spell="Berry Sign: Fountain of Swaying Feathers" hp="1400" seconds="44" at="192,170" drop="point*20"
             backdrop="brass-orrery-finale" bonus="750000">
        <!-- Jets rise, and fall in strings. Watch where they turn over. -->
        <const name="pace" value="pick(1.15, 1.35, 1.5, 1.7)"/>
        <!-- It scales the pauses: shorter late in the run, and longer for each candidate that failed. -->
        <const name="rest" value="pick(1.5, 1.1, 0.88, 0.72) * (1.12 - 0.025 * 9 + 0.1 * 0)"/>
        <still/>
        <attack pattern="jets"/>
        <attack pattern="jets" mirror="true"/>
        <pattern id="jets">
          <action label="top">
            <var name="way" value="1"/>
            <var name="jets" value="pick(3, 4, 5, 6)"/>
            <repeat times="999">
              <shooter direction="42 + 12 * sin($loop.index * 67)" count="$jets" spread="66" interval="4" volleys="5" speed="2.8 - $index / $jets"
                       lifetime="520" sprite="feather" color="magenta lime" variant="$index">
                <action>
                  <accel><vertical>1.1 * $pace</vertical><term>130</term></accel>
                  <changeSpeed><speed>0.35</speed><term>100</term></changeSpeed>
                  <wait>100</wait>
                  <changeDirection><direction type="relative">-18 * $way</direction><term>24</term></changeDirection>
                  <wait>24</wait>
                  <repeat times="8">
                    <changeDirection><direction type="relative">36 * $way * (1 - 2 * ($loop.index % 2))</direction><term>48</term></changeDirection>
                    <wait>48</wait>
                  </repeat>
                </action>
              </shooter>
              <wait>50 * $rest * 1.1 - 20</wait>
            </repeat>
          </action>
        </pattern>
        <attack after="2s">
          <shooter count="pick(1, 3, 3, 5)" spread="pick(0, 5, 5, 9)" speed="$pace + 0.5 - 0.12 * abs($index - pick(0, 1, 1, 2))" interval="160 * $rest"
                   sprite="arrow" color="white"/>
        </attack>
      </phase>
    </boss>
    <wait until="boss"/>
  </timeline>
</stage>
