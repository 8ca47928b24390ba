//! The live preview for modders. `docs/lab.md` is its manual.

mod order;
mod overlay;
mod panel;
mod subject;
mod take;
mod watcher;

use std::io::Write;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::play::{Pace, ship_input};
use super::widgets::Tone;
use super::{Backdrop, Game, Go, Moment, Screen, load_checked};
use crate::content::Content;
use crate::files::Location;
use crate::input::{Mode, Reading};
use crate::math::{FIELD, Vec2};
use crate::sim::{Buttons, Input, Setup, Start};
use crate::source::{Diagnostic, Report, printable};
use crate::view::{Canvas, Exhibit, FIELD_AREA, Scene};
use order::Order;
use overlay::Pick;
use subject::{Asset, Subject};
use take::{Move, Take};
use watcher::{Change, Watcher};

const SPEEDS: [f32; 6] = [0.1, 0.25, 0.5, 1.0, 2.0, 4.0];
const USUAL_SPEED: usize = 3;
/// A missing file may turn up in a folder that is not watched, so a broken level is tried this often.
const RETRY_TICKS: u32 = 30;

/// What steers the ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Hand {
    Nobody,
    Mouse,
    Player,
}

pub struct Lab {
    location: Location,
    setup: Setup,
    /// The last version that loaded.
    subject: Subject,
    /// Of the latest version.
    report: Report,
    watcher: Option<Watcher>,
    /// A change that is not yet shown, because it came with an error.
    unshown: Change,
    ticks: u32,

    is_paused: bool,
    speed: usize,
    pace: Pace,
    /// The frame being wound to.
    goal: Option<u32>,
    is_scrubbing: bool,
    hand: Hand,
    fires: bool,
    shows_hit_circles: bool,
    shows_paths: bool,
    pick: Option<Pick>,
    step_cost: Duration,
    draw_cost: Duration,
}

impl Lab {
    pub fn new(location: Location, setup: Setup, game: &mut Game) -> Self {
        let mut lab = Self {
            location,
            setup,
            subject: Subject::Nothing,
            report: Report::default(),
            watcher: Watcher::new().map_err(|cause| cannot_watch(&cause, game)).ok(),
            unshown: Change::Everything,
            ticks: 0,
            is_paused: false,
            speed: USUAL_SPEED,
            pace: Pace::default(),
            goal: None,
            is_scrubbing: false,
            hand: Hand::Nobody,
            fires: false,
            shows_hit_circles: false,
            shows_paths: true,
            pick: None,
            step_cost: Duration::ZERO,
            draw_cost: Duration::ZERO,
        };
        lab.reload(Change::Everything, game);
        lab
    }

    fn frame(&self) -> u32 {
        self.goal.unwrap_or(self.subject.frame())
    }

    fn reload(&mut self, change: Change, game: &mut Game) {
        let files = self.location.files.reopened();
        let logged = Location { files: files.logging(), ..self.location.clone() };
        let mut report = Report::default();
        self.unshown = self.unshown.max(change);
        match logged.files.read(&logged.name).ok().filter(Exhibit::suits) {
            Some(file) => {
                if let Some(asset) = Asset::open(file, &files, &mut report) {
                    game.use_files(asset.exhibit.files());
                    (self.goal, self.subject) = (Some(self.frame()), Subject::Asset(Box::new(asset)));
                }
            }
            None => {
                if let Some(content) = load_checked(&logged, &mut report).filter(|_| !report.has_errors()) {
                    self.retake(content);
                    if std::mem::replace(&mut self.unshown, Change::Rules) == Change::Everything
                        && let Subject::Level { take, scene } = &mut self.subject
                    {
                        game.use_files(&files);
                        **scene = Scene::new(&take.world, &files);
                    }
                }
            }
        }
        if let Some(Err(cause)) = self.watcher.as_mut().map(|watcher| watcher.cover(&logged.files)) {
            self.watcher = None;
            cannot_watch(&cause, game);
        }
        let text = report.to_string();
        if text != self.report.to_string() {
            write!(std::io::stderr(), "{text}").ok();
        }
        self.report = report;
    }

    /// Runs the current wave or phase again, up to this moment.
    fn retake(&mut self, content: Arc<Content>) {
        let (frame, setup) = (self.frame(), self.setup.clone());
        self.pick = None;
        if let Subject::Level { take, .. } = &mut self.subject {
            let (again, goal) = take.again(content, setup, frame);
            (**take, self.goal) = (again, Some(goal));
        } else {
            let take = Box::new(Take::new(content, setup));
            self.subject =
                Subject::Level { scene: Box::new(Scene::new(&take.world, &self.location.files)), take };
            self.unshown = Change::Everything;
        }
    }

    fn jump(&mut self, start: Start) {
        if let Subject::Level { take, .. } = &mut self.subject {
            **take = Take::new(take.world.content.clone(), Setup { start, ..self.setup.clone() });
        }
        self.seek(0);
    }

    fn seek(&mut self, frame: u32) {
        (self.goal, self.pick) = (Some(frame), None);
    }

    fn follow_pointer(&mut self, game: &mut Game) {
        let (at, was_clicked) = (game.pointer.at, std::mem::take(&mut game.pointer.was_clicked));
        self.is_scrubbing =
            (self.is_scrubbing && game.pointer.is_held) || (was_clicked && panel::is_on_timeline(at));
        if self.is_scrubbing {
            self.seek(panel::frame_at(at, self.subject.length()));
        } else if was_clicked {
            self.click(at);
        }
    }

    fn click(&mut self, at: Vec2) {
        if let Some(order) = self.order_at(at) {
            self.obey(order);
        } else if let Some(part) = self.part_at(at) {
            self.jump(part);
        } else if let Some(take) = self.subject.take() {
            self.pick = Pick::at(&take.world, at - FIELD_AREA.min);
            self.is_paused |= self.pick.is_some();
            // Many terminals open a file at its line on a click.
            self.pick.as_ref().inspect(|pick| {
                drop(writeln!(std::io::stderr(), "fired at {}", printable(&pick.source.to_string())))
            });
        }
    }

    fn fresh_move(&self, reading: &Reading, pointer: Vec2) -> Move {
        let idle = Move { input: Input::holding(Buttons::FIRE.when(self.fires)), place: None };
        match self.hand {
            Hand::Nobody => idle,
            Hand::Mouse => Move { place: Some(FIELD.clamp(pointer - FIELD_AREA.min)), ..idle },
            Hand::Player => Move { input: ship_input(reading, Buttons::NONE), place: None },
        }
    }

    fn is_moving(&self) -> bool {
        !self.is_paused && !self.is_scrubbing && self.goal.is_none()
    }

    fn play(&mut self, fresh: Move, game: &mut Game) {
        if self.subject.is_over() {
            return self.seek(0);
        }
        if let Subject::Level { take, .. } = &mut self.subject
            && self.hand != Hand::Nobody
        {
            take.forget_future();
        }
        let began = Instant::now();
        self.subject.step(fresh);
        self.step_cost = smoothed(self.step_cost, began);
        if let Some(take) = self.subject.take() {
            game.audio.hear(&take.world, take.world.events());
        }
    }

    /// A script that had to be stopped is a warning like any other.
    fn note_faults(&mut self) {
        let Some(Take { world, .. }) = self.subject.take() else { return };
        for warning in world.warnings() {
            self.report.add(warning);
        }
    }

    /// The problem that most needs to be seen.
    fn problem(&self) -> Option<&Diagnostic> {
        self.report.first_error().or(self.report.diagnostics().first())
    }
}

fn cannot_watch(cause: &notify::Error, game: &mut Game) {
    game.announce(Tone::Problem, format!("Saves will show late, because files cannot be watched: {cause}"));
}

fn smoothed(average: Duration, began: Instant) -> Duration {
    (average * 15 + began.elapsed()) / 16
}

impl Screen for Lab {
    fn backdrop(&self) -> Backdrop {
        Backdrop::Own
    }

    fn mode(&self) -> Mode {
        if self.hand == Hand::Player { Mode::Flight } else { Mode::Menu }
    }

    fn update(&mut self, reading: &Reading, game: &mut Game) -> Go {
        self.ticks = self.ticks.wrapping_add(1);
        let is_unsure = self.watcher.is_none() || self.report.has_errors();
        let retry = (is_unsure && self.ticks.is_multiple_of(RETRY_TICKS)).then_some(Change::Rules);
        if let Some(change) = self.watcher.as_mut().and_then(Watcher::poll).or(retry) {
            self.reload(change, game);
        }
        match (Order::of(reading), self.hand) {
            // In flight the keys are the ship's, but for those that give it back.
            (Some(Order::Fly | Order::Quit), Hand::Player) => self.obey(Order::Fly),
            (Some(Order::Pause), Hand::Player) if reading.command.is_some() => self.obey(Order::Fly),
            (None, _) | (_, Hand::Player) => {}
            (Some(Order::Quit), _) => return Go::Back,
            (Some(order), _) => self.obey(order),
        }
        self.follow_pointer(game);

        let fresh = self.fresh_move(reading, game.pointer.at);
        if let Some(goal) = self.goal {
            self.goal = (!self.subject.wind(goal, fresh)).then_some(goal);
        } else if self.is_moving() {
            for _ in 0..self.pace.steps(SPEEDS[self.speed]) {
                self.play(fresh, game);
                self.note_faults();
            }
        }
        game.audio.set_paused(self.is_paused);
        Go::Nowhere
    }

    fn draw(&mut self, canvas: &mut Canvas, game: &Game, moment: Moment) {
        let began = Instant::now();
        self.draw_subject(canvas, game, if self.is_moving() { self.pace.blend(moment.blend) } else { 1.0 });
        self.draw_cost = smoothed(self.draw_cost, began);
        self.draw_panel(canvas, game.pointer.at);
    }
}
