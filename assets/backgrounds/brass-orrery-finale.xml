<!-- The wheels race under an eclipse. -->
<background top="#200a08" bottom="#100608">
  <landmark sprite="eclipse" at="192,116" speed="0" spin="0.1" opacity="0.55" scale="1.1"/>
  <landmark sprite="wheel-great" at="10,440" speed="0" spin="0.6" opacity="0.7"/>
  <landmark sprite="wheel-great" at="374,440" speed="0" spin="-0.6" opacity="0.7"/>
  <landmark sprite="wheel-lesser" at="192,500" speed="0" spin="-1" opacity="0.7"/>
  <scatter sprite="steam" speed="1.8" gap="300" scale="1.2..1.6" opacity="0.34" seed="5"/>
</background>
