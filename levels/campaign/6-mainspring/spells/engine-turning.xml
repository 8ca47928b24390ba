<?xml version="1.0" encoding="UTF-8"?>
<!-- The pattern on the back of a watch: two sets of waving lines, which cross in a rosette.
     Sit in one cell of the net, and step sideways into the next as it closes. -->
<phase name="Engine Turning" hp="630" seconds="22" at="192,130" drop="power*2 point*8">
  <still/>
  <attack pattern="rosette" params="0"/>
  <attack pattern="rosette" params="1" mirror="true"/>
  <pattern id="rosette">
    <shooter direction="(1 - 2 * $1) * $age * 0.07 + pick(22, 17, 14, 12) * sin($age * 2.2)" count="pick(9, 10, 12, 14)"
             speed="pick(1.5, 1.7, 1.8, 2.1)" interval="pick(12, 10, 9, 7)" sprite="scale" color="yellow sky" variant="$1"/>
  </pattern>
</phase>
