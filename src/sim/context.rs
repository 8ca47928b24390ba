use crate::content::{Content, Difficulties, Difficulty, Stage};
use crate::math::{FIELD, Random, branch_seed};
use crate::pattern::{Fight, Numbers, OwnerId, Rank, Runner, Surroundings};

/// What every part may read of the rest of the world.
#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub content: &'a Content,
    pub stage: &'a Stage,
    pub difficulty: Difficulty,
    pub rank: Rank,
    pub seed: u64,
    pub frame: u32,
    pub fight: Fight,
    /// How far the ground has moved in this stage, and in this step.
    pub scrolled: f64,
    pub scroll_speed: f32,
}

impl Context<'_> {
    /// Whether something that is limited to these difficulties happens in this run.
    pub fn includes(self, difficulties: Difficulties) -> bool {
        difficulties.contains(self.difficulty)
    }

    /// The seed of one of this stage's random streams.
    pub fn seed_of(self, stream: u64) -> u64 {
        branch_seed(branch_seed(self.seed, self.stage.stream), stream)
    }

    /// Works out a stage's numbers, with the variables that `bullets` keeps.
    pub fn numbers<'a>(&'a self, bullets: &'a Runner, owner: Option<OwnerId>, seed: u64) -> Numbers<'a> {
        Numbers {
            rank: self.rank,
            random: Random::new(seed),
            fight: &self.fight,
            variables: bullets.variables(),
            owner,
        }
    }

    /// What the patterns of both sides run in.
    pub fn surroundings(self) -> Surroundings<'static> {
        let bounds = Some(FIELD.grown(self.content.tuning.pace.bullet_margin));
        Surroundings { rank: self.rank.value, fight: self.fight, bounds, ..Surroundings::default() }
    }
}

/// The random streams of an enemy or a phase, apart from its attacks', which count from 0.
pub(super) mod stream {
    pub const FIRST_FAMILIAR: u64 = 1 << 32;
    pub const NUMBERS: u64 = 1 << 40;
    pub const VARIABLES: u64 = 2 << 40;
    pub const ATTACKS: u64 = 3 << 40;
    pub const FIRST_CONDITION: u64 = 4 << 40;
    pub const FIRST_STEP: u64 = 5 << 40;
}
