<?xml version="1.0" encoding="UTF-8"?>
<!-- A wall of meshing wheels rolls down the field. Slip into one between two teeth, turn with its
     spokes, and leave by the far side. Keep away from where two wheels meet. -->
<phase spell="Gear Sign: Wheels Within Wheels" hp="1240" seconds="40" at="192,96" bonus="3000000" drop="power*2 point*14">
  <still/>
  <bulletml>
    <!-- Rows are 192 apart and fall 0.8 a frame. In the time between two, a wheel turns four whole teeth. -->
    <action label="top">
      <sound name="enemy-fire-heavy"/>
      <actionRef label="row"><param>264</param><param>1</param></actionRef>
      <actionRef label="row"><param>72</param><param>-1</param></actionRef>
      <repeat><times>20</times><action>
        <actionRef label="row"><param>-120</param><param>1 - 2 * ($loop.index % 2)</param></actionRef>
        <wait>240</wait>
      </action></repeat>
    </action>
    <action label="top-filings">
      <shooter direction="$rand * 360" count="pick(0, 12, 18, 26)" speed="1.2" delay="120" interval="pick(120, 120, 100, 80)" volleys="100" sprite="shard" color="rose"/>
    </action>

    <action label="row">
      <actionRef label="wheel"><param>96</param><param>$1</param><param>$2</param></actionRef>
      <actionRef label="wheel"><param>288</param><param>$1</param><param>-$2</param></actionRef>
    </action>

    <!-- At $1,$2, turning the way of $3. It has teeth, spokes, a hub and a pinion. -->
    <action label="wheel">
      <repeat><times>pick(5, 7, 7, 7)</times><action>
        <actionRef label="tooth"><param>$1</param><param>$2</param><param>$3</param><param>$loop.index - pick(2, 3, 3, 3)</param></actionRef>
      </action></repeat>
      <repeat><times>pick(2, 4, 5, 6)</times><action>
        <actionRef label="circle"><param>$1</param><param>$2</param><param>$3</param><param>pick(3, 3, 6, 6)</param><param>32 + 9 * $loop.index</param><param>0</param><param>1</param></actionRef>
      </action></repeat>
      <actionRef label="circle"><param>$1</param><param>$2</param><param>$3</param><param>15</param><param>23</param><param>0</param><param>0</param></actionRef>
      <actionRef label="circle"><param>$1</param><param>$2</param><param>$3</param><param>1</param><param>0</param><param>0</param><param>2</param></actionRef>
    </action>

    <!-- Bullet $4 of every tooth, counted from its tip. -->
    <action label="tooth">
      <actionRef label="circle">
        <param>$1</param><param>$2</param><param>$3</param><param>12</param>
        <param>105 - 8 * max(0, abs($4) - 0.8)</param><param>sign($4) * (2.2 + abs($4) * pick(0.9, 1, 1.25, 1.5))</param><param>0</param>
      </actionRef>
    </action>

    <!-- $4 bullets at radius $5, from angle $6, with look $7. -->
    <action label="circle">
      <shooter direction="$6 + 7.5 * (1 - $3)" count="$4" radius="$5" twist="90 * $3" speed="$5 * 0.008727" lifetime="(570 - $2) / 0.8"
               sprite="dot pellet gear" color="yellow white amber sky white violet" variant="$7 + 1.5 * (1 - $3)" scale="if($7 == 2, 1.8, 1)" collision="harmless">
        <place x="$1" y="$2"/>
        <action>
          <accel><vertical>0.8</vertical><term>1</term></accel>
          <changeDirection><direction type="sequence">0.5 * $3</direction><term>1000</term></changeDirection>
          <!-- The first wheels appear on the field, and give the ship a second to get clear. -->
          <wait>if($2 > 0, 70, 1)</wait>
          <changeLook collision="spent"/>
        </action>
      </shooter>
    </action>
  </bulletml>
</phase>
