<?xml version="1.0" encoding="UTF-8"?>
<!-- Sand pours through an hourglass as tall as the field. Then it stops, and runs back up the way it
     came. Remember the way you took through it, and take it again backward. -->
<phase spell="Sand Sign: Borrowed Time" hp="1040" seconds="38" at="192,92" bonus="1500000" drop="power point*12">
  <still/>
  <bulletml>
    <!-- A turn of the glass is 40 beats of 10 frames: 26 forward, 4 still, 8 backward and 2 still. -->
    <action label="top">
      <repeat><times>99</times><actionRef label="turn"/></repeat>
    </action>
    <action label="turn">
      <repeat><times>26</times><action>
        <actionRef label="row"><param>$loop.index</param><param>pick(2, 3, 4, 5)</param><param>($loop.index * 0.382 + $rand * 0.1) % 1</param></actionRef>
        <if><cond>$loop.index % 9 == 4</cond><then>
          <actionRef label="ring"/>
        </then></if>
        <wait>10</wait>
      </action></repeat>
      <sound name="chime"/>
      <signal name="turn"/>
      <wait>140</wait>
    </action>

    <!-- Of every four grains only one gets through the neck. -->
    <action label="row">
      <repeat><times>$2 * 4</times><action>
        <actionRef label="pour"><param>$1</param>
          <param>2 * ($loop.index + 4 * $3) / ($2 * 4) % 2 - 1</param><param>if($loop.index % 4, 200, 452)</param></actionRef>
      </action></repeat>
    </action>
    <!-- A grain poured on beat $1, in lane $2 (-1 to 1), that lasts down to y = $3. -->
    <action label="pour">
      <fire>
        <place x="192 + 190 * $2" y="-6"/><direction type="absolute">180</direction><speed>0</speed>
        <bullet sprite="dot" color="amber">
          <actionRef label="grain"><param>$1</param><param>$2</param><param>$3</param></actionRef>
        </bullet>
      </fire>
    </action>
    <action label="grain">
      <actionRef label="flow">
        <param>$2</param><param>(1.5 + 0.3 * $rank) * (($1 &lt; 26) - ($1 >= 30 and $1 &lt; 38))</param>
      </actionRef>
      <wait>10</wait>
      <if><cond>$y > $3 or $y &lt; -8</cond><then><vanish/></then></if>
      <actionRef label="grain"><param>($1 + 1) % 40</param><param>$2</param><param>$3</param></actionRef>
    </action>
    <!-- For one beat, fall at speed $2 and keep to lane $1 of the glass's width. -->
    <action label="flow">
      <changeLook color="red white amber" variant="1 + sign($2)"/>
      <accel>
        <horizontal>(192 + $1 * (102 - 88 * cos(min(180, abs($y + 10 * $2 - 214)))) - $x) / 10</horizontal>
        <vertical>$2</vertical><term>1</term>
      </accel>
    </action>

    <!-- Cogs from the owl keep the same time as the sand. -->
    <action label="ring">
      <shooter direction="aim" count="pick(7, 11, 15, 21)" speed="1.5" sprite="gear" color="magenta" scale="0.9">
        <action>
          <repeat><times>2</times><action>
            <await signal="turn"/>
            <changeSpeed><speed>0</speed><term>1</term></changeSpeed>
            <changeLook color="white"/>
            <wait>40</wait>
            <if><cond>$y > 452</cond><then><vanish/></then></if>
            <changeSpeed><speed>-1.5</speed><term>1</term></changeSpeed>
            <changeLook color="red"/>
            <wait>80</wait>
            <changeSpeed><speed>0</speed><term>1</term></changeSpeed>
            <changeLook color="white"/>
            <wait>20</wait>
            <changeSpeed><speed>1.5</speed><term>1</term></changeSpeed>
            <changeLook color="magenta"/>
          </action></repeat>
        </action>
      </shooter>
    </action>

    <!-- The glass is drawn from the top down, and cracks outward at every turn. -->
    <action label="top-glass">
      <repeat><times>47</times><action>
        <fireRef label="pane"><param>$loop.index * 8 - 206</param><param>1</param></fireRef>
        <fireRef label="pane"><param>$loop.index * 8 - 206</param><param>-1</param></fireRef>
        <wait>2</wait>
      </action></repeat>
    </action>
    <fire label="pane">
      <place x="192 + $2 * (110 - 88 * cos(min(180, abs($1))))" y="214 + $1"/>
      <direction type="absolute">180 - $2 * atan2(1.54 * sin(max(-180, $1)), 1)</direction><speed>0</speed>
      <bullet sprite="shard" color="white" scale="0.5" collision="harmless"><action>
        <wait>50</wait>
        <changeLook scale="1" collision="spent"/>
        <repeat><times>99</times><action>
          <await signal="turn"/>
          <shooter direction="90 * $2" scatter="16" speed="0.2" acceleration="0.02" sprite="shard" color="white" scale="0.8"/>
        </action></repeat>
      </action></bullet>
    </fire>
  </bulletml>
</phase>
