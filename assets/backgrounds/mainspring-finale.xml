<background top="#300814" bottom="#100418">
  <landmark sprite="mainspring-sun" at="192,120" speed="0" spin="-0.1" opacity="0.5"/>
  <landmark sprite="mainspring-rays" at="192,120" speed="0" scale="1.4" spin="0.06" opacity="0.17" blend="add"/>
  <layer sprite="mainspring-embers" speed="2.4" opacity="0.5" blend="add"/>
</background>
