### The options.

## Values

palette-standard = Standard
palette-protanopia = Protanopia
palette-deuteranopia = Deuteranopia
palette-tritanopia = Tritanopia
value-on = On
value-off = Off
value-upright = Upright
value-clockwise = Clockwise
value-anticlockwise = Anticlockwise
value-eight-way = Eight-way
value-analogue = Analogue
value-in-focus = In focus
value-always = Always
value-hold = Hold
value-toggle = Toggle

## Keys and buttons. The others go by what is printed on them.

control-space = Space
control-button = Button { $number }

## The stick tester

stick-heading = STICK TESTER
stick-no-pad = No pad is plugged in
stick-figures = Tilt { $tilt }    Speed { $speed }
pad-heading = Pad Tester
pad-axes = AXES
pad-buttons = BUTTONS
pad-stick = Stick { $axis }
pad-d-pad = D-pad { $axis }
pad-unused = unused
pad-inverted = inverted
pad-help = Move an axis to choose it. An axis or a button with no mapping appears when it first moves.
pad-invert = Invert
pad-hold-to-invert = Hold to invert
pad-hold-to-leave = Hold to go back

## Choosing controls

action-up = Up
action-down = Down
action-left = Left
action-right = Right
action-fire = Fire
action-crack = Crack
action-bomb = Bomb
action-focus = Focus
action-orbs = Orbs
action-pause = Pause
action-rewind = Rewind
action-retry = Retry
bindings-keys = KEYS
bindings-pad = PAD
bindings-restore = Restore the usual controls
bindings-none = none
bindings-reserved = Left as it was: { $control } always keeps its usual job.
bindings-question = Press a key or a button, or wait { $seconds } s to leave it as it is

## Tabs

options-general = General
options-comfort = Comfort
options-controls = Controls
options-tabs-help = Left and right turn to the other options.

## Options

option-music = Music
option-music-help = How loud the music is.
option-effects = Effects
option-effects-help = How loud shots, blasts and menus are.
option-full-screen = Full screen
option-full-screen-help = F11 or Alt+Enter switches this at any time.
option-full-screen-mac-help = Cmd+F switches this at any time.
option-rotation = Rotation
option-rotation-help = For a screen that stands on its side. The field then fills it.
option-show-hit-circles = Show hit circles
option-show-hit-circles-help = Outlines what can hit and what can be hit.
option-show-inputs = Show inputs
option-show-inputs-help = The stick and buttons, in play and in replays.
option-show-frame-rate = Show frame rate
option-show-frame-rate-help = Frames drawn each second, in the corner.
option-dim-background = Dim background
option-dim-background-help = Darkens the scenery behind the bullets.
option-your-shots = Your shots
option-your-shots-help = How strongly your whip and shots show.
option-hit-point = Hit point
option-hit-point-help = When the ship's one weak spot is shown.
option-colours = Colours
option-colours-help = Bullet colours that suit each kind of colour blindness.
option-shake = Shake
option-shake-help = Whether blasts shake the field. Bullets never shake.
option-flashes = Flashes
option-flashes-help = Whether bombs and blasts light up the field.
option-game-speed = Game speed
option-game-speed-help = A slower run is marked as assisted.
option-keys-and-buttons = Keys and buttons…
option-keys-and-buttons-help = Choose the controls for each action.
option-fire = Fire
option-fire-help = Hold it, or press once to start and again to stop.
option-focus = Focus
option-focus-help = Hold it, or press once to start and again to stop.
option-stick = Stick
option-stick-help = Full speed in eight directions, or as far as you tilt.
option-dead-zone = Dead zone
option-dead-zone-help = Raise it until a stick at rest stays in the red circle.
option-rumble = Rumble
option-rumble-help = Misses, bombs and blasts shake the pad.
option-test-the-stick = Test the pad…
option-test-the-stick-help = Shows every button and axis, and inverts an axis.
