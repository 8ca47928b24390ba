<?xml version="1.0" encoding="UTF-8"?>
<!-- What this stage's shots have in common. A white shot is frozen, and takes a colour as it wakes. -->
<library>
  <!-- The shot slows to a stop, and turns white. -->
  <action label="freeze" takes="frames=30">
    <changeSpeed><speed>0</speed><term>$frames</term></changeSpeed>
    <changeLook color="white"/>
  </action>

  <const name="red" value="0"/>
  <const name="magenta" value="1"/>
  <const name="amber" value="2"/>
  <action label="wake" takes="hue pace frames=40">
    <changeLook color="red magenta amber" variant="$hue"/>
    <changeSpeed><speed>$pace</speed><term>$frames</term></changeSpeed>
  </action>

  <!-- No shot freezes close to the ship, where it could not be read: it melts. -->
  <action label="melt-within" takes="reach">
    <if cond="$distance &lt; $reach"><then>
      <changeLook color="white" scale="0.5" collision="harmless"/>
      <wait>10</wait>
      <vanish/>
    </then></if>
  </action>

  <!-- Chevrons at a point on the edge, where something is about to come in. -->
  <action label="warn" takes="across down heading">
    <shooter direction="$heading" speed="0.9" lifetime="44" interval="12" volleys="4" sprite="warning-chevron" color="red" collision="harmless">
      <place x="$across" y="$down"/>
    </shooter>
  </action>
</library>
