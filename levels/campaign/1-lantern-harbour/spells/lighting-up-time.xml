<?xml version="1.0" encoding="UTF-8"?>
<!-- Festoons, strung from wall to wall with a lantern in every swag, sink down the field. The red
     lanterns burn out, burst, and take their starry swag with them: read ahead, and wait under one. -->
<phase spell="Festoon Sign: Lighting-Up Time" hp="500" seconds="30" bonus="500000" drop="power*6 point*10">
  <still/>
  <bulletml>
    <action label="top">
      <actionRef label="festoon"><param>1</param><param>pick(128, 96, 96, 80)</param><param>$rand</param></actionRef>
      <actionRef label="festoon"><param>-1</param><param>pick(128, 96, 96, 80)</param><param>$rand</param></actionRef>
    </action>

    <!-- $1 is the way it is strung, $2 the width of a swag, and $3 how far along the first pair it begins. -->
    <action label="festoon">
      <repeat><times>50</times><action>
        <actionRef label="thread">
          <param>192 + $1 * (8 * $loop.index - 196)</param>
          <param>($loop.index + floor($3 * $2 / 4)) % ($2 / 8) / ($2 / 8)</param>
          <param>floor(($loop.index + floor($3 * $2 / 4)) / ($2 / 8)) % 2</param>
        </actionRef>
        <wait>1</wait>
      </action></repeat>
      <wait>pick(85, 55, 40, 28)</wait>
    </action>

    <!-- $1 is x, $2 runs from 0 to 1 along the swag, and $3 says whether the swag will burn. -->
    <action label="thread">
      <fire>
        <direction type="absolute">atan2($1 - $x, $y - 6 - 136 * $2 * (1 - $2))</direction>
        <speed>sqrt(pow($1 - $x, 2) + pow($y - 6 - 136 * $2 * (1 - $2), 2)) / 24.5</speed>
        <bullet sprite="dot star" color="sky rose" variant="$3"><action>
          <actionRef label="hang"/>
          <if><cond>$3</cond><then>
            <wait>130 + 60 * abs($2 - 0.5)</wait>
            <changeLook color="white"/>
            <wait>8</wait>
            <vanish/>
          </then></if>
        </action></bullet>
      </fire>
      <if><cond>$2 == 0.5</cond><then>
        <fire>
          <direction type="absolute">atan2($1 - $x, $y - 56)</direction>
          <speed>sqrt(pow($1 - $x, 2) + pow($y - 56, 2)) / 24.5</speed>
          <bullet sprite="paper-lantern" color="sky red" variant="$3"><action>
            <actionRef label="hang"/>
            <if><cond>$3</cond><then><wait>105</wait><actionRef label="burst"/></then></if>
          </action></bullet>
        </fire>
      </then></if>
    </action>

    <!-- Comes to rest, and waits until the rest of the string has caught up. -->
    <action label="hang">
      <changeSpeed><speed>0</speed><term>50</term></changeSpeed>
      <wait>51</wait>
      <changeDirection><direction type="absolute">180</direction><term>1</term></changeDirection>
      <wait>1</wait>
      <changeSpeed><speed>1.1</speed><term>10</term></changeSpeed>
    </action>

    <action label="burst">
      <changeLook color="white" scale="1.2"/>
      <wait>20</wait>
      <repeat><times>pick(6, 10, 15, 20)</times><action>
        <fire>
          <direction type="sequence">360 / pick(6, 10, 15, 20)</direction><speed>pick(1.2, 1.4, 1.7, 2)</speed>
          <bullet sprite="flame" color="red"/>
        </fire>
      </action></repeat>
      <vanish/>
    </action>
  </bulletml>
</phase>
