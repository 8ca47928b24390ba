<?xml version="1.0" encoding="UTF-8"?>
<!-- The Sea of Dust, on which lost things come down. -->
<background top="#1a1d36" bottom="#22253e" ground="1">
  <layer sprite="far-dunes" speed="1" opacity="0.8"/>
  <scatter sprite="far-crater-a far-crater-b far-crater-c far-crater-d" speed="1" gap="170" scale="0.6..1.3" tint="#d0d0e0" seed="3"/>
  <scatter sprite="far-sunk-teapot far-sunk-books far-sunk-hat far-sunk-bear far-sunk-bottle far-sunk-clock far-sunk-case
                   far-sunk-jar far-sunk-fiddle far-sunk-crown far-sunk-key far-sunk-boat far-sunk-cup"
           speed="1" gap="210" scale="0.7..1.1" tint="#d0d0e0" seed="8"/>
  <scatter sprite="far-veil-a far-veil-b" speed="1.4" gap="220" opacity="0.25" seed="1"/>
  <scatter sprite="far-veil-b far-veil-a" speed="2.1" gap="420" scale="1.3..1.8" opacity="0.18" seed="5"/>
</background>
