<!-- A wheel of moths over wave-printed paper. -->
<background top="#160c30" bottom="#24102e">
  <layer sprite="wave-paper" speed="0.25" opacity="0.45"/>
  <landmark sprite="moth-wheel" at="192,150" speed="0" spin="0.08" opacity="0.5"/>
  <scatter sprite="harbour-cloud-b" speed="0.9" gap="330" scale="1.1..1.5" opacity="0.4" seed="2"/>
</background>
