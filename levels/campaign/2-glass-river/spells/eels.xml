<?xml version="1.0"?>
<!-- Ribbon eels wriggle outward in braided pairs, one rose and one amber, and turn at the banks.
     Pick a lane between two braids, and keep it through the ring of roe that follows. -->
<phase name="Glass Eels" hp="600" seconds="24" at="192,120" drop="power point*6">
  <bulletml>
    <action label="top">
      <wait>20</wait>
      <actionRef label="braid"><param>$aim + $rand * 360</param></actionRef>
      <wait>pick(70, 50, 40, 30)</wait>
    </action>
    <action label="braid">
      <actionRef label="wheel"><param>$1</param><param>1</param></actionRef>
      <actionRef label="wheel"><param>$1</param><param>-1</param></actionRef>
      <wait>50</wait>
      <shooter direction="$1" count="pick(16, 33, 42, 51)" speed="1.35" layers="pick(2, 2, 3, 3)" speed-step="0.08" sprite="dot" color="white"/>
    </action>
    <action label="wheel">
      <shooter direction="$1 - 36 * $2" count="pick(7, 11, 14, 17)" speed="2" color="rose amber" variant="$2 &lt; 0">
        <trail length="56" width="8"/>
        <action>
          <bounce times="1" walls="left right"/>
          <repeat><times>16</times><action>
            <changeDirection><direction type="sequence">$2 * if($loop.index % 2, -3, 3)</direction><term>24</term></changeDirection>
            <wait>24</wait>
          </action></repeat>
        </action>
      </shooter>
    </action>
  </bulletml>
</phase>
