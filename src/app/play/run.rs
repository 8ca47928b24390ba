//! A run in progress: its world, its recording, and what it adds to the player's records.

use super::{Plan, Purpose};
use crate::app::Game;
use crate::app::widgets::Tone;
use crate::content::{Ending, Kind};
use crate::math::FRAMES_PER_SECOND;
use crate::replay::{Assist, Recording};
use crate::sim::{Event, Extent, Input, PhaseResult, Setup, Start, Status, World};
use crate::store::{Score, Stamp, Table, Voyage, write_whole};

const REWIND_FRAMES: u32 = 10 * FRAMES_PER_SECOND;

#[derive(Clone)]
pub struct Run {
    pub plan: Plan,
    pub world: World,
    pub recording: Recording,
}

impl Run {
    pub(super) fn new(mut plan: Plan, game: &mut Game) -> Self {
        if !plan.keeps_seed {
            plan.setup.seed = game.fresh_seed();
        }
        let world = World::new(plan.level.content.clone(), plan.setup.clone());
        let mut recording = Recording::new(&world);
        let has_chosen_power = plan.setup.carry.power.is_some() && plan.resumed.is_none();
        let assists = [
            (Assist::Autopilot, plan.route.is_some()),
            (Assist::Invincible, plan.setup.invincible),
            (Assist::Practice, plan.purpose == Purpose::Practice || has_chosen_power),
        ];
        let assists = assists.into_iter().filter_map(|(assist, used)| used.then_some(assist));
        recording.notes.assists.extend(assists.chain(plan.resumed.iter().flatten().copied()));
        recording.notes.resumed = plan.resumed.is_some();
        recording.notes.player = Some(game.settings().player.clone()).filter(|name| !name.is_empty());
        Self { plan, world, recording }
    }

    pub(super) fn step(&mut self, input: Input, game: &mut Game) {
        self.world.step(input);
        self.recording.push(input, &self.world);
        if self.is_earnest() {
            self.world.events().iter().for_each(|&event| self.chronicle(event, game));
        }
    }

    pub(super) fn rewind(&mut self) {
        self.world = self.recording.rewind(self.world.frame.saturating_sub(REWIND_FRAMES));
    }

    pub(super) fn is_assisted(&self) -> bool {
        !self.recording.notes.assists.is_empty()
    }

    /// Whether the player is flying, and can be hit. Only then does it count toward their progress.
    fn is_earnest(&self) -> bool {
        let assists = &self.recording.notes.assists;
        ![Assist::Autopilot, Assist::Invincible, Assist::TakenOver]
            .iter()
            .any(|assist| assists.contains(assist))
    }

    /// Whether the player flies the level from its start, in one sitting or in several.
    fn is_for_score(&self) -> bool {
        let Plan { setup, purpose, route, resumed, .. } = &self.plan;
        let is_whole = setup.start == Start::Beginning && (setup.stage == 0 || resumed.is_some());
        *purpose == Purpose::Game && route.is_none() && is_whole
    }

    /// Whether it is a campaign whose place is saved between stages.
    fn is_voyage(&self) -> bool {
        self.is_earnest() && self.is_for_score() && self.world.content.kind == Kind::Campaign
    }

    pub(super) fn is_past_first_stage(&self) -> bool {
        self.world.stage_index > 0 || self.is_in_tally()
    }

    /// Whether the saved place in this campaign is this run's.
    pub(super) fn is_resumable(&self, game: &Game) -> bool {
        let saved = game.records.get().voyages.get(&self.world.content.id);
        self.is_voyage()
            && self.is_past_first_stage()
            && saved.is_some_and(|voyage| voyage.setup.seed == self.plan.setup.seed)
    }

    /// The campaign's last pages, if this run has earned them.
    pub(super) fn ending(&self) -> Option<&Ending> {
        let is_won = self.world.status() == Status::Cleared && self.plan.setup.extent == Extent::Everything;
        self.world.content.ending.as_ref().filter(|_| is_won)
    }

    fn is_in_tally(&self) -> bool {
        matches!(self.world.status(), Status::Tally { .. })
    }

    fn chronicle(&self, event: Event, game: &mut Game) {
        let (world, records) = (&self.world, game.records.edit());
        let (file, difficulty) = (&world.stage().file, world.setup.difficulty);
        match event {
            Event::StageStarted => drop(records.stages_reached.insert(file.clone())),
            Event::PhaseStarted(phase) => {
                if let Some(spell) = &world.content[phase].spell {
                    let tries = records.tries(file, spell, difficulty);
                    tries.attempts = tries.attempts.saturating_add(1);
                }
            }
            Event::PhaseEnded { phase, result: PhaseResult::Captured { .. }, .. } => {
                let was_rewound = self.recording.notes.assists.contains(&Assist::Rewind);
                if let Some(spell) = world.content[phase].spell.as_ref().filter(|_| !was_rewound) {
                    let tries = records.tries(file, spell, difficulty);
                    tries.captures = tries.captures.saturating_add(1);
                }
            }
            Event::StageCleared(_) if self.is_voyage() && self.is_in_tally() => {
                let stage = world.stage_index + 1;
                let setup =
                    Setup { stage, start: Start::Beginning, carry: world.carry(), ..self.plan.setup.clone() };
                let voyage =
                    Voyage { setup, assists: self.recording.notes.assists.clone(), when: Stamp::now() };
                records.voyages.insert(world.content.id.clone(), voyage);
                records.stages_reached.insert(world.content.stages[stage].file.clone());
                game.save();
            }
            _ => {}
        }
    }

    /// Forgets the place to resume from, now that the campaign is won or lost.
    pub(super) fn end_voyage(&self, game: &mut Game) {
        if self.is_resumable(game) {
            game.records.edit().voyages.remove(&self.world.content.id);
        }
    }

    pub(super) fn score_table(&self) -> Table {
        self.plan.level.score_table(self.world.ship.kind, self.world.setup.difficulty)
    }

    /// Enters the score, if this is a run for one. Gives it back with its place if it earns one.
    pub(super) fn keep_score(&self, game: &mut Game) -> Option<(Score, usize)> {
        let world = &self.world;
        let score = Score {
            table: self.score_table(),
            level_name: world.content.name.clone(),
            player: game.settings().player.clone(),
            points: world.score,
            stage: world.stage_index,
            cleared: world.status() == Status::Cleared,
            continues: world.continues_used,
            assisted: self.is_assisted(),
            when: Stamp::now(),
        };
        if !self.is_for_score() || score.points == 0 {
            return None;
        }
        game.records.edit().add_score(&score).map(|place| (score, place))
    }

    /// Writes the replay where the plan asks, or else as the player's last run.
    pub(super) fn write_recording(&self, game: &mut Game) {
        let bytes = self.recording.to_bytes();
        // Least of all may a run that was taken over replace the replay that it came from.
        let is_worth_keeping = self.world.frame > FRAMES_PER_SECOND
            && self.plan.purpose != Purpose::Viewing
            && !self.recording.notes.assists.contains(&Assist::TakenOver);
        if let Some(path) = &self.plan.record {
            let written = bytes.and_then(|bytes| Ok(write_whole(path, &bytes)?));
            game.undone =
                written.err().map(|cause| format!("cannot write the replay {}: {cause}", path.display()));
            if let Some(problem) = game.undone.clone() {
                game.tell(Tone::Problem, problem);
            }
        } else if let Some(bytes) = bytes.ok().filter(|_| is_worth_keeping) {
            let trouble = game.store.set_last_run(&bytes).err();
            game.complain(trouble);
        }
    }
}
