<?xml version="1.0" encoding="UTF-8"?>
<!-- The charge of the tin hussars. Two wings gallop on to the parade ground, and time stops. Shatter the ice
     before it starts again: whoever is left throws his lance and rides on. The secret lies behind them. -->
<library>
  <include src="frost.xml"/>

  <const name="gallop" value="90"/>
  <const name="standstill" value="330"/>
  <var name="summer" value="0"/>

  <!-- A hussar's sprite turns to ice whenever he is not moving sideways. -->
  <path id="charge" frames="$gallop">-50,150 170,280 <hold frames="$standstill"/><move speed="1" to-speed="1.7 + 1.5 * $rank">290,440</move></path>
  <path id="sortie" speed="1.9">50,-24 150,110 270,180 520,190</path>

  <!-- The front file also throws as it comes, and those lances hang in the air with it. -->
  <pattern id="lances">
    <action label="top">
      <wait>$gallop - 26</wait>
      <shooter direction="125" count="($x > 86) * pick(1, 1, 2, 3)" spread="30" speed="2.2" sprite="arrow" color="red">
        <action>
          <await signal="time-stops"/>
          <actionRef label="melt-within" reach="70"/>
          <actionRef label="freeze" frames="1"/>
          <await signal="time-starts"/>
          <actionRef label="wake" hue="$red" pace="1.8" frames="70"/>
        </action>
      </shooter>
      <await signal="time-starts"/>
      <wait>10 + $x / 6</wait>
      <shooter direction="aim" count="$rand &lt; pick(0.15, 0.35, 0.6, 1)" speed="1.5 + 0.5 * $rank" sprite="arrow" color="amber"/>
    </action>
  </pattern>

  <enemy id="hussar" sprite="frost-hussar-right" hp="5" size="11" score="500" drop="none" hold-fire="pick(130, 110, 80, 70)" explosion="death-glass">
    <attack pattern="lances"/>
  </enemy>
  <!-- The same, for a mirrored wave. -->
  <enemy id="hussar-left" sprite="frost-hussar-left" hp="5" size="11" score="500" drop="none" hold-fire="pick(130, 110, 80, 70)" explosion="death-glass">
    <attack pattern="lances"/>
  </enemy>

  <!-- He crosses ahead of the army, and marks the edges that it will come over. -->
  <enemy id="bugler" sprite="frost-hussar-right" scale="1.3" hp="30" drop="none" explosion="death-brass">
    <attack>
      <action label="top">
        <sound name="charge"/>
        <shooter count="10" speed="0" visible="false" lifetime="60">
          <action>
            <actionRef label="warn" across="2 + $index % 2 * 380" down="30 + floor($index / 2) * 50" heading="120 + $index % 2 * 120"/>
          </action>
        </shooter>
      </action>
    </attack>
  </enemy>

  <!-- The secret: touch the hare's watch while time stands still, and it lets out the summer. -->
  <path id="dropped" frames="$gallop">230,-24 192,44 <hold frames="$standstill"/><move speed="0.5" to-speed="3">192,-40</move></path>
  <enemy id="lost-watch" sprite="frost-watch" size="10" invulnerable="true" harmless="true">
    <attack for="$gallop + $standstill">
      <action label="top">
        <await signal="time-stops"/>
        <await until="$distance &lt; 26"/>
        <set name="summer" to="1"/>
        <sound name="dawn"/>
        <shooter count="24" speed="3" lifetime="24" sprite="petal" color="yellow" collision="harmless"/>
        <moveTo y="-80" frames="1"/>
      </action>
    </attack>
  </enemy>
  <enemy id="summer-minute" sprite="frost-butterfly" hp="3" size="10" score="5000" harmless="true" explosion="death-star"/>
</library>
