//! A wave whose members have not all come yet.

use super::context::{Context, stream};
use super::enemies::{Arrival, Role, WaveMember};
use super::event::Events;
use super::limits::{Group, Overflow};
use super::path_follower::PathFollower;
use crate::content::{Id, Layout, Mirror, Wave};
use crate::math::{Random, Vec2, branch_seed, vec2};
use crate::pattern::Runner;

#[derive(Clone, Copy)]
pub(super) struct Spawner {
    wave: Id<Wave>,
    /// The wave's place in the timeline.
    pub step: usize,
    seed: u64,
    pub count: u32,
    every: u32,
    after: u32,
    rounds: u32,
    /// From the start of one round to the next.
    interval: u64,
    layout: Layout,
    offset: Vec2,
    shift: Vec2,
    scatter: Vec2,
    ground: Option<f32>,
    age: u32,
}

impl Spawner {
    pub fn new(
        cx: Context,
        id: Id<Wave>,
        step: usize,
        stream: u64,
        bullets: &Runner,
        events: &mut Events,
    ) -> Self {
        let (wave, limits, seed) = (&cx.content[id], &cx.content.tuning.enemies, cx.seed_of(stream));
        let numbers = &mut cx.numbers(bullets, None, seed);
        let wanted = numbers.whole(&wave.count);
        let count = wanted.min(limits.most_in_wave.get() as u32);
        if count < wanted {
            events.overflow(Overflow::Members(Group::Wave(id)));
        }
        let every = numbers.whole(&wave.every).min(limits.longest_gap.get() as u32);
        let usual_interval =
            round_frames(count, every) + u64::from(cx.content.tuning.defaults.wave.rest.max(1));
        Self {
            wave: id,
            step,
            seed,
            count,
            every,
            after: numbers.whole(&wave.after),
            rounds: numbers.whole(&wave.rounds),
            interval: wave
                .interval
                .as_ref()
                .map_or(usual_interval, |frames| numbers.whole(frames).max(1).into()),
            layout: wave.layout(numbers),
            offset: numbers.point(&wave.offset),
            shift: numbers.point(&wave.shift),
            scatter: numbers.point(&wave.scatter),
            ground: wave.ground.as_ref().map(|x| numbers.float(x)),
            age: 0,
        }
    }

    /// Gives `arrive` the members that are due, and says whether more will come.
    pub fn step(
        &mut self,
        cx: Context,
        bullets: &mut Runner,
        mut arrive: impl FnMut(Arrival, &mut Runner),
    ) -> bool {
        for (round, index) in self.due() {
            let turn = if self.rounds > 1 { round } else { u64::from(index) };
            let sides: &[bool] = match cx.content[self.wave].mirror {
                Mirror::Both => &[false, true],
                Mirror::Yes => &[true],
                Mirror::Alternate if turn % 2 == 1 => &[true],
                Mirror::No | Mirror::Alternate => &[false],
            };
            for &mirrored in sides {
                arrive(self.member(cx, round, index, mirrored, bullets), bullets);
            }
        }
        self.age += 1;
        let last_round = u64::from(self.rounds.saturating_sub(1)) * self.interval;
        u64::from(self.age) <= u64::from(self.after) + last_round + round_frames(self.count, self.every)
    }

    fn member(&self, cx: Context, round: u64, index: u32, mirrored: bool, bullets: &Runner) -> Arrival {
        let wave = &cx.content[self.wave];
        let mut random =
            Random::new(branch_seed(self.seed, round << 32 | u64::from(index) << 1 | u64::from(mirrored)));
        let scatter =
            vec2(self.scatter.x * random.between(-1.0, 1.0), self.scatter.y * random.between(-1.0, 1.0));
        let seed = random.bits();
        let course = cx.content[wave.path].course(&mut cx.numbers(
            bullets,
            None,
            branch_seed(seed, stream::FIRST_STEP),
        ));
        let mut offset = self.offset + self.shift * index as f32 + scatter;
        if let Some(x) = self.ground {
            offset.x += x - course.start.x;
        }
        let member = WaveMember {
            wave: self.wave,
            step: self.step,
            index,
            count: self.count,
            layout: self.layout,
            offset,
            ground: self.ground.map(|_| cx.scrolled),
            follower: PathFollower::new(course, &cx.content.tuning.enemies),
        };
        Arrival {
            kind: wave.enemy,
            position: member.position(cx.scrolled, 0, mirrored),
            role: Role::Member(member),
            parent: None,
            mirrored,
            is_on_ground: self.ground.is_some(),
            seed,
            params: None,
            repeats: false,
        }
    }

    /// The round and the number of each member that is due now. Rounds may overlap.
    fn due(self) -> impl Iterator<Item = (u64, u32)> {
        (0..self.count).filter_map(move |member| {
            let since = self.age.checked_sub(self.after)?.checked_sub(member * self.every).map(u64::from)?;
            let round = since / self.interval;
            (since.is_multiple_of(self.interval) && round < u64::from(self.rounds)).then_some((round, member))
        })
    }
}

/// From a round's first member to its last.
fn round_frames(count: u32, every: u32) -> u64 {
    u64::from(count.saturating_sub(1)) * u64::from(every)
}
