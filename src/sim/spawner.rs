//! A wave whose members have not all come yet.

use super::context::Context;
use super::enemies::{Arrival, Role, WaveMember};
use super::event::Events;
use super::limits::{Group, Overflow};
use super::path_follower::PathFollower;
use crate::content::{Content, Id, Mirror, Wave};
use crate::math::{Random, branch_seed, vec2};

#[derive(Clone, Copy)]
pub(super) struct Spawner {
    wave: Id<Wave>,
    /// The wave's place in the timeline.
    pub step: usize,
    seed: u64,
    pub count: u32,
    every: u32,
    /// From the last member of a round to the next round, unless the wave says.
    rest: u32,
    age: u32,
}

impl Spawner {
    pub fn new(cx: Context, wave: Id<Wave>, step: usize, stream: u64, events: &mut Events) -> Self {
        let (limits, rest) = (&cx.content.tuning.enemies, cx.content.tuning.defaults.wave.rest);
        let seed = cx.seed_of(stream);
        let mut random = Random::new(seed);
        let wanted = cx.content[wave].count.eval(cx.rank, &mut random) as u32;
        let count = wanted.min(limits.most_in_wave.get() as u32);
        if count < wanted {
            events.overflow(Overflow::Members(Group::Wave(wave)));
        }
        let every =
            (cx.content[wave].every.eval(cx.rank, &mut random) as u32).min(limits.longest_gap.get() as u32);
        Self { wave, step, seed, count, every, rest, age: 0 }
    }

    /// Gives `arrive` the members that are due, and says whether more will come.
    pub fn step(&mut self, content: &Content, mut arrive: impl FnMut(Arrival)) -> bool {
        let wave = &content[self.wave];
        for (round, index) in self.due(wave) {
            let turn = if wave.rounds > 1 { round } else { u64::from(index) };
            let sides: &[bool] = match wave.mirror {
                Mirror::Both => &[false, true],
                Mirror::Yes => &[true],
                Mirror::Alternate if turn % 2 == 1 => &[true],
                Mirror::No | Mirror::Alternate => &[false],
            };
            sides.iter().for_each(|&mirrored| arrive(self.member(content, round, index, mirrored)));
        }
        self.age += 1;
        self.has_more(wave)
    }

    fn member(&self, content: &Content, round: u64, index: u32, mirrored: bool) -> Arrival {
        let wave = &content[self.wave];
        let mut random =
            Random::new(branch_seed(self.seed, round << 32 | u64::from(index) << 1 | u64::from(mirrored)));
        let scatter =
            vec2(wave.scatter.x * random.between(-1.0, 1.0), wave.scatter.y * random.between(-1.0, 1.0));
        let member = WaveMember {
            wave: self.wave,
            step: self.step,
            index,
            count: self.count,
            offset: wave.offset + wave.shift * index as f32 + scatter,
            follower: PathFollower::new(&content[wave.path], &content.tuning.enemies),
        };
        let position = member.position(content, 0, mirrored);
        Arrival {
            repeats: false,
            kind: wave.enemy,
            role: Role::Member(member),
            position,
            mirrored,
            seed: random.bits(),
        }
    }

    fn round_frames(&self) -> u64 {
        u64::from(self.count.saturating_sub(1)) * u64::from(self.every)
    }

    fn interval(&self, wave: &Wave) -> u64 {
        wave.interval.map_or(self.round_frames() + u64::from(self.rest.max(1)), u64::from)
    }

    /// The round and the number of each member that is due now. Rounds may overlap.
    fn due(self, wave: &Wave) -> impl Iterator<Item = (u64, u32)> {
        (0..self.count).filter_map(move |member| {
            let since = self.age.checked_sub(wave.after)?.checked_sub(member * self.every).map(u64::from)?;
            let round = since / self.interval(wave);
            (since.is_multiple_of(self.interval(wave)) && round < u64::from(wave.rounds))
                .then_some((round, member))
        })
    }

    fn has_more(&self, wave: &Wave) -> bool {
        let last_round = u64::from(wave.rounds.saturating_sub(1)) * self.interval(wave);
        u64::from(self.age) <= u64::from(wave.after) + last_round + self.round_frames()
    }
}
