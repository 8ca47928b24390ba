<?xml version="1.0" encoding="UTF-8"?>
<!-- The Queen sets a flame just ahead of the ship, and streams of moths spiral in from all sides to burn in it. Keep between two
     streams, below the rising embers, and crack where they meet. The whip cuts through the moths. Then she stoops, and shakes out her dust. -->
<phase spell="Lure Sign: Come Closer, Little Spark" hp="660" seconds="38" at="192,100" bonus="600000" drop="power*2 point*14">
  <const name="reach" value="200"/>
  <const name="streams" value="pick(3, 5, 7, 8)"/>
  <const name="closing" value="pick(1.05, 1.1, 1.25, 1.3)"/>
  <still/>

  <!-- $1 is the way that its moths circle. -->
  <enemy id="lure" sprite="candle-wisp" scale="1.4" size="8" invulnerable="true" harmless="true" fuse="5s" explosion="death-paper">
    <attack params="1">
      <action label="top">
        <repeat times="11">
          <actionRef label="flight" sense="$1" row="$loop.index"/>
          <wait>12</wait>
        </repeat>
        <wait>5s</wait>
      </action>
    </attack>
  </enemy>

  <!-- One moth of each stream. It is pale and harmless as it appears and as it burns, and leaves embers if the ship is clear. -->
  <action label="flight" takes="sense row">
    <shooter direction="180 / $streams - $sense * ($row - 1) * 2" count="$streams" radius="-$reach" speed="$closing" lifetime="6s" hp="0.2"
             sprite="moth" color="white" scale="0.6" collision="harmless">
      <action>
        <orbit rate="pick(0.12, 0.14, 0.2, 0.21) * $sense" turn="true" term="($reach - 6) / $closing"/>
        <wait>36</wait>
        <changeLook color="lime green" variant="$row" scale="0.85" collision="spent"/>
        <wait>($reach - 36) / $closing - 36</wait>
        <changeLook color="white" scale="0.6" collision="harmless"/>
        <wait>30 / $closing</wait>
        <if cond="$ship.y > $y + 50"><then>
          <shooter direction="($index - ($streams - 1) / 2) * 50 / $streams + 8 * sin(60 * $row)" speed="1.4" acceleration="0.02" layers="2"
                   speed-step="0.3" sprite="flame" color="orange"/>
        </then></if>
        <vanish/>
      </action>
    </shooter>
  </action>

  <action label="court" takes="sense">
    <var name="mark_x" value="$ship.x"/>
    <var name="mark_y" value="max($ship.y - 110, 60)"/>
    <sound name="chime"/>
    <spawn enemy="lure" speed="0" params="$sense"><place x="$mark_x" y="$mark_y"/></spawn>
    <wait>130</wait>
    <charge/>
    <wait>60</wait>
    <moveTo x="min(max($mark_x, 70), 314)" y="min(max($mark_y - 110, 70), 170)" frames="44"/>
    <shake strength="2" frames="12"/>
    <actionRef label="dust"/>
    <!-- Below half health she beats her wings twice. -->
    <wait>30</wait>
    <if cond="$health &lt; 0.5"><then><actionRef label="dust"/></then></if>
    <moveTo x="192 + 30 * $sense" y="100" frames="60"/>
  </action>

  <action label="dust">
    <shooter count="pick(14, 19, 26, 30)" layers="3" speed="pick(1.1, 1.3, 1.6, 1.75)" speed-step="-0.1" sprite="scale" color="white yellow yellow"
             variant="$layer"/>
  </action>

  <attack>
    <action label="top">
      <actionRef label="court" sense="1"/>
      <actionRef label="court" sense="-1"/>
    </action>
  </attack>
</phase>
