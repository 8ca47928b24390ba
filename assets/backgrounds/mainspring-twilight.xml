<background top="#040620" bottom="#141040">
  <landmark sprite="mainspring-glow" at="192,540" speed="0" scale="3.4" opacity="0.8"/>
  <landmark sprite="mainspring-rays" at="192,540" speed="0" scale="1.4" spin="0.04" opacity="0.1" blend="add"/>
  <layer sprite="mainspring-embers" speed="-0.8" opacity="0.35" blend="add"/>
</background>
