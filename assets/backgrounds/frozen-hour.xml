<!-- The Frozen Hour: up the face of a snowbound clock tower. -->
<background top="#101830" bottom="#26345a" ground="0.5">
  <landmark sprite="cold-moon" at="36,60" speed="0.012" every="640"/>
  <landmark sprite="far-peaks" at="22,420" speed="0.07" every="760" scale="1.1"/>
  <landmark sprite="far-peaks" at="366,420" speed="0.07" every="310"/>
  <landmark sprite="far-spire" at="28,260" speed="0.2" every="620"/>
  <landmark sprite="far-spire" at="358,20" speed="0.24" every="700" scale="1.15"/>
  <!-- The tower -->
  <landmark sprite="tower-storey" at="192,480" speed="0.5" every="320"/>
  <landmark sprite="tower-belfry" at="192,-560" speed="0.5" every="2560"/>
  <landmark sprite="tower-clock" at="192,-1200" speed="0.5" every="2560"/>
  <landmark sprite="tower-works" at="192,-2160" speed="0.5" every="2560"/>
  <!-- Weather -->
  <scatter sprite="snow-cloud" speed="0.95" gap="330" x="-20..404" scale="1.1..1.6" opacity="0.5" seed="2"/>
  <layer sprite="snowfall" speed="1.3" drift="-0.5"/>
</background>
