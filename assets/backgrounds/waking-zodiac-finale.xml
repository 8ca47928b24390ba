<background top="#06203c" bottom="#1c0838">
  <layer sprite="zodiac-stars" speed="1.6"/>
  <landmark sprite="zodiac-volley" at="192,130" speed="0" scale="1.2" spin="-0.12" opacity="0.25"/>
  <scatter sprite="zodiac-aurora-a zodiac-aurora-b" speed="1.1" gap="190" x="120..264" opacity="0.4" blend="add" seed="2"/>
</background>
