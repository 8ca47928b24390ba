<?xml version="1.0" encoding="UTF-8"?>
<!-- The stage's one rule: whatever comes from behind is yellow, and red chevrons come first. -->
<library>
  <!-- Chevrons on the bottom edge, in line with an enemy that is about to come in there. -->
  <shooter id="warning" direction="0" speed="0.9" lifetime="44" interval="12" volleys="4"
           sprite="warning-chevron" color="red" collision="harmless"><place y="446"/></shooter>
  <!-- Each member of a crowd needs only one. -->
  <shooter id="short-warning" direction="0" speed="0.8" lifetime="46"
           sprite="warning-chevron" color="red" collision="harmless"><place y="446"/></shooter>

  <!-- Three chevrons at a point. It takes no time, so wait for most of a second before firing. -->
  <action label="warn" takes="across down=446 toward=0">
    <shooter direction="$toward" speed="0.15" layers="3" speed-step="0.3" lifetime="56"
             sprite="warning-chevron" color="red" collision="harmless"><place x="$across" y="$down"/></shooter>
  </action>

  <!-- A warning, and then a jet of flames up from the bottom edge. It takes no time either. -->
  <action label="jet" takes="across flames pace=1.3">
    <actionRef label="warn" across="$across"/>
    <fire>
      <place x="$across" y="460"/><speed>0</speed>
      <bullet visible="false" lifetime="140">
        <shooter direction="0" speed="$pace" delay="52" interval="9" volleys="$flames" sprite="flame" color="yellow"/>
      </bullet>
    </fire>
  </action>
</library>
