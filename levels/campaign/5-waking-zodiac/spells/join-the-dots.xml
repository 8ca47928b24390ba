<?xml version="1.0" encoding="UTF-8"?>
<!-- Stars come out over the whole field, and beams join them into a figure. Then each line crumbles to both
     sides, and each star bursts. Read the sketch, choose a roomy part of it, and thread the beads there. -->
<phase spell="Star Sign: Join the Dots" hp="920" seconds="32" at="192,104" bonus="700000" drop="power*2 point*14">
  <const name="sitting" value="pick(280, 250, 225, 205)"/>
  <const name="sketch" value="pick(100, 95, 90, 85)"/>
  <!-- A smaller figure leaves room under it. -->
  <const name="zoom" value="pick(0.62, 0.88, 1, 1)"/>
  <const name="burn" value="pick(24, 28, 42, 60)"/>
  <const name="bead_gap" value="pick(30, 26, 20, 14)"/>
  <var name="pen_x" value="0"/>
  <var name="pen_y" value="0"/>
  <wander range="30,10" rest="150"/>

  <attack>
    <action label="top">
      <repeat times="4">
        <!-- Each figure is drawn round an unseen point near the middle, a little askew. -->
        <fire>
          <direction type="absolute">$rand * 20 - 10</direction><speed>0</speed><place x="184 + $rand * 16" y="pick(126, 200, 236, 236)"/>
          <bullet visible="false" lifetime="60"><action>
            <if cond="$loop.index == 0"><then><actionRef label="hunter"/></then></if>
            <if cond="$loop.index == 1"><then><actionRef label="swan"/></then></if>
            <if cond="$loop.index == 2"><then><actionRef label="teapot"/></then></if>
            <if cond="$loop.index == 3"><then><actionRef label="scorpion"/></then></if>
          </action></bullet>
        </fire>
        <wait>$sitting</wait>
      </repeat>
    </action>
  </attack>

  <!-- The pen. It begins at a star, joins it to a new one, closes on an old one, or is lifted to an old one. -->
  <action label="lift" takes="dx dy"><set name="pen_x" to="$dx"/><set name="pen_y" to="$dy"/></action>
  <action label="begin" takes="dx dy">
    <fire><direction type="relative">0</direction><speed>0</speed><offset x="$zoom * $dx" y="$zoom * $dy"/><bulletRef label="star" unlit="$sketch - $age"/></fire>
    <actionRef label="lift" dx="$dx" dy="$dy"/>
  </action>
  <action label="join" takes="dx dy">
    <actionRef label="close" dx="$dx" dy="$dy"/>
    <actionRef label="begin" dx="$dx" dy="$dy"/>
  </action>
  <action label="close" takes="dx dy">
    <fire>
      <direction type="relative">0</direction><speed>0</speed><offset x="$zoom * $pen_x" y="$zoom * $pen_y"/>
      <bulletRef label="line" heading="atan2($dx - $pen_x, $pen_y - $dy)" reach="$zoom * sqrt(pow($dx - $pen_x, 2) + pow($dy - $pen_y, 2))"/>
    </fire>
    <actionRef label="lift" dx="$dx" dy="$dy"/>
    <wait>3</wait>
  </action>

  <!-- Lines catch fire in the order that they were sketched. -->
  <bullet label="line" takes="heading reach" visible="false"><action>
    <shooter direction="parent + $heading" color="rose"><laser warning="$sketch" duration="$burn" width="pick(7, 8, 10, 10)" length="$reach"/></shooter>
    <wait>$sketch + $burn - 24</wait>
    <shooter direction="parent + $heading" count="$reach / $bead_gap" spread="0" radius="($index + 0.5) * $bead_gap" twist="90 + 180 * $index"
             speed="0" sprite="rice" color="rose">
      <action><wait>20</wait><changeSpeed term="130"><speed>0.85 + 0.35 * $rank</speed></changeSpeed></action>
    </shooter>
    <vanish/>
  </action></bullet>

  <!-- A star swells when the lines burn, and does not burst in the ship's face. Far ones turn a point toward it. -->
  <bullet label="star" takes="unlit" sprite="fixed-star" color="amber" scale="0.7" collision="harmless"><action>
    <wait>$unlit</wait>
    <changeLook scale="1.15"/>
    <wait>$burn + 6</wait>
    <shooter direction="if($distance > 240, $aim, 0)" count="if($distance > pick(110, 100, 80, 70), pick(3, 3, 5, 7), 0)" speed="0.4" acceleration="0.012"
             max-speed="1.1 + 0.35 * $rank" sprite="star" color="amber"/>
    <vanish/>
  </action></bullet>

  <!-- Orion, with his belt and bow. -->
  <action label="hunter">
    <actionRef label="begin" dx="0" dy="-170"/>
    <actionRef label="join" dx="-78" dy="-122"/>
    <actionRef label="join" dx="-34" dy="14"/>
    <actionRef label="join" dx="-84" dy="168"/>
    <actionRef label="join" dx="88" dy="146"/>
    <actionRef label="join" dx="36" dy="-10"/>
    <actionRef label="join" dx="62" dy="-108"/>
    <actionRef label="close" dx="0" dy="-170"/>
    <actionRef label="lift" dx="-34" dy="14"/>
    <actionRef label="close" dx="36" dy="-10"/>
    <actionRef label="lift" dx="62" dy="-108"/>
    <actionRef label="join" dx="150" dy="-100"/>
    <actionRef label="join" dx="134" dy="-168"/>
    <actionRef label="lift" dx="150" dy="-100"/>
    <actionRef label="join" dx="140" dy="-30"/>
    <actionRef label="lift" dx="-78" dy="-122"/>
    <actionRef label="join" dx="-130" dy="-180"/>
  </action>

  <!-- The Swan, diving. -->
  <action label="swan">
    <actionRef label="begin" dx="0" dy="-150"/>
    <actionRef label="join" dx="0" dy="-50"/>
    <actionRef label="join" dx="6" dy="60"/>
    <actionRef label="join" dx="0" dy="176"/>
    <actionRef label="lift" dx="0" dy="-50"/>
    <actionRef label="join" dx="-84" dy="-14"/>
    <actionRef label="join" dx="-160" dy="-70"/>
    <actionRef label="lift" dx="0" dy="-50"/>
    <actionRef label="join" dx="88" dy="-22"/>
    <actionRef label="join" dx="162" dy="-92"/>
    <actionRef label="lift" dx="-84" dy="-14"/>
    <actionRef label="join" dx="-124" dy="76"/>
    <actionRef label="close" dx="6" dy="60"/>
    <actionRef label="lift" dx="88" dy="-22"/>
    <actionRef label="join" dx="130" dy="66"/>
    <actionRef label="close" dx="6" dy="60"/>
  </action>

  <!-- The Archer herself. It does look like a teapot. -->
  <action label="teapot">
    <actionRef label="begin" dx="6" dy="-130"/>
    <actionRef label="join" dx="-58" dy="-40"/>
    <actionRef label="join" dx="-78" dy="120"/>
    <actionRef label="join" dx="70" dy="132"/>
    <actionRef label="join" dx="62" dy="-34"/>
    <actionRef label="close" dx="6" dy="-130"/>
    <actionRef label="lift" dx="-58" dy="-40"/>
    <actionRef label="close" dx="62" dy="-34"/>
    <actionRef label="join" dx="162" dy="-56"/>
    <actionRef label="close" dx="70" dy="132"/>
    <actionRef label="lift" dx="-58" dy="-40"/>
    <actionRef label="join" dx="-136" dy="-54"/>
    <actionRef label="join" dx="-162" dy="40"/>
    <actionRef label="close" dx="-78" dy="120"/>
  </action>

  <!-- The Scorpion, with its tail curled under the ship. -->
  <action label="scorpion">
    <actionRef label="begin" dx="104" dy="-116"/>
    <actionRef label="join" dx="40" dy="-60"/>
    <actionRef label="join" dx="4" dy="16"/>
    <actionRef label="join" dx="10" dy="104"/>
    <actionRef label="join" dx="-40" dy="170"/>
    <actionRef label="join" dx="-122" dy="160"/>
    <actionRef label="join" dx="-156" dy="90"/>
    <actionRef label="join" dx="-104" dy="44"/>
    <actionRef label="lift" dx="104" dy="-116"/>
    <actionRef label="join" dx="60" dy="-186"/>
    <actionRef label="lift" dx="104" dy="-116"/>
    <actionRef label="join" dx="164" dy="-160"/>
    <actionRef label="lift" dx="104" dy="-116"/>
    <actionRef label="join" dx="160" dy="-50"/>
  </action>
</phase>
