//! A playtester's report: a picture, the replay so far, and the facts.

use serde::Serialize;

use super::play::Run;
use super::widgets::NoticeKind;
use super::{App, Settings};
use crate::content::Difficulty;
use crate::replay::RULES_VERSION;
use crate::text::msg;
use crate::view::{Canvas, Viewport};

const FORMAT_VERSION: u32 = 1;

#[derive(Serialize)]
struct Facts<'a> {
    version: u32,
    game: &'static str,
    rules: u32,
    system: &'static str,
    crash: Option<String>,
    #[serde(flatten)]
    run: Option<RunFacts<'a>>,
    pad: Option<&'a str>,
    settings: &'a Settings,
}

#[derive(Serialize)]
struct RunFacts<'a> {
    level: &'a str,
    stage: &'a str,
    phase: String,
    difficulty: Difficulty,
    ship: &'a str,
    seed: u64,
    frame: u32,
}

impl<'a> RunFacts<'a> {
    fn of(Run { world, .. }: &'a Run) -> Self {
        Self {
            level: &world.content().id,
            stage: &world.stage().name,
            phase: world.section().name(world.content()),
            difficulty: world.setup().difficulty,
            ship: &world.ship_kind().id,
            seed: world.setup().seed,
            frame: world.frame(),
        }
    }
}

/// A name may hold spaces, so each line loses all from its first absolute path to its last slash.
fn without_folders(message: &str) -> String {
    let cut = |line: &str| {
        let slashes = || line.match_indices(['/', '\\']).map(|(at, _)| at);
        let is_root = |&at: &usize| !line[..at].ends_with(char::is_alphanumeric);
        match slashes().find(is_root).zip(slashes().next_back()) {
            Some((first, last)) => format!("{}…{}", &line[..first], &line[last..]),
            None => line.to_owned(),
        }
    };
    message.lines().map(cut).collect::<Vec<_>>().join("\n")
}

impl App {
    /// Draws the frame again, with no notice and no path of the player's machine.
    pub(super) fn draw_for_report(&mut self, canvas: &mut Canvas, viewport: Viewport) {
        // After a crash the drawing may fail too, and must not leave the last frame behind.
        canvas.begin(viewport);
        self.game.hides_paths = true;
        self.draw(canvas, viewport, 1.0);
        self.game.hides_paths = false;
    }

    /// Saves a report and says where. `crash` is a panic's message.
    pub(super) fn report(&mut self, screenshot: Option<Vec<u8>>, crash: Option<&str>) {
        let mut run = self.screens.iter().rev().find_map(|screen| screen.subject());
        let replay = run.as_mut().and_then(|run| {
            run.recording.notes.mark = Some(run.recording.frames());
            run.recording.to_bytes().ok()
        });
        let facts = Facts {
            version: FORMAT_VERSION,
            game: env!("CARGO_PKG_VERSION"),
            rules: RULES_VERSION,
            system: std::env::consts::OS,
            crash: crash.map(without_folders),
            run: run.as_ref().map(RunFacts::of),
            pad: self.game.controller.pad_name(),
            settings: self.game.settings(),
        };
        let files = [
            ("report.json", serde_json::to_vec_pretty(&facts).ok()),
            ("run.replay", replay),
            ("screenshot.png", screenshot),
        ];
        let files: Vec<_> = files.into_iter().filter_map(|(name, bytes)| Some((name, bytes?))).collect();
        match self.game.store.add_report(&files) {
            Ok(folder) => {
                self.game.notify_and_log(NoticeKind::Info, msg!("notice-report-saved", folder = &*folder))
            }
            Err(error) => self.game.notify_and_log(NoticeKind::Problem, &error),
        }
    }
}
