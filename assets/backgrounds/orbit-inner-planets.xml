<!-- Open sky among the inner planets. The planets themselves are the stage's landmarks. -->
<background top="#120f26" bottom="#070918" ground="1">
  <layer sprite="orbit-stars" speed="0.06"/>
  <layer sprite="star-chart" speed="0.12" scale="1.5"/>
  <scatter sprite="orbit-haze-a orbit-haze-b orbit-haze-a" speed="0.22" gap="170" scale="0.9..1.5" opacity="0.8" seed="3"/>
  <layer sprite="orbit-stars" speed="0.34" scale="1.5" drift="0.03" opacity="0.7"/>
  <!-- Far orbits, each seen once -->
  <landmark sprite="orbit-rail" at="192,40" speed="0.45" opacity="0.55"/>
  <landmark sprite="astrolabe" at="40,-560" speed="0.45" spin="-0.08" opacity="0.35"/>
  <landmark sprite="orrery-plate" at="300,-1300" speed="0.45" spin="0.1" opacity="0.45"/>
</background>
