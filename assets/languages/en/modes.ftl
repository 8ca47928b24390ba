### The modes, and the Daily's own screen.

title-modes = Modes
heading-modes = Modes
mode-daily = Daily
mode-daily-note = Five minutes that nobody has flown before, and everybody flies today.
mode-score-attack = Score Attack
mode-score-attack-note = Two minutes on the clock. The faster you are, the more there is to catch.
mode-boss-rush = Boss Rush
mode-boss-rush-note = All six bosses in a row, with nothing in between.
mode-boss-rush-locked = Clear the campaign with no continue and no assist, and it opens.
mode-viewing-note = Any stage or spell, in a ship that nothing can hit.
notice-modes-open = Cleared with no continue: the extra stage and Boss Rush are open.

## The Daily

daily-play = Play
daily-difficulty = Difficulty
daily-date = Day
daily-save = Save as a Mod
daily-saved = Saved under Levels
daily-saved-in = The day is saved as a mod, in { $folder }
daily-best = Best of this day
daily-promise = The date makes the run, so it is the same for everyone. The game flies all of it first, and replaces any part that has no way through.
daily-composing = Finding a way through…
daily-failed = No way through was found. Try another difficulty.

## The Daily's result. These are joined into one line, with the difficulty, the ship, the score and a mark for each spell.

results-copy = Copy the Result
daily-copied =
    Copied, to paste to a friend:
    { $line }
daily-line-title = Starlash Daily { $date }
daily-line-cleared =
    { $misses ->
        [0] no-miss clear
        [one] clear, 1 miss
       *[other] clear, { $misses } misses
    }
daily-line-lost = game over
daily-line-continued = continued
daily-line-assisted = assisted
