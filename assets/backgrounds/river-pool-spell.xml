<!-- The pool holds still, and there are two moons. -->
<background top="#04061c" bottom="#101848">
  <layer sprite="pool-stars" speed="-0.12" scale="0.7" opacity="0.5"/>
  <layer sprite="pool-stars" speed="0.2" scale="1.2" opacity="0.6"/>
  <landmark sprite="pool-moon" at="84,250" scale="1.2" opacity="0.5"/>
  <landmark sprite="pool-moon" at="300,250" scale="1.2" opacity="0.3"/>
  <landmark sprite="pool-rings" at="192,112" scale="3.4" opacity="0.6"/>
</background>
