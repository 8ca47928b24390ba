<?xml version="1.0"?>
<!-- A ring: `count` bullets at once, evenly spaced. At rank 0.5 that is 36, 10 degrees apart.
     $loop.index numbers the rings. Every other one is turned by half a gap, so that it covers
     the gaps of the one before. -->
<shooter count="24 + 24*$rank" direction="aim + $loop.index * 180/floor(24 + 24*$rank)"
         speed="1.3 + $rank" interval="44 - 24*$rank"
         sprite="ball scale" color="sky cyan violet blue" variant="$loop.index"/>
