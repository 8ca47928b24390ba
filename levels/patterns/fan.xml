<?xml version="1.0"?>
<!-- A fan: an arc of a ring, with `count` bullets spaced evenly over `spread` degrees.
     An odd count puts a bullet on the middle line; an even one leaves a gap there.
     The sine sways each fan a little, so that the lanes between the bullets wind. -->
<shooter count="7 + 2*round(6*$rank)" spread="96" direction="aim + 16*sin($loop.index * 30)"
         speed="1.5 + $rank" interval="24 - 14*$rank"
         sprite="feather" color="green teal cyan sky cyan teal" variant="$loop.index"/>
