<?xml version="1.0"?>
<!-- The stage's one idea, for its waves and its spells alike: a shot bounces off a bank, and changes colour as it does. -->
<library>
  <action label="bounce-once">
    <bounce times="1" walls="left right"/>
    <wait>(192 - ($x - 192) * sign(sin($direction))) / max(0.1, abs($speed * sin($direction)))</wait>
  </action>
  <action label="rebound">
    <actionRef label="bounce-once"/>
    <changeLook color="rose"/>
  </action>

  <!-- A ribbon's swim. It dies down, so the ribbon is nearly straight when it reaches the ship. -->
  <action label="wriggle" takes="bend=2.1">
    <repeat times="6">
      <changeDirection term="24"><direction type="sequence">if($loop.index % 2, -$bend, $bend) * pow(0.68, $loop.index)</direction></changeDirection>
      <wait>24</wait>
    </repeat>
  </action>
</library>
