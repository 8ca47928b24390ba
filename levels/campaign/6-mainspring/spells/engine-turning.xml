<!-- The pattern on the back of a watch: two sets of waving lines, which cross in a rosette.
     Sit in one cell of the net, and step sideways into the next as it closes. -->
<phase name="Engine Turning" hp="520" seconds="19" at="192,130" drop="power*2 point*8">
  <still/>
  <attack pattern="rosette" params="0"/>
  <attack pattern="rosette" params="1" mirror="true"/>
  <!-- $1 is which of the two it is. -->
  <pattern id="rosette">
    <shooter direction="(1 - 2 * $1) * $age * 0.07 + pick(22, 19, 17, 15) * sin($age * 2.2)" count="pick(7, 9, 10, 12)"
             speed="pick(1.3, 1.5, 1.6, 1.65)" interval="pick(15, 12, 11, 10)" sprite="scale" color="yellow green" variant="$1"/>
  </pattern>
  <attack after="3s" difficulty="normal+"><shooter speed="1.4" interval="3s" sprite="ball" color="magenta"/></attack>
</phase>
