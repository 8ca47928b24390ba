<?xml version="1.0"?>
<bulletml>
  <action label="top">
    <repeat><times>36</times><action>
      <fire><direction type="sequence">10</direction><speed>1.5 + $rank</speed><bullet/></fire>
    </action></repeat>
    <wait>60 - 30 * $rank</wait>
  </action>
</bulletml>
