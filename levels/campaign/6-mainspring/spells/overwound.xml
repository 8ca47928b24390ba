<?xml version="1.0" encoding="UTF-8"?>
<!-- A spring is wound in from beyond the edges, through the ship from behind, until it lies coiled round the
     Engine. Then it slips. Back through the gaps in its band as it comes in, and face them as it flies out. -->
<phase spell="Spring Sign: Overwound" hp="1200" seconds="42" at="192,160" bonus="750000" drop="power*2 point*14">
  <still/>
  <bulletml>
    <action label="top">
      <repeat><times>2</times><action>
        <repeat><times>36</times><action>
          <shooter direction="10 * $loop.index + 180" speed="0.1" layers="3" speed-step="0.17" lifetime="80" sprite="warning-chevron" color="red" collision="harmless">
            <place x="max(6, min(378, $x + 350 * sin(10 * $loop.index)))" y="max(6, min(442, $y - 350 * cos(10 * $loop.index)))"/>
          </shooter>
        </action></repeat>
        <wait>20</wait>
        <actionRef label="wind"><param>1 - 2 * $loop.index</param><param>$rand * 360</param></actionRef>
        <wait>100</wait>
        <charge/>
        <wait>60</wait>
        <sound name="enemy-fire-heavy"/>
        <signal name="slip"/>
        <wait>pick(130, 110, 90, 70)</wait>
      </action></repeat>
    </action>

    <!-- The way round is $1, from $2. The band comes in lengths of five bullets, with a gap after each. -->
    <action label="wind">
      <repeat><times>200</times><action>
        <shooter direction="$2 + $1 * pick(5.4, 4.6, 4, 3.6) * ($loop.index - pick(0.78, 0.62, 0.58, 0.52) * ($loop.index % 5))" count="pick(1, 2, 3, 3)"
                 radius="356" twist="180" speed="1.7" lifetime="760" sprite="dot" color="yellow">
          <actionRef label="band"><param>$1</param><param>22 + 0.56 * $loop.index</param></actionRef>
        </shooter>
        <wait>1</wait>
      </action></repeat>
    </action>

    <!-- It comes to rest at radius $2, and turns with the coil until that slips. -->
    <action label="band">
      <wait>(356 - $2) / 1.7</wait>
      <changeSpeed><speed>0</speed><term>1</term></changeSpeed>
      <changeDirection><direction type="relative">180</direction><term>1</term></changeDirection>
      <changeLook color="white"/>
      <wait>1</wait>
      <orbit rate="-1.2 * $1" turn="true"/>
      <await signal="slip"/>
      <changeLook color="white cyan sky blue violet" variant="($2 - 22) / 23"/>
      <orbit rate="pick(0.2, 0.35, 0.4, 0.5) * $1" term="50" turn="true"/>
      <changeSpeed><speed>pick(0.75, 0.95, 1, 1.2) + $2 / 110</speed><term>30</term></changeSpeed>
    </action>
  </bulletml>
</phase>
