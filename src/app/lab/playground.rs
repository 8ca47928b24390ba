//! The lab on a web page: it shows the file that an editor writes, and gives the page its problems and proofs.

use std::sync::mpsc::Receiver;

use serde::{Deserialize, Serialize};

use super::Lab;
use crate::app::{Backdrop, FrameTime, Game, Screen, Transition};
use crate::autopilot::{Progress, Proof, Request, Verdict};
use crate::content::Content;
use crate::files::{File, Files, Location};
use crate::input::{Mode, Reading};
use crate::platform::{Courier, Errand, page};
use crate::sim::Setup;
use crate::source::{Diagnostic, Report, Severity};
use crate::view::Canvas;

/// What the page's buttons ask.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Order {
    /// The file now holds another pattern, and not a new version of the same.
    StartAfresh,
    Prove,
    StopProving,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
enum News {
    Problems { problems: Vec<Problem> },
    Proving { fraction: f32 },
    Proved { text: String, has_route: bool },
    Left,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Problem {
    is_error: bool,
    line: usize,
    /// These two count characters.
    column: usize,
    length: usize,
    message: String,
    hint: Option<String>,
}

impl Problem {
    /// One in a file that the text refers to is put at the top.
    fn new(diagnostic: &Diagnostic, own_path: &str) -> Self {
        let Diagnostic { severity, span, message, hint } = diagnostic;
        let (line, column, length, message) = match span.source().path() == own_path {
            true => (span.line(), span.column(), span.text().chars().count(), message.clone()),
            false => (1, 1, 0, diagnostic.summary()),
        };
        Self { is_error: *severity == Severity::Error, line, column, length, message, hint: hint.clone() }
    }
}

pub struct Playground {
    lab: Lab,
    orders: Receiver<Order>,
    /// The problems that the page has, and of which load.
    told: Option<(u32, Vec<Diagnostic>)>,
    prover: Option<Courier<Prove>>,
}

impl Playground {
    pub fn new(location: Location, orders: Receiver<Order>, game: &mut Game) -> Self {
        Self { lab: Lab::new(location, Setup::default(), game), orders, told: None, prover: None }
    }

    fn obey(&mut self, order: Order, game: &mut Game) {
        let Location { files, name, .. } = &self.lab.location;
        match order {
            Order::StartAfresh => self.lab = Lab::new(self.lab.location.clone(), Setup::default(), game),
            Order::StopProving => self.prover = None,
            Order::Prove => match files.read(name) {
                Ok(file) => self.prover = Some(Courier::with(&Prove { file, setup: self.lab.setup.clone() })),
                Err(error) => page::tell(&News::Proved { text: error.to_string(), has_route: false }),
            },
        }
    }

    fn tell_problems(&mut self) {
        let (revision, found) = (crate::platform::storage::revision(), self.lab.report.diagnostics());
        if self.told.as_ref().is_none_or(|told| (told.0, told.1.as_slice()) != (revision, found)) {
            let own_path = self.lab.location.files.shown(&self.lab.location.name);
            let problems = found.iter().map(|diagnostic| Problem::new(diagnostic, &own_path)).collect();
            page::tell(&News::Problems { problems });
            self.told = Some((revision, found.to_vec()));
        }
    }

    fn tell_proof(&mut self) {
        let Some(prover) = &self.prover else { return };
        let Some(outcome) = prover.poll() else {
            return page::tell(&News::Proving { fraction: prover.progress() });
        };
        let (text, has_route) = outcome.unwrap_or_else(|reason| (reason, false));
        page::tell(&News::Proved { text, has_route });
        self.prover = None;
    }
}

impl Screen for Playground {
    fn backdrop(&self) -> Backdrop {
        self.lab.backdrop()
    }

    fn mode(&self) -> Mode {
        self.lab.mode()
    }

    fn update(&mut self, reading: &Reading, game: &mut Game) -> Transition {
        while let Ok(order) = self.orders.try_recv() {
            self.obey(order, game);
        }
        // A page does not close, so quitting goes back to the editor.
        if matches!(self.lab.update(reading, game), Transition::Pop) {
            page::tell(&News::Left);
        }
        self.tell_problems();
        self.tell_proof();
        Transition::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, game: &Game, moment: FrameTime) {
        self.lab.draw(canvas, game, moment);
    }
}

/// What `starlash prove` does with no flags but those of the run.
#[derive(Serialize, Deserialize)]
pub struct Prove {
    file: File,
    setup: Setup,
}

impl Errand for Prove {
    const NAME: &str = "prove";
    /// What it would print, and whether there is a route.
    type Result = (String, bool);

    fn run(self) -> (String, bool) {
        let Self { file: File { name, bytes, .. }, setup } = self;
        let (location, mut report) =
            (Files::built_in().with(name.as_str(), bytes).location(name), Report::default());
        let Some(content) = Content::load(&location, &mut report) else { return (report.to_string(), false) };
        if let Err(problem) = setup.check(&content) {
            return (problem.to_string(), false);
        }
        let progress = Progress::told_to(page::report_progress);
        let proof = Proof::find(&content, setup, Request::usual(&location), &progress);
        Verdict::new(&proof).map_or_else(
            |problem| (problem.to_string(), false),
            |verdict| (verdict.lines().join("\n"), verdict.route_found),
        )
    }
}
