<!-- The gear shaft, made for a scroll of 9 to 22. Only plain things move fast, so that nothing flickers. -->
<background top="#04090e" bottom="#0c1418" ground="1">
  <layer sprite="mainspring-shaft-wall" speed="0.08"/>
  <scatter sprite="mainspring-shaft-wheel-a mainspring-shaft-wheel-b mainspring-shaft-wheel-c mainspring-shaft-wheel-d" speed="0.14" gap="210" x="60..324" scale="0.5..0.8" tint="#8890a0" seed="8"/>
  <scatter sprite="mainspring-shaft-wheel-a mainspring-shaft-wheel-b mainspring-shaft-wheel-c mainspring-shaft-wheel-d" speed="0.3" gap="260" x="-40..30" scale="0.9..1.2" seed="1"/>
  <scatter sprite="mainspring-shaft-wheel-c mainspring-shaft-wheel-d mainspring-shaft-wheel-a mainspring-shaft-wheel-b" speed="0.36" gap="310" x="354..424" scale="0.9..1.2" seed="6"/>
  <scatter sprite="mainspring-girder-a mainspring-girder-b" speed="0.6" gap="1100" x="176..208" scale="1..1.2" opacity="0.8" seed="2"/>
  <layer sprite="mainspring-guides" speed="0"/>
  <layer sprite="mainspring-rush" speed="1" opacity="0.3" blend="add"/>
</background>
