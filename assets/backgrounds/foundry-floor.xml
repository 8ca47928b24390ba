<!-- The foundry where the planets are cast: an iron floor, high above the melt. -->
<background top="#1c0a08" bottom="#2a0e08" ground="1">
  <layer sprite="foundry-melt" speed="0.3" drift="0.04"/>
  <!-- Machinery between the melt and the floor -->
  <scatter sprite="wheel-great wheel-lesser foundry-spares" speed="0.62" gap="330" x="-70..-10" scale="0.6..1" tint="#a08888" seed="2"/>
  <scatter sprite="wheel-lesser wheel-great foundry-spares" speed="0.56" gap="370" x="394..454" scale="0.6..1" tint="#a08888" seed="9"/>
  <layer sprite="foundry-floor" speed="1"/>
  <scatter sprite="foundry-stain" speed="1" gap="170" x="90..294" scale="0.5..1.2" opacity="0.6" seed="4"/>
  <scatter sprite="foundry-drain foundry-spares foundry-ingots" speed="1" gap="190" x="76..308" scale="0.5..0.85" tint="#b8b0b0" seed="6"/>
  <scatter sprite="steam" speed="1.7" gap="380" x="-20..404" scale="1..1.6" opacity="0.3" seed="3"/>
</background>
