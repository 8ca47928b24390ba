<?xml version="1.0" encoding="UTF-8"?>
<!-- She weaves a nest of keys and spoons, in twigs that lean one way and then the other: go round the end of each twig.
     When she is hurt she turns out the shelves, and socks rain through it. At the last she throws her own feathers. -->
<phase spell="Closing Time: Everything Must Go" hp="1300" seconds="46" at="192,116" backdrop="far-side-finale" bonus="750000" drop="point*20">
  <const name="strands" value="pick(5, 6, 8, 10)"/>
  <still/>

  <!-- Short twigs, which go round with the rim of the nest and then fly off it. -->
  <action label="weave" takes="way">
    <repeat times="200">
      <var name="twig" value="$way * $loop.index * 360 / $strands * 0.382"/>
      <shooter direction="$twig" count="$strands" radius="50" twist="$way * 80" spin="$way * 1.3"
               speed="0" interval="2" volleys="pick(5, 6, 6, 6)" sprite="odd-key odd-spoon" color="amber white" variant="$way > 0">
        <action>
          <orbit rate="2 * $way" term="90" turn="true"/>
          <wait>70</wait>
          <changeSpeed><speed>pick(1.3, 1.5, 1.65, 1.75)</speed><term>30</term></changeSpeed>
        </action>
      </shooter>
      <wait>pick(64, 52, 44, 37)</wait>
    </repeat>
  </action>
  <attack after="1"><action label="top"><actionRef label="weave" way="1"/></action></attack>
  <attack after="pick(34, 30, 26, 22)"><action label="top"><actionRef label="weave" way="-1"/></action></attack>

  <attack if="$health &lt; 0.7 or $phase.left &lt; 30s">
    <action label="top">
      <shake strength="4" frames="30"/>
      <sound name="enemy-fire-heavy"/>
      <shooter direction="40 * sin($loop.index * 67)" count="2" spread="30" speed="2.6" interval="pick(64, 44, 32, 22)" volleys="200" lifetime="520"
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
      <shooter direction="aim" count="pick(5, 5, 7, 9)" spread="pick(80, 72, 90, 104)" layers="5" speed="1.5 + 0.4 * $rank" speed-step="0.12" interval="pick(130, 110, 96, 84)" volleys="50"
               sprite="feather" color="green lime yellow rose magenta" variant="$layer"/>
    </action>
  </attack>

  <shooter delay="2s" direction="aim" speed="1.3" interval="150" sprite="open-brolly" color="red"/>
</phase>
