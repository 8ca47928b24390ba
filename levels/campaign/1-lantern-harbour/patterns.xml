<?xml version="1.0" encoding="UTF-8"?>
<!-- What the harbour's enemies fire. Each kind of threat keeps its colour, so that it can be learnt:
     rose is aimed, red is a lantern's ring, sky is a fan, and lime turns. -->
<library>
  <!-- A short dart, straight at the ship. Harder ones have outriders. -->
  <pattern id="aimed">
    <action label="top">
      <repeat><times>pick(1, 2, 3, 4)</times><action>
        <fireRef label="dart"><param>0</param><param>$loop.index</param></fireRef>
        <if><cond>$loop.index &lt; pick(0, 0, 2, 4)</cond><then>
          <fireRef label="dart"><param>-22</param><param>$loop.index</param></fireRef>
          <fireRef label="dart"><param>22</param><param>$loop.index</param></fireRef>
        </then></if>
      </action></repeat>
      <wait>pick(180, 180, 100, 70)</wait>
    </action>
    <fire label="dart">
      <direction type="aim">$1</direction><speed>pick(1.5, 1.9, 2.4, 2.9) - 0.14 * $2</speed>
      <bullet sprite="petal" color="rose"/>
    </fire>
  </pattern>

  <!-- One slow shot at the ship, or on the harder settings a short string. A stream of them draws a line to lead away. -->
  <pattern id="sting">
    <action label="top">
      <repeat><times>pick(1, 1, 2, 3)</times><action>
        <fire>
          <direction type="aim">0</direction><speed>pick(1.3, 1.7, 2.2, 2.7) - 0.2 * $loop.index</speed>
          <bullet sprite="petal" color="rose"/>
        </fire>
      </action></repeat>
    </action>
  </pattern>

  <!-- A lantern's burst: a ring of flames round a ring of sparks. $1 multiplies their number. -->
  <pattern id="burst">
    <action label="top">
      <actionRef label="rings"><param>round($1 * pick(7, 12, 18, 28))</param></actionRef>
    </action>
    <action label="rings">
      <repeat><times>$1</times><action>
        <fire>
          <direction type="aim">360 * ($loop.index + 0.5) / $1</direction><speed>3</speed>
          <bullet sprite="flame" color="red"><actionRef label="slow"/></bullet>
        </fire>
        <fire>
          <direction type="aim">360 * ($loop.index + pick(0.5, 0, 0, 0)) / $1</direction><speed>2.3</speed>
          <bullet sprite="dot" color="white"><actionRef label="slow"/></bullet>
        </fire>
      </action></repeat>
    </action>
    <action label="slow">
      <changeSpeed><speed>$speed * pick(0.4, 0.45, 0.52, 0.66)</speed><term>30</term></changeSpeed>
    </action>
  </pattern>

  <!-- The warning that a lantern is about to burn out. -->
  <pattern id="gutter"><action label="top"><charge/></action></pattern>

  <!-- A folding fan that opens rib by rib. -->
  <pattern id="fan">
    <action label="top">
      <actionRef label="open"><param>$aim</param><param>pick(5, 7, 9, 13)</param><param>pick(24, 18, 13, 9.5)</param></actionRef>
      <wait>pick(130, 110, 80, 50)</wait>
    </action>
    <!-- $2 ribs, $3 degrees apart, about $1. -->
    <action label="open">
      <repeat><times>$2</times><action>
        <actionRef label="rib"><param>$1 + ($loop.index - ($2 - 1) / 2) * $3</param></actionRef>
        <wait>1</wait>
      </action></repeat>
    </action>
    <action label="rib">
      <repeat><times>pick(2, 3, 4, 5)</times><action>
        <fire>
          <direction type="absolute">$1</direction><speed>pick(1.4, 1.8, 2.2, 2.7) - 0.15 * $loop.index</speed>
          <bullet sprite="feather" color="white sky" variant="$loop.index > 0"/>
        </fire>
      </action></repeat>
    </action>
  </pattern>

  <!-- Arms that turn at a steady rate. -->
  <pattern id="spiral">
    <action label="top">
      <repeat><times>80</times><action>
        <actionRef label="arms"><param>$loop.index * 8.5</param></actionRef>
        <wait>pick(8, 6, 5, 4)</wait>
      </action></repeat>
    </action>
    <action label="arms">
      <repeat><times>pick(2, 3, 5, 6)</times><action>
        <fire>
          <direction type="absolute">$1 + 360 * $loop.index / pick(2, 3, 5, 6)</direction><speed>pick(1.2, 1.4, 1.6, 1.8)</speed>
          <bullet sprite="ball" color="lime"/>
        </fire>
      </action></repeat>
    </action>
  </pattern>

  <!-- Accelerating rotation: the angle grows with the square of the time. -->
  <pattern id="catherine-wheel">
    <action label="top">
      <repeat><times>64</times><action>
        <actionRef label="arms"><param>0.16 * $loop.index * $loop.index</param><param>$loop.index</param></actionRef>
        <wait>5</wait>
      </action></repeat>
    </action>
    <action label="arms">
      <repeat><times>pick(3, 5, 7, 9)</times><action>
        <fire>
          <direction type="absolute">$1 + 360 * $loop.index / pick(3, 5, 7, 9)</direction><speed>pick(1.3, 1.5, 1.7, 1.9)</speed>
          <bullet sprite="star" color="lime lime lime white" variant="$2"/>
        </fire>
      </action></repeat>
    </action>
  </pattern>

  <!-- A swallow's forked tail, let go as it stoops. -->
  <pattern id="swallowtail">
    <action label="top">
      <repeat><times>pick(3, 5, 7, 9)</times><action>
        <fire>
          <direction type="aim">($loop.index - pick(1, 2, 3, 4)) * 2.5</direction>
          <speed>pick(1.6, 2, 2.4, 2.7) - 0.13 * abs($loop.index - pick(1, 2, 3, 4))</speed>
          <bullet sprite="kunai" color="rose"/>
        </fire>
      </action></repeat>
    </action>
  </pattern>

  <!-- Drops that fall straight down, so that a flight of moths draws its own path in the air. -->
  <pattern id="drizzle">
    <action label="top">
      <fire>
        <direction type="absolute">180</direction><speed>0.2</speed>
        <bullet sprite="drop" color="sky"><action>
          <changeSpeed><speed>pick(1.4, 1.7, 2, 2.3)</speed><term>90</term></changeSpeed>
        </action></bullet>
      </fire>
      <wait>pick(40, 24, 18, 14)</wait>
    </action>
  </pattern>
</library>
