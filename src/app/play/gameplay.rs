//! Playing a run, with its pause menu, its game over and its last tally.

use super::dialog::{Choice, Dialog, INPUT_DELAY_TICKS};
use super::drag::Drag;
use super::ending::Ending;
use super::overlay::{self, TALLY_LINE_TICKS};
use super::pace::Pace;
use super::results::Results;
use super::{Plan, Purpose, Run, SPEEDS};
use crate::app::screens::Options;
use crate::app::settings::SLOWEST_GAME;
use crate::app::widgets::{cycle, draw_crack_hint, draw_level_hint, style};
use crate::app::{Backdrop, FrameTime, Game, Screen, Transition};
use crate::audio::Effect;
use crate::autopilot::Pilot;
use crate::input::{Action, Command, Interruption, Mode, Reading, Rumble};
use crate::math::FRAMES_PER_SECOND;
use crate::replay::Assist;
use crate::sim::{Buttons, Event, Extent, Input, Status, Tally};
use crate::text::{Text, msg};
use crate::view::{Canvas, Scene};

const LAST_TALLY_TICKS: u32 = 4 * FRAMES_PER_SECOND;
/// How long the sparks of the last miss fly on behind the game over.
const AFTERGLOW_TICKS: u32 = 40;

enum State {
    Playing,
    Dialog(Dialog),
    Cleared { tally: Option<Tally>, age: u32 },
}

pub struct Gameplay {
    run: Run,
    scene: Scene,
    state: State,
    pace: Pace,
    /// The last step's input, and buttons pressed in slow motion that no step has taken yet.
    input: Input,
    latched: Buttons,
    drag: Drag,
    /// Takes over where the autopilot's route ends early.
    pilot: Pilot,
    /// Where a retry begins, if that is not the plan's start.
    retry_from: Option<Box<Run>>,
}

impl Gameplay {
    pub fn new(plan: Plan, game: &mut Game) -> Self {
        game.controller.release_toggles();
        Self::of(Run::new(plan, game), game)
    }

    /// It starts paused, so that the player can get ready.
    pub(super) fn take_over(run: Run, game: &mut Game) -> Self {
        let state = State::Dialog(Dialog::pause(&run, Some(msg!("dialog-taken-over"))));
        Self { state, ..Self::of(run, game) }
    }

    /// For a run that stands just before a miss. It starts paused.
    pub(super) fn before_miss(run: Run, game: &mut Game) -> Self {
        let state = State::Dialog(Dialog::pause(&run, Some(msg!("dialog-before-miss"))));
        Self { state, retry_from: Some(Box::new(run.clone())), ..Self::of(run, game) }
    }

    /// The same plan from its start.
    pub(super) fn retry(run: &Run, game: &mut Game) -> Transition {
        let mut plan = run.plan.clone();
        if run.is_finished() && plan.purpose == Purpose::Game {
            plan.next_attempt();
        }
        game.audio.stop_music();
        Transition::replace(Self::new(plan, game))
    }

    fn of(run: Run, game: &mut Game) -> Self {
        let scene = Scene::new(&run.world, &run.plan.level.files);
        game.use_files(&run.plan.level.files);
        Self {
            run,
            scene,
            state: State::Playing,
            pace: Pace::default(),
            input: Input::default(),
            latched: Buttons::NONE,
            drag: Drag::default(),
            pilot: Pilot::default(),
            retry_from: None,
        }
    }

    fn play(&mut self, reading: &Reading, game: &mut Game) -> Transition {
        let (is_practice, is_autopilot) = (
            matches!(self.run.plan.purpose, Purpose::Practice | Purpose::Viewing),
            self.run.plan.route.is_some(),
        );
        let note = reading.interruption.filter(|_| !is_autopilot).map(|cause| match cause {
            Interruption::PadLost => msg!("dialog-pad-lost"),
            Interruption::FocusLost => msg!("dialog-focus-lost"),
        });
        if note.is_some() || reading.command == Some(Command::Pause) {
            self.state = State::Dialog(Dialog::pause(&self.run, note));
            game.audio.set_paused(true);
            game.sound(Effect::Pause);
            self.drag = Drag::default();
            game.save();
        } else if is_practice && reading.presses(Action::Retry) {
            return self.choose(Choice::Retry, None, game);
        } else if is_practice && reading.presses(Action::Rewind) {
            return self.choose(Choice::Rewind, None, game);
        } else {
            self.advance(reading, game);
        }
        Transition::Stay
    }

    fn advance(&mut self, reading: &Reading, game: &mut Game) {
        let speed = self.run.plan.speed.min(game.settings().game_speed.clamp(SLOWEST_GAME, 1.0));
        self.run.recording.notes.assists.extend((speed < 1.0).then_some(Assist::Slowed));
        self.latched = self.latched | buttons(|action| reading.presses(action));
        self.drag.add(reading.drag);
        for _ in 0..self.pace.steps(speed) {
            if self.scene.hold() {
                continue;
            }
            let by_hand = ship_input(reading, std::mem::take(&mut self.latched));
            let world = &self.run.world;
            let by_hand = self.drag.steer(by_hand, world);
            let input =
                self.run.plan.route.as_deref().map_or(by_hand, |route| self.pilot.follow(route, world));
            self.step(input, game);
        }
    }

    fn step(&mut self, input: Input, game: &mut Game) {
        self.input = input;
        self.run.step(input, game);
        let world = &self.run.world;
        self.scene.observe(world, world.events());
        game.audio.hear(world, world.events());
        for warning in world.warnings() {
            game.report_once([warning.summary()]);
        }
        if game.settings().controls.rumble {
            game.rumble = game.rumble.max(world.events().iter().filter_map(rumble).max());
        }
        match world.status() {
            Status::Playing => {}
            Status::Tally { frames_left, .. } => {
                sound_tally(world.content().tuning.pace.tally_frames - frames_left, game)
            }
            Status::GameOver => self.state = State::Dialog(Dialog::game_over(&self.run)),
            Status::Cleared => {
                let paid =
                    |event: &Event| if let Event::StageCleared(tally) = *event { Some(tally) } else { None };
                let has_tally = !world.is_bare_pattern() && world.setup().extent != Extent::Phase;
                self.state = State::Cleared {
                    tally: world.events().iter().find_map(paid).filter(|_| has_tally),
                    age: 0,
                };
            }
        }
    }

    fn choose(&mut self, choice: Choice, command: Option<Command>, game: &mut Game) -> Transition {
        game.sound(if matches!(choice, Choice::Resume | Choice::Stay) {
            Effect::MenuBack
        } else {
            Effect::MenuConfirm
        });
        let ask = |dialog: Dialog| State::Dialog(dialog.at_once());
        match choice {
            Choice::Resume => self.state = State::Playing,
            Choice::Rewind => {
                self.run.rewind();
                self.scene.reset(&self.run.world);
                self.state = State::Playing;
            }
            Choice::Speed => {
                let now = SPEEDS.iter().position(|&speed| speed == self.run.plan.speed).unwrap_or(0);
                self.run.plan.speed = SPEEDS[cycle(now, SPEEDS.len(), command != Some(Command::Right))];
            }
            Choice::Continue => {
                self.show_best_score(game);
                self.state = State::Playing;
                self.step(Input::holding(Buttons::CONTINUE), game);
            }
            Choice::AskRetry => self.state = ask(Dialog::confirm(Choice::Retry, self.run.is_resumable(game))),
            Choice::AskQuit => self.state = ask(Dialog::confirm(Choice::Quit, self.run.is_resumable(game))),
            Choice::Stay => self.state = ask(Dialog::pause(&self.run, None)),
            Choice::Options => {
                // The music's volume is set by ear.
                game.audio.set_paused(false);
                return Transition::push(Options::default());
            }
            Choice::Retry => {
                let Some(start) = self.retry_from.as_deref() else { return Self::retry(&self.run, game) };
                self.run = Run { plan: self.run.plan.clone(), ..start.clone() };
                self.scene.reset(&self.run.world);
                self.state = State::Playing;
            }
            Choice::Quit | Choice::SkipLesson | Choice::BackToMisses => return Transition::Pop,
            Choice::Results => return self.finish(game),
        }
        game.audio.set_paused(!matches!(self.state, State::Playing));
        Transition::Stay
    }

    fn finish(&mut self, game: &mut Game) -> Transition {
        if self.run.plan.purpose == Purpose::Lesson || self.run.plan.is_from_miss {
            return Transition::Pop;
        }
        let results = Results::new(self.run.clone(), game);
        match self.run.ending() {
            Some(ending) => Transition::replace(Ending::new(ending.clone(), results)),
            None => Transition::replace(results),
        }
    }

    fn show_best_score(&mut self, game: &Game) {
        self.scene.set_high_score(game.records.get().best(&self.run.score_table()).unwrap_or(0));
    }

    fn badge(&self) -> Text {
        let (plan, mut words) = (&self.run.plan, Vec::new());
        words.extend(plan.route.is_some().then(|| msg!("badge-autopilot").into()));
        words.extend(plan.setup.invincible.then(|| msg!("badge-invincible").into()));
        words.extend((plan.purpose == Purpose::Practice).then(|| msg!("badge-practice").into()));
        words.extend((plan.purpose == Purpose::Lesson).then(|| msg!("badge-lesson").into()));
        words.extend((plan.speed < 1.0).then(|| style::percent(plan.speed).into()));
        Text::List("  ", words)
    }
}

/// What the player holds now, with the `latched` presses that came between two steps.
pub fn ship_input(reading: &Reading, latched: Buttons) -> Input {
    Input::tilted(reading.movement, buttons(|action| reading.holds(action)) | latched)
}

fn buttons(is_down: impl Fn(Action) -> bool) -> Buttons {
    let pairs = [
        (Action::Fire, Buttons::FIRE),
        (Action::Crack, Buttons::CRACK),
        (Action::Bomb, Buttons::BOMB),
        (Action::Focus, Buttons::FOCUS),
        (Action::Switch, Buttons::SWITCH),
    ];
    pairs.into_iter().fold(Buttons::NONE, |all, (action, button)| all | button.when(is_down(action)))
}

fn rumble(event: &Event) -> Option<Rumble> {
    match event {
        Event::Missed { .. } | Event::BossExploded { .. } | Event::DawnBegan => Some(Rumble::Heavy),
        Event::Cracked { catch, .. } if !catch.is_empty() => Some(Rumble::Sharp),
        Event::Cracked { .. } | Event::LassoOpened => Some(Rumble::Tick),
        Event::ShipHit { .. } | Event::BombStarted { .. } | Event::PhaseEnded { .. } => Some(Rumble::Light),
        _ => None,
    }
}

fn sound_tally(age: u32, game: &mut Game) {
    if TALLY_LINE_TICKS.contains(&age) {
        game.sound(Effect::Tally);
    }
}

impl Screen for Gameplay {
    fn backdrop(&self) -> Backdrop {
        Backdrop::Own
    }

    fn enter(&mut self, game: &mut Game) {
        // Only by now has the run before a retry entered its score.
        self.show_best_score(game);
        game.audio.set_paused(matches!(self.state, State::Dialog(_)));
    }

    fn update(&mut self, reading: &Reading, game: &mut Game) -> Transition {
        match &mut self.state {
            State::Playing => self.play(reading, game),
            State::Dialog(dialog) => {
                if self.run.world.is_over() && dialog.age() < AFTERGLOW_TICKS {
                    self.scene.observe(&self.run.world, &[]);
                }
                let choice = dialog.update(reading.command, &mut game.audio);
                choice.map_or(Transition::Stay, |choice| self.choose(choice, reading.command, game))
            }
            State::Cleared { tally, age } => {
                *age += 1;
                self.scene.observe(&self.run.world, &[]);
                tally.inspect(|_| sound_tally(*age, game));
                let is_skipped = *age > INPUT_DELAY_TICKS
                    && matches!(reading.command, Some(Command::Confirm | Command::Pause));
                if tally.is_none() || is_skipped || *age > LAST_TALLY_TICKS {
                    self.finish(game)
                } else {
                    Transition::Stay
                }
            }
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, game: &Game, moment: FrameTime) {
        let blend = if matches!(self.state, State::Playing) { self.pace.blend(moment.blend) } else { 1.0 };
        let (run, settings) = (&self.run, game.settings());
        self.scene.draw(canvas, &run.world, blend, &settings.view);
        overlay::over_field(canvas, |canvas| {
            if settings.show_inputs {
                overlay::draw_input(canvas, self.input);
            }
            let saved = run.is_resumable(game).then_some(msg!("tally-saved"));
            overlay::draw_stage_tally(canvas, &run.world, saved);
            match &self.state {
                State::Playing => {
                    overlay::draw_badge(canvas, self.badge());
                    draw_level_hint(canvas, &run.world, game);
                    let is_untaught = run.plan.route.is_none() && run.plan.purpose != Purpose::Lesson;
                    if is_untaught && !settings.known.crack && !run.is_in_tally() {
                        draw_crack_hint(canvas, &run.world, game);
                    }
                }
                State::Dialog(dialog) => dialog.draw(canvas, run, game, moment.time),
                State::Cleared { tally: Some(tally), age } => {
                    overlay::draw_tally(canvas, &run.world, *tally, *age as f32, None)
                }
                State::Cleared { tally: None, .. } => {}
            }
        });
    }

    fn close(&mut self, game: &mut Game) {
        self.run.keep_score(game);
        self.run.write_recording(game);
    }

    fn mode(&self) -> Mode {
        if matches!(self.state, State::Playing) { Mode::Play } else { Mode::Menu }
    }

    fn is_still(&self) -> bool {
        matches!(&self.state, State::Dialog(dialog) if dialog.age() > AFTERGLOW_TICKS)
    }

    fn subject(&self) -> Option<Run> {
        Some(self.run.clone())
    }
}
