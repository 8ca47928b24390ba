//! Playing a stage's timeline: waits, waves and bosses.

use super::enemy::{Member, Motion};
use super::flight::Flight;
use super::limits::{Group, Overflow};
use super::{Section, Start, World};
use crate::content::{Boss, Content, Id, Mirror, Step, Until, Wave};
use crate::math::{Random, branch_seed, vec2};

#[derive(Clone, Default)]
pub(super) struct Timeline {
    /// The step to run next.
    next: usize,
    /// Frames spent at that step, if it is a wait.
    waited: u32,
    latest_wave: Option<usize>,
    spawners: Vec<Spawner>,
    /// A boss that is called while another is on the field waits here.
    called_bosses: Vec<Id<Boss>>,
    /// Frames since nothing was left to come or to fight.
    settled: u32,
}

/// A wave whose members have not all come yet.
#[derive(Clone, Copy)]
struct Spawner {
    wave: Id<Wave>,
    step: usize,
    seed: u64,
    count: u32,
    every: u32,
    /// From the last member of a round to the next round, unless the wave says.
    rest: u32,
    age: u32,
}

impl Spawner {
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

impl World {
    /// Jumps to where a run starts, with the scenery that the skipped steps would have left.
    pub(super) fn seek_timeline(&mut self, content: &Content, start: Start) {
        let stage = &content.stages[self.stage_index];
        let phase = if let Start::Phase(index) = start { content.phases(stage).nth(index) } else { None };
        self.timeline.next = match start {
            Start::Beginning => 0,
            Start::Wave(index) => stage.waves().nth(index).unwrap_or(0),
            Start::Phase(_) => phase.map_or(0, |slot| slot.step + 1),
        };
        for (step, difficulties) in &stage.timeline[..self.timeline.next] {
            if difficulties.contains(self.setup.difficulty) {
                self.change_scenery(step);
            }
        }
        self.open_section(Section::Waves);
        if let Some(slot) = phase {
            self.join_boss_at(content, slot.boss, slot.index);
        }
    }

    /// The number, from 0, of the latest wave to have been called in this stage.
    pub fn latest_wave(&self) -> Option<usize> {
        self.stage().waves().position(|step| Some(step) == self.timeline.latest_wave)
    }

    /// How many members the waves have that are still arriving. Each step looks at every one.
    pub fn members_of_called_waves(&self) -> usize {
        self.timeline.spawners.iter().map(|spawner| spawner.count as usize).sum()
    }

    /// The number of the earliest wave that is still on the field or to come, or else of the latest.
    pub fn current_wave(&self) -> Option<usize> {
        let flying = self.enemies.iter().filter_map(|enemy| enemy.member()).map(|member| member.step);
        let step = flying.chain(self.timeline.spawners.iter().map(|spawner| spawner.step)).min();
        self.stage().waves().position(|wave| Some(wave) == step.or(self.timeline.latest_wave))
    }

    pub(super) fn run_timeline(&mut self, content: &Content) {
        while let Some((step, difficulties)) =
            content.stages[self.stage_index].timeline.get(self.timeline.next)
        {
            if difficulties.contains(self.setup.difficulty) && !self.run_step(content, step) {
                self.timeline.waited += 1;
                break;
            }
            (self.timeline.next, self.timeline.waited) = (self.timeline.next + 1, 0);
        }
        if self.boss.is_none() && !self.timeline.called_bosses.is_empty() {
            let boss = self.timeline.called_bosses.remove(0);
            self.bring_boss(content, boss);
        }
        for index in 0..self.timeline.spawners.len() {
            self.spawn(content, self.timeline.spawners[index]);
            self.timeline.spawners[index].age += 1;
        }
        self.timeline.spawners.retain(|spawner| spawner.has_more(&content[spawner.wave]));
    }

    /// Whether the timeline may go on.
    fn run_step(&mut self, content: &Content, step: &Step) -> bool {
        match *step {
            Step::Wait { frames, until } => {
                return frames.is_some_and(|frames| self.timeline.waited >= frames)
                    || until.is_some_and(|until| self.is_done_with(until));
            }
            Step::Wave { wave, stream } => {
                let (seed, step) = (self.seed_of(stream), self.timeline.next);
                let mut random = Random::new(seed);
                let (limits, rest) = (&content.tuning.enemies, content.tuning.defaults.wave.rest);
                let wanted = content[wave].count.eval(self.rank, &mut random) as u32;
                let count = wanted.min(limits.most_in_wave.get() as u32);
                if count < wanted {
                    self.overflows.note(Overflow::Members(Group::Wave(wave)));
                }
                let every = (content[wave].every.eval(self.rank, &mut random) as u32)
                    .min(limits.longest_gap.get() as u32);
                self.timeline.spawners.push(Spawner { wave, step, seed, count, every, rest, age: 0 });
                self.timeline.latest_wave = Some(step);
                self.section_entry().waves += 1;
            }
            Step::Boss(boss) => self.timeline.called_bosses.push(boss),
            Step::Cancel => self.cash_bullets(|_, _| true),
            Step::Music(_) | Step::Background(_) | Step::Weather(_) => self.change_scenery(step),
        }
        true
    }

    fn change_scenery(&mut self, step: &Step) {
        match step {
            Step::Music(music) => self.scenery.music.clone_from(music),
            Step::Background(background) => self.scenery.background.clone_from(background),
            Step::Weather(weather) => self.scenery.weather.clone_from(weather),
            _ => {}
        }
    }

    fn is_done_with(&self, until: Until) -> bool {
        let Timeline { spawners, called_bosses, latest_wave, .. } = &self.timeline;
        let is_latest = |step: usize| Some(step) == *latest_wave;
        match until {
            Until::Boss => self.boss.is_none() && called_bosses.is_empty(),
            Until::Cleared => {
                self.is_done_with(Until::Boss) && spawners.is_empty() && self.enemies.is_empty()
            }
            Until::Wave => {
                !spawners.iter().any(|spawner| is_latest(spawner.step))
                    && !self
                        .enemies
                        .iter()
                        .any(|enemy| matches!(enemy.motion, Motion::Flying(m) if is_latest(m.step)))
            }
        }
    }

    fn spawn(&mut self, content: &Content, spawner: Spawner) {
        let wave = &content[spawner.wave];
        for (round, index) in spawner.due(wave) {
            let turn = if wave.rounds > 1 { round } else { u64::from(index) };
            let sides: &[bool] = match wave.mirror {
                Mirror::Both => &[false, true],
                Mirror::Yes => &[true],
                Mirror::Alternate if turn % 2 == 1 => &[true],
                Mirror::No | Mirror::Alternate => &[false],
            };
            for &mirrored in sides {
                let mut random = Random::new(branch_seed(
                    spawner.seed,
                    round << 32 | u64::from(index) << 1 | u64::from(mirrored),
                ));
                let scatter = vec2(
                    wave.scatter.x * random.between(-1.0, 1.0),
                    wave.scatter.y * random.between(-1.0, 1.0),
                );
                let member = Member {
                    wave: spawner.wave,
                    step: spawner.step,
                    index,
                    count: spawner.count,
                    offset: wave.offset + wave.shift * index as f32 + scatter,
                    flight: Flight::new(&content[wave.path], &content.tuning.enemies),
                };
                let position = member.position(content, 0, mirrored);
                self.add_enemy(wave.enemy, position, Motion::Flying(member), mirrored, random.bits());
            }
        }
    }

    pub(super) fn has_timeline_ended(&self) -> bool {
        let rest = &self.stage().timeline[self.timeline.next..];
        self.timeline.called_bosses.is_empty()
            && !rest.iter().any(|(step, _)| matches!(step, Step::Wave { .. } | Step::Boss(_)))
    }

    /// Counts the quiet frames at a stage's end, in which bullets become score and items come in.
    pub(super) fn is_stage_over(&mut self, content: &Content) -> bool {
        if self.timeline.next < self.stage().timeline.len() || !self.is_done_with(Until::Cleared) {
            return false;
        }
        self.timeline.settled += 1;
        self.cash_bullets(|_, _| true);
        self.attract_items();
        self.timeline.settled >= content.tuning.pace.settle_frames
    }
}
