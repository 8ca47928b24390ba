<!-- The second movement. The stars wheel round the Engine and draw their trails, as in a long exposure, and
     skeins of larks rise from behind. Drift along with the stars, and drop back between two skeins. -->
<phase spell="Dawn II: The Stars Go Out" hp="1020" seconds="36" at="192,110" backdrop="mainspring-twilight" bonus="750000" drop="point*14">
  <include src="../warnings.xml"/>
  <const name="skeins" value="pick(2, 2, 2, 3)"/>
  <const name="larks" value="pick(3, 5, 5, 5)"/>
  <still/>

  <!-- The two steps never fall into time, so the stars cover the sky evenly. -->
  <attack>
    <action label="top">
      <repeat times="1000">
        <fire>
          <place x="$loop.index * 0.7549 % 1 * 460 - 10" y="pow($loop.index * 0.5698 % 1, 1.5) * pick(200, 220, 236, 270) - 10"/>
          <speed>0</speed>
          <bulletRef label="twinkle" number="$loop.index"/>
        </fire>
        <wait>pick(6, 5, 4, 4)</wait>
      </repeat>
    </action>
  </attack>

  <!-- A star twinkles harmlessly first, and never lights close to the ship. Trails are dear to draw, so a third of the stars have none. -->
  <bullet label="twinkle" takes="number" sprite="glint" color="white" scale="0.55" collision="harmless"><action>
    <wait>40</wait>
    <if cond="$distance > pick(110, 100, 90, 80)"><then>
      <fire><speed>0</speed><bullet sprite="glint" color="white" lifetime="250"><actionRef label="wheel"/></bullet></fire>
      <if cond="$number % 3"><then>
        <fire><speed>0</speed><bullet color="green #d8ffb0" variant="$number" lifetime="250">
          <trail length="68" width="5"/><actionRef label="wheel"/>
        </bullet></fire>
      </then></if>
    </then></if>
    <vanish/>
  </action></bullet>
  <action label="wheel">
    <orbit rate="pick(0.04, 0.06, 0.08, 0.1) + 28 / max(20, sqrt(pow($x - $emitter.x, 2) + pow($y - $emitter.y, 2)))"/>
  </action>

  <attack after="1s">
    <action label="top">
      <repeat times="100">
        <var name="shifted" value="$loop.index * 0.41 % 1 - 0.5"/>
        <repeat times="$skeins + 1"><actionRef label="skein" across="($loop.index + $shifted) * 384 / $skeins"/></repeat>
        <wait>pick(160, 150, 126, 124)</wait>
      </repeat>
    </action>
  </attack>
  <attack after="3s"><shooter count="pick(3, 5, 7, 11)" speed="1.1" interval="pick(240, 200, 150, 110)" sprite="star" color="magenta"/></attack>

  <!-- The larks start far enough below the field for their warning, and lose the sun's gold as they climb. -->
  <action label="skein" takes="across">
    <actionRef label="warn" across="$across"/>
    <repeat times="$larks">
      <var name="wing" value="$loop.index - ($larks - 1) / 2"/>
      <fire>
        <place x="$across + 12 * $wing" y="486 + 12 * abs($wing)"/>
        <direction type="absolute">0</direction><speed>0.85</speed>
        <bullet sprite="lark" color="yellow" lifetime="640"><action>
          <repeat times="3"><wait>130</wait><changeLook color="amber orange rose" variant="$loop.index"/></repeat>
        </action></bullet>
      </fire>
    </repeat>
  </action>
</phase>
