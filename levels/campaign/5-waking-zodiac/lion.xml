<?xml version="1.0" encoding="UTF-8"?>
<!-- A comet draws the Lion star by star. When the last line is closed, the Lion wakes in it, and pounces. -->
<library>
  <const name="lion_x" value="192"/>
  <const name="lion_y" value="128"/>
  <!-- From the comet's coming to the waking. -->
  <const name="drawing" value="350"/>
  <const name="stroke" value="20"/>

  <!-- A line to a joint of the sprite, and a star there. Both last until the waking. -->
  <action label="draw-to" takes="dx dy">
    <var name="east" value="$lion_x + $dx - $x"/>
    <var name="south" value="$lion_y + $dy - $y"/>
    <shooter direction="atan2($east, -$south)" color="amber">
      <laser warning="30" duration="$drawing - $age - 30" width="6" length="sqrt($east * $east + $south * $south)"/>
    </shooter>
    <actionRef label="dot-at" dx="$dx" dy="$dy"/>
  </action>
  <action label="dot-at" takes="dx dy">
    <moveTo x="$lion_x + $dx" y="$lion_y + $dy" frames="$stroke" ease="none"/>
    <sound name="chime"/>
    <shooter speed="0" lifetime="$drawing - $age" sprite="fixed-star" color="amber" scale="0.8" collision="harmless"/>
  </action>

  <enemy id="pen" sprite="comet" turns="true" invulnerable="true" harmless="true" fuse="$drawing" explosion="explosion-large">
    <attack>
      <action label="top">
        <actionRef label="dot-at" dx="-102" dy="52"/>
        <actionRef label="draw-to" dx="-46" dy="28"/>
        <actionRef label="draw-to" dx="-92" dy="-14"/>
        <actionRef label="draw-to" dx="-76" dy="-58"/>
        <actionRef label="draw-to" dx="-28" dy="-58"/>
        <actionRef label="draw-to" dx="-8" dy="-12"/>
        <actionRef label="draw-to" dx="54" dy="-10"/>
        <actionRef label="draw-to" dx="96" dy="-24"/>
        <actionRef label="draw-to" dx="84" dy="-58"/>
        <moveTo x="$lion_x + 54" y="$lion_y - 10" frames="14"/>
        <actionRef label="draw-to" dx="72" dy="36"/>
        <actionRef label="draw-to" dx="102" dy="60"/>
        <moveTo x="$lion_x + 72" y="$lion_y + 36" frames="10"/>
        <actionRef label="draw-to" dx="-46" dy="28"/>
        <moveTo x="$lion_x - 20" y="$lion_y" frames="20"/>
        <charge/>
        <wait>2s</wait>
      </action>
    </attack>
  </enemy>

  <!-- A mane of seven locks. -->
  <const name="claws" value="pick(2, 3, 3, 3)"/>
  <const name="hairs" value="pick(14, 28, 42, 49)"/>
  <action label="roar">
    <sound name="enemy-fire-heavy"/>
    <shake strength="3" frames="24"/>
    <shooter direction="aim" count="$hairs" layers="pick(1, 1, 1, 2)" speed-step="0.1" radius="30"
             speed="1.65 + 0.3 * cos($index * 7 * 360 / $hairs)" sprite="flame" color="orange">
      <offset type="absolute" x="-50" y="-20"/>
    </shooter>
  </action>

  <!-- It roars, marks the ship with its claws, and springs while they burn. Stand between two of them. -->
  <enemy id="lion" sprite="zodiac-lion" hp="470" size="26" score="50000" drop="power*2 point*14" cancel="true" explosion="boss-blast">
    <hitbox at="-50,-18" size="32"/>
    <hitbox at="46,8" size="22"/>
    <attack>
      <action label="top">
        <repeat times="3">
          <actionRef label="roar"/>
          <wait>30</wait>
          <var name="mark" value="$ship.x"/>
          <repeat times="$claws">
            <shooter direction="180" color="rose">
              <place x="$mark + ($loop.index - ($claws - 1) / 2) * pick(130, 72, 60, 48)" y="0"/>
              <laser warning="60" duration="26" width="14"/>
            </shooter>
          </repeat>
          <charge/>
          <wait>44</wait>
          <moveTo x="min(290, max(110, $mark + 40))" y="pick(140, 160, 185, 205)" frames="30" ease="out"/>
          <actionRef label="roar"/>
          <wait>24</wait>
          <moveTo x="if($loop.index % 2, 140, 250)" y="104" frames="56"/>
        </repeat>
        <moveTo x="-180" y="20" frames="70" ease="in"/>
      </action>
    </attack>
  </enemy>

  <path id="pen" frames="400">-20,200 -21,200</path>
  <path id="lair" frames="11s">192,128 190,127</path>
</library>
