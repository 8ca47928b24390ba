<?xml version="1.0" encoding="UTF-8"?>
<!-- The small things that have been lost, in the order in which the ship meets them. -->
<library>
  <!-- The Sea of Dust. Striped socks only swim; a red one throws a button, and a green one a pair. -->
  <enemy id="sock" sprite="lost-sock" hp="4" size="9" turns="true" score="300" drop="none" explosion="death-paper"/>
  <enemy id="red-sock" sprite="lost-sock-red" hp="5" size="9" turns="true" score="400" drop="none" hold-fire="pick(130, 105, 90, 80)" explosion="death-paper">
    <attack after="24"><shooter direction="aim" layers="pick(1, 2, 2, 3)" speed="2 + 0.4 * $rank" speed-step="0.3" sprite="odd-button" color="rose"/></attack>
  </enemy>
  <enemy id="green-sock" sprite="lost-sock-green" hp="6" size="9" turns="true" score="400" drop="none" hold-fire="pick(130, 105, 90, 80)" explosion="death-paper">
    <attack after="40"><shooter direction="aim" count="pick(2, 2, 4, 6)" spread="pick(30, 26, 60, 84)" speed="1.8" interval="110" volleys="2" sprite="rice" color="lime"/></attack>
  </enemy>

  <enemy id="bunny" sprite="lost-bunny" hp="6" size="11" score="400" drop="none" hold-fire="pick(120, 95, 80, 70)" explosion="smoke">
    <attack after="70"><shooter direction="180" count="pick(3, 3, 5, 7)" spread="pick(70, 60, 90, 110)" speed="1.4" interval="130" volleys="2" sprite="dot" color="amber"/></attack>
  </enemy>
  <!-- It comes from behind, and marks the place first. -->
  <enemy id="hopper" sprite="lost-bunny" hp="5" size="10" score="500" drop="none" explosion="smoke">
    <attack>
      <shooter direction="0" speed="0.7" lifetime="44" interval="14" volleys="3" sprite="warning-chevron" color="red" collision="harmless"><place y="444"/></shooter>
    </attack>
  </enemy>
  <enemy id="spyglass" sprite="lost-spyglass" hp="26" size="14" turns="aim" score="1500" hold-fire="pick(120, 95, 80, 70)" explosion="death-brass">
    <attack after="40" offset="0,18">
      <shooter direction="parent" count="pick(1, 3, 3, 5)" spread="pick(0, 44, 36, 60)" layers="3" speed="2" speed-step="0.25" interval="90" sprite="needle" color="orange"/>
    </attack>
  </enemy>
  <!-- Rain runs off its rim. Directly under it is dry. -->
  <enemy id="brolly" sprite="lost-brolly" hp="70" size="20" score="4000" drop="point*3" hold-fire="pick(100, 80, 60, 50)" explosion="death-paper">
    <attack after="24">
      <shooter direction="180" count="pick(6, 6, 8, 10)" spread="150" radius="22" twist="6 * sin($loop.index * 50)" speed="1.2" acceleration="0.012" max-speed="2.2"
               interval="pick(30, 20, 15, 12)" sprite="drop" color="white"/>
    </attack>
  </enemy>
  <!-- It comes down hard, and bursts unless it is shot first. Shot, it lets out half as much. -->
  <enemy id="delivery" sprite="lost-trunk" scale="0.8" hp="16" size="13" fuse="100" score="1500" hold-fire="80" explosion="smoke">
    <attack after="40"><action label="top"><shake strength="2" frames="8"/><charge/></action></attack>
    <attack on="death">
      <shooter direction="aim" count="pick(6, 8, 11, 15) * if($health > 0, 2, 1)" speed="1.5" sprite="odd-sock" color="amber rose"/>
    </attack>
  </enemy>

  <!-- The Sorting Yards. What rides a belt is harmless to touch. -->
  <enemy id="parcel" sprite="lost-parcel" hp="6" size="12" score="400" drop="none" harmless="true" explosion="death-paper"/>
  <enemy id="ticking-parcel" sprite="lost-parcel-red" hp="12" size="12" score="1000" harmless="true" hold-fire="110" explosion="death-paper">
    <attack on="death"><shooter direction="aim" count="pick(7, 13, 19, 25)" speed="1.2 + 0.4 * $rank" sprite="odd-label" color="amber"/></attack>
  </enemy>
  <enemy id="stamp" sprite="lost-stamp" hp="40" size="15" score="2500" drop="point*2" hold-fire="pick(110, 90, 70, 60)" explosion="death-brass">
    <attack after="50">
      <shooter direction="aim" count="pick(10, 16, 22, 28)" layers="2" speed="1.5" speed-step="0.18" interval="80" sprite="card" color="red"/>
    </attack>
  </enemy>
  <enemy id="letter" sprite="lost-letter" hp="3" size="9" score="300" drop="none" explosion="death-paper"/>
  <enemy id="final-demand" sprite="lost-letter-red" hp="5" size="9" score="400" drop="none" hold-fire="pick(130, 105, 90, 80)" explosion="death-paper">
    <attack after="26"><shooter direction="aim" count="pick(1, 1, 3, 3)" spread="pick(0, 0, 40, 30)" layers="pick(1, 2, 1, 2)" speed="2.2" speed-step="0.3" sprite="card" color="rose"/></attack>
  </enemy>

  <!-- The Vault. -->
  <enemy id="latchkey" sprite="lost-key" hp="4" size="8" turns="true" score="300" drop="none" explosion="death-brass"/>
  <enemy id="skeleton-key" sprite="lost-key-silver" hp="6" size="9" turns="true" score="400" drop="none" hold-fire="pick(130, 105, 90, 80)" explosion="death-brass">
    <attack after="30"><shooter direction="aim" count="pick(1, 2, 3, 5)" spread="pick(0, 20, 40, 64)" speed="2.1" sprite="odd-key" color="amber"/></attack>
  </enemy>
  <enemy id="glove" sprite="lost-glove" hp="30" size="13" turns="aim" score="2000" hold-fire="pick(120, 95, 80, 70)" explosion="death-paper">
    <attack after="30" offset="0,18">
      <shooter direction="parent" count="pick(3, 5, 5, 7)" spread="pick(50, 76, 64, 84)" layers="pick(2, 2, 3, 4)" speed="1.5 + 0.6 * $rank" speed-step="0.22" interval="80" sprite="kunai" color="lime"/>
    </attack>
  </enemy>
  <!-- A dream that nobody finished, and too soft to hurt. It comes apart into stars, which sink. -->
  <enemy id="sheep" sprite="lost-sheep" hp="12" size="14" score="800" harmless="true" hold-fire="100" explosion="death-star">
    <attack on="death">
      <shooter direction="0" count="pick(3, 5, 7, 10)" speed="0.6" sprite="star" color="yellow"><action><accel><vertical>1.4</vertical><term>90</term></accel></action></shooter>
    </attack>
  </enemy>
  <!-- One of the hours that went by while the dawn was late. -->
  <enemy id="lost-hour" sprite="lost-hour" hp="22" size="13" score="1500" hold-fire="pick(120, 95, 80, 70)" explosion="death-brass">
    <attack after="50">
      <shooter direction="aim" count="pick(5, 9, 12, 16)" speed="1.6" interval="84" sprite="ring" color="orange"/>
    </attack>
  </enemy>
</library>
