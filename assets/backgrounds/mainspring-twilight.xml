<background top="#060826" bottom="#4a1838">
  <landmark sprite="mainspring-rays" at="192,520" speed="0" scale="1.6" spin="0.04" opacity="0.13" blend="add"/>
  <layer sprite="mainspring-embers" speed="-0.8" opacity="0.35" blend="add"/>
</background>
