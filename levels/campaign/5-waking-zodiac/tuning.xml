<?xml version="1.0" encoding="UTF-8"?>
<!-- What the difficulty changes for all the waves at once. -->
<library>
  <!-- Small enemies hold their fire this near the ship. -->
  <const name="mercy" value="pick(140, 120, 92, 60)"/>
  <!-- The size of the small fry, and a factor on their speed. -->
  <const name="girth" value="pick(7, 7, 9, 9)"/>
  <const name="haste" value="pick(0.75, 0.87, 1, 1)"/>
  <!-- About as low as a flock comes, which leaves the bottom of the field free. -->
  <const name="low" value="pick(262, 276, 292, 304)"/>
</library>
