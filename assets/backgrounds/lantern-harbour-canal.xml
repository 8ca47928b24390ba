<!-- The night market, on both banks of a canal that never ends. The water runs from x = 96 to 288. -->
<background top="#141238" bottom="#221a4c" ground="1">
  <layer sprite="harbour-water" speed="1" drift="0.02" tint="#ffd8e8"/>
  <layer sprite="canal-banks" speed="1"/>
  <scatter sprite="harbour-boats-a harbour-boats-b harbour-boats-c" speed="1" gap="190" x="108..114" scale="0.85..1" seed="1"/>
  <scatter sprite="harbour-boats-a harbour-boats-b harbour-boats-c" speed="1" gap="233" x="270..276" scale="0.85..1" seed="2"/>
  <scatter sprite="canal-stall-a canal-stall-b canal-stall-c canal-stall-d" speed="1" gap="53" x="64..70" scale="0.9..1" seed="3"/>
  <scatter sprite="canal-stall-a canal-stall-b canal-stall-c canal-stall-d" speed="1" gap="59" x="314..320" scale="0.9..1" seed="4"/>
  <scatter sprite="canal-houses-a canal-houses-b canal-houses-c canal-houses-d canal-houses-e canal-houses-f"
           speed="1" gap="39" x="-8..10" scale="0.9..1.05" seed="5"/>
  <scatter sprite="canal-houses-a canal-houses-b canal-houses-c canal-houses-d canal-houses-e canal-houses-f"
           speed="1" gap="41" x="374..392" scale="0.9..1.05" seed="6"/>
  <!-- The air -->
  <scatter sprite="canal-festoon-a canal-festoon-b canal-festoon-c" speed="1.12" gap="210" x="188..196" opacity="0.8" seed="7"/>
  <scatter sprite="harbour-cloud-b" speed="1.7" gap="620" x="-20..404" scale="1..1.5" opacity="0.3" seed="8"/>
</background>
