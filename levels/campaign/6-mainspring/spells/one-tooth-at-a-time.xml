<!-- Saw-toothed escape wheels spread from the Engine. Twice a second each jumps a notch, against its
     neighbours. Keep time: stand where a gap will be after the next tick. The pallets punish standing still. -->
<phase spell="Anchor Sign: One Tooth at a Time" hp="850" seconds="30" at="192,130" bonus="600000" drop="power*2 point*14">
  <const name="teeth" value="pick(7, 11, 14, 16)"/>
  <still/>

  <attack>
    <action label="top">
      <actionRef label="wheel" way="1" from="$rand * 360"/>
      <wait>pick(90, 90, 60, 60)</wait>
      <actionRef label="wheel" way="-1" from="$rand * 360"/>
      <wait>pick(90, 60, 90, 60)</wait>
    </action>
  </attack>

  <!-- Each tooth is a ramp that ends in a bright tip. -->
  <action label="wheel" takes="way from">
    <repeat times="8">
      <shooter direction="$from + $way * $loop.index * pick(13, 17, 19, 20) / $teeth" count="$teeth" radius="24 + $loop.index * $loop.index * 0.55"
               speed="pick(1, 1, 1.05, 1.1)" sprite="dot ball" color="yellow white green white" variant="1 - $way + ($loop.index == 7)" lifetime="400">
        <action>
          <repeat times="14">
            <wait>18</wait>
            <orbit rate="$way * pick(0.06, 0.085, 0.11, 0.125)" term="12" turn="true"/>
            <wait>12</wait>
          </repeat>
        </action>
      </shooter>
    </repeat>
  </action>

  <attack><action label="top"><wait>19</wait><sound name="timer-tick"/><wait>11</wait></action></attack>
  <!-- The pallets beat faster as the Engine weakens. -->
  <attack>
    <shooter delay="82" interval="if($health > 0.4, pick(240, 150, 120, 120), pick(180, 120, 90, 60))" count="pick(1, 1, 1, 3)" spread="50"
             layers="4" speed="1.7" speed-step="0.16" sprite="kunai" color="magenta">
      <place x="$x + 40 - 80 * ($loop.index % 2)" y="$y + 6"/>
    </shooter>
  </attack>
</phase>
