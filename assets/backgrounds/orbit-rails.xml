<!-- The orbit rails: three lines on a viaduct, at x = 72, 192 and 312, over the wheels that drive the sky. -->
<background top="#080a1a" bottom="#141428" ground="1">
  <layer sprite="orbit-stars" speed="0.02"/>
  <scatter sprite="orbit-haze-a orbit-haze-b" speed="0.05" gap="210" scale="1..1.5" opacity="0.7" seed="1"/>
  <landmark sprite="orrery-plate" at="250,60" speed="0.06" spin="0.05" opacity="0.5"/>
  <landmark sprite="giant-ringed" at="90,-420" speed="0.09" opacity="0.7"/>
  <landmark sprite="giant-globe" at="310,-900" speed="0.09" opacity="0.7"/>
  <scatter sprite="wheel-great wheel-lesser foundry-spares" speed="0.3" gap="330" x="-40..424" scale="0.5..1.1" tint="#8088a8" seed="5"/>
  <scatter sprite="steam" speed="0.55" gap="260" scale="0.8..1.5" tint="#90a0e0" opacity="0.4" seed="8"/>
  <layer sprite="rail-viaduct" speed="1"/>
</background>
