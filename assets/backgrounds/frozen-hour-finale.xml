<!-- One crystal fills the sky. -->
<background top="#060a20" bottom="#101c48">
  <landmark sprite="great-flake" at="192,140" speed="0" opacity="0.34" spin="0.1" scale="1.25"/>
  <scatter sprite="snow-cloud" speed="2" gap="260" scale="1.2..1.7" opacity="0.32" seed="7"/>
  <layer sprite="snowfall" speed="3" drift="-1.2"/>
</background>
