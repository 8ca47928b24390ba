<?xml version="1.0" encoding="UTF-8"?>
<!-- She weaves a nest of keys and spoons, whose strands cross in diamonds: keep to one diamond, and step into the next.
     When she is hurt she turns out the shelves, and socks rain through it. At the last she throws her own feathers. -->
<phase spell="Closing Time: Everything Must Go" hp="1300" seconds="46" at="192,136" backdrop="far-side-finale" bonus="750000" drop="point*20">
  <const name="strands" value="pick(6, 7, 9, 11)"/>
  <still/>

  <!-- Twigs of five, laid along the rim of the nest. -->
  <action label="weave" takes="way">
    <repeat times="200">
      <shooter direction="$way * $loop.index * 360 / $strands * 0.382" count="$strands" radius="64" twist="$way * 100" spin="$way * 0.5"
               speed="pick(1.5, 1.55, 1.65, 1.75)" interval="5" volleys="5" sprite="odd-key odd-spoon" color="amber white" variant="$way > 0"/>
      <wait>pick(26, 22, 18, 14)</wait>
    </repeat>
  </action>
  <attack after="30"><action label="top"><actionRef label="weave" way="1"/></action></attack>
  <attack after="52"><action label="top"><actionRef label="weave" way="-1"/></action></attack>

  <attack if="$health &lt; 0.7 or $phase.left &lt; 30s">
    <action label="top">
      <shake strength="4" frames="30"/>
      <sound name="enemy-fire-heavy"/>
      <shooter direction="40 * sin($loop.index * 67)" count="2" spread="30" speed="2.6" interval="pick(40, 34, 26, 20)" volleys="200" lifetime="520"
               sprite="odd-sock" color="rose lime orange">
        <action>
          <changeSpeed><speed>0.3</speed><term>130</term></changeSpeed>
          <accel><vertical>1.6</vertical><term>100</term></accel>
        </action>
      </shooter>
    </action>
  </attack>

  <attack if="$health &lt; 0.35 or $phase.left &lt; 16s">
    <action label="top">
      <charge/>
      <wait>1s</wait>
      <shake strength="5" frames="30"/>
      <shooter direction="aim" count="pick(5, 5, 7, 9)" spread="pick(80, 72, 90, 104)" layers="5" speed="1.8" speed-step="0.12" interval="pick(130, 110, 96, 84)" volleys="50"
               sprite="feather" color="green lime yellow rose magenta" variant="$layer"/>
    </action>
  </attack>

  <shooter delay="2s" direction="aim" speed="1.3" interval="150" sprite="open-brolly" color="red"/>
</phase>
