<!-- Inside the barrel. The spring lies far below and never passes; its outer turns go by nearer. -->
<background top="#05051c" bottom="#0c0a2c" ground="1">
  <landmark sprite="mainspring-great-coil" at="192,170" speed="0" scale="1.4" spin="-0.12" opacity="0.7"/>
  <scatter sprite="mainspring-band-a mainspring-band-b mainspring-band-c" speed="0.45" gap="330" x="180..204" scale="0.85..0.95" tint="#9090b0" seed="2"/>
  <scatter sprite="mainspring-band-c mainspring-band-a mainspring-band-b" speed="0.75" gap="560" x="160..224" scale="1.1..1.3" seed="7"/>
  <layer sprite="mainspring-motes" speed="1.3" drift="0.06" opacity="0.45" blend="add"/>
</background>
