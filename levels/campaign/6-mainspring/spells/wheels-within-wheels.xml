<?xml version="1.0" encoding="UTF-8"?>
<!-- Pairs of meshing wheels roll down the field, on alternate sides. Slalom round the small wheel of each
     pair, or cut through the great one by the doors in its rim. Keep away from where the two meet. -->
<phase spell="Gear Sign: Wheels Within Wheels" hp="1090" seconds="38" at="192,96" bonus="750000" drop="power*2 point*14">
  <still/>
  <bulletml>
    <!-- Rows are 216 apart, and fall 0.8 a frame. -->
    <action label="top">
      <sound name="enemy-fire-heavy"/>
      <actionRef label="row"><param>100</param><param>-1</param></actionRef>
      <repeat><times>20</times><action>
        <actionRef label="row"><param>-116</param><param>1 - 2 * ($loop.index % 2)</param></actionRef>
        <wait>270</wait>
      </action></repeat>
    </action>
    <action label="top-filings">
      <shooter direction="$rand * 360" count="pick(13, 16, 22, 30)" radius="24" speed="1.3" delay="60" interval="pick(130, 100, 80, 62)" volleys="100" sprite="shard" color="violet"/>
    </action>

    <!-- At height $1, with the great wheel on the left if $2 is 1. A tooth of it starts in a gap of the other. -->
    <action label="row">
      <actionRef label="wheel"><param>192 - pick(152, 134, 114, 98) * $2</param><param>$1</param><param>$2</param><param>12</param></actionRef>
      <actionRef label="wheel"><param>192 + (144 - pick(152, 134, 114, 98)) * $2</param><param>$1</param><param>-$2</param><param>6</param></actionRef>
    </action>

    <!-- At $1,$2, turning the way of $3, with $4 teeth and eight units of radius for each. -->
    <action label="wheel">
      <repeat><times>6</times><action>
        <actionRef label="circle">
          <param>$1</param><param>$2</param><param>$3 * 6 / $4</param><param>$4</param>
          <param>8 * $4 + 7 - 7.5 * floor(abs($loop.index - 2.5))</param><param>sign($loop.index - 2.5) * (20 + 20 * abs($loop.index - 2.5)) / $4</param><param>0</param>
        </actionRef>
      </action></repeat>
      <!-- The rim between the teeth. In the great wheel, every second or third stretch is a door. -->
      <repeat><times>3 * pick(1, 1, 2, 2)</times><action>
        <actionRef label="circle">
          <param>$1</param><param>$2</param><param>$3 * 6 / $4</param><param>if($4 == 6, 6 * ($loop.index &lt; 3), pick(6, 6, 4, 4))</param>
          <param>8 * $4 - 10</param><param>(125 + 55 * ($loop.index % 3) + 360 * floor($loop.index / 3)) / $4</param><param>0</param>
        </actionRef>
      </action></repeat>
      <repeat><times>if($4 == 6, 0, pick(4, 6, 8, 8))</times><action>
        <actionRef label="circle"><param>$1</param><param>$2</param><param>$3 / 2</param><param>pick(3, 3, 3, 6)</param><param>22 + 8 * $loop.index</param><param>30</param><param>1</param></actionRef>
      </action></repeat>
      <actionRef label="circle"><param>$1</param><param>$2</param><param>$3 * 6 / $4</param><param>1</param><param>0</param><param>0</param><param>2</param></actionRef>
    </action>

    <!-- $4 bullets at radius $5 from $1,$2, turning $3 degrees a frame from the angle $6, with look $7.
         Each row starts a little further round, so that no two sweep the same track. -->
    <action label="circle">
      <shooter direction="$6 + $3 * $age / 8" count="$4" radius="$5" twist="90 * sign($3)" speed="$5 * abs($3) * 0.017453" lifetime="(570 - $2) / 0.8"
               sprite="dot pellet gear" color="yellow white amber sky white sky" variant="$7 + 3 * (abs($3) == 1)" scale="if($7 == 2, 1.8, 1)" collision="harmless">
        <place x="$1" y="$2"/>
        <action>
          <accel><vertical>0.8</vertical><term>1</term></accel>
          <changeDirection><direction type="sequence">$3</direction><term>1000</term></changeDirection>
          <!-- The first wheels appear on the field, and give the ship a second to get clear. -->
          <wait>if($2 > 0, 70, 1)</wait>
          <changeLook collision="spent"/>
        </action>
      </shooter>
    </action>
  </bulletml>
</phase>
