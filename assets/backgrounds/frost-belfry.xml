<!-- The Frozen Hour, third place: up through the bells, to the great one that has not struck six. -->
<background top="#0a0c1c" bottom="#14162c" ground="1">
  <layer sprite="frost-belfry-boards" speed="0.35"/>
  <landmark sprite="frost-belfry-window" at="70,90" speed="0.35"/>
  <landmark sprite="frost-belfry-oculus" at="56,-470" speed="0.35"/>
  <scatter sprite="frost-belfry-cog frost-belfry-pinion" speed="0.6" gap="130" x="-20..60" scale="0.7..1.2" seed="1"/>
  <scatter sprite="frost-belfry-cog frost-belfry-pinion" speed="0.6" gap="110" x="320..400" scale="0.7..1.2" seed="4"/>
  <!-- The bell frame, from the bottom up -->
  <landmark sprite="frost-belfry-chimes" at="192,-60" speed="1"/>
  <landmark sprite="frost-belfry-wheel" at="192,-380" speed="1"/>
  <landmark sprite="frost-belfry-pair" at="192,-700" speed="1"/>
  <landmark sprite="frost-belfry-cracked" at="192,-1040" speed="1"/>
  <landmark sprite="frost-belfry-tenor" at="192,-1500" speed="1"/>
  <scatter sprite="frost-belfry-chain" speed="1.7" gap="330" x="10..374" scale="0.9..1.3" opacity="0.8" seed="6"/>
</background>
