<!-- The title's sky at sunrise, for the ending. -->
<background top="#1c2a6e" bottom="#ff9878">
  <layer sprite="title-stars" speed="0" drift="0.01" opacity="0.25"/>
  <landmark sprite="title-galaxy" at="420,330" speed="0" scale="1.4" blend="add" tint="#ffb070"/>
  <landmark sprite="title-cloud-b" at="610,140" speed="0" tint="#ffd0b8" blend="add"/>
  <landmark sprite="title-dial" at="470,190" speed="0" spin="0.06"/>
  <landmark sprite="title-cloud-b" at="70,352" speed="0" tint="#ffc0a0" blend="add"/>
  <landmark sprite="title-cloud-a" at="590,335" speed="0" tint="#ffc8a0" blend="add"/>
  <landmark sprite="title-cloud-c" at="310,372" speed="0" tint="#ffc8a0" blend="add"/>
  <landmark sprite="title-orrery" at="470,190" speed="0"/>
  <landmark sprite="title-town" at="320,380" speed="0"/>
</background>
