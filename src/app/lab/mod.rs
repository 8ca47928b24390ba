//! The live preview for modders. `docs/lab.md` is its manual.

mod command;
mod overlay;
mod panel;
#[cfg(target_family = "wasm")]
pub mod playground;
mod run;
mod scripts;
mod subject;
mod watcher;

use std::io::Write;
use std::sync::Arc;
use std::time::Duration;

use super::play::{Pace, ship_input};
use super::widgets::NoticeKind;
use super::{Backdrop, FrameTime, Game, Screen, Transition, load_checked};
use crate::content::Content;
use crate::files::Location;
use crate::input::{Mode, Reading};
use crate::math::{FIELD, Vec2};
use crate::platform::Instant;
use crate::sim::{Buttons, Input, Setup, Start};
use crate::source::{Diagnostic, Report, printable};
use crate::text::msg;
use crate::view::{AssetViewer, Canvas, FIELD_AREA, Scene};
use command::LabCommand;
use overlay::Pick;
use run::{Edit, LabRun, Move};
use subject::{Asset, Subject};
use watcher::{Change, Watcher};

const SPEEDS: [f32; 6] = [0.1, 0.25, 0.5, 1.0, 2.0, 4.0];
const USUAL_SPEED: usize = 3;
/// A missing file may turn up in a folder that is not watched, so a broken level is tried this often.
const RETRY_TICKS: u32 = 30;

/// What steers the ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Driver {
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
    /// The frame being sought.
    seek_to: Option<u32>,
    is_scrubbing: bool,
    driver: Driver,
    fires: bool,
    shows_hit_circles: bool,
    shows_paths: bool,
    shows_scripts: bool,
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
            seek_to: None,
            is_scrubbing: false,
            driver: Driver::Nobody,
            fires: false,
            shows_hit_circles: false,
            shows_paths: true,
            shows_scripts: true,
            pick: None,
            step_cost: Duration::ZERO,
            draw_cost: Duration::ZERO,
        };
        lab.reload(Change::Everything, game);
        lab
    }

    fn frame(&self) -> u32 {
        self.seek_to.unwrap_or(self.subject.frame())
    }

    fn reload(&mut self, change: Change, game: &mut Game) {
        let files = self.location.files.reopened();
        let logged = Location { files: files.logging(), ..self.location.clone() };
        let mut report = Report::default();
        self.unshown = self.unshown.max(change);
        match logged.files.read(&logged.name).ok().filter(AssetViewer::suits) {
            Some(file) => {
                if let Some(asset) = Asset::open(file, &files, &mut report) {
                    game.use_files(asset.viewer.files());
                    (self.seek_to, self.subject) = (Some(self.frame()), Subject::Asset(Box::new(asset)));
                }
            }
            None => {
                if let Some(content) = load_checked(&logged, &mut report).filter(|_| !report.has_errors()) {
                    self.rerun(content);
                    if std::mem::replace(&mut self.unshown, Change::Rules) == Change::Everything
                        && let Subject::Level { run, scene } = &mut self.subject
                    {
                        game.use_files(&files);
                        **scene = Scene::new(&run.world, &files);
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

    /// Runs it all again, up to this moment.
    fn rerun(&mut self, content: Arc<Content>) {
        let (frame, setup) = (self.frame(), self.setup.clone());
        self.pick = None;
        if let Subject::Level { run, .. } = &mut self.subject {
            (**run, self.seek_to) = (run.again(content, setup, frame), Some(frame));
        } else {
            let run = Box::new(LabRun::new(content, setup));
            self.subject =
                Subject::Level { scene: Box::new(Scene::new(&run.world, &self.location.files)), run };
            self.unshown = Change::Everything;
        }
    }

    fn jump(&mut self, start: Start) {
        if let Subject::Level { run, .. } = &mut self.subject {
            **run = LabRun::new(run.world.content().clone(), Setup { start, ..self.setup.clone() });
        }
        self.seek(0);
    }

    fn seek(&mut self, frame: u32) {
        (self.seek_to, self.pick) = (Some(frame), None);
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
        if let Some(command) = self.command_at(at) {
            self.apply(command);
        } else if let Some(part) = self.part_at(at) {
            self.jump(part);
        } else if self.subject.run().is_some_and(|run| run.world.has_target_at(at - FIELD_AREA.min)) {
            self.edit(Edit::KillAt(at - FIELD_AREA.min));
        } else if let Some(run) = self.subject.run() {
            self.pick = Pick::at(&run.world, at - FIELD_AREA.min);
            self.is_paused |= self.pick.is_some();
            // Many terminals open a file at its line on a click.
            self.pick.as_ref().inspect(|pick| {
                drop(writeln!(std::io::stderr(), "fired at {}", printable(&pick.source.to_string())))
            });
        }
    }

    /// It takes a step at once, even when paused, and is part of the run from then on.
    fn edit(&mut self, edit: Edit) {
        let Subject::Level { run, .. } = &mut self.subject else { return };
        run.forget_future();
        (self.seek_to, self.pick) = (None, None);
        self.subject.step(Move { edit: Some(edit), ..self.idle_move() });
    }

    fn idle_move(&self) -> Move {
        Move { input: Input::holding(Buttons::FIRE.when(self.fires)), ..Move::default() }
    }

    fn fresh_move(&self, reading: &Reading, pointer: Vec2) -> Move {
        let idle = self.idle_move();
        match self.driver {
            Driver::Nobody => idle,
            Driver::Mouse => Move { place: Some(FIELD.clamp(pointer - FIELD_AREA.min)), ..idle },
            Driver::Player => Move { input: ship_input(reading, Buttons::NONE), ..idle },
        }
    }

    fn is_moving(&self) -> bool {
        !self.is_paused && !self.is_scrubbing && self.seek_to.is_none()
    }

    fn play(&mut self, fresh: Move, game: &mut Game) {
        if self.subject.is_over() {
            return self.seek(0);
        }
        if let Subject::Level { run, .. } = &mut self.subject
            && self.driver != Driver::Nobody
        {
            run.forget_future();
        }
        let began = Instant::now();
        self.subject.step(fresh);
        self.step_cost = smoothed(self.step_cost, began);
        if let Some(run) = self.subject.run() {
            game.audio.hear(&run.world, run.world.events());
        }
    }

    /// A script that had to be stopped is a warning like any other.
    fn note_faults(&mut self) {
        let Some(LabRun { world, .. }) = self.subject.run() else { return };
        for warning in world.warnings() {
            self.report.add(warning);
        }
    }

    /// The problem that most needs to be seen.
    fn problem(&self) -> Option<&Diagnostic> {
        self.report.first_error().or(self.report.diagnostics().first())
    }
}

fn cannot_watch(cause: &impl ToString, game: &mut Game) {
    game.notify_and_log(NoticeKind::Problem, msg!("notice-cannot-watch", cause = cause.to_string()));
}

fn smoothed(average: Duration, began: Instant) -> Duration {
    (average * 15 + began.elapsed()) / 16
}

impl Screen for Lab {
    fn backdrop(&self) -> Backdrop {
        Backdrop::Own
    }

    fn mode(&self) -> Mode {
        if self.driver == Driver::Player { Mode::Play } else { Mode::Menu }
    }

    fn update(&mut self, reading: &Reading, game: &mut Game) -> Transition {
        self.ticks = self.ticks.wrapping_add(1);
        let is_unsure = self.watcher.is_none() || self.report.has_errors();
        let retry = (is_unsure && self.ticks.is_multiple_of(RETRY_TICKS)).then_some(Change::Rules);
        if let Some(change) = self.watcher.as_mut().and_then(Watcher::poll).or(retry) {
            self.reload(change, game);
        }
        match (LabCommand::of(reading), self.driver) {
            // While the player drives, only the keys that end that are the lab's.
            (Some(LabCommand::Fly | LabCommand::Quit), Driver::Player) => self.apply(LabCommand::Fly),
            (Some(LabCommand::Pause), Driver::Player) if reading.command.is_some() => {
                self.apply(LabCommand::Fly)
            }
            (None, _) | (_, Driver::Player) => {}
            (Some(LabCommand::Quit), _) => return Transition::Pop,
            (Some(command), _) => self.apply(command),
        }
        self.follow_pointer(game);

        let fresh = self.fresh_move(reading, game.pointer.at);
        if let Some(seek_to) = self.seek_to {
            self.seek_to = (!self.subject.seek(seek_to, fresh)).then_some(seek_to);
        } else if self.is_moving() {
            for _ in 0..self.pace.steps(SPEEDS[self.speed]) {
                self.play(fresh, game);
                self.note_faults();
            }
        }
        game.audio.set_paused(self.is_paused);
        Transition::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, game: &Game, moment: FrameTime) {
        let began = Instant::now();
        self.draw_subject(canvas, game, if self.is_moving() { self.pace.blend(moment.blend) } else { 1.0 });
        self.draw_cost = smoothed(self.draw_cost, began);
        self.draw_panel(canvas, game.pointer.at);
    }
}
