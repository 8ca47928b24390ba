<?xml version="1.0" encoding="UTF-8"?>
<!-- What the harbour's enemies fire. Each kind of threat keeps its colour, so that it can be learnt:
     rose is aimed, red is a lantern's ring, orange is a fan, green falls, and lime turns. -->
<library>
  <const name="dart_speed" value="pick(1.2, 1.4, 1.65, 2.05)"/>

  <!-- A short dart, straight at the ship. Harder ones have outriders. -->
  <pattern id="aimed">
    <action label="top">
      <shooter speed="$dart_speed" layers="pick(1, 2, 3, 3)" speed-step="-0.08" sprite="petal" color="rose"/>
      <shooter count="pick(0, 0, 0, 2)" spread="50" speed="$dart_speed" layers="2" speed-step="-0.14" sprite="petal" color="rose"/>
      <wait>pick(180, 180, 120, 90)</wait>
    </action>
  </pattern>

  <!-- One slow shot at the ship, or on the harder settings a short string. A stream of them draws a line to lead away. -->
  <shooter id="sting" speed="$dart_speed - 0.15" layers="pick(1, 1, 2, 3)" speed-step="-0.1" sprite="petal" color="rose"/>

  <!-- A lantern's burst: a ring of flames round a ring of sparks. $1 multiplies their number. -->
  <pattern id="burst">
    <action label="top">
      <var name="flames" value="round($1 * pick(5, 8, 11, 18))"/>
      <shooter direction="aim + 180 / $flames" count="$flames" speed="3" sprite="flame" color="red"><actionRef label="slow"/></shooter>
      <shooter direction="aim + 180 / $flames" count="$flames" speed="2.4" sprite="dot" color="white"><actionRef label="slow"/></shooter>
    </action>
    <action label="slow">
      <changeSpeed><speed>$speed * pick(0.38, 0.42, 0.5, 0.6)</speed><term>30</term></changeSpeed>
    </action>
  </pattern>

  <!-- The warning that a lantern is about to burn out. -->
  <pattern id="gutter"><action label="top"><charge/></action></pattern>

  <!-- A folding fan that opens rib by rib. -->
  <pattern id="fan">
    <action label="top">
      <actionRef label="open" middle="$aim" ribs="pick(5, 5, 7, 9)" apart="pick(28, 25, 19, 14)"/>
      <wait>pick(130, 110, 85, 60)</wait>
    </action>
    <action label="open" takes="middle ribs apart">
      <repeat times="$ribs">
        <shooter direction="$middle + ($loop.index - ($ribs - 1) / 2) * $apart" speed="$dart_speed" layers="pick(3, 4, 5, 6)" speed-step="-0.09"
                 sprite="feather" color="white orange" variant="$layer > 0"/>
        <wait>1</wait>
      </repeat>
    </action>
  </pattern>

  <!-- Arms that turn at a steady rate. -->
  <shooter id="spiral" direction="0" count="pick(2, 3, 5, 6)" spin="pick(1.1, 1.2, 1.6, 2.1)" interval="pick(10, 8, 7, 5)" volleys="80"
           speed="pick(1.1, 1.2, 1.4, 1.7)" sprite="ball" color="lime"/>

  <!-- Accelerating rotation: the angle grows with the square of the time. -->
  <shooter id="catherine-wheel" direction="0" count="pick(3, 5, 7, 9)" spin-acceleration="0.0128" interval="pick(9, 9, 7, 6)" volleys="pick(36, 36, 46, 54)"
           speed="pick(1.1, 1.2, 1.45, 1.7)" sprite="star" color="lime lime lime white" variant="$loop.index"/>

  <!-- A swallow's forked tail, let go as it stoops. -->
  <pattern id="swallowtail">
    <action label="top">
      <var name="side" value="pick(1, 1, 2, 3)"/>
      <shooter count="2 * $side + 1" spread="4 * $side" speed="$dart_speed + 0.1 - 0.13 * abs($index - $side)" sprite="kunai" color="rose"/>
    </action>
  </pattern>

  <!-- Drops that fall straight down, so that a flight of moths draws its own path in the air. -->
  <shooter id="drizzle" direction="180" speed="0.2" acceleration="0.014" max-speed="pick(1.3, 1.5, 1.8, 2.1)" interval="pick(48, 40, 28, 20)"
           sprite="drop" color="green"/>

  <!-- A sampan's swivel gun: a string of round shot, with one to each side from Hard on. -->
  <shooter id="swivel" count="pick(1, 1, 3, 3)" spread="64" speed="$dart_speed" layers="pick(2, 3, 3, 4)" speed-step="-0.1"
           interval="pick(150, 130, 120, 84)" sprite="ball" color="rose"/>

  <!-- A firework's flower, which hangs in the air and fades. From Hard on it lasts long enough to droop. -->
  <action label="flower" takes="hue petals reach=1">
    <shooter direction="$hue * 11" count="$petals" layers="2" speed="2 * $reach" speed-step="-0.7 * $reach" lifetime="pick(64, 80, 110, 150)"
             sprite="star dot" color="rose white lime white red white green white" variant="2 * $hue + $layer">
      <action>
        <changeSpeed><speed>$speed * 0.16</speed><term>40</term></changeSpeed>
        <accel><vertical>pick(0.1, 0.2, 0.55, 0.9)</vertical><term>90</term></accel>
        <wait>pick(50, 66, 96, 136)</wait>
        <changeLook scale="0.6" collision="harmless"/>
      </action>
    </shooter>
  </action>

  <!-- It climbs out of harm's way, and flowers unless the ship is right beside it. -->
  <bullet label="skyrocket" takes="hue petals reach=1" sprite="flame" color="white" collision="harmless">
    <action>
      <changeSpeed><speed>0</speed><term>40</term></changeSpeed>
      <wait>40</wait>
      <if cond="$distance > 80"><then>
        <sound name="pop"/>
        <actionRef label="flower" hue="$hue" petals="$petals" reach="$reach"/>
      </then></if>
      <vanish/>
    </action>
  </bullet>
</library>
