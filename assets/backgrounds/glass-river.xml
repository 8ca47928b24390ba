<!-- The Glass River: stars below the water, lilies on it, cloud for banks. -->
<background top="#04202e" bottom="#083c48" ground="0.6">
  <landmark sprite="river-current" at="192,200" speed="0.14" every="400"/>
  <scatter sprite="river-shadow" speed="0.42" gap="330" x="70..314" scale="0.9..1.7" opacity="0.55" seed="2"/>
  <layer sprite="river-caustics" speed="0.5" drift="0.05" opacity="0.17"/>
  <landmark sprite="whirlpool" at="210,-2700" speed="0.6" spin="0.3" scale="0.8" opacity="0.7" every="7200"/>
  <landmark sprite="whirlpool" at="170,-5500" speed="0.6" spin="0.3" scale="0.8" opacity="0.7" every="7200"/>
  <scatter sprite="lilies-a lilies-b lilies-a" speed="0.6" gap="150" x="30..354" scale="0.7..1.1" seed="4"/>
  <landmark sprite="great-lotus" at="250,-1500" speed="0.6" every="7200"/>
  <landmark sprite="great-lotus" at="192,-4300" speed="0.6" scale="1.3" every="7200"/>
  <landmark sprite="water-wheel" at="30,-250" speed="0.6" every="2400"/>
  <landmark sprite="water-wheel" at="356,-2050" speed="0.6" every="2900"/>
  <landmark sprite="glass-bridge" at="192,-760" speed="0.6" every="2650"/>
  <landmark sprite="river-bank-west" at="24,520" speed="0.8" every="320"/>
  <landmark sprite="river-bank-east" at="360,600" speed="0.8" every="320"/>
  <scatter sprite="river-mist" speed="1.3" gap="520" scale="1.1..1.5" opacity="0.36" seed="1"/>
</background>
