<?xml version="1.0" encoding="UTF-8"?>
<!-- The Night Mail, which carries every letter that never came. Its sacks let out letters, and its horns blow at the ship.
     With half of them gone it is lighter, and swings; with all gone it has only its sealing wax. -->
<library>
  <include src="strays.xml"/>

  <!-- $1 is its turn, and $2 the way that its letters go. -->
  <enemy id="mail-sack" sprite="lost-sack" hp="50" size="13" score="4000" hold-fire="pick(150, 100, 50, 0)" drop="point*2" explosion="death-paper">
    <attack after="60">
      <action label="top">
        <wait>1 + 30 * $1</wait>
        <repeat times="12">
          <repeat times="3"><spawn enemy="letter" direction="$2 + 14 * ($loop.index - 1)" speed="1.5"/></repeat>
          <shooter direction="$2" count="pick(3, 6, 8, 10)" spread="110" speed="1.4" sprite="card" color="white"/>
          <wait>120</wait>
        </repeat>
      </action>
    </attack>
  </enemy>

  <enemy id="post-horn" sprite="lost-horn" hp="64" size="13" turns="aim" hold-fire="pick(150, 100, 50, 0)" score="5000" drop="point*2" explosion="death-brass">
    <attack after="80" offset="0,16">
      <action label="top">
        <wait>1 + 50 * $1</wait>
        <repeat times="14">
          <shooter direction="parent" count="pick(1, 3, 5, 7)" spread="pick(0, 36, 56, 72)" speed="1.6 + 0.6 * $rank" interval="7" volleys="3" sprite="crescent" color="amber"/>
          <wait>80</wait>
        </repeat>
      </action>
    </attack>
  </enemy>

  <enemy id="night-mail" sprite="lost-night-mail" hp="520" size="34" score="60000" drop="point*12" cancel="true" explosion="boss-blast">
    <hitbox at="-52,-8" size="26"/>
    <hitbox at="52,-8" size="26"/>
    <part enemy="mail-sack" at="-84,36" params="0; 200"/>
    <part enemy="mail-sack" at="-54,48" params="2; 186"/>
    <part enemy="mail-sack" at="54,48" params="1; 174"/>
    <part enemy="mail-sack" at="84,36" params="3; 160"/>
    <part enemy="post-horn" at="-24,58" params="0"/>
    <part enemy="post-horn" at="24,58" params="1"/>
    <attack if="$familiars &lt;= 3">
      <action label="top">
        <repeat times="3">
          <moveTo x="130" frames="70"/>
          <shooter direction="aim" count="pick(11, 22, 28, 36)" speed="1.5" sprite="odd-label" color="yellow"/>
          <moveTo x="254" frames="70"/>
          <shooter direction="aim" count="pick(11, 22, 28, 36)" speed="1.5" sprite="odd-label" color="yellow"/>
        </repeat>
      </action>
    </attack>
    <attack if="$familiars == 0">
      <action label="top">
        <shake/>
        <shooter direction="0" count="pick(3, 5, 7, 9)" spin="1.1" speed="1.5 + 0.5 * $rank" interval="pick(18, 11, 9, 8)" volleys="100" sprite="ball" color="red"/>
      </action>
    </attack>
  </enemy>

  <path id="mail-run" frames="110" ease="out">192,-90 192,96 <hold seconds="15"/><move speed="0.3" to-speed="2.5">192,-130</move></path>
</library>
