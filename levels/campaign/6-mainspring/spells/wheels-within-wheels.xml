<!-- Pairs of meshing wheels roll down the field, on alternate sides. Slalom round the small wheel of each
     pair, or cut through the great one by the doors in its rim. Keep away from where the two meet. -->
<phase spell="Gear Sign: Wheels Within Wheels" hp="880" seconds="31" at="192,96" bonus="600000" drop="power*2 point*14">
  <const name="off_centre" value="pick(154, 150, 138, 120)"/>
  <const name="fall" value="0.8"/>
  <still/>

  <attack loop="false">
    <action label="top">
      <sound name="enemy-fire-heavy"/>
      <actionRef label="row" down="100" side="-1"/>
      <repeat times="20">
        <actionRef label="row" down="-116" side="1 - 2 * ($loop.index % 2)"/>
        <wait>216 / $fall</wait>
      </repeat>
    </action>
  </attack>
  <attack>
    <shooter direction="aim" count="pick(9, 13, 17, 23)" radius="24" speed="1.3" delay="60" interval="pick(280, 120, 104, 86)" sprite="shard" color="magenta"/>
  </attack>

  <!-- The great wheel is on the left if `side` is 1. A tooth of it starts in a gap of the other. -->
  <action label="row" takes="down side">
    <actionRef label="wheel" across="192 - $off_centre * $side" down="$down" turn="$side / 2" teeth="12"/>
    <actionRef label="wheel" across="192 + (144 - $off_centre) * $side" down="$down" turn="-$side" teeth="6"/>
  </action>

  <!-- It has eight units of radius for each tooth: the teeth, the rim, the spokes and the hub. -->
  <action label="wheel" takes="across down turn teeth">
    <repeat times="6">
      <actionRef label="circle" across="$across" down="$down" turn="$turn" count="$teeth" reach="8 * $teeth + 7 - 7.5 * floor(abs($loop.index - 2.5))"
                 from="sign($loop.index - 2.5) * (20 + 20 * abs($loop.index - 2.5)) / $teeth"/>
    </repeat>
    <!-- In the great wheel, every second stretch of rim is a door. -->
    <repeat times="3">
      <actionRef label="circle" across="$across" down="$down" turn="$turn" count="6" reach="8 * $teeth - 10" from="(125 + 55 * $loop.index) / $teeth"/>
    </repeat>
    <repeat times="pick(4, 5, 6, 8)">
      <actionRef label="circle" across="$across" down="$down" turn="$turn" count="3 * ($teeth == 12)" reach="22 + 8 * $loop.index" from="30" look="1"/>
    </repeat>
    <actionRef label="circle" across="$across" down="$down" turn="$turn" count="1" reach="0" from="0" look="2"/>
  </action>

  <!-- Each row starts a little further round, so that no two sweep the same track. -->
  <action label="circle" takes="across down turn count reach from look=0">
    <shooter direction="$from + $turn * $age / 8" count="$count" radius="$reach" twist="90 * sign($turn)" speed="$reach * abs($turn) * 0.017453" lifetime="(570 - $down) / $fall"
             sprite="dot pellet gear" color="yellow white yellow green white green" variant="$look + 3 * (abs($turn) == 1)" scale="if($look == 2, 1.8, 1)" collision="harmless">
      <place x="$across" y="$down"/>
      <action>
        <accel><vertical>$fall</vertical><term>1</term></accel>
        <changeDirection><direction type="sequence">$turn</direction><term>1000</term></changeDirection>
        <!-- The first wheels appear on the field, and give the ship a second to get clear. -->
        <wait>if($down > 0, 70, 1)</wait>
        <changeLook collision="spent"/>
      </action>
    </shooter>
  </action>
</phase>
