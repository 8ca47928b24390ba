<?xml version="1.0" encoding="UTF-8"?>
<!-- Stars come out over the whole field, and beams join them into a figure. Then each line crumbles to both
     sides, and each star bursts. Read the sketch, choose a roomy part of it, and thread the beads there. -->
<phase spell="Star Sign: Join the Dots" hp="1240" seconds="40" at="192,104" bonus="700000" drop="power*2 point*14">
  <wander range="30,10" rest="150"/>
  <bulletml>
    <!-- Each figure is drawn round an unseen point near the middle, a little askew. -->
    <action label="top">
      <fire><direction type="absolute">$rand * 30 - 15</direction><speed>0</speed><place x="180 + $rand * 24" y="236"/>
        <bullet visible="false" lifetime="60"><actionRef label="hunter"/></bullet></fire>
      <wait>pick(280, 235, 210, 196)</wait>
      <fire><direction type="absolute">$rand * 30 - 15</direction><speed>0</speed><place x="180 + $rand * 24" y="236"/>
        <bullet visible="false" lifetime="60"><actionRef label="swan"/></bullet></fire>
      <wait>pick(280, 235, 210, 196)</wait>
      <fire><direction type="absolute">$rand * 30 - 15</direction><speed>0</speed><place x="180 + $rand * 24" y="236"/>
        <bullet visible="false" lifetime="60"><actionRef label="teapot"/></bullet></fire>
      <wait>pick(280, 235, 210, 196)</wait>
      <fire><direction type="absolute">$rand * 30 - 15</direction><speed>0</speed><place x="180 + $rand * 24" y="236"/>
        <bullet visible="false" lifetime="60"><actionRef label="scorpion"/></bullet></fire>
      <wait>pick(280, 235, 210, 196)</wait>
    </action>

    <!-- A line from $1,$2 to a new star at $3,$4. -->
    <action label="join">
      <actionRef label="close"><param>$1</param><param>$2</param><param>$3</param><param>$4</param></actionRef>
      <actionRef label="star"><param>$3</param><param>$4</param></actionRef>
    </action>

    <!-- A line between two stars that are already out. Lines catch fire in the order that they were sketched. -->
    <action label="close">
      <fire>
        <direction type="relative">0</direction><speed>0</speed><offset x="$1" y="$2"/>
        <bullet visible="false"><actionRef label="line">
          <param>atan2($3 - $1, $2 - $4)</param><param>sqrt(pow($3 - $1, 2) + pow($4 - $2, 2))</param>
        </actionRef></bullet>
      </fire>
      <wait>3</wait>
    </action>
    <action label="line">
      <shooter direction="parent + $1" color="rose"><laser warning="85" duration="60" width="10" length="$2"/></shooter>
      <wait>141</wait>
      <shooter direction="parent + $1" count="$2 / pick(30, 18, 13, 10.5)" spread="0" radius="($index + 0.5) * pick(30, 18, 13, 10.5)" twist="90 + 180 * $index"
               speed="0" acceleration="0.008" max-speed="0.9 + 0.4 * $rank" sprite="rice" color="rose"/>
      <vanish/>
    </action>

    <!-- A star is harmless until the lines burn, and does not burst in the ship's face. Far ones turn a point toward it. -->
    <action label="star">
      <fire>
        <direction type="relative">0</direction><speed>0</speed><offset x="$1" y="$2"/>
        <bulletRef label="star"><param>85 - $age</param></bulletRef>
      </fire>
    </action>
    <bullet label="star" sprite="fixed-star" color="amber" scale="0.7" collision="harmless"><action>
      <wait>$1</wait>
      <changeLook scale="1.15" collision="spent"/>
      <wait>66</wait>
      <shooter direction="if($distance > 240, $aim, $rand * 360)" count="if($distance > 70, pick(3, 5, 8, 10), 0)" speed="0.4" acceleration="0.012" max-speed="1.15 + 0.4 * $rank"
               sprite="star" color="amber"/>
      <vanish/>
    </action></bullet>

    <!-- Orion, with his belt and bow. -->
    <action label="hunter">
      <actionRef label="star"><param>0</param><param>-170</param></actionRef>
      <actionRef label="join"><param>0</param><param>-170</param><param>-78</param><param>-122</param></actionRef>
      <actionRef label="join"><param>-78</param><param>-122</param><param>-34</param><param>14</param></actionRef>
      <actionRef label="join"><param>-34</param><param>14</param><param>-84</param><param>168</param></actionRef>
      <actionRef label="join"><param>-84</param><param>168</param><param>88</param><param>146</param></actionRef>
      <actionRef label="join"><param>88</param><param>146</param><param>36</param><param>-10</param></actionRef>
      <actionRef label="join"><param>36</param><param>-10</param><param>62</param><param>-108</param></actionRef>
      <actionRef label="close"><param>62</param><param>-108</param><param>0</param><param>-170</param></actionRef>
      <actionRef label="close"><param>-34</param><param>14</param><param>36</param><param>-10</param></actionRef>
      <actionRef label="join"><param>62</param><param>-108</param><param>150</param><param>-100</param></actionRef>
      <actionRef label="join"><param>150</param><param>-100</param><param>134</param><param>-168</param></actionRef>
      <actionRef label="join"><param>150</param><param>-100</param><param>140</param><param>-30</param></actionRef>
      <actionRef label="join"><param>-78</param><param>-122</param><param>-130</param><param>-180</param></actionRef>
    </action>

    <!-- The Swan, diving. -->
    <action label="swan">
      <actionRef label="star"><param>0</param><param>-150</param></actionRef>
      <actionRef label="join"><param>0</param><param>-150</param><param>0</param><param>-50</param></actionRef>
      <actionRef label="join"><param>0</param><param>-50</param><param>6</param><param>60</param></actionRef>
      <actionRef label="join"><param>6</param><param>60</param><param>0</param><param>176</param></actionRef>
      <actionRef label="join"><param>0</param><param>-50</param><param>-84</param><param>-14</param></actionRef>
      <actionRef label="join"><param>-84</param><param>-14</param><param>-160</param><param>-70</param></actionRef>
      <actionRef label="join"><param>0</param><param>-50</param><param>88</param><param>-22</param></actionRef>
      <actionRef label="join"><param>88</param><param>-22</param><param>162</param><param>-92</param></actionRef>
      <actionRef label="join"><param>-84</param><param>-14</param><param>-124</param><param>76</param></actionRef>
      <actionRef label="close"><param>-124</param><param>76</param><param>6</param><param>60</param></actionRef>
      <actionRef label="join"><param>88</param><param>-22</param><param>130</param><param>66</param></actionRef>
      <actionRef label="close"><param>130</param><param>66</param><param>6</param><param>60</param></actionRef>
    </action>

    <!-- The Archer himself. It does look like a teapot. -->
    <action label="teapot">
      <actionRef label="star"><param>6</param><param>-130</param></actionRef>
      <actionRef label="join"><param>6</param><param>-130</param><param>-58</param><param>-40</param></actionRef>
      <actionRef label="join"><param>-58</param><param>-40</param><param>-78</param><param>120</param></actionRef>
      <actionRef label="join"><param>-78</param><param>120</param><param>70</param><param>132</param></actionRef>
      <actionRef label="join"><param>70</param><param>132</param><param>62</param><param>-34</param></actionRef>
      <actionRef label="close"><param>62</param><param>-34</param><param>6</param><param>-130</param></actionRef>
      <actionRef label="close"><param>-58</param><param>-40</param><param>62</param><param>-34</param></actionRef>
      <actionRef label="join"><param>62</param><param>-34</param><param>162</param><param>-56</param></actionRef>
      <actionRef label="close"><param>162</param><param>-56</param><param>70</param><param>132</param></actionRef>
      <actionRef label="join"><param>-58</param><param>-40</param><param>-136</param><param>-54</param></actionRef>
      <actionRef label="join"><param>-136</param><param>-54</param><param>-162</param><param>40</param></actionRef>
      <actionRef label="close"><param>-162</param><param>40</param><param>-78</param><param>120</param></actionRef>
    </action>

    <!-- The Scorpion, with its tail curled under the ship. -->
    <action label="scorpion">
      <actionRef label="star"><param>104</param><param>-116</param></actionRef>
      <actionRef label="join"><param>104</param><param>-116</param><param>40</param><param>-60</param></actionRef>
      <actionRef label="join"><param>40</param><param>-60</param><param>4</param><param>16</param></actionRef>
      <actionRef label="join"><param>4</param><param>16</param><param>10</param><param>104</param></actionRef>
      <actionRef label="join"><param>10</param><param>104</param><param>-40</param><param>170</param></actionRef>
      <actionRef label="join"><param>-40</param><param>170</param><param>-122</param><param>160</param></actionRef>
      <actionRef label="join"><param>-122</param><param>160</param><param>-156</param><param>90</param></actionRef>
      <actionRef label="join"><param>-156</param><param>90</param><param>-104</param><param>44</param></actionRef>
      <actionRef label="join"><param>104</param><param>-116</param><param>60</param><param>-186</param></actionRef>
      <actionRef label="join"><param>104</param><param>-116</param><param>164</param><param>-160</param></actionRef>
      <actionRef label="join"><param>104</param><param>-116</param><param>160</param><param>-50</param></actionRef>
    </action>
  </bulletml>
</phase>
