<?xml version="1.0"?>
<!-- Wave and particle: the accelerating rotation, with a volley every frame at one speed.
     Whenever the turn between volleys nears a simple share of the gap between arms, the bullets
     line up as waves; in between they scatter as particles. Like a wheel in a film, the arms
     then seem to slow, stop and turn backward.
     There are four arms at rank 0.5, but 3, 3, 5 and 7 from Easy to Lunatic: four bent arms
     can look like a hooked cross, and so can two that are seen double. -->
<shooter count="round(3 + 4*$rank*$rank)" radius="16" direction="45" spin-acceleration="0.203"
         interval="1" speed="2 + $rank"
         sprite="rice" color="magenta rose violet amber" variant="$index"/>
