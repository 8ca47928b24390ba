//! The running attacks of one enemy or one phase.

use std::sync::Arc;

use super::context::{Context, stream};
use super::steering::Push;
use crate::content::{Attack, Trigger};
use crate::math::{Vec2, branch_seed, vec2};
use crate::pattern::{EmitterId, Formula, Launch, OwnerId, Runner, Steers};

/// Whoever fires, as its attacks see it.
pub(super) struct Attacker<'a> {
    pub cx: Context<'a>,
    pub id: OwnerId,
    pub attacks: &'a [Attack],
    pub params: Params<'a>,
    pub position: Vec2,
    /// How far its muzzles have turned with it, in degrees.
    pub turn: f32,
    /// Its direction and speed, if it flies free.
    pub flight: Option<(f32, f32)>,
    pub mirrored: bool,
    pub seed: u64,
}

/// Parameters that an owner has for all its attacks.
#[derive(Clone, Copy)]
pub(super) enum Params<'a> {
    /// A wave's or a group's, which replace each attack's own.
    Replacing(&'a [Formula]),
    /// A phase's, for each attack that has none.
    Filling(&'a [Formula]),
}

impl<'a> Params<'a> {
    fn formulas(self) -> &'a [Formula] {
        let (Self::Replacing(formulas) | Self::Filling(formulas)) = self;
        formulas
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Attacks {
    /// One for each of the attacker's.
    slots: Vec<Slot>,
    /// The owner's parameters, once they are worked out.
    params: Option<Arc<[f64]>>,
}

#[derive(Clone, Copy, Debug)]
struct Slot {
    emitter: Option<EmitterId>,
    /// The owner's age when it may start, and how long it may run.
    start: Option<u32>,
    frames: Option<u32>,
    offset: Vec2,
    /// How often its condition has started it.
    runs: u32,
    steers: Steers,
}

impl Attacks {
    /// `params` are those of a `<spawn>`.
    pub fn new(attacker: &Attacker, params: Option<Arc<[f64]>>, bullets: &Runner) -> Self {
        let Attacker { cx, id, seed, .. } = *attacker;
        let numbers = &mut cx.numbers(bullets, Some(id), branch_seed(seed, stream::ATTACKS));
        let shared = Some(attacker.params.formulas())
            .filter(|shared| !shared.is_empty() && cx.content.tuning.enemies.params_once);
        let params =
            params.or_else(|| shared.map(|shared| shared.iter().map(|param| numbers.value(param)).collect()));
        let slots = attacker.attacks.iter().map(|attack| {
            let offset = numbers.point(&attack.offset);
            Slot {
                emitter: None,
                start: if let Trigger::After(age) = &attack.trigger {
                    Some(numbers.whole(age))
                } else {
                    None
                },
                frames: attack.frames.as_ref().map(|frames| numbers.whole(frames)),
                offset: if attacker.mirrored { vec2(-offset.x, offset.y) } else { offset },
                runs: 0,
                steers: Steers::Itself,
            }
        });
        Self { slots: slots.collect(), params }
    }

    /// Starts and stops the attacks whose time has come, and moves the rest with their attacker.
    pub fn run(&mut self, attacker: &Attacker, age: u32, bullets: &mut Runner) {
        for index in 0..self.slots.len() {
            let slot = self.slots[index];
            let Some(time) = slot.start.and_then(|start| age.checked_sub(start)) else { continue };
            let is_wanted = slot.frames.is_none_or(|frames| time < frames) && attacker.allows(index, bullets);
            match slot.emitter {
                None if is_wanted => self.start(attacker, index, bullets),
                Some(emitter) if is_wanted => bullets.place(emitter, attacker.muzzle(slot)),
                Some(emitter) => {
                    bullets.stop(emitter);
                    self.slots[index].emitter = None;
                }
                None => {}
            }
        }
    }

    fn start(&mut self, attacker: &Attacker, index: usize, bullets: &mut Runner) {
        let (attack, slot, cx) = (&attacker.attacks[index], self.slots[index], &attacker.cx);
        let seed = branch_seed(attacker.seed, u64::from(slot.runs) << 8 | index as u64);
        let mut numbers = cx.numbers(bullets, Some(attacker.id), seed);
        let is_shared = attack.params.is_empty() || matches!(attacker.params, Params::Replacing(_));
        let params: Vec<f64> = match (&self.params, attacker.params.formulas()) {
            (Some(values), _) if is_shared => values.to_vec(),
            (_, shared) => {
                let formulas = if is_shared && !shared.is_empty() { shared } else { &attack.params };
                formulas.iter().map(|param| numbers.value(param)).collect()
            }
        };
        // Only one attack takes over a flight, or the owner would fly at the sum of their speeds.
        let steers = match attacker.flight.filter(|_| self.pilot(bullets).is_none()) {
            _ if !attack.steers_owner => Steers::Itself,
            Some((direction, speed)) => Steers::OwnerInFlight { direction, speed },
            None => Steers::Owner,
        };
        let launch = Launch {
            at: attacker.muzzle(slot),
            params: &params,
            seed: numbers.random.bits(),
            mirrored: attacker.mirrored != attack.mirrored,
            repeat: attack.repeat,
            steers,
            owner: Some(attacker.id),
        };
        let emitter = Some(bullets.start(&cx.content.program, attack.pattern, launch));
        self.slots[index] = Slot { emitter, steers, runs: slot.runs.wrapping_add(1), ..slot };
    }

    /// The emitter that has taken over its owner's flight.
    pub fn pilot(&self, bullets: &Runner) -> Option<EmitterId> {
        let in_flight = self.slots.iter().filter(|slot| matches!(slot.steers, Steers::OwnerInFlight { .. }));
        in_flight.filter_map(|slot| slot.emitter).find(|&emitter| bullets.position(emitter).is_some())
    }

    fn steering(&self) -> impl Iterator<Item = EmitterId> {
        self.slots.iter().filter(|slot| slot.steers != Steers::Itself).filter_map(|slot| slot.emitter)
    }

    /// What the attacks that steer their owner have done to it since this was last asked.
    pub fn take_push(&self, bullets: &mut Runner) -> Push {
        let moves = self.steering().filter_map(|emitter| bullets.take_move(emitter));
        moves.fold(Push::default(), |sum, (step, is_jump)| Push {
            step: sum.step + step,
            is_jump: sum.is_jump || is_jump,
        })
    }

    /// Whether an attack that steers its owner has just come to the end of its pattern.
    pub fn has_steering_ended(&self, bullets: &Runner) -> bool {
        self.steering().any(|emitter| bullets.is_between_runs(emitter))
    }

    pub fn emitters(&self) -> impl Iterator<Item = EmitterId> {
        self.slots.iter().filter_map(|slot| slot.emitter)
    }

    pub fn jump(&self, bullets: &mut Runner) {
        self.emitters().for_each(|emitter| bullets.jump(emitter));
    }

    pub fn stop(&self, bullets: &mut Runner) {
        self.emitters().for_each(|emitter| bullets.stop(emitter));
    }
}

impl Attacker<'_> {
    fn muzzle(&self, slot: Slot) -> Vec2 {
        self.position + if self.turn == 0.0 { slot.offset } else { slot.offset.rotated(self.turn) }
    }

    /// A condition is asked in every frame with the same `$rand`, so that chance is tried once.
    fn allows(&self, index: usize, bullets: &Runner) -> bool {
        let Attack { difficulties, condition, .. } = &self.attacks[index];
        let seed = || branch_seed(self.seed, stream::FIRST_CONDITION + index as u64);
        self.cx.includes(*difficulties)
            && (condition.is_none()
                || self.cx.numbers(bullets, Some(self.id), seed()).holds(condition.as_ref()))
    }
}

/// The attacks that outlive their enemies, each with the frames that it has left.
#[derive(Clone, Default)]
pub(super) struct DeathAttacks(Vec<(EmitterId, u32)>);

impl DeathAttacks {
    pub fn start(&mut self, attacker: &Attacker, mut attacks: Attacks, bullets: &mut Runner) {
        let usual_frames = attacker.cx.content.tuning.defaults.enemy.death_attack_frames;
        for index in 0..attacks.slots.len() {
            if attacks.slots[index].start.is_none() && attacker.allows(index, bullets) {
                attacks.start(attacker, index, bullets);
                let Slot { emitter, frames, .. } = attacks.slots[index];
                self.0.extend(emitter.map(|emitter| (emitter, frames.unwrap_or(usual_frames))));
            }
        }
    }

    pub fn run(&mut self, bullets: &mut Runner) {
        self.0.retain_mut(|(emitter, frames_left)| {
            match frames_left.checked_sub(1) {
                Some(fewer) => *frames_left = fewer,
                None => bullets.stop(*emitter),
            }
            bullets.is_running(*emitter)
        });
    }

    pub fn stop(&mut self, bullets: &mut Runner) {
        self.0.drain(..).for_each(|(emitter, _)| bullets.stop(emitter));
    }
}
