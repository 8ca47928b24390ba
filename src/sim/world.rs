use std::sync::Arc;

use super::battery::Wreck;
use super::combat::Target;
use super::ledger::Entry;
use super::limits::Overflows;
use super::timeline::Timeline;
use super::weapons::Weapons;
use super::{
    Bomb, BossFight, Buttons, Carry, Enemy, Event, Extent, Input, Item, Segment, Setup, Ship, Start, Tally,
};
use crate::content::{BossRole, Content, Scenery, ShipKind, Stage};
use crate::math::{FIELD, Random, Sweep, Vec2, branch_seed};
use crate::pattern::{Bullet, Outcome, Probe, Rank, Runner, Surroundings};

/// One run, whole. It is cheap to clone.
#[derive(Clone)]
pub struct World {
    pub content: Arc<Content>,
    pub setup: Arc<Setup>,
    /// Steps so far in the run, and in this stage.
    pub frame: u32,
    pub stage_frame: u32,
    pub stage_index: usize,
    pub rank: Rank,
    pub scenery: Scenery,

    pub ship: Ship,
    /// In order of birth.
    pub whip: Vec<Segment>,
    pub bomb: Option<Bomb>,
    /// By rising id.
    pub enemies: Vec<Enemy>,
    pub boss: Option<BossFight>,
    pub items: Vec<Item>,
    /// The enemies' bullets.
    pub bullets: Runner,
    /// The player's, but for the whip.
    pub shots: Runner,

    pub score: u64,
    pub graze: u32,
    /// Times hit, whether or not a bomb then saved the ship.
    pub strikes: u32,
    pub misses: u32,
    pub bombs_used: u32,
    pub continues_used: u8,
    /// The run so far, section by section. Never empty.
    pub ledger: Vec<Entry>,
    /// The bullet that last hit the ship, if it was a bullet.
    pub culprit: Option<Bullet>,

    pub(super) status: Status,
    pub(super) events: Vec<Event>,
    pub(super) timeline: Timeline,
    pub(super) weapons: Weapons,
    pub(super) wrecks: Vec<Wreck>,
    pub(super) enemies_made: u32,
    /// Scatters items, and nothing else.
    pub(super) item_random: Random,
    pub(super) outcome: Outcome,
    pub(super) shot_outcome: Outcome,
    pub(super) overflows: Overflows,
    /// Empty between steps, and kept for their memory.
    pub(super) targets: Vec<Target>,
    pub(super) prey: Vec<Vec2>,
    held: Buttons,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    Playing,
    /// Between two stages of a campaign, for `frames_left` more steps.
    Tally {
        tally: Tally,
        frames_left: u32,
    },
    /// Nothing moves until a continue is taken.
    GameOver,
    Cleared,
}

/// An enemy or a boss, as something that the ship must not touch.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Body {
    pub position: Vec2,
    pub velocity: Vec2,
    pub radius: f32,
}

impl Body {
    fn path(self) -> Sweep {
        Sweep { from: self.position - self.velocity, to: self.position }
    }

    /// How near its edge came to the ship in the last step.
    pub(super) fn gap(self, ship: Sweep) -> f32 {
        self.path().approach(ship).0 - self.radius
    }
}

impl World {
    pub fn new(content: Arc<Content>, setup: Setup) -> Self {
        let stage_index = setup.stage.min(content.stages.len() - 1);
        let stage = &content.stages[stage_index];
        let (start, ranks) = (setup.start, content.tuning.ranks);
        let mut world = Self {
            frame: 0,
            stage_frame: 0,
            stage_index,
            rank: ranks
                .at(setup.rank.filter(|rank| rank.is_finite()).unwrap_or(ranks.0[setup.difficulty as usize])),
            scenery: stage.scenery.clone(),
            ship: Ship::new(&content, &setup, stage),
            whip: Vec::new(),
            bomb: None,
            enemies: Vec::new(),
            boss: None,
            items: Vec::new(),
            bullets: Runner::default(),
            shots: Runner::default(),
            score: setup.carry.score,
            graze: setup.carry.graze,
            strikes: 0,
            misses: 0,
            bombs_used: 0,
            continues_used: setup.carry.continues,
            ledger: Vec::new(),
            culprit: None,
            status: Status::Playing,
            events: Vec::new(),
            timeline: Timeline::default(),
            weapons: Weapons::default(),
            wrecks: Vec::new(),
            enemies_made: 0,
            item_random: Random::new(setup.seed),
            outcome: Outcome::default(),
            shot_outcome: Outcome::default(),
            overflows: Overflows::default(),
            targets: Vec::new(),
            prey: Vec::new(),
            held: Buttons::NONE,
            setup: Arc::new(setup),
            content: Arc::clone(&content),
        };
        world.arm(&content);
        world.begin_stage(&content, stage_index, start);
        world
    }

    /// Advances the run by a sixtieth of a second.
    pub fn step(&mut self, input: Input) {
        // The steps below borrow the content from here, and the world mutably.
        let content = &Arc::clone(&self.content);
        let pressed = input.buttons.without(self.held);
        self.events.clear();
        self.overflows.begin_step();
        self.held = input.buttons;
        self.frame += 1;
        match self.status {
            Status::Cleared => return,
            Status::GameOver => return self.offer_continue(content, input),
            Status::Tally { frames_left: 0, .. } => {
                self.begin_stage(content, self.stage_index + 1, Start::Beginning)
            }
            Status::Tally { tally, frames_left } => {
                self.status = Status::Tally { tally, frames_left: frames_left - 1 }
            }
            Status::Playing => {}
        }
        if self.stage_frame == 0 {
            self.events.push(Event::StageStarted);
        }
        self.stage_frame += 1;

        self.fly_ship(content, input, pressed);
        self.run_timeline(content);
        self.run_boss(content, pressed);
        self.run_enemies(content);
        self.attack(content);
        self.sweep_bomb(content);
        self.bury_the_dead(content);
        self.run_bullets(content);
        self.collide_with_bodies();
        self.judge_phase(content);
        self.run_items(content);
        self.finish_stage(content);
    }

    fn begin_stage(&mut self, content: &Content, index: usize, start: Start) {
        self.stage_index = index;
        self.stage_frame = 0;
        self.status = Status::Playing;
        self.scenery = content.stages[index].scenery.clone();
        self.timeline = Timeline::default();
        self.seek_timeline(content, start);
    }

    fn run_bullets(&mut self, content: &Content) {
        let probe = self.ship.is_present().then(|| Probe {
            path: self.ship_path(),
            hit_radius: self.ship_kind().hit_radius,
            graze_radius: content.tuning.ship.graze_radius,
        });
        let surroundings = Surroundings { target: self.ship.position, probe, ..self.surroundings() };
        self.bullets.step(&content.program, &surroundings, &mut self.outcome);
        if self.outcome.fired > 0 {
            self.events.push(Event::EnemiesFired { count: self.outcome.fired });
        }
        self.events.extend(self.outcome.cues.iter().copied().map(Event::Cue));
        for index in 0..self.outcome.grazes.len() {
            self.count_graze(self.outcome.grazes[index]);
        }
        if let Some(bullet) = self.outcome.hit {
            self.strike_ship(Some(bullet));
        }
    }

    pub(super) fn surroundings(&self) -> Surroundings<'static> {
        let bounds = Some(FIELD.grown(self.content.tuning.pace.bullet_margin));
        Surroundings { rank: self.rank.value, bounds, ..Surroundings::default() }
    }

    fn finish_stage(&mut self, content: &Content) {
        if self.status != Status::Playing || !self.is_stage_over(content) {
            return;
        }
        let tally = self.pay_tally(content);
        self.events.push(Event::StageCleared(tally));
        let goes_on = self.setup.extent == Extent::Everything && self.stage_index + 1 < content.stages.len();
        self.status = match goes_on {
            true => Status::Tally { tally, frames_left: content.tuning.pace.tally_frames },
            false => Status::Cleared,
        };
    }

    pub fn status(&self) -> Status {
        self.status
    }

    /// Whether the run is cleared or lost.
    pub fn is_over(&self) -> bool {
        matches!(self.status, Status::GameOver | Status::Cleared)
    }

    /// What happened in the last step.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn stage(&self) -> &Stage {
        &self.content.stages[self.stage_index]
    }

    pub fn ship_kind(&self) -> &ShipKind {
        &self.content.ships[self.ship.kind]
    }

    /// The track that should be playing.
    pub fn music(&self) -> &str {
        let boss_music = self.boss.as_ref().and_then(|fight| self.content[fight.boss].music.as_ref());
        boss_music.unwrap_or(&self.scenery.music)
    }

    /// Whether this is a bare pattern, which has no title card and no tally.
    pub fn is_bare_pattern(&self) -> bool {
        self.stage().bosses().next().is_some_and(|boss| self.content[boss].role == BossRole::Emitter)
    }

    /// What a run that starts at the next stage would bring along.
    pub fn carry(&self) -> Carry {
        let Ship { lives, bombs, power, .. } = self.ship;
        let (lives, bombs, power) = (Some(lives), Some(bombs), Some(power));
        Carry { lives, bombs, power, score: self.score, graze: self.graze, continues: self.continues_used }
    }

    /// The seed of one of this stage's random streams.
    pub(super) fn seed_of(&self, stream: u64) -> u64 {
        branch_seed(branch_seed(self.setup.seed, self.stage().stream), stream)
    }
}
