//! The running attacks of one enemy or one phase.

use super::context::Context;
use crate::content::{Attack, MOST_ATTACKS, Trigger};
use crate::math::{Random, Vec2, branch_seed, vec2};
use crate::pattern::{EmitterId, Formula, Launch, Runner};

/// Whoever fires, as its attacks see it.
pub(super) struct Attacker<'a> {
    pub cx: Context<'a>,
    pub attacks: &'a [Attack],
    /// If there are any, these replace the attacks' own.
    pub params: &'a [Formula],
    pub position: Vec2,
    pub mirrored: bool,
    pub seed: u64,
}

impl Attacker<'_> {
    fn muzzle(&self, attack: &Attack) -> Vec2 {
        self.position + if self.mirrored { vec2(-attack.offset.x, attack.offset.y) } else { attack.offset }
    }

    fn start_if(&self, trigger: Trigger, index: usize, bullets: &mut Runner) -> Option<EmitterId> {
        let attack = &self.attacks[index];
        if attack.trigger != trigger || !self.cx.includes(attack.difficulties) {
            return None;
        }
        let mut random = Random::new(branch_seed(self.seed, index as u64));
        let formulas = if self.params.is_empty() { &attack.params } else { self.params };
        let params: Vec<f64> = formulas.iter().map(|param| param.eval(self.cx.rank, &mut random)).collect();
        let launch = Launch {
            at: self.muzzle(attack),
            params: &params,
            seed: random.bits(),
            mirrored: self.mirrored != attack.mirrored,
            repeat: attack.repeat,
        };
        Some(bullets.start(&self.cx.content.program, attack.pattern, launch))
    }
}

/// An emitter for each attack that has started, in the attacks' order.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Attacks([Option<EmitterId>; MOST_ATTACKS]);

impl Attacks {
    /// Starts and stops the attacks whose time has come, and moves the rest with their attacker.
    pub fn run(&mut self, attacker: &Attacker, age: u32, bullets: &mut Runner) {
        for (index, attack) in attacker.attacks.iter().enumerate() {
            self.0[index] = self.0[index].or_else(|| attacker.start_if(Trigger::After(age), index, bullets));
            let (Some(emitter), Trigger::After(start)) = (self.0[index], attack.trigger) else { continue };
            if attack.frames == Some(age - start) {
                bullets.stop(emitter);
            }
            bullets.place(emitter, attacker.muzzle(attack));
        }
    }

    pub fn emitters(&self) -> impl Iterator<Item = EmitterId> {
        self.0.iter().flatten().copied()
    }

    pub fn jump(&self, bullets: &mut Runner) {
        self.emitters().for_each(|emitter| bullets.jump(emitter));
    }

    pub fn stop(&self, bullets: &mut Runner) {
        self.emitters().for_each(|emitter| bullets.stop(emitter));
    }
}

/// The attacks that outlive their enemies, each with the frames that it has left.
#[derive(Clone, Default)]
pub(super) struct DeathAttacks(Vec<(EmitterId, u32)>);

impl DeathAttacks {
    pub fn start(&mut self, attacker: &Attacker, bullets: &mut Runner) {
        let usual_frames = attacker.cx.content.tuning.defaults.enemy.death_attack_frames;
        for (index, attack) in attacker.attacks.iter().enumerate() {
            let emitter = attacker.start_if(Trigger::Death, index, bullets);
            self.0.extend(emitter.map(|emitter| (emitter, attack.frames.unwrap_or(usual_frames))));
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
