<!-- The Brass Orrery: between the wheels that carry the planets. -->
<background top="#170d0c" bottom="#301c12" ground="0.55">
  <layer sprite="star-chart" speed="0.06"/>
  <!-- Far systems and planets -->
  <landmark sprite="orrery-plate" at="210,150" speed="0.2" opacity="0.62" every="2500"/>
  <landmark sprite="giant-ringed" at="150,-400" speed="0.2" opacity="0.8" every="2500"/>
  <landmark sprite="giant-globe" at="260,-800" speed="0.2" opacity="0.8" every="2500"/>
  <landmark sprite="orrery-plate" at="192,-1320" speed="0.2" scale="1.15" opacity="0.62" every="2500"/>
  <landmark sprite="giant-ringed" at="240,-1860" speed="0.2" scale="1.2" opacity="0.8" every="2500"/>
  <!-- Near wheels, meshing in pairs -->
  <landmark sprite="wheel-great" at="-30,380" speed="0.55" spin="0.13" every="760"/>
  <landmark sprite="wheel-lesser" at="12,184" speed="0.55" spin="-0.22" every="760"/>
  <landmark sprite="wheel-great" at="418,20" speed="0.55" spin="-0.13" every="760"/>
  <landmark sprite="wheel-lesser" at="376,-176" speed="0.55" spin="0.22" every="760"/>
  <landmark sprite="orbit-rail" at="192,-300" speed="0.85" every="1300"/>
  <scatter sprite="steam" speed="1.2" gap="440" x="-20..404" scale="1.1..1.6" opacity="0.42" seed="3"/>
</background>
