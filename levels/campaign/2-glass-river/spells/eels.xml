<?xml version="1.0"?>
<!-- Ribbon eels wriggle outward in braided pairs, one rose and one amber.
     Pick a lane between two braids, and keep it through the ring of roe that follows. -->
<phase name="Glass Eels" hp="600" seconds="24" at="192,120" drop="power point*6">
  <bulletml>
    <action label="top">
      <wait>20</wait>
      <actionRef label="braid"><param>$aim + $rand * 36</param></actionRef>
      <wait>pick(95, 54, 26, 20)</wait>
    </action>
    <action label="braid">
      <actionRef label="wheel"><param>$1</param><param>1</param></actionRef>
      <actionRef label="wheel"><param>$1</param><param>-1</param></actionRef>
      <wait>40</wait>
      <shooter direction="aim" count="pick(12, 24, 30, 36)" speed="1.35" layers="pick(2, 2, 2, 3)" speed-step="0.08" sprite="dot" color="white"/>
    </action>
    <action label="wheel">
      <shooter direction="$1 - 36 * $2" count="pick(7, 11, 13, 14)" speed="1.7 + 0.3 * $rank" color="rose amber" variant="$2 &lt; 0">
        <trail length="pick(40, 46, 50, 54)" width="8"/>
        <action>
          <!-- The wriggle dies down, so an eel is nearly straight when it reaches the ship. -->
          <repeat><times>7</times><action>
            <changeDirection><direction type="sequence">$2 * if($loop.index % 2, -2.6, 2.6) * pow(0.72, $loop.index)</direction><term>24</term></changeDirection>
            <wait>24</wait>
          </action></repeat>
        </action>
      </shooter>
    </action>
  </bulletml>
</phase>
