<?xml version="1.0" encoding="UTF-8"?>
<!-- The avalanche. The eaves let go on the left, on the right, and then all along. Whatever lands on the
     gable slides off it, so shelter below that, and shoot the boulder off its peak. -->
<library>
  <include src="frost.xml"/>

  <!-- The gable, where the scroll leaves it. Its slopes fall three in four. -->
  <const name="peak" value="218"/>
  <const name="eaves" value="88"/>
  <const name="fall" value="2 + 0.5 * $rank"/>
  <const name="creak" value="50"/>

  <!-- Shots and snowballs fall alike. -->
  <action label="tumble">
    <changeSpeed><speed>$fall</speed><term>40</term></changeSpeed>
    <if cond="abs($x - 192) &lt; $eaves"><then>
      <await until="$y > $peak + 0.75 * abs($x - 192)"/>
      <changeDirection><direction type="absolute">if($x &lt; 192, 233, 127)</direction><term>1</term></changeDirection>
      <await until="abs($x - 192) > $eaves"/>
      <changeDirection><direction type="absolute">if($x &lt; 192, 192, 168)</direction><term>24</term></changeDirection>
    </then></if>
  </action>

  <!-- A billow of powder. It hangs a white fringe under the eaves as a warning, and then comes down with it. -->
  <path id="slide">0,-72 <hold frames="$creak"/><move speed="1.6" to-speed="4.5">0,600</move></path>
  <enemy id="powder" sprite="frost-powder" size="1" invulnerable="true" harmless="true">
    <const name="flakes" value="pick(3, 5, 7, 9)"/>
    <attack>
      <action label="top">
        <shooter direction="180" count="$flakes" spread="0" speed="0" visible="false" lifetime="2">
          <action>
            <var name="lane" value="2 * ($index + 0.5) / $flakes - 1"/>
            <shooter direction="180" speed="3.4 - 2.2 * abs($lane)" layers="pick(1, 2, 2, 2)" speed-step="-1" sprite="snowflake" color="white">
              <place x="$x + 46 * $lane" y="-6"/>
              <action>
                <actionRef label="freeze"/>
                <wait>$creak</wait>
                <changeLook color="magenta"/>
                <actionRef label="tumble"/>
              </action>
            </shooter>
          </action>
        </shooter>
      </action>
    </attack>
  </enemy>

  <path id="brink">0,-22 <hold/></path>
  <enemy id="snowball" sprite="frost-snowball" scale="0.85" hp="6" size="10" score="300" drop="none" explosion="death-frost">
    <attack><action label="top"><actionRef label="tumble"/><wait>9s</wait></action></attack>
  </enemy>

  <!-- It lodges on the peak, and sheds splinters into the shelter until it is broken or crumbles. -->
  <path id="lodge" frames="80" ease="in">192,-50 192,194 <hold/></path>
  <enemy id="boulder" sprite="frost-snowball" scale="2.4" hp="170" size="28" score="10000" drop="power*2 point*6" fuse="6s" explosion="explosion-large">
    <attack after="80">
      <action label="top">
        <shake strength="5" frames="20"/>
        <wait>30</wait>
        <shooter direction="aim" count="pick(3, 5, 9, 11)" radius="24" speed="1" interval="pick(110, 90, 80, 70)" sprite="shard" color="amber"/>
      </action>
    </attack>
  </enemy>
</library>
