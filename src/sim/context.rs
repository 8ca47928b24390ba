use crate::content::{Content, Difficulties, Difficulty, Stage};
use crate::math::{FIELD, branch_seed};
use crate::pattern::{Rank, Surroundings};

/// What stays the same throughout a step, and every part may read.
#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub content: &'a Content,
    pub stage: &'a Stage,
    pub difficulty: Difficulty,
    pub rank: Rank,
    pub seed: u64,
    pub frame: u32,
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

    /// What the patterns of both sides run in.
    pub fn surroundings(self) -> Surroundings<'static> {
        let bounds = Some(FIELD.grown(self.content.tuning.pace.bullet_margin));
        Surroundings { rank: self.rank.value, bounds, ..Surroundings::default() }
    }
}
