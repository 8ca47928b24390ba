<background top="#0a0624" bottom="#221050" ground="0.7">
  <layer sprite="zodiac-stars" speed="0.06"/>
  <scatter sprite="zodiac-nebula-a zodiac-nebula-b" speed="0.12" gap="300" x="40..344" scale="1..1.2" opacity="0.8" seed="3"/>
  <landmark sprite="zodiac-wheel" at="192,-640" speed="0.1" spin="0.02" opacity="0.4"/>
  <landmark sprite="zodiac-swan" at="200,90" speed="0.22" opacity="0.75" every="1680"/>
  <landmark sprite="zodiac-whale" at="220,-330" speed="0.22" opacity="0.75" every="1680"/>
  <landmark sprite="zodiac-lyre" at="110,-750" speed="0.22" opacity="0.75" every="1680"/>
  <landmark sprite="zodiac-serpent" at="260,-1170" speed="0.22" opacity="0.75" every="1680"/>
  <scatter sprite="zodiac-aurora-a zodiac-aurora-b" speed="0.45" gap="330" x="130..254" opacity="0.45" blend="add" seed="8"/>
  <landmark sprite="zodiac-observatory" at="48,-160" speed="0.7" opacity="0.9" every="1700"/>
  <landmark sprite="zodiac-shrine" at="340,-980" speed="0.7" opacity="0.9" every="1700"/>
  <scatter sprite="zodiac-cloud" speed="1.3" gap="330" x="-20..404" scale="0.9..1.3" opacity="0.5" seed="4"/>
</background>
