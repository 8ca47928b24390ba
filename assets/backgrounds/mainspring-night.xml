<background top="#070720" bottom="#120a2c">
  <landmark sprite="mainspring-rose" at="192,200" speed="0" scale="1.2" spin="0.02" opacity="0.2" tint="#8090ff"/>
  <layer sprite="mainspring-embers" speed="-0.3" opacity="0.3" tint="#90a0ff" blend="add"/>
</background>
