<!-- The still pool above the falls, where the Empress keeps her stars. -->
<background top="#050820" bottom="#0c1840" ground="1">
  <layer sprite="pool-stars" speed="0.15" scale="0.7" opacity="0.5"/>
  <layer sprite="pool-stars" speed="0.35" drift="0.02" scale="1.2" opacity="0.8"/>
  <landmark sprite="pool-moon" at="270,40" speed="0.06"/>
  <scatter sprite="river-shadow" speed="0.6" gap="420" x="70..314" scale="1.2..2" opacity="0.5" seed="6"/>
  <scatter sprite="pool-rings" speed="1" gap="170" scale="0.6..1.3" seed="1"/>
  <scatter sprite="pool-terrace-a pool-terrace-b pool-terrace-c" speed="1" gap="290" x="-20..14" scale="0.7..1.1" seed="2"/>
  <scatter sprite="pool-terrace-a pool-terrace-b pool-terrace-c" speed="1" gap="350" x="370..404" scale="0.7..1.1" seed="3"/>
  <scatter sprite="river-mist" speed="1.8" gap="700" scale="1.1..1.6" tint="#b098ff" opacity="0.26" seed="4"/>
</background>
