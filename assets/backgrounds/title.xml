<background top="#060c30" bottom="#5c3470">
  <layer sprite="title-stars" speed="0" drift="0.01"/>
  <landmark sprite="title-galaxy" at="340,165" speed="0" blend="add" opacity="0.8"/>
  <landmark sprite="title-moon" at="560,78" speed="0"/>
  <landmark sprite="title-wheel" at="372,26" speed="0" spin="-0.02" opacity="0.35" tint="#9098ff"/>
  <landmark sprite="title-wheel" at="618,290" speed="0" spin="-0.04" opacity="0.7"/>
  <landmark sprite="title-cloud-b" at="610,140" speed="0" opacity="0.9"/>
  <landmark sprite="title-dial" at="470,190" speed="0" spin="0.015"/>
  <landmark sprite="title-cloud-b" at="70,352" speed="0" opacity="0.55"/>
  <landmark sprite="title-cloud-a" at="590,335" speed="0"/>
  <landmark sprite="title-cloud-c" at="310,372" speed="0" opacity="0.85"/>
  <scatter sprite="title-lantern" speed="-0.08" gap="30" x="330..636" scale="0.3..0.55" opacity="0.8" seed="2"/>
  <landmark sprite="title-orrery" at="470,190" speed="0"/>
  <landmark sprite="title-town" at="320,380" speed="0"/>
  <scatter sprite="title-lantern" speed="-0.17" gap="95" x="350..630" scale="0.8..1.3" seed="5"/>
</background>
