<!-- The Frozen Hour, first place: over the roofs of a snowbound town, to the door of its clock tower.
     The map is listed from its far end, so that what is nearer stands in front. -->
<background top="#101830" bottom="#26345a" ground="1">
  <layer sprite="frost-street" speed="1"/>
  <!-- The tower -->
  <landmark sprite="frost-tower-wall" at="192,-3050" speed="1"/>
  <landmark sprite="frost-tower-wall" at="192,-3370" speed="1"/>
  <landmark sprite="frost-tower-wall" at="192,-3690" speed="1"/>
  <landmark sprite="frost-tower-door" at="192,-2890" speed="1"/>
  <!-- The town -->
  <landmark sprite="frost-town-avenue" at="192,-2860" speed="1"/>
  <landmark sprite="frost-town-square" at="192,-2481" speed="1"/>
  <landmark sprite="frost-town-bridge" at="192,-2113" speed="1"/>
  <landmark sprite="frost-town-wharf" at="192,-1798" speed="1"/>
  <landmark sprite="frost-town-hall" at="192,-1483" speed="1"/>
  <landmark sprite="frost-town-market" at="192,-1123" speed="1"/>
  <landmark sprite="frost-town-pond" at="192,-768" speed="1"/>
  <landmark sprite="frost-town-terraces" at="192,-443" speed="1"/>
  <landmark sprite="frost-town-lanes" at="192,-103" speed="1"/>
  <landmark sprite="frost-town-gate" at="192,272" speed="1"/>
  <!-- Weather -->
  <scatter sprite="snow-cloud" speed="1.6" gap="420" x="-40..424" scale="0.9..1.5" opacity="0.3" seed="5"/>
  <layer sprite="snowfall" speed="2.2"/>
</background>
