<background top="#070720" bottom="#120a2c">
  <landmark sprite="mainspring-clock" at="192,200" speed="0" scale="1.4" opacity="0.42" tint="#7088ff"/>
  <layer sprite="mainspring-embers" speed="-0.3" opacity="0.3" tint="#90a0ff" blend="add"/>
</background>
