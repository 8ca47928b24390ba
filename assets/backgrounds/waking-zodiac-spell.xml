<background top="#140838" bottom="#06041c">
  <layer sprite="zodiac-stars" speed="-0.2" drift="0.1"/>
  <landmark sprite="zodiac-nebula-b" at="192,130" speed="0" scale="1.5" opacity="0.7"/>
  <landmark sprite="zodiac-wheel" at="192,150" speed="0" scale="1.3" spin="0.08" opacity="0.45"/>
  <landmark sprite="zodiac-aurora-b" at="192,380" speed="0" opacity="0.35" blend="add"/>
</background>
