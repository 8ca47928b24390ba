<!-- The finale's first movement. The field is a clock, and its hands run on toward six. Circle the Engine
     ahead of the minute hand, or let it pass through the break in its shaft, while the stars tick outward. -->
<phase spell="Dawn I: The Small Hours" hp="1020" seconds="36" at="192,200" backdrop="mainspring-night" bonus="750000" drop="point*14">
  <const name="pace" value="0.8 + 0.15 * $rank"/>
  <still/>

  <attack loop="false">
    <action label="top">
      <sound name="chime"/>
      <!-- The minute hand: two long lozenges, with a break between them. -->
      <actionRef label="lozenge" toward="0" from="16" to="pick(128, 132, 138, 144)" wide="21"/>
      <actionRef label="lozenge" toward="0" from="pick(214, 210, 204, 198)" to="318" wide="22"/>
      <!-- The hour hand: a shaft and a spade. -->
      <actionRef label="lozenge" toward="120" from="16" to="72" wide="6" hours="1"/>
      <actionRef label="lozenge" toward="120" from="72" to="124" wide="22" hours="1"/>
      <wait>60</wait>
      <repeat times="100">
        <actionRef label="dial" turned="$rand * 30" hue="$loop.index"/>
        <wait>pick(90, 78, 66, 64)</wait>
      </repeat>
    </action>
  </attack>

  <!-- A dial spreads from the hub: twelve hours, and the minutes between them. -->
  <action label="dial" takes="turned hue">
    <shooter direction="$turned" count="12" speed="$pace" layers="3" speed-step="0" radius="24 + 9 * $layer" sprite="needle" color="white"/>
    <shooter direction="$turned" count="pick(24, 36, 36, 48)" radius="24" speed="$pace" sprite="glint" color="green rose" variant="$hue"/>
  </action>

  <!-- It lies between two radii, and is `wide` to each side at its widest. -->
  <action label="lozenge" takes="toward from to wide hours=0">
    <shooter direction="$toward" count="$wide > 10" speed="(0.68 * $from + 0.32 * $to) / 29.5" lifetime="3000" sprite="little-sun" scale="0.8" color="rose">
      <actionRef label="sweep" hours="$hours"/>
    </shooter>
    <repeat times="($to - $from) / 7 + 1">
      <var name="share" value="7 * $loop.index / ($to - $from)"/>
      <var name="along" value="$from + 7 * $loop.index"/>
      <var name="aside" value="$wide * sin(180 * pow($share, 0.6)) * (1 - 3 * $share / 7)"/>
      <shooter direction="$toward" count="2" spread="2 * atan2($aside, $along)" speed="sqrt($along * $along + $aside * $aside) / 29.5" lifetime="3000"
               sprite="dot" color="yellow amber" variant="$hours">
        <actionRef label="sweep" hours="$hours"/>
      </shooter>
    </repeat>
  </action>
  <action label="sweep" takes="hours">
    <changeSpeed><speed>0</speed><term>60</term></changeSpeed>
    <wait>70</wait>
    <orbit rate="pick(0.48, 0.5, 0.56, 0.62) / (1 + 11 * $hours)"/>
  </action>
</phase>
