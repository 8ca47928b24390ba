<!-- The hub of the orrery. Nothing passes by: everything turns about the throne. -->
<background top="#161028" bottom="#080814" ground="1">
  <layer sprite="orbit-stars" speed="0.1" drift="0.05"/>
  <landmark sprite="wheel-great" at="-10,420" speed="0" spin="0.12" opacity="0.6"/>
  <landmark sprite="wheel-great" at="394,420" speed="0" spin="-0.12" opacity="0.6"/>
  <landmark sprite="orrery-plate" at="192,104" speed="0" spin="-0.09" scale="1.5" opacity="0.5"/>
  <landmark sprite="orbit-dais" at="192,104" speed="0" spin="0.06" scale="0.85" opacity="0.7"/>
  <scatter sprite="steam" speed="0.9" gap="420" scale="1..1.6" tint="#a0a0e0" opacity="0.22" seed="7"/>
</background>
