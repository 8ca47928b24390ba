<?xml version="1.0"?>
<!-- Wheels of ribbon eels wriggle outward, rose one way and amber the other, and turn at the banks.
     Pick a lane between two eels and sway with it. -->
<phase name="Glass Eels" hp="600" seconds="24" at="192,120" drop="power point*6">
  <bulletml>
    <action label="top">
      <repeat><times>2</times><action>
        <wait>20</wait>
        <actionRef label="wheel"><param>$aim + $rand * 20</param><param>1 - 2 * $loop.index</param></actionRef>
        <wait>pick(90, 64, 52, 42)</wait>
      </action></repeat>
    </action>
    <action label="wheel">
      <shooter direction="$1" count="pick(10, 14, 18, 22)" speed="2" color="rose amber" variant="$2 &lt; 0">
        <trail length="42" width="9"/>
        <action>
          <bounce times="1" walls="left right"/>
          <repeat><times>16</times><action>
            <changeDirection><direction type="sequence">$2 * if($loop.index % 2, -2.6, 2.6)</direction><term>24</term></changeDirection>
            <wait>24</wait>
          </action></repeat>
        </action>
      </shooter>
      <shooter direction="$1" count="pick(14, 26, 36, 44)" speed="1.05" layers="2" speed-step="0.09" sprite="ring" scale="0.8" color="white"/>
    </action>
  </bulletml>
</phase>
