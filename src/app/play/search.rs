//! Waiting for the autopilot to find its route.

use std::sync::Arc;

use super::{Gameplay, Plan, Run};
use crate::app::job::Job;
use crate::app::widgets::style::{self, NOTE, SUBHEADING};
use crate::app::widgets::{NoticeKind, Prompt};
use crate::app::{Backdrop, FrameTime, Game, Screen, Transition};
use crate::autopilot::{Progress, Route, find_bold_route};
use crate::input::{Command, Reading};
use crate::math::{Rect, vec2};
use crate::text::{Text, msg};
use crate::view::{Align, Canvas, TextStyle};

const PLATE: Rect = Rect::new(170.0, 96.0, 300.0, 320.0);

pub struct Search {
    /// Until the search is over, when play starts from its plan.
    waiting: Option<(Run, Job<Route>)>,
    progress: Arc<Progress>,
}

impl Search {
    pub fn new(plan: Plan, game: &mut Game) -> Self {
        let run = Run::new(Plan { keeps_seed: true, ..plan }, game);
        let progress = Arc::<Progress>::default();
        let (start, shared) = (run.world.clone(), Arc::clone(&progress));
        let searcher = Job::start(move || find_bold_route(&start, &shared));
        Self { waiting: Some((run, searcher)), progress }
    }
}

impl Screen for Search {
    fn backdrop(&self) -> Backdrop {
        Backdrop::Page(msg!("heading-autopilot"))
    }

    fn enter(&mut self, game: &mut Game) {
        game.return_to_menus();
    }

    fn update(&mut self, reading: &Reading, game: &mut Game) -> Transition {
        let outcome = self.waiting.as_ref().and_then(|(_, searcher)| searcher.poll());
        let Some((outcome, (run, _))) = outcome.and_then(|outcome| Some((outcome, self.waiting.take()?)))
        else {
            return if reading.command == Some(Command::Back) { game.back() } else { Transition::Stay };
        };
        let route = outcome.unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        if let Some(dead_end) = route.dead_end {
            game.notify_and_log(
                NoticeKind::Problem,
                msg!("autopilot-dead-end", reason = dead_end.to_string()),
            );
        }
        Transition::replace(Gameplay::new(Plan { route: Some(route.inputs.into()), ..run.plan }, game))
    }

    fn draw(&mut self, canvas: &mut Canvas, _: &Game, moment: FrameTime) {
        let (centre, done) = (PLATE.centre() - vec2(0.0, 32.0), self.progress.fraction());
        style::panel(canvas, PLATE);
        style::progress_dial(canvas, centre, done, moment.time);
        if let Some((run, _)) = &self.waiting {
            let at = vec2(centre.x, PLATE.max.y - 58.0);
            style::fitted(
                canvas,
                Text::phrase(&run.world.content().name),
                at,
                260.0,
                SUBHEADING.align(Align::Centre),
            );
            let note = TextStyle { size: 14.0, ..NOTE }.align(Align::Centre);
            canvas.text(msg!("autopilot-searching"), at + vec2(0.0, 24.0), note);
        }
    }

    fn close(&mut self, game: &mut Game) {
        self.progress.cancel();
        self.waiting.iter().for_each(|(run, _)| run.write_recording(game));
    }

    fn prompts(&self, _: &Game) -> Vec<Prompt> {
        vec![(&[Command::Back], msg!("prompt-give-up"))]
    }
}
