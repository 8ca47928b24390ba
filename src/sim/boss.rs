//! A boss fight, from the entrance through its lines and phases to its end.

use super::battery::{Battery, Gunner};
use super::roaming::Roaming;
use super::{Buttons, Event, Extent, Owner, Section, ShipState, Status, World};
use crate::content::{Boss, BossRole, Content, Id, Line, Phase};
use crate::math::{Ease, FRAMES_PER_SECOND, Random, Vec2, lerp, vec2};

const TICKING_FRAMES: u32 = 10 * FRAMES_PER_SECOND;

#[derive(Clone, Debug)]
pub struct BossFight {
    pub boss: Id<Boss>,
    /// The phase that is running, or that comes next, or that came last if none is left.
    pub phase: Id<Phase>,
    pub act: Act,
    /// Frames since it appeared, and since this act began.
    pub age: u32,
    pub time: u32,
    pub position: Vec2,
    /// Where it was a step ago.
    pub previous: Vec2,
    pub hp: f32,
    pub full_hp: f32,
    pub shielded: bool,
    /// The frame in which it was last hurt.
    pub last_hurt: Option<u32>,
    pub(super) seed: u64,
    /// How many of its phases and lines are behind it.
    phases_done: usize,
    lines_done: usize,
    /// Where this act began.
    from: Vec2,
    flees: bool,
    /// Whether its last move was a jump.
    pub(super) jumped: bool,
    roaming: Roaming,
    battery: Battery,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Entering,
    /// [`World::line`] has the words.
    Talking,
    /// The pause in which a phase is announced.
    Opening,
    Fighting,
    Dying,
    Leaving,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PhaseResult {
    /// A spell beaten with no miss and no bomb.
    Captured {
        bonus: u32,
    },
    Beaten,
    TimedOut,
}

impl BossFight {
    fn begin(&mut self, act: Act) {
        (self.act, self.time, self.from) = (act, 0, self.position);
    }

    /// Glides toward `goal`, and says whether the act's `frames` are up.
    fn glide(&mut self, goal: Vec2, frames: u32, ease: Ease) -> bool {
        self.time += 1;
        self.position = self.from.lerp(goal, ease.apply(self.time as f32 / frames.max(1) as f32));
        self.time >= frames
    }
}

impl World {
    pub(super) fn bring_boss(&mut self, content: &Content, boss: Id<Boss>) {
        if content[boss].role == BossRole::Emitter {
            return self.join_boss_at(content, boss, 0);
        }
        self.boss = self.new_fight(boss, 0);
        self.events.extend(self.boss.is_some().then_some(Event::BossAppeared));
    }

    /// Starts at one of a boss's phases, with no entrance and none of the lines before it.
    pub(super) fn join_boss_at(&mut self, content: &Content, boss: Id<Boss>, index: usize) {
        let Some(mut fight) = self.new_fight(boss, index) else { return };
        fight.lines_done = content[boss].lines.iter().filter(|line| line.after_phases <= index).count();
        (fight.position, fight.previous) = (content[fight.phase].home, content[fight.phase].home);
        self.open_phase(content, &mut fight);
        if content[boss].role == BossRole::Emitter {
            fight.begin(Act::Fighting);
        }
        self.boss = Some(fight);
    }

    /// The first of a boss's phases from `index` on that this difficulty has.
    fn next_phase(&self, boss: Id<Boss>, index: usize) -> Option<(usize, Id<Phase>)> {
        let mut rest = self.content[boss].phases.iter().copied().enumerate().skip(index);
        rest.find(|&(_, phase)| self.content[phase].difficulties.contains(self.setup.difficulty))
    }

    fn new_fight(&self, boss: Id<Boss>, index: usize) -> Option<BossFight> {
        let (phases_done, phase) = self.next_phase(boss, index)?;
        let offstage = self.content.tuning.boss.offstage;
        Some(BossFight {
            boss,
            phase,
            act: Act::Entering,
            age: 0,
            time: 0,
            position: offstage,
            previous: offstage,
            hp: 1.0,
            full_hp: 1.0,
            shielded: false,
            last_hurt: None,
            seed: 0,
            phases_done,
            lines_done: 0,
            from: offstage,
            flees: false,
            jumped: false,
            roaming: Roaming::new(&self.content, phase, 0),
            battery: Battery::default(),
        })
    }

    pub(super) fn run_boss(&mut self, content: &Content, pressed: Buttons) {
        let Some(mut fight) = self.boss.take() else { return };
        let (pace, home) = (&content.tuning.pace, content[fight.phase].home);
        fight.previous = fight.position;
        fight.age += 1;
        let act = fight.act;
        match act {
            Act::Entering if fight.glide(home, pace.entrance_frames, Ease::Out) => {
                self.go_on(content, &mut fight)
            }
            Act::Talking => {
                let letters = content[fight.boss].lines[fight.lines_done].text.chars().count() as u32;
                let frames = pace.line_frames.saturating_add(letters.saturating_mul(pace.frames_per_letter));
                if fight.glide(fight.from, frames, Ease::Linear) || pressed.contains(Buttons::FIRE) {
                    fight.lines_done += 1;
                    self.go_on(content, &mut fight);
                }
            }
            Act::Opening => {
                // Announced here and not in `open_phase`, so that a run which starts at a phase hears it too.
                self.events.extend((fight.time == 0).then_some(Event::PhaseStarted(fight.phase)));
                if fight.glide(home, pace.pause_frames, Ease::InOut) {
                    fight.begin(Act::Fighting);
                    self.fight(content, &mut fight);
                }
            }
            Act::Fighting => self.fight(content, &mut fight),
            Act::Dying
                if fight.glide(
                    fight.from + vec2(0.0, content.tuning.boss.death_drop),
                    pace.death_frames,
                    Ease::Linear,
                ) =>
            {
                self.events.push(Event::BossExploded { at: fight.position });
                self.earn(content[fight.boss].score);
                self.drop_items(fight.position, &content[fight.boss].drops);
                return self.see_boss_off(content, &fight);
            }
            Act::Leaving if fight.glide(content.tuning.boss.offstage, pace.exit_frames, Ease::In) => {
                return self.see_boss_off(content, &fight);
            }
            Act::Entering | Act::Dying | Act::Leaving => {}
        }
        let summons = (fight.act == Act::Fighting).then_some((fight.phase, fight.time));
        self.boss = Some(fight);
        if let Some((phase, time)) = summons {
            self.summon(content, Owner::Boss, &content[phase].familiars, time - 1);
        }
    }

    /// On to the next line, the next phase or the end.
    fn go_on(&mut self, content: &Content, fight: &mut BossFight) {
        let next = self.next_phase(fight.boss, fight.phases_done);
        let line = content[fight.boss].lines.get(fight.lines_done);
        if line.is_some_and(|line| next.is_none_or(|(index, _)| line.after_phases <= index)) {
            fight.begin(Act::Talking);
            self.events.push(Event::LineSpoken);
            self.cash_bullets(|_, _| true);
        } else if let Some((index, phase)) = next {
            (fight.phases_done, fight.phase) = (index, phase);
            self.open_phase(content, fight);
        } else if fight.flees {
            fight.begin(Act::Leaving);
        } else {
            fight.begin(Act::Dying);
            self.events.push(Event::BossDying { at: fight.position });
        }
    }

    fn open_phase(&mut self, content: &Content, fight: &mut BossFight) {
        let phase = &content[fight.phase];
        fight.begin(Act::Opening);
        fight.seed = self.seed_of(phase.stream);
        let mut random = Random::new(fight.seed);
        fight.full_hp = phase.hp.eval(self.rank, &mut random).max(0.01) as f32;
        fight.hp = fight.full_hp;
        fight.roaming = Roaming::new(content, fight.phase, random.bits());
        fight.battery = Battery::default();
        self.open_section(Section::Phase { boss: fight.boss, phase: fight.phase });
    }

    fn fight(&mut self, content: &Content, fight: &mut BossFight) {
        let phase = &content[fight.phase];
        let position = fight.roaming.advance(content, phase, self.ship.position);
        let (attacks, seed, rank, difficulty) =
            (&phase.attacks[..], fight.seed, self.rank, self.setup.difficulty);
        let gunner =
            Gunner { content, attacks, params: &[], position, mirrored: false, seed, rank, difficulty };
        fight.battery.run(&gunner, fight.time, &mut self.bullets);
        fight.time += 1;
        // A bare pattern may steer its own emitter, and then its stand-in goes along.
        let emitter =
            fight.battery.emitters().next().filter(|_| content[fight.boss].role == BossRole::Emitter);
        fight.position = emitter.and_then(|emitter| self.bullets.position(emitter)).unwrap_or(position);
        fight.jumped =
            fight.roaming.jumped || emitter.is_some_and(|emitter| self.bullets.has_jumped(emitter));
        if fight.jumped {
            fight.previous = fight.position;
            fight.battery.jump(&mut self.bullets);
        }
        let left = phase.frames.saturating_sub(fight.time);
        if (1..=TICKING_FRAMES).contains(&left) && left.is_multiple_of(FRAMES_PER_SECOND) {
            self.events.push(Event::TimerTick);
        }
    }

    /// Ends the phase if its health or its time has run out. A hit on the ship is settled first.
    pub(super) fn judge_phase(&mut self, content: &Content) {
        let is_over = |fight: &BossFight| {
            fight.act == Act::Fighting && (fight.hp <= 0.0 || fight.time >= content[fight.phase].frames)
        };
        let is_unsettled =
            matches!(self.ship.state, ShipState::Struck { .. }) || self.status == Status::GameOver;
        if is_unsettled || !self.boss.as_ref().is_some_and(is_over) {
            return;
        }
        let bonus = self.spell_bonus();
        let Some(mut fight) = self.boss.take() else { return };
        let (phase, role) = (&content[fight.phase], content[fight.boss].role);
        let result = match bonus {
            _ if fight.hp > 0.0 && !phase.survival => PhaseResult::TimedOut,
            Some(bonus) => PhaseResult::Captured { bonus },
            None => PhaseResult::Beaten,
        };
        self.events.push(Event::PhaseEnded { at: fight.position, phase: fight.phase, result });
        self.section_entry().result = Some(result);
        fight.battery.stop(&mut self.bullets);
        self.bury_the_dead(content);
        self.wrecks.drain(..).for_each(|wreck| self.bullets.stop(wreck.emitter));
        self.cash_bullets(|_, _| true);
        if result != PhaseResult::TimedOut {
            self.earn(bonus.unwrap_or(0));
            self.drop_items(fight.position, &phase.drops);
        }
        if self.setup.extent == Extent::Phase || role == BossRole::Emitter {
            self.status = Status::Cleared;
        } else {
            fight.phases_done += 1;
            fight.flees = role == BossRole::Midboss && result == PhaseResult::TimedOut;
            self.go_on(content, &mut fight);
        }
        self.boss = Some(fight);
    }

    fn see_boss_off(&mut self, content: &Content, fight: &BossFight) {
        if !self.has_timeline_ended() {
            self.open_section(Section::Waves);
        } else if let Some(music) = &content[fight.boss].music {
            self.scenery.music.clone_from(music);
        }
    }

    /// What the spell on the field would pay now, unless a miss or a bomb has spoilt it.
    pub fn spell_bonus(&self) -> Option<u32> {
        let fight = self.boss.as_ref().filter(|fight| matches!(fight.act, Act::Opening | Act::Fighting))?;
        let (phase, rules, entry) =
            (&self.content[fight.phase], &self.content.tuning.score, self.ledger.last()?);
        let spent = if fight.act == Act::Fighting && !phase.survival {
            fight.time as f32 / phase.frames as f32
        } else {
            0.0
        };
        let worth = phase.bonus.unwrap_or(rules.spell_bonus) as f32
            * lerp(1.0, rules.lowest_bonus_share, spent.min(1.0));
        (phase.spell.is_some() && entry.misses == 0 && entry.bombs == 0).then_some(worth as u32 / 10 * 10)
    }

    /// Frames left on the timer of the phase on the field.
    pub fn phase_timer(&self) -> Option<u32> {
        let fight = self.boss.as_ref()?;
        match fight.act {
            Act::Opening => Some(self.content[fight.phase].frames),
            Act::Fighting => Some(self.content[fight.phase].frames.saturating_sub(fight.time)),
            _ => None,
        }
    }

    /// The boss's phases that come after the current one.
    pub fn phases_left(&self) -> impl Iterator<Item = &Phase> {
        let rest = self
            .boss
            .iter()
            .flat_map(|fight| self.content[fight.boss].phases.iter().skip(fight.phases_done + 1));
        rest.map(|&phase| &self.content[phase])
            .filter(|phase| phase.difficulties.contains(self.setup.difficulty))
    }

    /// What is being said.
    pub fn line(&self) -> Option<&Line> {
        let fight = self.boss.as_ref().filter(|fight| fight.act == Act::Talking)?;
        self.content[fight.boss].lines.get(fight.lines_done)
    }
}
