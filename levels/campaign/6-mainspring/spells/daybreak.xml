<!-- The last movement: the sun in its splendour. Straight rays and flaming rays open by turns, and each cools
     from white through gold to rose. Sway between the two kinds as the sun turns. Rings of little suns
     join in as the Engine tires, and last of all the larks rise from behind to meet them. -->
<phase spell="Dawn III: Daybreak" hp="1440" seconds="52" at="192,150" backdrop="mainspring-finale" bonus="750000" drop="point*24">
  <include src="../warnings.xml"/>
  <const name="rays" value="pick(7, 10, 11, 12)"/>
  <const name="pace" value="pick(1.2, 1.35, 1.45, 1.5)"/>
  <const name="rest" value="pick(80, 48, 42, 38)"/>
  <still/>

  <attack loop="false">
    <action label="top">
      <!-- The timeline hears this, and raises the sun for good. -->
      <signal name="daybreak"/>
      <charge/>
      <wait>60</wait>
      <sound name="enemy-fire-heavy"/>
      <shake strength="4" frames="40"/>
      <actionRef label="crowns" flaming="0"/>
    </action>
    <action label="top-flames">
      <wait>60 + (64 + $rest) / 2</wait>
      <actionRef label="crowns" flaming="1"/>
    </action>
  </attack>

  <!-- Crown after crown of rays. A ray is two edges that part from its tip and meet again, round a jewel. -->
  <action label="crowns" takes="flaming">
    <repeat times="100">
      <var name="from" value="$age * 0.06 + $flaming * 180 / $rays"/>
      <repeat times="16">
        <var name="spine" value="$from + $flaming * 26 / $rays * sin($loop.index * 36) * (1 - $loop.index / 18)"/>
        <var name="half" value="(pick(36, 48, 52, 56) - 14 * $flaming) / $rays * sin(180 * pow($loop.index / 15, 1.8))"/>
        <actionRef label="edge" toward="$spine + $half" count="$rays"/>
        <actionRef label="edge" toward="$spine - $half" count="$rays * ($half > 0.1)"/>
        <shooter direction="$from" count="$rays * ($loop.index == 10)" radius="24" speed="$pace" sprite="glint" color="white"/>
        <wait>4</wait>
      </repeat>
      <wait>$rest</wait>
    </repeat>
  </action>

  <!-- Light grows as it spreads, so that the face shows through the youngest of it. -->
  <action label="edge" takes="toward count">
    <shooter direction="$toward" count="$count" radius="24" speed="$pace" sprite="sunbeam" color="white" scale="0.4">
      <action>
        <repeat times="10">
          <wait>25 / $pace</wait>
          <changeLook color="white #fffbd0 #fff6a0 yellow yellow yellow #ffd030 amber orange rose" variant="$loop.index" scale="min(1, 0.55 + 0.12 * $loop.index)"/>
        </repeat>
      </action>
    </shooter>
  </action>

  <attack if="$health &lt; 0.7 or $phase.left &lt; 40 * 60">
    <action label="top">
      <sound name="chime"/>
      <shooter direction="aim" count="pick(5, 7, 9, 11)" radius="24" speed="0.95" interval="pick(230, 210, 190, 160)" volleys="100" sprite="little-sun" color="yellow"/>
    </action>
  </attack>

  <attack if="$health &lt; 0.35 or $phase.left &lt; 26 * 60">
    <action label="top">
      <sound name="chime"/>
      <repeat times="200">
        <var name="aside" value="8 + 176 * ($loop.index * 0.618 % 1)"/>
        <actionRef label="lark" across="192 - $aside"/>
        <actionRef label="lark" across="192 + $aside"/>
        <wait>pick(210, 140, 116, 96)</wait>
      </repeat>
    </action>
  </attack>
  <action label="lark" takes="across">
    <actionRef label="warn" across="$across"/>
    <shooter direction="0" speed="0.8" sprite="lark" color="white"><place x="$across" y="490"/></shooter>
  </action>
</phase>
