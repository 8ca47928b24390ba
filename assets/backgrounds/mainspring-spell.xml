<background top="#140308" bottom="#060104">
  <landmark sprite="mainspring-wheel-large" at="20,420" speed="0" opacity="0.6"/>
  <landmark sprite="mainspring-wheel-large" at="364,420" speed="0" opacity="0.6"/>
  <landmark sprite="mainspring-rose" at="192,130" speed="0" spin="-0.07" opacity="0.55"/>
  <layer sprite="mainspring-embers" speed="-1.2" opacity="0.4" blend="add"/>
</background>
