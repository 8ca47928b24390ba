### The title and the menus behind it.

## Previews

preview-too-busy = Too much happens here for a preview
preview-failed = The preview could not be made

## The title

title-resume = Resume Voyage
title-start = Start
title-extra = Extra Stage
title-levels = Levels
title-practice = Practice
title-viewing-mode = Viewing Mode
title-replays = Replays
title-records = Records
title-music-room = Music Room
title-how-to-play = How to Play
title-options = Options
title-quit = Quit
title-saved = { $count } saved
title-version = version { $version }

## Choosing a difficulty and a ship

difficulty-easy-note = A calm night, for a first voyage.
difficulty-normal-note = The sky as it was wound to run.
difficulty-hard-note = Narrow gaps, for steady hands.
difficulty-lunatic-note = Every spring let go at once.
ship-facts = Speed { $speed }  ·  { $bomb }
ship-lasso = THE LASSO
ship-lasso-teardrop = A wide teardrop ahead of you. Slip in under your prey, and sweep up what it has just fired.
ship-lasso-lane = A long, narrow lane. Line up below your prey, and spear all that lies between you.
ship-lasso-ring = A ring that takes in the ship. Dive into the thick of it, and clear the sky all round you.
ship-lasso-facts = ×{ $worth } within { $near }  ·  Damage { $damage }

## The lesson

lesson-offer = The ship carries a whip of light, and the whip makes a lasso. A short flight over the harbour shows you how to use them.
lesson-length = It takes about a minute, and How to Play has it whenever you want it again.
lesson-take = Take the lesson
lesson-skip = Skip it

## The level list

levels-reading = Reading the levels…
levels-open-folder = Open the levels folder…
levels-adding = Adding levels
levels-adding-how = Drop a level or a zipped mod on this window, or put it in this folder:
levels-making = To make one of your own, type this in a terminal:
levels-loose = Single levels
levels-built-in = Built in
levels-broken = broken
levels-locked = locked
levels-extra-stage = An extra stage
levels-opened-by = Clear { $campaign } with no continue and no assist, on any difficulty, and it opens.
levels-campaign = campaign
levels-stage = stage
levels-pattern = pattern
levels-unreadable = This level cannot be read
levels-spells =
    { $count ->
        [one] 1 spell
       *[other] { $count } spells
    }
levels-warnings =
    { $count ->
        [one] It plays, with a warning
       *[other] It plays, with { $count } warnings
    }
levels-warning = { $file }, line { $line }: { $message }

## Practice

practice-locked = Reach it in play first, or see it in viewing mode.
practice-begin = Begin
practice-not-yet-reached = Not yet reached
practice-viewing-note = Nothing can hurt you, and nothing is earned. Rewind goes back ten seconds.
practice-note = Rewind goes back ten seconds, and Retry starts again. The results list each miss.
practice-speed = Time
practice-wave = From wave
practice-wave-of = { $number } of { $count }
practice-clock = Clock
practice-dawn = XII, the dawn
practice-health = Boss's health
practice-health-falls = Falls
practice-health-held = Held at { $share }
practice-waves-before = Waves before { $boss }
practice-last-waves = The last waves
practice-whole-boss = whole fight
practice-absent = This does not appear on { $difficulty }.
practice-locked-stage = { $number }.  Not yet reached
practice-captures = Captured { $captures } of { $attempts } in practice or with assists

## Replays

replays-unplayable = It cannot be played: { $reason }.
replays-none =
    Save a replay from the results screen, or put a friend's in
    { $folder }
replays-none-no-path =
    Save a replay from the results screen, or put a friend's in
    your replays folder
replays-report = report
replays-last-run = last run
replays-last-practice = last practice
replays-broken = broken
replays-cleared = Cleared
replays-ended-in = In stage { $number }

## Saved campaigns

resume-question = Discard it for good?
resume-keep = No, keep it
resume-discard = Yes, discard it
resume-missing = Its campaign is no longer where it was. Put it back, and it can be resumed.
resume-impossible = It cannot be resumed: { $reason }.
resume-mixed = Its points so far are from before the lasso, so its score will have a table of its own.
resume-row = { $difficulty }, stage { $stage }

## Records

records-scores = Scores
records-spells = Spells
records-assisted-scores = Assisted scores
records-assisted-spells = Assisted spells
records-no-assisted = Practice, slowed play, chosen power and late starts are kept apart here.
records-no-scores = Play a run, and its score will be kept here.
records-no-spells = Each spell that you meet will be listed here.
records-legend = C  continues used
records-first = Scored before the lasso, on another scale
records-mixed = Scored partly before the lasso, on another scale
records-tries = CAPTURES / ATTEMPTS
records-altered-rules = altered rules
records-clear = clear
records-mod = mod: { $name }
records-continues = C{ $count }

## The music room

music-now-playing = NOW PLAYING

## How to play

guide-whip = The whip
guide-whip-text = Hold fire and it hunts by itself. It bites hardest from right below its target.
guide-hit-point = Your one weak spot
guide-hit-point-text = Only the ship's centre can be hit. Focus shows it, and slows you down.
guide-lasso = The lasso
guide-lasso-text = When it opens, get close and crack it. Its catch turns to stars, worth up to ×5.
guide-clock = The clock
guide-clock-text = Close kills and cracks wind it, and it multiplies your score. XII brings the dawn.
guide-bomb = The bomb
guide-bomb-text = It saves you, even just after a hit. It costs the clock three hours, and a miss six.
guide-items = Items
guide-items-text = Power thickens the whip and brings orbs. Fly near the top to draw all items in.
guide-spells = Spells
guide-spells-text = Beat one with no miss and no bomb to capture it and win its bonus.
guide-take-lesson = Take the lesson
guide-move = Move
guide-report = Report
guide-controls = The left stick moves too. Rewind and Retry are for practice. Change controls in Options.
