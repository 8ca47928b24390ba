//! Watching a replay, with pause, speed and seek; and the title's demonstration.

use super::overlay;
use super::pace::Pace;
use super::{Gameplay, Plan, Purpose, Run};
use crate::app::widgets::style::{self, BODY};
use crate::app::widgets::{NoticeKind, Prompt, draw_level_hint, draw_prompts};
use crate::app::{Backdrop, FrameTime, Game, Level, Screen, Transition};
use crate::audio::Effect;
use crate::input::{Command, Reading};
use crate::math::{FIELD, FRAMES_PER_SECOND, Rect, vec2};
use crate::replay::{Playback, Replay};
use crate::text::{Message, msg};
use crate::view::{Align, Canvas, Scene, TextStyle, ink};

const SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const USUAL_SPEED: usize = 2;
const SEEK_FRAMES: u32 = 5 * FRAMES_PER_SECOND;
/// A long seek is spread over ticks, so that the window stays alive.
const SEEK_STEPS_A_TICK: u32 = 600;
const CONTROLS_SHOWN_TICKS: u32 = 3 * FRAMES_PER_SECOND;
const PROMPTS: [Prompt; 3] = [
    (&[Command::Left, Command::Right], msg!("prompt-seek")),
    (&[Command::Up, Command::Down], msg!("prompt-speed")),
    (&[Command::PageUp, Command::PageDown], msg!("prompt-step")),
];

pub struct ReplayViewer {
    level: Level,
    playback: Playback,
    scene: Scene,
    pace: Pace,
    speed: usize,
    is_paused: bool,
    /// The frame being sought.
    seek_to: Option<u32>,
    /// Any press ends it, and so does its last frame.
    is_demo: bool,
    has_reported_desync: bool,
    /// Ticks since the last command.
    idle_ticks: u32,
}

impl ReplayViewer {
    pub fn new(replay: Replay, game: &mut Game) -> Self {
        // A replay carries no art, but the mod may be here too.
        let installed = game.places.levels().into_iter().find(|level| level.id == replay.header.level);
        let files = installed.map_or_else(|| game.places.files(), |level| level.files);
        let level = Level::new(replay.content.clone(), files);
        let seek_to = Some(replay.header.opening_frame());
        let playback = Playback::new(replay);
        Self {
            scene: Scene::new(playback.world(), &level.files),
            level,
            playback,
            pace: Pace::default(),
            speed: USUAL_SPEED,
            is_paused: false,
            seek_to,
            is_demo: false,
            has_reported_desync: false,
            idle_ticks: 0,
        }
    }

    pub(in crate::app) fn demo(replay: Replay, game: &mut Game) -> Self {
        Self { is_demo: true, ..Self::new(replay, game) }
    }

    fn frame(&self) -> u32 {
        self.seek_to.unwrap_or(self.playback.world().frame())
    }

    fn is_at_end(&self) -> bool {
        self.frame() >= self.playback.frames()
    }

    fn is_moving(&self) -> bool {
        !self.is_paused && !self.is_at_end() && self.seek_to.is_none()
    }

    fn seek(&mut self, frame: u32) {
        self.seek_to = Some(frame.min(self.playback.frames()));
    }

    fn run_so_far(&self) -> Run {
        let (world, recording) = self.playback.take_over();
        let plan = Plan::new(self.level.clone(), (*world.setup()).clone());
        Run::of(Plan { purpose: Purpose::Practice, keeps_seed: true, ..plan }, world, recording)
    }

    fn apply(&mut self, command: Command, game: &mut Game) -> Transition {
        match command {
            Command::Back => return game.back(),
            Command::Extra if self.playback.world().is_over() => game.refuse(msg!("viewer-over")),
            Command::Extra => return Transition::push(Gameplay::take_over(self.run_so_far(), game)),
            Command::Confirm | Command::Pause if self.is_at_end() => {
                (self.seek_to, self.is_paused) = (Some(0), false)
            }
            Command::Confirm | Command::Pause => self.is_paused ^= true,
            Command::Left => self.seek(self.frame().saturating_sub(SEEK_FRAMES)),
            Command::Right => self.seek(self.frame() + SEEK_FRAMES),
            Command::Up => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Command::Down => self.speed = self.speed.saturating_sub(1),
            Command::PageUp => (self.seek_to, self.is_paused) = (Some(self.frame().saturating_sub(1)), true),
            Command::PageDown => {
                self.is_paused = true;
                self.step(game);
            }
            Command::Report | Command::FullScreen => {}
        }
        self.idle_ticks = 0;
        game.sound(Effect::MenuMove);
        game.audio.set_paused(self.is_paused);
        Transition::Stay
    }

    fn step(&mut self, game: &mut Game) {
        if (self.is_paused || !self.scene.hold()) && self.playback.step().is_some() {
            let world = self.playback.world();
            self.scene.observe(world, world.events());
            game.audio.hear(world, world.events());
        }
    }

    fn badge(&self) -> Message {
        match (self.is_demo, self.is_paused) {
            (true, _) => msg!("badge-demonstration"),
            (false, true) => msg!("badge-paused"),
            (false, false) => msg!("badge-replay"),
        }
    }

    /// In field units.
    fn draw_controls(&self, canvas: &mut Canvas, game: &Game) {
        let (frames, header) = (self.playback.frames(), &self.playback.replay().header);
        let plate = Rect { min: vec2(0.0, FIELD.max.y - 86.0), ..FIELD };
        let place = |frame: u32| {
            vec2(16.0 + 352.0 * (frame as f32 / frames.max(1) as f32).min(1.0), plate.min.y + 30.0)
        };
        canvas.gradient(plate, ink::NIGHT.faded(0.55), ink::NIGHT.faded(0.92));
        canvas.line(place(0), place(frames), 2.0, ink::MIST.faded(0.35));
        canvas.line(place(0), place(self.frame()), 2.0, ink::GOLD);
        header.notes.mark.inspect(|&mark| {
            canvas.line(place(mark) - vec2(0.0, 6.0), place(mark) + vec2(0.0, 6.0), 2.0, ink::ROSE)
        });
        canvas.disc(place(self.frame()), 4.0, ink::PAPER);

        let text = TextStyle { size: 12.5, ..BODY };
        let (state, verb) = match self.seek_to {
            Some(_) => (msg!("viewer-seeking").into(), msg!("prompt-pause")),
            None if self.is_at_end() => (msg!("viewer-the-end").into(), msg!("prompt-again")),
            None if self.is_paused => (msg!("viewer-paused", frame = self.frame()), msg!("prompt-play")),
            None => (msg!("viewer-speed", speed = SPEEDS[self.speed].to_string()), msg!("prompt-pause")),
        };
        let time = format!("{} / {}", style::duration(self.frame()), style::duration(frames));
        canvas.text(&state, place(0) - vec2(0.0, 15.0), text.colour(ink::GOLD));
        canvas.text(&time, place(frames.max(1)) - vec2(0.0, 15.0), text.align(Align::Right));
        let rest: [Prompt; 3] = [
            (&[Command::Confirm], verb),
            (&[Command::Extra], msg!("prompt-take-over")),
            (&[Command::Back], msg!("prompt-leave")),
        ];
        draw_prompts(canvas, &PROMPTS, overlay::PROMPTS - vec2(0.0, 18.0), game);
        draw_prompts(canvas, &rest, overlay::PROMPTS + vec2(0.0, 3.0), game);
    }
}

impl Screen for ReplayViewer {
    fn backdrop(&self) -> Backdrop {
        Backdrop::Own
    }

    fn enter(&mut self, game: &mut Game) {
        game.use_files(&self.level.files);
        game.audio.set_paused(self.is_paused);
        self.idle_ticks = 0;
    }

    fn update(&mut self, reading: &Reading, game: &mut Game) -> Transition {
        self.idle_ticks = self.idle_ticks.saturating_add(1);
        let desync = self.playback.desync();
        if self.is_demo && (reading.is_active() || self.is_at_end() || desync.is_some()) {
            return Transition::Pop;
        }
        if let Some(desync) = desync.filter(|_| !self.has_reported_desync) {
            self.has_reported_desync = true;
            game.notify_and_log(NoticeKind::Problem, msg!("viewer-desync", reason = desync.text()));
        }
        if let Some(seek_to) = self.seek_to {
            self.seek_to = (!self.playback.seek_within(seek_to, SEEK_STEPS_A_TICK)).then_some(seek_to);
            self.scene.reset(self.playback.world());
        }
        if self.is_moving() {
            (0..self.pace.steps(SPEEDS[self.speed])).for_each(|_| self.step(game));
        }
        reading.command.map_or(Transition::Stay, |command| self.apply(command, game))
    }

    fn draw(&mut self, canvas: &mut Canvas, game: &Game, moment: FrameTime) {
        let (world, blend) =
            (self.playback.world(), if self.is_moving() { self.pace.blend(moment.blend) } else { 1.0 });
        self.scene.draw(canvas, world, blend, &game.settings().view);
        overlay::over_field(canvas, |canvas| {
            draw_level_hint(canvas, world, game);
            overlay::draw_stage_tally(canvas, world, None);
            if game.settings().show_inputs {
                let input = self.playback.replay().inputs().get((world.frame() as usize).wrapping_sub(1));
                overlay::draw_input(canvas, input.copied().unwrap_or_default());
            }
            // While paused they go too, to show what lies beneath.
            let shown = if self.is_at_end() {
                1.0
            } else {
                (CONTROLS_SHOWN_TICKS as f32 - self.idle_ticks as f32) / 20.0
            };
            if self.is_demo || shown <= 0.0 {
                overlay::draw_badge(canvas, self.badge());
            } else {
                canvas.push_opacity(shown);
                self.draw_controls(canvas, game);
                canvas.pop();
            }
        });
    }

    fn is_still(&self) -> bool {
        !self.is_moving() && self.seek_to.is_none() && self.idle_ticks > CONTROLS_SHOWN_TICKS
    }

    fn gives_way(&self) -> bool {
        true
    }

    fn subject(&self) -> Option<Run> {
        Some(self.run_so_far())
    }
}
