<!-- Every lantern in the harbour rises to a harvest moon. -->
<background top="#2c0c26" bottom="#0e0820">
  <landmark sprite="ember-moon" at="192,130" speed="0" opacity="0.7"/>
  <landmark sprite="moth-wheel" at="192,130" speed="0" spin="-0.14" scale="1.25" opacity="0.34"/>
  <scatter sprite="harbour-cloud-a harbour-cloud-b" speed="1.2" gap="210" scale="1.1..1.6" opacity="0.55" tint="#ffa890" seed="4"/>
  <scatter sprite="sky-lanterns" speed="1.6" gap="130" scale="0.9..1.5" opacity="0.3" seed="6"/>
</background>
