<!-- The river turns to stained glass and drains away. -->
<background top="#040c1c" bottom="#040c1c">
  <layer sprite="stained-glass" speed="0.5" opacity="0.7"/>
  <landmark sprite="whirlpool" at="192,130" speed="0" spin="-0.6" scale="1.5" opacity="0.6"/>
</background>
