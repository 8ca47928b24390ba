<?xml version="1.0" encoding="UTF-8"?>
<!-- The small things that have been lost, in the order in which the ship meets them. -->
<library>
  <!-- The size of the smallest, and how near the ship must be for them to hold their fire. -->
  <const name="shy" value="pick(175, 130, 92, 70)"/>
  <const name="small" value="pick(7, 8, 9, 9)"/>

  <!-- The Sea of Dust. Blue socks only swim; a red one throws a button, and a green one a pair. -->
  <enemy id="sock" sprite="lost-sock" hp="3" size="$small" turns="true" score="300" drop="none" explosion="death-paper"/>
  <enemy id="red-sock" sprite="lost-sock-red" hp="pick(3, 4, 5, 5)" size="$small" turns="true" score="400" drop="none" hold-fire="$shy" explosion="death-paper">
    <attack after="24"><shooter direction="aim" layers="pick(1, 1, 2, 3)" speed="1.6 + 0.8 * $rank" speed-step="0.3" sprite="odd-button" color="rose"/></attack>
  </enemy>
  <enemy id="green-sock" sprite="lost-sock-green" hp="pick(4, 5, 6, 6)" size="$small" turns="true" score="400" drop="none" hold-fire="$shy" explosion="death-paper">
    <attack after="40"><shooter direction="aim" count="pick(2, 2, 4, 6)" spread="pick(30, 26, 60, 84)" speed="1.8" interval="110" volleys="pick(1, 2, 2, 2)" sprite="rice" color="lime"/></attack>
  </enemy>
  <enemy id="wet-sock" sprite="lost-sock-green" hp="16" size="9" turns="true" score="800" hold-fire="$shy" explosion="death-paper">
    <attack after="40"><shooter direction="atan2($x - 192, 124 - $y) + 50" speed="1.5 + 0.5 * $rank" interval="pick(26, 11, 8, 6)" sprite="drop" color="white"/></attack>
  </enemy>

  <enemy id="bunny" sprite="lost-bunny" hp="6" size="11" score="400" drop="none" hold-fire="$shy" explosion="smoke">
    <attack after="70"><shooter direction="180" count="pick(1, 3, 5, 7)" spread="pick(0, 60, 90, 110)" speed="1.4" interval="130" volleys="2" sprite="dot" color="amber"/></attack>
  </enemy>
  <!-- It comes from behind, and marks the place first. -->
  <enemy id="hopper" sprite="lost-bunny" hp="5" size="10" score="500" drop="none" explosion="smoke">
    <attack>
      <shooter direction="0" speed="0.7" lifetime="44" interval="14" volleys="3" sprite="warning-chevron" color="red" collision="harmless"><place y="444"/></shooter>
    </attack>
  </enemy>
  <enemy id="spyglass" sprite="lost-spyglass" hp="26" size="14" turns="aim" score="1500" hold-fire="$shy" explosion="death-brass">
    <attack after="40" offset="0,18">
      <shooter direction="parent" count="pick(1, 3, 3, 5)" spread="pick(0, 44, 36, 60)" layers="pick(2, 3, 3, 3)" speed="1.6 + 0.6 * $rank" speed-step="0.25" interval="pick(150, 90, 90, 90)" sprite="needle" color="orange"/>
    </attack>
  </enemy>
  <!-- Rain runs off its rim. -->
  <enemy id="brolly" sprite="lost-brolly" hp="pick(50, 60, 70, 70)" size="20" score="4000" drop="point*3" hold-fire="$shy - 20" explosion="death-paper">
    <attack after="24">
      <shooter direction="180" count="pick(5, 6, 8, 10)" spread="150" radius="22" twist="6 * sin($loop.index * 50)" speed="1.2" acceleration="0.012" max-speed="1.6 + 0.6 * $rank"
               interval="pick(44, 26, 15, 12)" sprite="drop" color="white"/>
    </attack>
  </enemy>
  <!-- It comes down hard, and bursts unless it is shot first. Shot, it lets out half as much. -->
  <enemy id="delivery" sprite="lost-trunk" scale="0.8" hp="16" size="13" fuse="100" score="1500" hold-fire="$shy" explosion="smoke">
    <attack after="40"><action label="top"><shake strength="2" frames="8"/><charge/></action></attack>
    <attack on="death">
      <shooter direction="aim" count="pick(5, 7, 11, 15) * if($health > 0, 2, 1)" speed="1.5" sprite="odd-sock" color="amber rose"/>
    </attack>
  </enemy>

  <!-- The Sorting Yards. What rides a belt is harmless to touch. -->
  <enemy id="parcel" sprite="lost-parcel" hp="6" size="12" score="400" drop="none" harmless="true" explosion="death-paper"/>
  <enemy id="ticking-parcel" sprite="lost-parcel-red" hp="12" size="12" score="1000" harmless="true" hold-fire="$shy + 20" explosion="death-paper">
    <attack on="death"><shooter direction="aim" count="pick(7, 13, 19, 25)" speed="1.2 + 0.4 * $rank" sprite="odd-label" color="amber"/></attack>
  </enemy>
  <enemy id="stamp" sprite="lost-stamp" hp="40" size="15" score="2500" drop="point*2" hold-fire="$shy - 10" explosion="death-brass">
    <attack after="50">
      <shooter direction="aim" count="pick(10, 16, 22, 28)" layers="2" speed="1.5" speed-step="0.18" interval="pick(130, 80, 80, 80)" sprite="card" color="red"/>
    </attack>
  </enemy>
  <enemy id="letter" sprite="lost-letter" hp="3" size="$small" score="300" drop="none" explosion="death-paper"/>
  <enemy id="final-demand" sprite="lost-letter-red" hp="5" size="9" score="400" drop="none" hold-fire="$shy" explosion="death-paper">
    <attack after="26"><shooter direction="aim" count="pick(1, 1, 3, 3)" spread="pick(0, 0, 40, 30)" layers="pick(1, 2, 1, 2)" speed="1.7 + 0.6 * $rank" speed-step="0.3" sprite="card" color="rose"/></attack>
  </enemy>

  <!-- The Vault. -->
  <enemy id="latchkey" sprite="lost-key" hp="3" size="$small" turns="true" score="300" drop="none" explosion="death-brass"/>
  <enemy id="skeleton-key" sprite="lost-key-silver" hp="pick(4, 5, 6, 6)" size="$small" turns="true" score="400" drop="none" hold-fire="$shy" explosion="death-brass">
    <attack after="30"><shooter direction="aim" count="pick(1, 2, 3, 5)" spread="pick(0, 20, 40, 64)" speed="1.6 + 0.6 * $rank" sprite="odd-key" color="amber"/></attack>
  </enemy>
  <enemy id="glove" sprite="lost-glove" hp="30" size="13" turns="aim" score="2000" hold-fire="$shy" explosion="death-paper">
    <attack after="30" offset="0,18">
      <shooter direction="parent" count="pick(1, 3, 5, 7)" spread="pick(0, 50, 64, 84)" layers="pick(2, 2, 3, 4)" speed="1.5 + 0.6 * $rank" speed-step="0.22" interval="pick(120, 80, 80, 80)" sprite="kunai" color="lime"/>
    </attack>
  </enemy>
  <!-- A dream that nobody finished, and too soft to hurt. It comes apart into stars, which sink. -->
  <enemy id="sheep" sprite="lost-sheep" hp="12" size="14" score="800" harmless="true" hold-fire="$shy + 10" explosion="death-star">
    <attack on="death">
      <shooter direction="0" count="pick(3, 5, 7, 10)" speed="0.6" sprite="star" color="yellow"><action><accel><vertical>1.4</vertical><term>90</term></accel></action></shooter>
    </attack>
  </enemy>
  <!-- One of the hours that went by while the dawn was late. -->
  <enemy id="lost-hour" sprite="lost-hour" hp="22" size="13" score="1500" hold-fire="$shy" explosion="death-brass">
    <attack after="50">
      <shooter direction="aim" count="pick(5, 9, 12, 16)" speed="1.6" interval="pick(140, 84, 84, 84)" sprite="ring" color="orange"/>
    </attack>
  </enemy>
</library>
