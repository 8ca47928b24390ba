<!-- A spring is wound in from beyond the edges, through the ship from behind, until it lies coiled round the
     Engine. Then it slips. Back through the gaps in its band as it comes in, and face them as it flies out. -->
<phase spell="Spring Sign: Overwound" hp="1020" seconds="36" at="192,160" bonus="700000" drop="power*2 point*14">
  <const name="start" value="356"/>
  <const name="pace" value="1.7"/>
  <still/>

  <attack>
    <action label="top">
      <repeat times="2">
        <repeat times="36">
          <shooter direction="10 * $loop.index + 180" speed="0.1" layers="3" speed-step="0.17" lifetime="80" sprite="warning-chevron" color="red" collision="harmless">
            <place x="max(6, min(378, $x + 350 * sin(10 * $loop.index)))" y="max(6, min(442, $y - 350 * cos(10 * $loop.index)))"/>
          </shooter>
        </repeat>
        <wait>20</wait>
        <actionRef label="wind" way="1 - 2 * $loop.index" from="$rand * 360"/>
        <wait>100</wait>
        <charge/>
        <wait>60</wait>
        <sound name="enemy-fire-heavy"/>
        <shake strength="5" frames="24"/>
        <signal name="slip"/>
        <shooter layers="3" speed="1.6" speed-step="0.14" sprite="kunai" color="magenta"/>
        <wait>pick(130, 120, 110, 96)</wait>
      </repeat>
    </action>
  </attack>

  <!-- The band comes in lengths of five bullets, with a gap after each. -->
  <action label="wind" takes="way from">
    <repeat times="200">
      <shooter direction="$from + $way * pick(5.4, 5.6, 4.8, 4.6) * ($loop.index - pick(0.7, 0.8, 0.66, 0.74) * ($loop.index % 5))" count="pick(1, 2, 2, 3)"
               radius="$start" twist="180" speed="$pace" lifetime="760" sprite="dot" color="yellow">
        <actionRef label="band" way="$way" rest="22 + 0.56 * $loop.index"/>
      </shooter>
      <wait>1</wait>
    </repeat>
  </action>

  <!-- It stops at the radius `rest`, and turns with the coil until that slips. -->
  <action label="band" takes="way rest">
    <wait>($start - $rest) / $pace</wait>
    <changeSpeed><speed>0</speed><term>1</term></changeSpeed>
    <changeDirection><direction type="relative">180</direction><term>1</term></changeDirection>
    <changeLook color="white"/>
    <wait>1</wait>
    <orbit rate="-1.2 * $way" turn="true"/>
    <await signal="slip"/>
    <changeLook color="white #d8ffb0 lime green green" variant="($rest - 22) / 23"/>
    <orbit rate="pick(0.2, 0.2, 0.3, 0.3) * $way" term="50" turn="true"/>
    <changeSpeed><speed>pick(0.75, 0.7, 0.85, 0.85) + $rest / 110</speed><term>30</term></changeSpeed>
  </action>
</phase>
