<?xml version="1.0" encoding="UTF-8"?>
<!-- The last movement: the sun in its splendour. Straight rays and flaming rays open by turns, and each cools
     from white through gold and rose to the blue of the day. Sway between the two kinds as the sun turns.
     Rings of little suns join in, and last of all the larks rise from behind to meet them. -->
<phase spell="Dawn III: Daybreak" hp="1710" seconds="60" at="192,150" backdrop="mainspring-finale" bonus="750000" drop="point*24">
  <still/>
  <bulletml>
    <action label="top">
      <charge/>
      <wait>60</wait>
      <sound name="enemy-fire-heavy"/>
      <actionRef label="crowns"><param>0</param></actionRef>
    </action>
    <action label="top-flames">
      <wait>60 + pick(55, 52, 46, 44)</wait>
      <actionRef label="crowns"><param>1</param></actionRef>
    </action>

    <!-- Crown after crown of rays, which flame if $1 is set. -->
    <action label="crowns">
      <repeat><times>100</times><action>
        <actionRef label="crown"><param>pick(10, 12, 13, 14)</param><param>$age * 0.06 + $1 * 180 / pick(10, 12, 13, 14)</param><param>$1</param></actionRef>
        <wait>pick(46, 40, 28, 24)</wait>
      </action></repeat>
    </action>

    <!-- $1 rays from the direction $2. A ray is two edges that part from its tip and meet again, round a jewel. -->
    <action label="crown">
      <repeat><times>16</times><action>
        <actionRef label="rib">
          <param>$1</param><param>$2 + $3 * 26 / $1 * sin($loop.index * 36) * (1 - $loop.index / 18)</param>
          <param>(pick(48, 54, 60, 66) - 14 * $3) / $1 * sin(180 * pow($loop.index / 15, 1.8))</param>
        </actionRef>
        <shooter direction="$2" count="$1 * ($loop.index == 10)" radius="24" speed="pick(1.4, 1.5, 1.65, 1.8)" sprite="glint" color="white"/>
        <wait>4</wait>
      </action></repeat>
    </action>
    <action label="rib">
      <actionRef label="edge"><param>$1</param><param>$2 + $3</param></actionRef>
      <actionRef label="edge"><param>$1 * ($3 > 0.1)</param><param>$2 - $3</param></actionRef>
    </action>

    <!-- Light grows as it spreads, so that the face shows through the youngest of it. -->
    <action label="edge">
      <shooter direction="$2" count="$1" radius="24" speed="pick(1.4, 1.5, 1.65, 1.8)" sprite="sunbeam" color="#fff4c0" scale="0.4">
        <action>
          <repeat><times>10</times><action>
            <wait>25 / $speed</wait>
            <changeLook color="#fff080 yellow yellow #ffd030 amber orange rose magenta violet sky" variant="$loop.index" scale="min(1, 0.55 + 0.12 * $loop.index)"/>
          </action></repeat>
        </action>
      </shooter>
    </action>

    <action label="top-suns">
      <wait>480</wait>
      <sound name="chime"/>
      <shooter direction="$rand * 360" count="pick(7, 8, 10, 12)" radius="24" speed="0.95" interval="pick(220, 200, 130, 124)" volleys="100" sprite="little-sun" color="yellow"/>
    </action>

    <action label="top-larks">
      <wait>1080</wait>
      <sound name="chime"/>
      <repeat><times>200</times><action>
        <actionRef label="pair"><param>8 + 176 * ($loop.index * 0.618 % 1)</param></actionRef>
        <wait>pick(160, 130, 80, 66)</wait>
      </action></repeat>
    </action>
    <!-- A pair, $1 to each side of the middle. -->
    <action label="pair">
      <repeat><times>2</times><action>
        <fire>
          <place x="192 + $1 * (1 - 2 * $loop.index)" y="446"/><speed>0</speed>
          <bullet visible="false" lifetime="60">
            <shooter direction="0" speed="0.7" lifetime="44" interval="14" volleys="3" sprite="warning-chevron" color="red" collision="harmless"/>
            <shooter direction="0" speed="0.8" delay="44" sprite="lark" color="white"><place y="458"/></shooter>
          </bullet>
        </fire>
      </action></repeat>
    </action>
  </bulletml>
</phase>
