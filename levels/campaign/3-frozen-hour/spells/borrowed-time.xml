<?xml version="1.0" encoding="UTF-8"?>
<!-- Sand pours through an hourglass as tall as the field. Then it stops, and runs back up the way it
     came. Remember the way you took through it, and take it again backward. -->
<phase spell="Sand Sign: Borrowed Time" hp="1040" seconds="38" at="192,92" bonus="600000" drop="power*2 point*12">
  <still/>
  <bulletml>
    <!-- A turn of the glass is 48 beats of 10 frames: 30 forward and 18 backward, each eased in and out. -->
    <action label="top">
      <repeat><times>99</times><actionRef label="turn"/></repeat>
    </action>
    <action label="turn">
      <repeat><times>30</times><action>
        <if><cond>$loop.index > 1 and $loop.index &lt; 27</cond><then>
          <actionRef label="row"><param>$loop.index</param><param>pick(2, 3, 4, 6)</param><param>($loop.index * 0.382 + $rand * 0.1) % 1</param></actionRef>
        </then></if>
        <if><cond>$loop.index % pick(30, 10, 10, 10) == 2</cond><then>
          <actionRef label="ring"><param>$loop.index</param></actionRef>
        </then></if>
        <wait>10</wait>
      </action></repeat>
      <sound name="chime"/>
      <signal name="turn"/>
      <wait>180</wait>
    </action>

    <!-- Of every five grains only one gets through the neck. -->
    <action label="row">
      <repeat><times>$2 * 5</times><action>
        <actionRef label="pour"><param>$1</param>
          <param>2 * ($loop.index + 5 * $3) / ($2 * 5) % 2 - 1</param><param>if($loop.index % 5, 200, 452)</param></actionRef>
      </action></repeat>
    </action>
    <!-- A grain poured on beat $1, in lane $2 (-1 to 1), that lasts down to y = $3. -->
    <action label="pour">
      <fire>
        <place x="192 + 190 * $2" y="-4 - $loop.index * 2 % 5 * 3"/><direction type="absolute">180</direction><speed>0</speed>
        <bullet sprite="dot" color="amber" scale="if($3 > 200, 1.1, 0.8)">
          <actionRef label="grain"><param>$1</param><param>$2</param><param>$3</param></actionRef>
        </bullet>
      </fire>
    </action>
    <action label="grain">
      <actionRef label="flow"><param>$2</param><param>if($1 &lt; 30, 1.5 * min(1, min($1, 29 - $1) / 6), -min(1, min($1 - 30, 47 - $1) / 6))</param></actionRef>
      <wait>10</wait>
      <if><cond>$y > $3 or $y &lt; -8 and $1 > 29</cond><then><vanish/></then></if>
      <actionRef label="grain"><param>($1 + 1) % 48</param><param>$2</param><param>$3</param></actionRef>
    </action>
    <!-- For one beat, fall at speed $2 and keep to lane $1 of the upper bulb, or of the cone below the neck. -->
    <action label="flow">
      <changeLook color="red white amber" variant="1 + sign($2)"/>
      <accel>
        <horizontal>(192 + $1 * if($y &lt; 214, 102 - 88 * cos(min(180, 214 - $y - 10 * $2)), sqrt(196 + 0.9 * pow($y + 10 * $2 - 214, 2))) - $x) / 10</horizontal>
        <vertical>$2</vertical><term>1</term>
      </accel>
    </action>

    <!-- Cogs from the owl keep the same time as the sand. -->
    <action label="ring">
      <shooter direction="aim" count="pick(7, 7, 17, 19)" speed="1" sprite="gear" color="magenta" scale="0.9">
        <actionRef label="cog"><param>$1</param></actionRef>
      </shooter>
    </action>
    <action label="cog">
      <changeSpeed><speed>if($1 &lt; 30, 1.5 * min(1, min($1, 29 - $1) / 6), -min(1, min($1 - 30, 47 - $1) / 6))</speed><term>1</term></changeSpeed>
      <changeLook color="magenta red" variant="$1 > 29"/>
      <wait>10</wait>
      <if><cond>$y > 452 or abs($x - 192) > 200</cond><then><vanish/></then></if>
      <actionRef label="cog"><param>($1 + 1) % 48</param></actionRef>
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
