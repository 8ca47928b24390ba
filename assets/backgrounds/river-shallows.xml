<!-- The lily shallows: sand under clear water, pads on it, reeds for banks and willows overhead. -->
<background top="#04222c" bottom="#083840" ground="1">
  <layer sprite="shallows-bed" speed="0.55" opacity="0.6"/>
  <scatter sprite="river-shadow" speed="0.7" gap="380" x="70..314" scale="0.7..1.4" opacity="0.5" seed="2"/>
  <layer sprite="river-caustics" speed="0.85" drift="0.05" opacity="0.12"/>
  <scatter sprite="lilies-a lilies-b lilies-a" speed="1" gap="190" x="20..80" scale="0.5..0.9" seed="4"/>
  <scatter sprite="lilies-a lilies-b lilies-a" speed="1" gap="230" x="304..364" scale="0.5..0.9" seed="9"/>
  <scatter sprite="shallows-reeds-a shallows-reeds-b shallows-reeds-c shallows-reeds-d" speed="1" gap="84" x="-20..6" scale="0.8..1.15" seed="5"/>
  <scatter sprite="shallows-reeds-a shallows-reeds-b shallows-reeds-c shallows-reeds-d" speed="1" gap="88" x="378..404" scale="0.8..1.15" seed="6"/>
  <scatter sprite="shallows-willow-a shallows-willow-b" speed="1.5" gap="830" x="-40..-10" scale="1..1.4" seed="7"/>
  <scatter sprite="shallows-willow-a shallows-willow-b" speed="1.5" gap="1130" x="394..424" scale="1..1.4" seed="8"/>
  <scatter sprite="river-mist" speed="1.9" gap="900" scale="1.1..1.5" opacity="0.26" seed="1"/>
</background>
