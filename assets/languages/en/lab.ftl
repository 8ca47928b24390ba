### The lab. The problems that it shows are in English, and in the code.

## A sprite shown by itself

sprite-size = { $width } x { $height } units
pose-idle = idle
pose-left = left
pose-right = right

## The lab

lab-wave = Wave { $number }
lab-phase = Phase { $number }
lab-start = Start
lab-on = on
lab-off = off
lab-play = Play
lab-pause = Pause
lab-step = Step a frame
lab-seek = Wind
lab-speed = Speed
lab-restart = Restart this part
lab-part = Wave or phase
lab-rank = Rank
lab-seed = Seed
lab-fire = Hold fire button
lab-mouse = Follow the mouse
lab-drive = Take the controls
lab-hit-circles = Hit circles
lab-paths = Paths
lab-scripts = Variables and logs
lab-boss-health = Boss's health
lab-waiting = { $count ->
    [one] 1 script waits for { $signal }
   *[other] { $count } scripts wait for { $signal }
}
lab-timeline-signal = the timeline waits for { $signal }
lab-timeline-condition = the timeline waits at line { $line }
lab-cost = Step and draw
lab-bullets = Bullets
lab-hint = Click a bullet, or kill with a click.
lab-frame = FRAME { $frame }
lab-more-problems = and { $count } more, which `starlash check` lists
