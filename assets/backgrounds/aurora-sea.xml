<!-- A sea that holds the stars, with fish below its waves and the aurora above them. -->
<background top="#03142a" bottom="#06283a">
  <layer sprite="zodiac-stars" speed="0.15" tint="#90f0e0" opacity="0.7"/>
  <scatter sprite="aurora-gleam-a aurora-gleam-b aurora-gleam-c" speed="0.4" gap="150" scale="0.9..1.4" opacity="0.5" blend="add" seed="1"/>
  <scatter sprite="aurora-shoal-a aurora-shoal-b" speed="0.65" gap="210" scale="0.7..1.2" opacity="0.55" seed="2"/>
  <layer sprite="aurora-swell" speed="1" drift="0.08" opacity="0.7"/>
  <scatter sprite="aurora-skerry-a aurora-skerry-b aurora-skerry-c" speed="1" gap="310" scale="0.6..1" tint="#a0b8c8" seed="3"/>
  <scatter sprite="zodiac-aurora-a zodiac-aurora-b" speed="1.5" gap="520" x="110..274" tint="#60ffe0" opacity="0.3" blend="add" seed="8"/>
</background>
