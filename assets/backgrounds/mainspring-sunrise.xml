<!-- The morning, through the Engine's open doors. It is bright, so it is for when the firing is over. -->
<background top="#3454a8" bottom="#ffa078" ground="1">
  <landmark sprite="mainspring-rays" at="192,150" speed="0" scale="1.8" spin="0.05" opacity="0.16" blend="add"/>
  <landmark sprite="mainspring-risen-sun" at="192,150" speed="0" scale="1.5"/>
  <landmark sprite="title-cloud-b" at="70,300" speed="0" tint="#ffc0a0" blend="add"/>
  <landmark sprite="title-cloud-a" at="320,320" speed="0" tint="#ffc8a0" blend="add"/>
  <scatter sprite="mainspring-skein" speed="-0.5" gap="190" x="70..314" scale="0.5..1" opacity="0.8"/>
  <landmark sprite="title-cloud-c" at="180,372" speed="0" tint="#ffc8a0" blend="add"/>
  <landmark sprite="title-town" at="192,420" speed="0" scale="0.7"/>
  <landmark sprite="mainspring-open-doors" at="192,224" speed="0"/>
  <layer sprite="mainspring-motes" speed="-0.4" drift="0.05" blend="add"/>
</background>
