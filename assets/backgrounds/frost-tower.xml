<!-- The Frozen Hour, second place: up the face of the clock tower, from the clouds to the great dial. -->
<background top="#0e162e" bottom="#26345a" ground="1">
  <landmark sprite="cold-moon" at="20,20" speed="0.05"/>
  <landmark sprite="far-peaks" at="376,330" speed="0.1" scale="1.1"/>
  <landmark sprite="far-spire" at="14,200" speed="0.3"/>
  <scatter sprite="snow-cloud" speed="0.45" gap="150" x="-40..424" scale="0.7..1.3" opacity="0.6" seed="3"/>
  <!-- The tower, from the bottom up -->
  <landmark sprite="frost-tower-wall" at="192,480" speed="1" every="320"/>
  <landmark sprite="frost-tower-lancets" at="192,-100" speed="1"/>
  <landmark sprite="frost-tower-gallery" at="192,-350" speed="1"/>
  <landmark sprite="frost-tower-rose" at="192,-590" speed="1"/>
  <landmark sprite="frost-tower-owls" at="192,-840" speed="1"/>
  <landmark sprite="frost-tower-gable" at="192,-1180" speed="1"/>
  <landmark sprite="frost-tower-slits" at="192,-1560" speed="1"/>
  <landmark sprite="tower-works" at="192,-1810" speed="1"/>
  <landmark sprite="frost-tower-dial" at="192,-2130" speed="1" scale="1.25"/>
  <landmark sprite="tower-belfry" at="192,-2480" speed="1"/>
  <!-- Weather -->
  <scatter sprite="snow-cloud" speed="1.8" gap="520" x="-20..404" scale="1.1..1.6" opacity="0.36" seed="2"/>
  <layer sprite="snowfall" speed="2.4" drift="-0.5"/>
</background>
