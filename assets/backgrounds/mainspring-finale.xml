<background top="#101848" bottom="#082050">
  <landmark sprite="mainspring-glow" at="192,150" speed="0" scale="3" opacity="0.85"/>
  <landmark sprite="mainspring-sun" at="192,150" speed="0" scale="0.8" spin="-0.1" opacity="0.25"/>
  <landmark sprite="mainspring-rays" at="192,150" speed="0" scale="1.4" spin="0.05" opacity="0.14" blend="add"/>
  <layer sprite="mainspring-embers" speed="-1.2" opacity="0.4" blend="add"/>
</background>
