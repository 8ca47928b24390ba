<?xml version="1.0" encoding="UTF-8"?>
<!-- The second movement. The stars wheel round the Engine and draw their trails, as in a long exposure, and
     skeins of larks rise from behind. Drift along with the stars, and drop back between two skeins. -->
<phase spell="Dawn II: The Stars Go Out" hp="1140" seconds="40" at="192,110" backdrop="mainspring-twilight" bonus="750000" drop="point*14">
  <still/>
  <bulletml>
    <!-- The two steps never fall into time, so the stars cover the sky evenly. -->
    <action label="top-stars">
      <repeat><times>1000</times><action>
        <fire>
          <place x="$loop.index * 0.7549 % 1 * 460 - 10" y="pow($loop.index * 0.5698 % 1, 1.5) * pick(270, 300, 330, 320) - 10"/>
          <speed>0</speed>
          <bulletRef label="twinkle"><param>$loop.index</param></bulletRef>
        </fire>
        <wait>pick(5, 4, 4, 3)</wait>
      </action></repeat>
    </action>

    <!-- A star twinkles harmlessly first, and never lights close to the ship. $1 is its colour. -->
    <bullet label="twinkle" sprite="glint" color="sky" scale="0.55" collision="harmless"><action>
      <wait>40</wait>
      <if><cond>$distance > 60</cond><then>
        <fire><speed>0</speed><bullet sprite="glint" color="white" lifetime="250"><actionRef label="wheel"/></bullet></fire>
        <fire><speed>0</speed><bullet color="sky blue violet cyan" variant="$1" lifetime="250">
          <trail length="pick(70, 84, 90, 96)" width="5"/><actionRef label="wheel"/>
        </bullet></fire>
      </then></if>
      <vanish/>
    </action></bullet>
    <action label="wheel">
      <orbit rate="0.1 + 30 / max(20, sqrt(pow($x - $emitter.x, 2) + pow($y - $emitter.y, 2)))"/>
    </action>

    <action label="top-larks">
      <wait>60</wait>
      <repeat><times>100</times><action>
        <actionRef label="flight"><param>384 / pick(2, 3, 3, 4)</param><param>$loop.index * 0.41 % 1</param></actionRef>
        <wait>pick(140, 130, 112, 108)</wait>
      </action></repeat>
    </action>
    <!-- Skeins are $1 apart, and shifted by $2 of that. -->
    <action label="flight">
      <repeat><times>pick(2, 3, 3, 4) + 1</times><action>
        <fire>
          <place x="($loop.index + $2 - 0.5) * $1" y="446"/><speed>0</speed>
          <bullet visible="false" lifetime="60">
            <shooter direction="0" speed="0.7" lifetime="44" interval="14" volleys="4" sprite="warning-chevron" color="red" collision="harmless"/>
            <action>
              <wait>44</wait>
              <repeat><times>pick(3, 5, 5, 5)</times><action><fireRef label="lark"><param>$loop.index / pick(2, 4, 4, 4)</param></fireRef></action></repeat>
            </action>
          </bullet>
        </fire>
      </action></repeat>
    </action>
    <!-- $1 of the way across its skein. It loses the sun's gold as it climbs. -->
    <fire label="lark">
      <place x="$x + pick(24, 48, 48, 44) * ($1 - 0.5)" y="458 + pick(24, 48, 48, 48) * abs($1 - 0.5)"/>
      <direction type="absolute">0</direction><speed>0.85</speed>
      <bullet sprite="lark" color="yellow"><action>
        <repeat><times>4</times><action><wait>90</wait><changeLook color="amber orange rose magenta" variant="$loop.index"/></action></repeat>
      </action></bullet>
    </fire>
  </bulletml>
</phase>
