<?xml version="1.0" encoding="UTF-8"?>
<!-- A whole stage. Open it with `starlash lab`, change a number, save, and watch.
     The field is 384 wide and 448 high, with 0,0 at the top left. Times are frames, 60 to a second.
     Directions are degrees clockwise from up. $rank runs from 0 on Easy to 1 on Lunatic. -->
<stage name="{name}" author="You" background="lantern-harbour" music="stage1" weather="petals" power="10"
       xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="starlash.xsd">

  <!-- An enemy, and what it fires. A shooter is a whole pattern in one element. -->
  <enemy id="scout" sprite="scout" hp="10" drop="power" hold-fire="56">
    <attack after="30">
      <shooter direction="aim" count="3" spread="30" speed="1.8 + $rank" sprite="rice" color="rose"/>
    </attack>
  </enemy>

  <!-- The steps run in order, and only a wait takes time. -->
  <timeline>
    <wait seconds="2"/>

    <!-- A path is a smooth curve through its points. Start and end it outside the field. -->
    <wave enemy="scout" count="6" every="20" mirror="both">
      <path speed="2">60,-20 90,140 300,180 420,60</path>
    </wave>
    <wait until="cleared"/>

    <boss name="The Warden" sprite="warden">
      <say>No further.</say>

      <!-- A phase ends when its health or its time runs out. pick() has a value for each difficulty. -->
      <phase hp="400" seconds="20">
        <shooter direction="aim" count="pick(12, 18, 24, 32)" speed="1.8" interval="40" sprite="ball" color="sky"/>
      </phase>

      <!-- With a name it is a spell. This one is two spirals that turn against each other. -->
      <phase spell="First Light: Braid" hp="600" seconds="30">
        <shooter direction="0" count="pick(3, 4, 5, 6)" spin="1.3" interval="8" speed="1.6" sprite="petal" color="amber"/>
        <shooter direction="0" count="pick(3, 4, 5, 6)" spin="-1.7" interval="8" speed="1.3" sprite="petal" color="violet"/>
      </phase>
    </boss>
  </timeline>
</stage>
