//! What a run adds to the player's records.

use super::{Purpose, Run};
use crate::app::Game;
use crate::app::widgets::NoticeKind;
use crate::content::{Id, Kind, Phase};
use crate::replay::Assist;
use crate::sim::{Event, PhaseResult, Setup, Status};
use crate::source::Report;
use crate::store::{SavedCampaign, Score, Scoring, Table, Timestamp, Tries};
use crate::text::msg;

impl Run {
    /// Notes what the last step earned. A score goes to disk at once, since the game may be killed.
    pub(super) fn keep_records(&mut self, game: &mut Game) {
        if self.counts_as_progress() {
            for index in 0..self.world.events().len() {
                self.note(self.world.events()[index], game);
            }
        }
        if self.world.status() == Status::Cleared {
            self.forget_saved_campaign(game);
        }
        let ends_stage = self.world.events().iter().any(|event| matches!(event, Event::StageCleared(_)));
        if ends_stage || self.world.is_over() {
            self.keep_score(game);
            game.save();
        }
    }

    /// Whether the player is in control and can be hit, and it is no lesson. A day's spells never come again.
    fn counts_as_progress(&self) -> bool {
        !self.has_any(&[Assist::Autopilot, Assist::Invincible, Assist::TakenOver])
            && self.plan.purpose != Purpose::Lesson
            && self.plan.level.day().is_none()
    }

    fn is_for_score(&self) -> bool {
        self.plan.purpose == Purpose::Game && self.plan.route.is_none()
    }

    fn note(&mut self, event: Event, game: &mut Game) {
        match event {
            Event::StageStarted => {
                game.records
                    .edit()
                    .stages_reached
                    .insert(self.plan.level.stage_key(self.world.stage(), self.world.ship().kind));
            }
            Event::PhaseStarted(phase) => {
                self.is_attempt_assisted = self.is_assisted();
                self.add_tries(phase, Tries { attempts: 1, captures: 0 }, game);
            }
            Event::PhaseEnded { phase, result: PhaseResult::Captured { .. }, .. }
                if !self.has_any(&[Assist::Rewind]) =>
            {
                // Play that was slowed half way has no assisted attempt yet.
                let attempts = u32::from(self.is_assisted() != self.is_attempt_assisted);
                self.add_tries(phase, Tries { attempts, captures: 1 }, game);
            }
            Event::StageCleared(_) if self.is_in_tally() => self.save_campaign(game),
            _ => {}
        }
    }

    fn add_tries(&self, phase: Id<Phase>, tries: Tries, game: &mut Game) {
        if let Some(name) = &self.world.content()[phase].spell {
            let key = self.plan.level.spell_key(self.world.stage(), phase, self.world.ship().kind);
            game.records.edit().spell_mut(&key, name).add(
                self.world.setup().difficulty,
                self.is_assisted(),
                tries,
            );
        }
    }

    fn save_campaign(&mut self, game: &mut Game) {
        if !self.is_for_score()
            || self.has_any(&[Assist::LateStart])
            || self.world.content().kind != Kind::Campaign
        {
            return;
        }
        self.forget_saved_campaign(game);
        let (world, level, records) = (&self.world, &self.plan.level, game.records.edit());
        let stage = world.stage_index() + 1;
        let ship = Some(world.ship_kind().id.clone());
        let saved = SavedCampaign {
            level: level.key_with(world.ship().kind),
            level_name: world.content().name.clone(),
            setup: Setup { stage, ship, carry: world.carry(), ..self.plan.setup.clone() },
            scoring: self.scoring(),
            assists: self.recording.notes.assists.clone(),
            when: Timestamp::now(),
            run: Some(self.id),
        };
        records.stages_reached.insert(level.stage_key(&world.content().stages[stage], world.ship().kind));
        records.saved_campaigns.push(saved.clone());
        self.saved = Some(saved);
    }

    pub(in crate::app) fn is_resumable(&self, game: &Game) -> bool {
        self.saved.as_ref().is_some_and(|saved| game.records.get().saved_campaigns.contains(saved))
    }

    /// For when the run has come further, or is won or given up.
    pub(super) fn forget_saved_campaign(&self, game: &mut Game) {
        game.records.edit().saved_campaigns.retain(|saved| Some(saved) != self.saved.as_ref());
    }

    pub(super) fn scoring(&self) -> Scoring {
        self.plan.resumed.as_ref().map_or(Scoring::Lasso, |saved| saved.scoring.resumed())
    }

    pub(super) fn score_table(&self) -> Table {
        let table = self.plan.level.score_table(self.world.ship().kind, self.world.setup().difficulty);
        Table { scoring: self.scoring(), assisted: self.is_assisted(), ..table }
    }

    /// Enters the score so far, if this is a run for one. Gives it back with its place if it earns one.
    pub(super) fn keep_score(&self, game: &mut Game) -> Option<(Score, usize)> {
        let (world, Table { scoring, level, assisted, ship, difficulty }) = (&self.world, self.score_table());
        if !self.is_for_score() || world.score() == 0 {
            return None;
        }
        let score = Score {
            level,
            ship,
            difficulty,
            level_name: world.content().name.clone(),
            player: game.settings().player.clone(),
            points: world.score(),
            scoring,
            stage: world.stage_index(),
            cleared: world.status() == Status::Cleared,
            continues: world.continues_used(),
            assisted,
            when: Timestamp::now(),
            run: Some(self.id),
        };
        if score.is_clean_clear() && world.content().kind == Kind::Campaign {
            let (was_open, had_rush) =
                (game.records.get().has_cleared(&score.level), game.has_cleared_campaign());
            game.records.edit().clears.insert(score.level.clone());
            if game.has_cleared_campaign() != had_rush {
                game.notify(NoticeKind::Info, msg!("notice-modes-open"));
            } else if !was_open
                && world.content().extra_stage(&self.plan.level.files, &mut Report::default()).is_some()
            {
                game.notify(NoticeKind::Info, msg!("notice-extra-open"));
            }
        }
        game.records.edit().add_score(score)
    }
}
