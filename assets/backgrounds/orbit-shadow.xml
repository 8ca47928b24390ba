<!-- The stars come out during an eclipse. -->
<background top="#0c1230" bottom="#05060f">
  <layer sprite="orbit-stars" speed="0.08"/>
  <scatter sprite="orbit-haze-a" speed="0.25" gap="200" scale="1..1.5" opacity="0.7"/>
  <landmark sprite="eclipse" at="192,92" speed="0" spin="-0.08" tint="#5080ff" opacity="0.7" scale="1.2"/>
</background>
