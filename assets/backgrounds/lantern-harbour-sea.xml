<!-- The open sea beyond the gate, with the festival's lanterns climbing away. -->
<background top="#0a1034" bottom="#141e4e" ground="1">
  <layer sprite="harbour-water" speed="1" drift="0.06" scale="1.4"/>
  <layer sprite="sea-swell" speed="1" drift="-0.08" opacity="0.6"/>
  <scatter sprite="sea-rocks-a sea-rocks-b sea-rocks-c sea-rocks-d" speed="1" gap="370" x="0..44" scale="0.8..1.2" seed="1"/>
  <scatter sprite="sea-rocks-a sea-rocks-b sea-rocks-c sea-rocks-d" speed="1" gap="530" x="346..384" scale="0.7..1.1" seed="2"/>
  <landmark sprite="harbour-gate" at="192,30" speed="1" scale="1.25"/>
  <landmark sprite="harbour-sea-wall" at="192,90" speed="1"/>
  <landmark sprite="harbour-junk" at="100,-230" speed="1" scale="1.2"/>
  <!-- The air -->
  <scatter sprite="sky-lanterns" speed="-0.25" gap="110" x="10..374" scale="0.3..0.55" opacity="0.3" seed="3"/>
  <scatter sprite="harbour-cloud-a harbour-cloud-b" speed="1.8" gap="400" x="-20..404" scale="1.1..1.6" opacity="0.45" seed="4"/>
</background>
