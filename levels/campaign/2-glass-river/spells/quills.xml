<?xml version="1.0"?>
<!-- The heron beats one wing and then the other. Each beat is a curved fan of feathers that glances
     off a bank, and turns rose as it does. Slip between the quills, and mind the side it comes back from. -->
<phase name="Quills" hp="470" seconds="22" at="192,104" drop="power*3 point*5">
  <pattern id="wing">
    <action label="top">
      <!-- The fan is turned so that one quill points along the aim. -->
      <actionRef label="beat"><param>($aim + 375) % 360 % (210 / pick(11, 17, 19, 22))</param></actionRef>
      <wait>pick(90, 72, 66, 58)</wait>
    </action>
    <action label="beat">
      <shooter direction="$1 - 15 + $loop.index * 210 / pick(11, 17, 19, 22)" volleys="pick(11, 17, 19, 22)" interval="1"
               speed="1.05 + 0.8 * sin($loop.index * 150 / pick(11, 17, 19, 22))"
               layers="pick(2, 3, 4, 4)" speed-step="0.13" sprite="feather" color="white">
        <action>
          <bounce times="1" walls="left right"/>
          <wait>(192 - ($x - 192) * sign(sin($direction))) / max(0.1, abs($speed * sin($direction)))</wait>
          <changeLook color="rose"/>
        </action>
      </shooter>
    </action>
  </pattern>
  <attack pattern="wing" after="20"/>
  <attack pattern="wing" after="64" mirror="true"/>
  <wander range="50,14"/>
</phase>
