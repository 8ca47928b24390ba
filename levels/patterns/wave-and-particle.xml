<?xml version="1.0"?>
<!-- Wave and particle: the accelerating rotation, with a volley every frame at one speed.
     Whenever the turn between volleys nears a simple share of the gap between arms, the bullets
     line up as waves; in between they scatter as particles. Like a wheel in a film, the arms
     then seem to slow, stop and turn backward. -->
<shooter count="pick(2, 4, 5, 7)" radius="16" direction="45" spin-acceleration="0.203"
         interval="1" speed="2 + $rank"
         sprite="rice" color="magenta sky violet cyan" variant="$index"/>
