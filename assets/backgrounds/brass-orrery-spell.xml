<!-- An astrolabe turns against the chart. -->
<background top="#0c0e24" bottom="#20140f">
  <layer sprite="star-chart" speed="0.2" opacity="0.8"/>
  <landmark sprite="astrolabe" at="192,160" speed="0" spin="0.06" opacity="0.42"/>
</background>
