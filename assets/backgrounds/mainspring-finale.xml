<background top="#2c1c50" bottom="#0a2458">
  <landmark sprite="mainspring-sun" at="192,150" speed="0" scale="0.8" spin="-0.1" opacity="0.45" blend="add"/>
  <landmark sprite="mainspring-rays" at="192,150" speed="0" scale="1.4" spin="0.05" opacity="0.2" blend="add"/>
  <layer sprite="mainspring-embers" speed="-1.2" opacity="0.4" blend="add"/>
</background>
