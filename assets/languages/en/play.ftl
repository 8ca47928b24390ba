### A run, and what follows it.

## The score panel

panel-best = BEST
panel-score = SCORE
panel-lives = LIVES
panel-bombs = BOMBS
panel-power = POWER
panel-max = MAX
panel-orbs = ORBS
panel-point = POINT
panel-graze = GRAZE
panel-orbs-none = none
panel-orbs-homing = Homing
panel-orbs-straight = Straight
panel-orbs-locked = at power { $power }

## Over the field

field-bonus = Bonus { $points }
field-bonus-lost = Bonus lost
field-stage = STAGE { $number }
field-survive = SURVIVE
field-spell = SPELL
field-full-power = Full power
field-power-up = Power up
field-extra-life = Extra life
field-extra-bomb = Extra bomb
field-spell-captured = Spell captured
field-spell-broken = Spell broken
field-out-of-time = Out of time
field-times = ×{ $factor }
field-catch =
    { $stars ->
        [one] 1 star
       *[other] { $stars } stars
    } · lasso ×{ $worth } · clock ×{ $hour }
field-dawn = DAWN

## Hints. The crack's control follows `hint-crack`, and the others stand in for a control.

hint-crack = Get close, and crack the lasso:
hint-stick = the left stick
hint-unbound = (not bound: see Options)

## Entering a name

name-your-name = YOUR NAME
name-erase = Erase
name-done = Done
name-hint = Type it, and press Enter.

## The pause menu and the game over

dialog-continues-left =
    { $count ->
        [one]
            One continue is left.
            It starts the score afresh.
       *[other]
            { $count } continues are left.
            Each starts the score afresh.
    }
dialog-paused = Paused
dialog-ask-quit = Quit this run?
dialog-ask-retry = Start again?
dialog-resumable = The title screen can resume it from the start of its latest stage.
dialog-not-resumable = It cannot be resumed.
dialog-no-continues = No continues are left.
dialog-game-over = Game Over
dialog-resume = Resume
dialog-rewind = Rewind 10 seconds
dialog-confirm-retry = Yes, start again
dialog-retry = Retry
dialog-options = Options
dialog-quit = Quit
dialog-confirm-quit = Yes, quit
dialog-cancel = No, go back
dialog-continue = Continue
dialog-results = Results
dialog-skip-lesson = Skip the lesson
dialog-back-to-misses = Back to the misses
dialog-before-miss = The miss is just ahead. Retry brings you back to this moment.
dialog-speed = Time: { $speed }
dialog-taken-over = The ship is yours when you resume.
dialog-pad-lost = The pad was unplugged.
dialog-focus-lost = The window lost the focus.

## The tally

tally-saved = Saved. You can leave now and resume from the next stage.
tally-heading = Stage Clear
tally-kills = Kills
tally-stars = Stars
tally-items = Items
tally-spells = Spells
tally-graze = Graze
tally-bonus = Stage bonus
tally-lives = Lives in hand
tally-bombs = Bombs in hand
tally-total = TOTAL

## The buttons that are held

input-fire = FIRE
input-crack = CRACK
input-bomb = BOMB
input-focus = FOCUS
input-orbs = ORBS

## The ending

ending-thanks = Thank you for playing

## Results

results-name = Name: { $name }
results-place = PLACE { $number }
results-retry = Retry
results-enter-your-name = Enter your name
results-replay-saved = Replay saved
results-save-replay = Save replay
results-leave = Leave
results-new-best = NEW BEST
results-misses = MISSES
results-bombs = BOMBS
results-captured = { $captured } of { $spells }
results-waves = Waves { $number }
results-page = { $page } / { $pages }
results-go-to-miss = Go to a miss
results-miss-list = Misses
source-kills = Kills
source-stars = Stars
source-items = Items
source-spells = Spells
source-graze = Graze
source-tallies = Tallies

## The autopilot

autopilot-searching = Searching for a route with no miss
autopilot-dead-end = { $reason }. The autopilot will do its best from there.

## Watching a replay

viewer-over = The run is over here. Seek back first.
viewer-seeking = Seeking
viewer-the-end = The end
viewer-paused = Paused at frame { $frame }
viewer-speed = { $speed }× speed
viewer-desync = From here the replay is not as it was played: { $reason }
