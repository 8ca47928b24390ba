<?xml version="1.0" encoding="UTF-8"?>
<campaign name="Starlash" author="Starlash">
  <level src="1-lantern-harbour/stage.xml"/>
  <level src="2-glass-river/stage.xml"/>
  <level src="3-frozen-hour/stage.xml"/>
  <level src="4-brass-orrery/stage.xml"/>
  <level src="5-waking-zodiac/stage.xml"/>
  <level src="6-mainspring/stage.xml"/>
  <extra src="extra-far-side/stage.xml"/>

  <ending background="dawn">
    <page picture="ending-key">At the top of the sky there is a keyhole, worn bright. The pilot loops the lash through the key, leans back, and pulls. One turn. Two. On the third, the Mainspring remembers what it is for.</page>
    <page picture="ending-rim">Morning spills over the rim and runs downhill. It finds the Archer first, who unstrings the bow and lies down among the paling stars. In the Orrery, every brass planet turns a cheek to be warmed.</page>
    <page picture="ending-river">It drips from the hands of the Frozen Hour, and the clock, with a small cough, strikes six. It pours into the Glass River, where the koi throw rainbows on the undersides of the clouds.</page>
    <page picture="ending-harbour">Last of all it comes to Lantern Harbour. The Lamplighter puts out his lamps, one by one, and takes off his boots. The Moth Queen looks for a long time at the largest lantern she has ever seen.</page>
    <page picture="ending-quay">The Starlash ties up at the quay. Somebody is baking bread. "You're late," says the baker, to the morning in general. The pilot, already asleep, does not argue.</page>
    <credit for="Game, art and music">The Starlash developers</credit>
    <credit for="The BulletML format">Kenta Cho</credit>
    <credit for="Typeface">Libertinus</credit>
    <credit for="Winding the dawn">You</credit>
  </ending>
</campaign>
