<?xml version="1.0" encoding="UTF-8"?>
<!-- The Queen sets a flame where the ship is, and streams of moths spiral in to burn in it. Step off the flame, to one side since its
     embers rise, and turn with the streams. These moths can be shot down. Then she stoops toward the flame, and shakes out her dust. -->
<phase spell="Lure Sign: Come Closer, Little Spark" hp="600" seconds="33" at="192,100" bonus="600000" drop="power*2 point*14">
  <const name="reach" value="200"/>
  <const name="streams" value="pick(3, 5, 7, 9)"/>
  <const name="closing" value="pick(1.1, 1.2, 1.3, 1.45)"/>
  <still/>

  <!-- $1 is the way that its moths circle. -->
  <enemy id="lure" sprite="candle-wisp" scale="1.4" size="8" invulnerable="true" harmless="true" fuse="5s" explosion="death-paper">
    <attack params="1">
      <action label="top">
        <repeat times="14">
          <actionRef label="flight" sense="$1" row="$loop.index"/>
          <wait>8</wait>
        </repeat>
        <wait>5s</wait>
      </action>
    </attack>
  </enemy>

  <!-- One moth of each stream. It is pale and harmless as it appears, and becomes an ember at the flame. -->
  <action label="flight" takes="sense row">
    <shooter direction="180 + $sense * $row * 1.5" count="$streams" radius="-$reach" speed="$closing" lifetime="6s" hp="1"
             sprite="moth" color="white" scale="0.6" collision="harmless">
      <action>
        <orbit rate="0.22 * $sense" turn="true" term="($reach - 6) / $closing"/>
        <wait>36</wait>
        <changeLook color="lime green" variant="$row" scale="1" collision="spent"/>
        <wait>($reach - 6) / $closing - 36</wait>
        <shooter direction="($index - ($streams - 1) / 2) * 50 / $streams + 8 * sin(40 * $row)" speed="1.2" acceleration="0.012"
                 sprite="flame" color="orange"/>
        <vanish/>
      </action>
    </shooter>
  </action>

  <action label="court" takes="sense">
    <var name="mark_x" value="$ship.x"/>
    <var name="mark_y" value="$ship.y"/>
    <sound name="chime"/>
    <spawn enemy="lure" speed="0" params="$sense"><place x="$mark_x" y="$mark_y"/></spawn>
    <wait>130</wait>
    <charge/>
    <wait>60</wait>
    <moveTo x="min(max($mark_x, 70), 314)" y="min(max($mark_y - 110, 70), 190)" frames="44"/>
    <shake strength="2" frames="12"/>
    <actionRef label="dust"/>
    <!-- Below half health she beats her wings twice. -->
    <wait>30</wait>
    <if cond="$health &lt; 0.5"><then><actionRef label="dust"/></then></if>
    <moveTo x="192 + 50 * $sense" y="100" frames="60"/>
  </action>

  <action label="dust">
    <shooter count="pick(12, 16, 22, 30)" layers="3" speed="pick(1.2, 1.35, 1.6, 1.9)" speed-step="-0.1" sprite="scale" color="white yellow yellow"
             variant="$layer"/>
  </action>

  <attack>
    <action label="top">
      <actionRef label="court" sense="1"/>
      <actionRef label="court" sense="-1"/>
    </action>
  </attack>
</phase>
