//! The running attacks of one enemy or one phase.

use crate::content::{Attack, Content, Difficulty, MOST_ATTACKS, Trigger};
use crate::math::{Random, Vec2, branch_seed, vec2};
use crate::pattern::{EmitterId, Formula, Launch, Rank, Runner};

/// An emitter for each attack that has started, in the attacks' order.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Battery([Option<EmitterId>; MOST_ATTACKS]);

/// An attack that outlives its enemy.
#[derive(Clone, Copy)]
pub(super) struct Wreck {
    pub emitter: EmitterId,
    pub frames_left: u32,
}

/// Whoever fires, as its attacks see it.
pub(super) struct Gunner<'a> {
    pub content: &'a Content,
    pub attacks: &'a [Attack],
    /// If there are any, these replace the attacks' own.
    pub params: &'a [Formula],
    pub position: Vec2,
    pub mirrored: bool,
    pub seed: u64,
    pub rank: Rank,
    pub difficulty: Difficulty,
}

impl Gunner<'_> {
    fn muzzle(&self, attack: &Attack) -> Vec2 {
        self.position + if self.mirrored { vec2(-attack.offset.x, attack.offset.y) } else { attack.offset }
    }

    fn start_if(&self, trigger: Trigger, index: usize, bullets: &mut Runner) -> Option<EmitterId> {
        let attack = &self.attacks[index];
        if attack.trigger != trigger || !attack.difficulties.contains(self.difficulty) {
            return None;
        }
        let mut random = Random::new(branch_seed(self.seed, index as u64));
        let formulas = if self.params.is_empty() { &attack.params } else { self.params };
        let params: Vec<f64> = formulas.iter().map(|param| param.eval(self.rank, &mut random)).collect();
        let launch = Launch {
            at: self.muzzle(attack),
            params: &params,
            seed: random.bits(),
            mirrored: self.mirrored != attack.mirrored,
            repeat: attack.repeat,
        };
        Some(bullets.start(&self.content.program, attack.pattern, launch))
    }

    pub fn fire_on_death(&self, bullets: &mut Runner, wrecks: &mut Vec<Wreck>) {
        for (index, attack) in self.attacks.iter().enumerate() {
            let frames_left = attack.frames.unwrap_or(self.content.tuning.defaults.enemy.death_attack_frames);
            wrecks.extend(
                self.start_if(Trigger::Death, index, bullets).map(|emitter| Wreck { emitter, frames_left }),
            );
        }
    }
}

impl Battery {
    /// Starts and stops the attacks whose time has come, and moves the rest with their gunner.
    pub fn run(&mut self, gunner: &Gunner, age: u32, bullets: &mut Runner) {
        for (index, attack) in gunner.attacks.iter().enumerate() {
            self.0[index] = self.0[index].or_else(|| gunner.start_if(Trigger::After(age), index, bullets));
            let (Some(emitter), Trigger::After(start)) = (self.0[index], attack.trigger) else { continue };
            if attack.frames == Some(age - start) {
                bullets.stop(emitter);
            }
            bullets.place(emitter, gunner.muzzle(attack));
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
