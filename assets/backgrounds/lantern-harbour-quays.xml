<!-- The quays of Lantern Harbour, left and right in turn. After 1,800 units there is only open water. -->
<background top="#10123a" bottom="#1d1c52" ground="1">
  <landmark sprite="harbour-moon" at="215,110" speed="0.03"/>
  <layer sprite="harbour-water" speed="1" drift="0.03"/>
  <landmark sprite="harbour-customs" at="300,-1560" speed="1"/>
  <landmark sprite="harbour-boats-c" at="60,-1520" speed="1"/>
  <landmark sprite="harbour-shrine" at="80,-1270" speed="1"/>
  <landmark sprite="quay-market" at="330,-1010" speed="1"/>
  <landmark sprite="quay-west" at="56,-740" speed="1"/>
  <landmark sprite="harbour-boats-b" at="350,-700" speed="1"/>
  <landmark sprite="harbour-shipyard" at="300,-440" speed="1"/>
  <landmark sprite="harbour-fish-dock" at="84,-150" speed="1"/>
  <landmark sprite="quay-east" at="322,110" speed="1"/>
  <landmark sprite="quay-pagoda" at="70,270" speed="1"/>
  <!-- The air -->
  <scatter sprite="sky-lanterns" speed="1.4" gap="420" x="10..374" scale="0.6..0.9" opacity="0.26" seed="5"/>
  <scatter sprite="harbour-cloud-a harbour-cloud-b" speed="1.9" gap="460" x="-20..404" scale="1..1.4" opacity="0.5" seed="3"/>
</background>
