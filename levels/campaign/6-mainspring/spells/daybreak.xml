<?xml version="1.0" encoding="UTF-8"?>
<!-- The last movement. The sun opens, crown within crown of rays, and each ray cools from white through gold
     and rose to the blue of the day. Weave from lane to lane as the crowns alternate. Rings of little suns
     join in, and last of all sparks rise from behind to meet them. -->
<phase spell="Dawn III: Daybreak" hp="1860" seconds="60" at="192,140" backdrop="mainspring-finale" bonus="3000000" drop="point*24">
  <still/>
  <bulletml>
    <action label="top">
      <charge/>
      <wait>60</wait>
      <sound name="enemy-fire-heavy"/>
      <repeat><times>100</times><action>
        <actionRef label="crown">
          <param>pick(10, 14, 18, 20)</param><param>$loop.index * (180 / pick(10, 14, 18, 20) + 1.3)</param>
        </actionRef>
        <wait>pick(26, 14, 10, 6)</wait>
      </action></repeat>
    </action>

    <!-- $1 rays from the direction $2. A ray is two edges that part from its tip and meet again, and a spine. -->
    <action label="crown">
      <repeat><times>11</times><action>
        <actionRef label="edge"><param>$1</param><param>$2 + pick(62, 74, 80, 86) / $1 * sin(180 * pow($loop.index / 10, 1.4))</param></actionRef>
        <actionRef label="edge"><param>$1 * ($loop.index % 10 > 0)</param><param>$2 - pick(62, 74, 80, 86) / $1 * sin(180 * pow($loop.index / 10, 1.4))</param></actionRef>
        <shooter direction="$2" count="$1 * ($loop.index == 6)" speed="pick(1.4, 1.5, 1.6, 1.75)" sprite="glint" color="white"/>
        <wait>4</wait>
      </action></repeat>
    </action>
    <action label="edge">
      <shooter direction="$2" count="$1" speed="pick(1.4, 1.5, 1.6, 1.75)" sprite="rice" color="white">
        <action>
          <wait>8 / $speed</wait>
          <repeat><times>8</times><action>
            <wait>36 / $speed</wait>
            <changeLook color="yellow #ffd030 amber orange rose magenta violet sky" variant="$loop.index"/>
          </action></repeat>
        </action>
      </shooter>
    </action>

    <action label="top-suns">
      <wait>480</wait>
      <sound name="chime"/>
      <shooter direction="$rand * 360" count="pick(10, 14, 18, 24)" speed="0.95" interval="pick(200, 150, 130, 110)" volleys="100" sprite="little-sun" color="yellow"/>
    </action>

    <action label="top-sparks">
      <wait>1080</wait>
      <sound name="chime"/>
      <repeat><times>200</times><action>
        <actionRef label="spark"><param>8 + 176 * ($loop.index * 0.618 % 1)</param></actionRef>
        <wait>pick(110, 70, 52, 40)</wait>
      </action></repeat>
    </action>
    <!-- A pair, $1 to each side of the middle. -->
    <action label="spark">
      <repeat><times>2</times><action>
        <fire>
          <place x="192 + $1 * (1 - 2 * $loop.index)" y="446"/><speed>0</speed>
          <bullet visible="false" lifetime="60">
            <shooter direction="0" speed="0.7" lifetime="44" interval="14" volleys="3" sprite="warning-chevron" color="red" collision="harmless"/>
            <shooter direction="0" speed="0.8" delay="44" sprite="star" color="cyan"><place y="458"/></shooter>
          </bullet>
        </fire>
      </action></repeat>
    </action>
  </bulletml>
</phase>
