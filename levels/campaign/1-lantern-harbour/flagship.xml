<?xml version="1.0" encoding="UTF-8"?>
<!-- The firework flagship. It carries two Catherine wheels and two rocket batteries. With two of them gone it yaws from side to side
     and shoots from its beak, and with none left it spreads its tail. -->
<library>
  <include src="patterns.xml"/>

  <enemy id="flagship-wheel" sprite="harbour-wheel" hp="44" size="17" score="20000" drop="point*2" cancel="true" explosion="fireworks">
    <attack after="2s">
      <shooter direction="0" count="pick(2, 3, 3, 5)" radius="16" spin="1.7" interval="pick(14, 14, 9, 10)" speed="pick(1.1, 1.2, 1.4, 1.6)"
               sprite="star" color="lime"/>
    </attack>
  </enemy>

  <enemy id="flagship-battery" sprite="harbour-battery" hp="44" size="15" score="20000" drop="point*2" cancel="true" explosion="fireworks">
    <attack after="100" loop="true" offset="0,18">
      <action label="top">
        <repeat times="3">
          <fire>
            <direction type="absolute">225 - 25 * $loop.index</direction><speed>5</speed>
            <bulletRef label="skyrocket" hue="2 * $loop.index" petals="pick(7, 10, 12, 14)"/>
          </fire>
          <wait>pick(70, 64, 54, 46)</wait>
        </repeat>
      </action>
    </attack>
  </enemy>

  <enemy id="flagship" sprite="harbour-flagship" hp="250" size="26" score="300000" drop="power*8 point*16" cancel="true" explosion="explosion-large">
    <hitbox at="0,-42" size="26"/>
    <part enemy="flagship-battery" at="-42,40"/>
    <part enemy="flagship-battery" at="-42,40" mirror="true"/>
    <part enemy="flagship-wheel" at="-86,30"/>
    <part enemy="flagship-wheel" at="-86,30" mirror="true"/>

    <attack after="2s" loop="true" if="$familiars == 1 or $familiars == 2">
      <action label="top">
        <shake strength="2" frames="14"/>
        <moveTo x="if($x > 192, 160, 224)" frames="110"/>
      </action>
    </attack>
    <attack after="2s" offset="0,84" if="$familiars == 1 or $familiars == 2">
      <shooter count="pick(1, 3, 3, 5)" spread="pick(0, 60, 50, 80)" speed="$dart_speed" layers="3" speed-step="-0.15" interval="pick(110, 90, 70, 60)"
               sprite="kunai" color="rose"/>
    </attack>

    <attack on="death"><action label="top"><shake strength="5" frames="40"/></action></attack>

    <!-- Each feather of the tail is a quill with an eye at its tip. Stand between two. -->
    <attack if="$familiars == 0">
      <action label="top">
        <charge/>
        <moveTo x="192" frames="50"/>
        <repeat times="8">
          <var name="feathers" value="pick(6, 8, 11, 15) + $loop.index % 2"/>
          <var name="pace" value="pick(1.3, 1.45, 1.75, 2.1)"/>
          <sound name="enemy-fire-heavy"/>
          <shooter direction="180" count="$feathers" spread="220 - 220 / $feathers" speed="$pace" sprite="ring" color="rose" scale="1.2"/>
          <shooter direction="180" count="$feathers" spread="220 - 220 / $feathers" speed="$pace - 0.14" layers="4" speed-step="-0.1"
                   sprite="feather" color="green lime" variant="$loop.index"/>
          <wait>pick(80, 64, 52, 42)</wait>
        </repeat>
      </action>
    </attack>
  </enemy>
</library>
