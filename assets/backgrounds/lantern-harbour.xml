<!-- Lantern Harbour: up the canal, through the sea gate and out past the lighthouse. -->
<background top="#10123a" bottom="#1d1c52" ground="0.36">
  <landmark sprite="harbour-moon" at="205,130" speed="0.004" every="700"/>
  <layer sprite="harbour-water" speed="0.36" drift="0.03"/>
  <!-- The town -->
  <landmark sprite="quay-west" at="60,-1240" speed="0.36" every="4400"/>
  <landmark sprite="quay-market" at="340,-1130" speed="0.36" every="4400"/>
  <landmark sprite="quay-pagoda" at="56,-920" speed="0.36" every="4400"/>
  <landmark sprite="quay-east" at="318,-810" speed="0.36" every="4400"/>
  <landmark sprite="quay-west" at="84,-600" speed="0.36" every="4400"/>
  <landmark sprite="quay-market" at="306,-490" speed="0.36" every="4400"/>
  <landmark sprite="quay-west" at="50,-280" speed="0.36" every="4400"/>
  <landmark sprite="quay-east" at="330,-170" speed="0.36" every="4400"/>
  <landmark sprite="quay-pagoda" at="62,40" speed="0.36" every="4400"/>
  <landmark sprite="quay-market" at="322,150" speed="0.36" every="4400"/>
  <landmark sprite="quay-west" at="76,360" speed="0.36" every="4400"/>
  <landmark sprite="quay-east" at="316,470" speed="0.36" every="4400"/>
  <landmark sprite="harbour-bridge" at="196,-606" speed="0.36" every="4400"/>
  <landmark sprite="harbour-bridge" at="194,354" speed="0.36" every="4400"/>
  <!-- The open harbour -->
  <landmark sprite="harbour-gate" at="192,-1520" speed="0.36" scale="1.3" every="4400"/>
  <landmark sprite="harbour-junk" at="330,-1720" speed="0.36" scale="1" every="4400"/>
  <landmark sprite="harbour-junk" at="60,-1850" speed="0.36" scale="1.1" every="4400"/>
  <landmark sprite="harbour-junk" at="270,-2010" speed="0.36" scale="0.9" every="4400"/>
  <landmark sprite="harbour-junk" at="90,-2500" speed="0.36" scale="1" every="4400"/>
  <landmark sprite="harbour-junk" at="320,-2720" speed="0.36" scale="1.1" every="4400"/>
  <landmark sprite="harbour-junk" at="70,-3200" speed="0.36" scale="0.9" every="4400"/>
  <landmark sprite="harbour-junk" at="300,-3400" speed="0.36" scale="1" every="4400"/>
  <landmark sprite="harbour-junk" at="110,-3640" speed="0.36" scale="1.1" every="4400"/>
  <landmark sprite="harbour-light" at="70,-2230" speed="0.36" every="4400"/>
  <landmark sprite="harbour-light" at="316,-3010" speed="0.36" every="4400"/>
  <!-- The air -->
  <scatter sprite="harbour-cloud-a harbour-cloud-b" speed="0.75" gap="300" x="-20..404" scale="1..1.4" opacity="0.55" seed="3"/>
  <scatter sprite="sky-lanterns" speed="0.55" gap="210" x="10..374" scale="0.8..1.2" opacity="0.36" seed="5"/>
</background>
