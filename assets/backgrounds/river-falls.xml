<!-- The falls that run upward: the cliff sinks past, and the water climbs it. -->
<background top="#0a1030" bottom="#0c2448" ground="1">
  <layer sprite="falls-cliff" speed="0.45" opacity="0.8"/>
  <layer sprite="falls-sheet" speed="-1.5" opacity="0.55"/>
  <scatter sprite="falls-isle-a falls-isle-b falls-isle-c falls-isle-d" speed="0.7" gap="260" x="40..344" scale="0.4..0.65" tint="#90a0c8" seed="2"/>
  <layer sprite="falls-sheet" speed="-2.8" scale="1.5" opacity="0.6"/>
  <scatter sprite="falls-isle-a falls-isle-b falls-isle-c falls-isle-d" speed="1" gap="210" x="-10..24" scale="0.8..1.2" seed="3"/>
  <scatter sprite="falls-isle-a falls-isle-b falls-isle-c falls-isle-d" speed="1" gap="250" x="360..394" scale="0.8..1.2" seed="4"/>
  <scatter sprite="river-mist" speed="1.7" gap="480" scale="1.1..1.6" tint="#b0a8ff" opacity="0.35" seed="5"/>
</background>
