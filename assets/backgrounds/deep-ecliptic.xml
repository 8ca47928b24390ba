<!-- A road of glass through deep space. Each figure and world below it passes once. -->
<background top="#04020f" bottom="#120830">
  <layer sprite="zodiac-stars" speed="0.04"/>
  <landmark sprite="ecliptic-galaxy" at="250,60" speed="0.06" opacity="0.7"/>
  <scatter sprite="zodiac-nebula-a" speed="0.1" gap="280" x="20..364" scale="0.9..1.6" opacity="0.7" seed="3"/>
  <landmark sprite="ecliptic-planet" at="100,-380" speed="0.11" opacity="0.8"/>
  <landmark sprite="zodiac-swan" at="150,-200" speed="0.26" opacity="0.5"/>
  <landmark sprite="zodiac-lyre" at="300,-700" speed="0.26" opacity="0.5"/>
  <landmark sprite="zodiac-serpent" at="90,-2100" speed="0.26" opacity="0.5"/>
  <layer sprite="zodiac-stars" speed="0.4" scale="1.5" opacity="0.6"/>
  <layer sprite="ecliptic-road" speed="1"/>
</background>
