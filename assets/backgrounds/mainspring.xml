<background top="#080206" bottom="#24060c" ground="0.9">
  <layer sprite="mainspring-wall" speed="0.15" opacity="0.6"/>
  <landmark sprite="mainspring-clock" at="192,130" speed="0.25" opacity="0.85" every="1500"/>
  <landmark sprite="mainspring-spring" at="192,-620" speed="0.25" spin="0.08" tint="#b0a0a0" every="1500"/>
  <scatter sprite="mainspring-wheel-large mainspring-wheel-small" speed="0.5" gap="270" x="-20..50" tint="#b09898" seed="1"/>
  <scatter sprite="mainspring-wheel-small mainspring-wheel-large" speed="0.6" gap="310" x="334..404" tint="#c8b0b0" seed="6"/>
  <landmark sprite="mainspring-bridge" at="192,-200" speed="0.9" tint="#b8a0a0" every="1100"/>
  <landmark sprite="mainspring-pillar" at="4,560" speed="1.3" every="224"/>
  <landmark sprite="mainspring-pillar" at="380,672" speed="1.3" every="224"/>
  <layer sprite="mainspring-embers" speed="-0.7" drift="0.1" opacity="0.4" blend="add"/>
</background>
