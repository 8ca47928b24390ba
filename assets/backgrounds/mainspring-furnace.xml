<!-- Iron gangways over the fire bed. There is deck to stand on at x = 44, 192 and 340. -->
<background top="#140408" bottom="#24060a" ground="1">
  <layer sprite="mainspring-coals" speed="0.4" opacity="0.65"/>
  <scatter sprite="mainspring-wheel-small mainspring-wheel-large mainspring-shaft-wheel-b" speed="0.62" gap="230" x="90..294" scale="0.6..0.9" tint="#906060" seed="3"/>
  <layer sprite="mainspring-deck" speed="1"/>
  <scatter sprite="mainspring-heap-a mainspring-tank mainspring-grating mainspring-stopcock mainspring-heap-b" speed="1" gap="190" x="4..34" scale="0.8..1.1" seed="2"/>
  <scatter sprite="mainspring-tank mainspring-heap-b mainspring-hatch mainspring-heap-a mainspring-stopcock" speed="1" gap="215" x="350..380" scale="0.8..1.1" seed="5"/>
  <scatter sprite="mainspring-hatch mainspring-grating mainspring-heap-a" speed="1" gap="330" x="180..204" scale="0.8..1.1" seed="9"/>
  <scatter sprite="mainspring-steam-main mainspring-chains" speed="1.5" gap="820" x="160..224" scale="1..1.3" seed="4"/>
  <scatter sprite="mainspring-steam" speed="1.8" gap="380" scale="0.9..1.5" opacity="0.2" seed="1"/>
  <layer sprite="mainspring-embers" speed="-0.7" drift="0.1" opacity="0.4" blend="add"/>
</background>
