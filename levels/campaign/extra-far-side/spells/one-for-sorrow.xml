<?xml version="1.0" encoding="UTF-8"?>
<!-- The counting rhyme. One magpie comes for sorrow, two for joy, and so on to seven, and each verse has its own figure.
     Count the birds to know what is coming. Seven is the secret, which is told again from where it stops. -->
<phase spell="Rhyme Sign: One for Sorrow" hp="1100" seconds="36" at="192,84" bonus="650000" drop="point*8">
  <const name="voice" value="pick(0.62, 1, 1.4, 2)"/>
  <still/>

  <attack>
    <action label="top">
      <repeat times="7">
        <var name="verse" value="$loop.count"/>
        <sound name="chime"/>
        <repeat times="$verse">
          <spawn enemy="chick" speed="0" params="$verse; ($loop.index - ($verse - 1) / 2) * 350 / ($verse + 0.5)"/>
        </repeat>
        <wait>100 + 6 * $verse</wait>
      </repeat>
      <wait>40</wait>
    </action>
  </attack>

  <!-- $1 is the verse, and $2 its perch, from the middle. -->
  <enemy id="chick" sprite="lost-chick" invulnerable="true" harmless="true">
    <attack loop="false">
      <action label="top">
        <moveTo x="192 + $2" y="150 - $2 * $2 / 300" frames="36" ease="out"/>
        <!-- Sorrow: tears. -->
        <if cond="$1 == 1"><then>
          <shooter direction="aim" count="2 * floor(13 * $voice)" speed="2" interval="12" volleys="4" sprite="drop" color="white"/>
        </then></if>
        <!-- Joy: two catherine wheels. -->
        <if cond="$1 == 2"><then>
          <shooter direction="0" count="5" spin="sign($2) * 3.1" speed="1.8" interval="7 / $voice" volleys="9 * $voice" sprite="star" color="yellow"/>
        </then></if>
        <!-- A girl: posies. -->
        <if cond="$1 == 3"><then>
          <shooter direction="aim" count="5 * floor(6 * $voice)" speed="1.4 + 0.5 * abs(cos($index * 180 / floor(6 * $voice)))" sprite="petal" color="rose"/>
        </then></if>
        <!-- A boy: marbles, off the walls. -->
        <if cond="$1 == 4"><then>
          <shooter direction="180 - sign($2) * 20" count="8 * $voice" spread="130" speed="1.8" sprite="ball" color="lime"><action><bounce times="1"/></action></shooter>
        </then></if>
        <!-- Silver: spoons. -->
        <if cond="$1 == 5"><then>
          <shooter direction="aim" count="1 + 2 * max(1, floor(1.4 * $voice))" spread="70" layers="4" speed="1.9" speed-step="0.22" sprite="odd-spoon" color="white"/>
        </then></if>
        <!-- Gold: coins, tossed. -->
        <if cond="$1 == 6"><then>
          <shooter direction="0" count="10 * $voice" spread="100" speed="1.3" sprite="odd-coin" color="amber">
            <action><accel><vertical>3</vertical><term>70</term></accel></action>
          </shooter>
        </then></if>
        <!-- A secret. -->
        <if cond="$1 == 7"><then>
          <shooter direction="$2" count="10 * $voice" speed="2.4" sprite="odd-key" color="magenta">
            <action>
              <changeSpeed><speed>0</speed><term>50</term></changeSpeed>
              <wait>70</wait>
              <changeDirection><direction type="relative">180</direction><term>1</term></changeDirection>
              <changeSpeed><speed>1.8</speed><term>40</term></changeSpeed>
            </action>
          </shooter>
        </then></if>
        <wait>36</wait>
        <moveTo x="192 + 1.4 * $2" y="-60" frames="40" ease="in"/>
      </action>
    </attack>
  </enemy>
</phase>
