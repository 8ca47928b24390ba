<!-- The gorge: racing water between two tiers of crags. -->
<background top="#04162a" bottom="#082c44" ground="1">
  <scatter sprite="gorge-boulder-a gorge-boulder-b gorge-boulder-c" speed="0.75" gap="120" scale="1..2" opacity="0.2" seed="8"/>
  <layer sprite="gorge-race" speed="1.15" scale="1.5" opacity="0.7"/>
  <layer sprite="gorge-race" speed="1.7" drift="0.1" opacity="0.6"/>
  <scatter sprite="gorge-foam-a gorge-foam-b" speed="1" gap="130" x="60..324" scale="0.7..1.3" seed="1"/>
  <scatter sprite="gorge-boulder-a gorge-boulder-b gorge-boulder-c" speed="1" gap="310" x="50..334" scale="0.6..1.1" seed="2"/>
  <scatter sprite="gorge-crag-a gorge-crag-b gorge-crag-c gorge-crag-d gorge-crag-e" speed="1" gap="112" x="-14..12" scale="0.75..1" seed="3"/>
  <scatter sprite="gorge-crag-a gorge-crag-b gorge-crag-c gorge-crag-d gorge-crag-e" speed="1" gap="118" x="372..398" scale="0.75..1" seed="4"/>
  <scatter sprite="gorge-crag-a gorge-crag-b gorge-crag-c gorge-crag-d gorge-crag-e" speed="1.45" gap="300" x="-52..-30" scale="1.2..1.5" tint="#8890b0" seed="5"/>
  <scatter sprite="gorge-crag-a gorge-crag-b gorge-crag-c gorge-crag-d gorge-crag-e" speed="1.45" gap="340" x="414..436" scale="1.2..1.5" tint="#8890b0" seed="6"/>
  <scatter sprite="river-mist" speed="1.9" gap="1100" scale="1.2..1.6" opacity="0.25" seed="7"/>
</background>
