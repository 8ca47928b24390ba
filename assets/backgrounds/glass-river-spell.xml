<!-- Koi circle under the ripples. -->
<background top="#061c34" bottom="#06303c">
  <landmark sprite="koi-wheel" at="192,170" speed="0" spin="-0.16" opacity="0.42"/>
  <layer sprite="river-caustics" speed="0.2" drift="0.1" scale="1.5" opacity="0.13"/>
</background>
