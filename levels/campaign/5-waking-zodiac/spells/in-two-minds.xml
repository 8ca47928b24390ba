<?xml version="1.0" encoding="UTF-8"?>
<!-- Wave and particle. The muzzles turn ever faster, so starlight lines up as cyan waves, scatters into
     amber sparks, and gathers again turning the other way. Ride between the waves, and thread the sparks. -->
<phase spell="Light Sign: In Two Minds" hp="1180" seconds="38" at="192,140" bonus="700000" drop="power*2 point*14">
  <still/>
  <bulletml>
    <action label="top">
      <charge/>
      <wait>50</wait>
      <actionRef label="shine"><param>$rand * 360</param><param>0</param><param>pick(5, 5, 6, 8)</param></actionRef>
    </action>

    <!-- $1 is the direction, $2 the turn between volleys, and $3 the number of arms. The bullets line up
         whenever the turn is near the gap between arms, or half of it, and take their look from that. -->
    <action label="shine">
      <shooter direction="$1" count="$3" speed="pick(1.3, 1.5, 1.8, 1.9)" sprite="rice rice rice star" color="cyan #9ff4e0 #ffe9a0 amber"
               scale="if(abs(sin($2 * $3)) > 0.75, 0.7, 1)" variant="min(3, 4 * abs(sin($2 * $3)))"/>
      <wait>pick(4, 3, 2, 2)</wait>
      <actionRef label="shine"><param>($1 + $2) % 360</param><param>$2 + pick(0.7, 0.5, 0.28, 0.21)</param><param>$3</param></actionRef>
    </action>
  </bulletml>
</phase>
