## Words that several screens share

difficulty-easy = Easy
difficulty-normal = Normal
difficulty-hard = Hard
difficulty-lunatic = Lunatic
by-author = by { $author }
frame-rate = { $rate } fps
first-ship = The first
stage-number = stage { $number }
badge-assisted = ASSISTED
badge-autopilot = AUTOPILOT
badge-invincible = INVINCIBLE
badge-practice = PRACTICE
badge-0-1 = VERSION 0.1
badge-begun-in-0-1 = BEGUN IN 0.1
badge-lesson = LESSON
badge-continued = CONTINUED
badge-demonstration = DEMONSTRATION
badge-paused = PAUSED
badge-replay = REPLAY

## What a key or a button does, beside its picture

prompt-pick-letters-instead = Pick letters instead
prompt-add = Add
prompt-erase = Erase
prompt-done = Done
prompt-choose = Choose
prompt-confirm = Confirm
prompt-back = Back
prompt-take-off = Take off
prompt-page = Page
prompt-open = Open
prompt-play = Play
prompt-practice = Practice
prompt-change = Change
prompt-begin = Begin
prompt-viewing-mode = Viewing mode
prompt-watch = Watch
prompt-resume = Resume
prompt-discard = Discard
prompt-stop = Stop
prompt-add-another = Add another
prompt-tab = Tab
prompt-results = Results
prompt-next = Next
prompt-skip = Skip
prompt-leave = Leave
prompt-give-up = Give up
prompt-seek = Seek
prompt-speed = Speed
prompt-step = Step
prompt-take-over = Take over
prompt-pause = Pause
prompt-again = Again
prompt-fly-from-before = Fly from five seconds before

## Headings of screens

heading-difficulty = Difficulty
heading-your-ship = Your Ship
heading-levels = Levels
heading-viewing-mode = Viewing Mode
heading-practice = Practice
heading-replays = Replays
heading-saved-campaigns = Saved Campaigns
heading-records = Records
heading-music-room = Music Room
heading-keys-and-buttons = Keys and Buttons
heading-how-to-play = How to Play
heading-options = Options
heading-results-cleared = Results: Cleared
heading-results = Results
heading-lesson = Learn to Fly
heading-autopilot = Autopilot

## Labels of figures and choices

label-difficulty = Difficulty
label-ship = Ship
label-power = Power
label-lives = Lives
label-player = Player
label-ended = Ended
label-length = Length
label-misses = Misses
label-bombs = Bombs
label-continues = Continues
label-saved = Saved
label-stage = Stage
label-time = Time
label-cracks = Cracks
label-graze = Graze
label-spells-captured = Spells captured
