<!-- Summits in a sea of cloud. The terraces that guns stand on are the timeline's landmarks. -->
<background top="#070a26" bottom="#141a48">
  <layer sprite="zodiac-stars" speed="0.05" opacity="0.6"/>
  <scatter sprite="peaks-cloud-a peaks-cloud-b peaks-cloud-c" speed="0.2" gap="46" x="-20..404" scale="0.7..1.1" opacity="0.35" seed="1"/>
  <scatter sprite="peaks-crag-a peaks-crag-b peaks-crag-c peaks-crag-d peaks-crag-e" speed="0.3" gap="64" scale="0.4..0.65" tint="#7880b0" seed="2"/>
  <scatter sprite="peaks-cloud-a peaks-cloud-b peaks-cloud-c" speed="0.42" gap="130" x="-20..404" scale="0.9..1.3" opacity="0.5" seed="3"/>
  <scatter sprite="peaks-crag-a peaks-crag-c peaks-crag-d peaks-crag-e" speed="0.6" gap="230" x="-20..80" scale="0.8..1.2" tint="#a8b0d0" seed="4"/>
  <scatter sprite="peaks-crag-b peaks-crag-c peaks-crag-d peaks-crag-e" speed="0.6" gap="270" x="304..404" scale="0.8..1.2" tint="#a8b0d0" seed="9"/>
  <scatter sprite="peaks-cloud-a peaks-cloud-b peaks-cloud-c" speed="0.8" gap="260" x="-20..404" scale="1.1..1.5" opacity="0.45" seed="6"/>
</background>
