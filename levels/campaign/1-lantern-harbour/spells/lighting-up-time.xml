<?xml version="1.0" encoding="UTF-8"?>
<!-- Festoons, strung from wall to wall with a lantern in every swag, sink down the field. The red
     lanterns burn out, burst, and take their starry swag with them: read ahead, and wait under one. -->
<phase spell="Festoon Sign: Lighting-Up Time" hp="520" seconds="28" bonus="500000" drop="power*6 point*10">
  <!-- The beads in a swag, which are 8 units apart. -->
  <const name="swag" value="pick(16, 12, 12, 10)"/>
  <still/>
  <bulletml>
    <action label="top">
      <actionRef label="festoon" way="1" first="floor($rand * 2 * $swag)"/>
      <actionRef label="festoon" way="-1" first="floor($rand * 2 * $swag)"/>
    </action>

    <action label="festoon" takes="way first">
      <repeat times="50">
        <var name="bead" value="$first + $loop.index"/>
        <actionRef label="thread" across="192 + $way * (8 * $loop.index - 196) - $x" along="$bead % $swag / $swag" burns="floor($bead / $swag) % 2"/>
        <wait>1</wait>
      </repeat>
      <wait>pick(75, 48, 32, 20)</wait>
    </action>

    <!-- `along` runs from 0 to 1 through a swag. -->
    <action label="thread" takes="across along burns">
      <fireRef label="toss" across="$across" up="$y - 6 - 136 * $along * (1 - $along)" burns="$burns" along="$along"/>
      <if cond="$along == 0.5"><then><fireRef label="hoist" across="$across" up="$y - 56" burns="$burns"/></then></if>
    </action>

    <fire label="toss" takes="across up burns along">
      <direction type="absolute">atan2($across, $up)</direction><speed>sqrt($across * $across + $up * $up) / 24.5</speed>
      <bullet sprite="dot star" color="green orange" variant="$burns"><action>
        <actionRef label="hang"/>
        <if cond="$burns"><then>
          <wait>130 + 60 * abs($along - 0.5)</wait>
          <changeLook color="white"/>
          <wait>8</wait>
          <vanish/>
        </then></if>
      </action></bullet>
    </fire>

    <fire label="hoist" takes="across up burns">
      <direction type="absolute">atan2($across, $up)</direction><speed>sqrt($across * $across + $up * $up) / 24.5</speed>
      <bullet sprite="paper-lantern" color="green red" variant="$burns"><action>
        <actionRef label="hang"/>
        <if cond="$burns"><then>
          <wait>105</wait>
          <changeLook color="white" scale="1.2"/>
          <wait>20</wait>
          <shooter count="pick(7, 12, 18, 26)" speed="pick(1.2, 1.4, 1.7, 2)" sprite="flame" color="red"/>
          <vanish/>
        </then></if>
      </action></bullet>
    </fire>

    <!-- Comes to rest, and waits until the rest of the string has caught up. -->
    <action label="hang">
      <changeSpeed><speed>0</speed><term>50</term></changeSpeed>
      <wait>51</wait>
      <changeDirection><direction type="absolute">180</direction><term>1</term></changeDirection>
      <wait>1</wait>
      <changeSpeed><speed>1.1</speed><term>10</term></changeSpeed>
    </action>
  </bulletml>
</phase>
