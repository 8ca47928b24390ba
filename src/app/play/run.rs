//! A run in progress: its world, its recording, and what it adds to the player's records.

use super::{Plan, Purpose};
use crate::app::Game;
use crate::app::widgets::Tone;
use crate::content::Kind;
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
        let assists = [
            (Assist::Autopilot, plan.route.is_some()),
            (Assist::Invincible, plan.setup.invincible),
            (Assist::Practice, plan.purpose == Purpose::Practice),
        ];
        recording
            .notes
            .assists
            .extend(assists.into_iter().filter_map(|(assist, used)| used.then_some(assist)));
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

    fn is_voyage(&self) -> bool {
        self.is_earnest()
            && self.world.content.kind == Kind::Campaign
            && self.plan.setup.extent == Extent::Everything
    }

    /// Whether it can be resumed from the start of a stage after the first.
    pub(super) fn is_resumable(&self) -> bool {
        self.is_voyage()
            && (self.world.stage_index > self.plan.setup.stage || self.is_resumed() || self.is_in_tally())
    }

    fn is_resumed(&self) -> bool {
        self.plan.setup.carry.score > 0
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
                let voyage = Voyage {
                    setup,
                    slowed: self.recording.notes.assists.contains(&Assist::Slowed),
                    when: Stamp::now(),
                };
                records.voyages.insert(world.content.id.clone(), voyage);
                records.stages_reached.insert(world.content.stages[stage].file.clone());
                game.save();
            }
            _ => {}
        }
    }

    /// Forgets the place to resume from, now that the campaign is won or lost.
    pub(super) fn end_voyage(&self, game: &mut Game) {
        if self.is_resumable() {
            game.records.edit().voyages.remove(&self.world.content.id);
        }
    }

    pub(super) fn score_table(&self) -> Table {
        self.plan.level.score_table(self.world.ship.kind, self.world.setup.difficulty)
    }

    /// Enters the score, if this is a run for one. Gives it back with its place if it earns one.
    pub(super) fn keep_score(&self, game: &mut Game) -> Option<(Score, usize)> {
        let (world, setup) = (&self.world, &self.plan.setup);
        let is_whole = setup.start == Start::Beginning && (setup.stage == 0 || self.is_resumed());
        let is_for_score = self.plan.purpose == Purpose::Game && self.plan.route.is_none() && is_whole;
        let score = Score {
            table: self.score_table(),
            level_name: world.content.name.clone(),
            player: game.settings().player.clone(),
            points: world.score,
            stage: world.stage_index,
            cleared: world.status() == Status::Cleared,
            continues: world.continues_used,
            assisted: self.is_assisted() || (setup.carry.power.is_some() && !self.is_resumed()),
            when: Stamp::now(),
        };
        let place = (is_for_score && score.points > 0).then(|| game.records.edit().add_score(&score))??;
        Some((score, place))
    }

    /// Writes the replay where the plan asks, or else as the player's last run.
    pub(super) fn write_recording(&self, game: &mut Game) {
        let bytes = self.recording.to_bytes();
        if let Some(path) = &self.plan.record {
            let written = bytes.and_then(|bytes| Ok(write_whole(path, &bytes)?));
            game.undone =
                written.err().map(|cause| format!("cannot write the replay {}: {cause}", path.display()));
            game.undone.clone().into_iter().for_each(|problem| game.tell(Tone::Problem, problem));
        } else if let Some(bytes) = bytes.ok().filter(|_| self.world.frame > FRAMES_PER_SECOND) {
            let trouble = game.store.set_last_run(&bytes).err();
            game.complain(trouble);
        }
    }
}
