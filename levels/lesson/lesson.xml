<?xml version="1.0" encoding="UTF-8"?>
<!-- The lesson. Every wait for the player has a limit, so it goes on whatever they do. -->
<stage id="lesson" name="First Flight" subtitle="A lesson over the harbour" background="lantern-harbour" music="stage1" power="30">
  <var name="sparks" value="0"/>
  <var name="leaving" value="0"/>
  <var name="cracks_before" value="0"/>
  <var name="bombs_before" value="0"/>

  <enemy id="moth" sprite="lantern-moth" hp="6" size="11" harmless="true" drop="none" explosion="death-paper"/>

  <!-- Rows of bullets, centred on the field. -->
  <action label="rows" takes="rows pause across gap pace">
    <repeat><times>$rows</times><action>
      <repeat><times>$across</times><action>
        <shooter direction="180" speed="$pace" sprite="ball" color="rose">
          <place x="192 + $gap * ($loop.index - ($across - 1) / 2)" y="96"/>
        </shooter>
      </action></repeat>
      <wait>$pause</wait>
    </action></repeat>
  </action>

  <!-- One lets down a curtain with wide lanes, and the other a wall that is open only at its ends. -->
  <enemy id="weaver" sprite="kite" size="16" invulnerable="true" harmless="true">
    <attack after="30"><action label="top"><actionRef label="rows" rows="7" pause="22" across="8" gap="48" pace="1.9"/></action></attack>
  </enemy>
  <enemy id="mason" sprite="kite" size="16" invulnerable="true" harmless="true">
    <attack after="30"><action label="top"><actionRef label="rows" rows="4" pause="14" across="37" gap="9" pace="1"/></action></attack>
  </enemy>

  <!-- It outlasts any fire. Its sparks die before they reach a ship at the best distance, and spare one that is nearer. -->
  <enemy id="lantern" sprite="lantern" scale="2.4" hp="5000" size="30" harmless="true" hold-fire="70" drop="none">
    <attack>
      <shooter direction="0" count="$sparks" radius="26" spin="0.5" speed="0.4" lifetime="90" interval="30" sprite="rice" color="rose"/>
    </attack>
    <attack>
      <action label="top">
        <await until="$leaving"/>
        <changeDirection><direction type="absolute">0</direction><term>1</term></changeDirection>
        <changeSpeed><speed>5</speed><term>40</term></changeSpeed>
      </action>
    </attack>
  </enemy>

  <enemy id="parcel" sprite="lantern" hp="3" size="12" harmless="true" drop="point*5 power*2" explosion="fireworks"/>

  <path id="visit" frames="30" ease="out">192,-24 192,96<hold frames="150"/><move speed="3">192,-60</move></path>

  <timeline>
    <wait seconds="2"/>
    <hint>Fly with {move}.</hint>
    <await until="abs($ship.x - 192) + abs($ship.y - 400) > 50" seconds="6"/>
    <wait seconds="2.5"/>

    <hint>Hold {fire} to fire. The whip finds its prey by itself.</hint>
    <wave enemy="moth" count="7" every="24" mirror="both"><path speed="1.6">-20,100 110,190 250,170 410,110</path></wave>
    <wait seconds="3"/>
    <await until="cleared" seconds="5"/>

    <hint>Hold {focus} to focus. You fly slowly, and see the one bright spot where you can be hit.</hint>
    <await until="$ship.focus" seconds="5"/>
    <wait seconds="1.5"/>
    <wave enemy="weaver" path="visit"/>
    <wait seconds="2"/>
    <hint>Keep that spot between the bullets. They may touch your wings.</hint>
    <wait seconds="4"/>
    <cancel/>

    <hint>Now fly up close under the great lantern, and fire. The nearer you are, the more it is worth.</hint>
    <wave enemy="lantern"><path frames="50" ease="out">192,-50 192,150<hold/></path></wave>
    <wait seconds="3"/>
    <await until="abs($ship.x - 192) &lt; 70 and $ship.y &lt; 290" seconds="5"/>
    <set name="sparks" to="14"/>
    <hint if="$tension &lt; 1">Hold {fire}, and mind the sparks. Each hit tightens the whip, until the lasso opens.</hint>
    <await until="$tension >= 1" seconds="18"/>

    <set name="cracks_before" to="$cracks"/>
    <hint if="$tension >= 1">The lasso is open! Get close, with the sparks inside it, and crack it with {crack}.</hint>
    <hint if="$tension &lt; 1">When your fire has opened the lasso, get close and crack it with {crack}.</hint>
    <await until="$cracks > $cracks_before" seconds="12"/>
    <hint if="$cracks > $cracks_before">Its catch turns to stars. Close cracks and kills wind the clock, which multiplies your score.</hint>
    <wait if="$cracks > $cracks_before" seconds="4"/>
    <set name="sparks" to="0"/>
    <set name="leaving" to="1"/>
    <cancel/>
    <hint>Now back down to the foot of the sky.</hint>
    <wait seconds="1.5"/>
    <await until="$ship.y > 330" seconds="3"/>

    <set name="bombs_before" to="$stage.bombs"/>
    <wave enemy="mason" path="visit"/>
    <wait seconds="1"/>
    <hint if="$ship.bombs > 0">No way through? Bomb with {bomb}. It saves you even just after a hit.</hint>
    <hint if="$ship.bombs == 0">A bomb, on {bomb}, would clear this, but yours are spent. Slip round the side.</hint>
    <await until="$stage.bombs > $bombs_before" seconds="6"/>
    <hint if="$stage.bombs > $bombs_before">Bombs are few, and each sets the clock back. A miss costs far more.</hint>
    <wait if="$stage.bombs > $bombs_before" seconds="3.5"/>
    <cancel/>

    <hint>Shoot the lanterns, and collect what falls. Near the top of the sky, it all flies to you.</hint>
    <wave enemy="parcel" count="4" layout="line" spacing="80"><path frames="40" ease="out">192,-24 192,170<hold seconds="5"/><move speed="4">192,-60</move></path></wave>
    <await until="cleared" seconds="7"/>
    <await until="$ship.y &lt; 128" seconds="3"/>
    <wait seconds="1"/>

    <hint>That is all there is to it. When the lasso opens, get close and crack it.</hint>
    <wait seconds="2"/>
  </timeline>
</stage>
