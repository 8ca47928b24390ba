//! One phase under way: its numbers, its movement and its attacks.

use super::movement::BossMovement;
use crate::content::{BossRole, Id, Phase};
use crate::math::{FIELD, Vec2, branch_seed};
use crate::pattern::{Move, OwnerId, Runner};
use crate::sim::attacks::{Attacker, Attacks, Params};
use crate::sim::context::{Context, stream};
use crate::sim::enemies::Summons;
use crate::sim::steering::Steering;

#[derive(Clone, Debug)]
pub(super) struct PhaseRun {
    pub id: OwnerId,
    pub seed: u64,
    pub hp: f32,
    pub frames: u32,
    pub bonus: Option<u32>,
    pub summons: Summons,
    pub movement: BossMovement,
    /// Whether its last move was a jump.
    pub jumped: bool,
    steering: Steering,
    attacks: Attacks,
}

impl PhaseRun {
    pub fn new(cx: Context, phase: Id<Phase>, bullets: &mut Runner) -> Self {
        let phase = &cx.content[phase];
        let (id, seed) = (bullets.variables_mut().add_owner(None), cx.seed_of(phase.stream));
        bullets.assign(&phase.variables, Some(id), cx.rank, &cx.fight, branch_seed(seed, stream::VARIABLES));
        let mut first = cx.numbers(bullets, Some(id), seed);
        let (hp, movement_seed) = (first.value(&phase.hp).max(0.01) as f32, first.random.bits());
        let numbers = &mut cx.numbers(bullets, Some(id), branch_seed(seed, stream::NUMBERS));
        let mut run = Self {
            id,
            seed,
            hp,
            frames: numbers.whole(&phase.frames).max(1),
            bonus: phase.bonus.as_ref().map(|bonus| numbers.whole(bonus)),
            summons: Summons::new(cx.content, &phase.familiars, numbers),
            movement: BossMovement::new(cx.content, phase, numbers, movement_seed),
            jumped: false,
            steering: Steering::default(),
            attacks: Attacks::default(),
        };
        run.attacks = Attacks::new(&run.attacker(cx, phase, run.movement.home), None, bullets);
        run
    }

    fn attacker<'a>(&self, cx: Context<'a>, phase: &'a Phase, position: Vec2) -> Attacker<'a> {
        let (attacks, params) = (&phase.attacks[..], Params::Filling(&phase.params));
        Attacker {
            cx,
            id: self.id,
            attacks,
            params,
            position,
            turn: 0.0,
            flight: None,
            mirrored: false,
            seed: self.seed,
        }
    }

    /// Moves the boss and runs its attacks. Gives its new place.
    pub fn step(
        &mut self,
        cx: Context,
        phase: &Phase,
        role: BossRole,
        time: u32,
        bullets: &mut Runner,
    ) -> Vec2 {
        // A bare pattern steers its own emitter, and its stand-in goes along.
        let stand_in_for =
            |attacks: &Attacks| attacks.emitters().next().filter(|_| role == BossRole::Emitter);
        let (push, glide) = (self.attacks.take_push(bullets), self.steering.glide());
        if glide.is_none() {
            self.movement.advance(cx.content, cx.fight.ship);
        } else if let Some(emitter) = stand_in_for(&self.attacks) {
            bullets.take_move(emitter);
        }
        let mut position = self.steering.place(self.movement.position(), glide.map(|(to, _)| to), push);
        self.jumped = glide.map_or(self.movement.jumped || push.is_jump, |(_, is_jump)| is_jump);
        if glide.is_some() && self.movement.resume_at(position) {
            self.steering.take_shift();
        }
        // A pattern that drifts would carry the boss farther off with each run.
        if !FIELD.contains(position) && self.steering.has_moved() && self.attacks.has_steering_ended(bullets)
        {
            self.steering.take_shift();
            (position, self.jumped) = (self.movement.position(), true);
        }
        self.attacks.run(&self.attacker(cx, phase, position), time, bullets);
        let emitter = stand_in_for(&self.attacks);
        self.jumped |= emitter.is_some_and(|emitter| bullets.has_jumped(emitter));
        if self.jumped {
            self.attacks.jump(bullets);
        }
        emitter.and_then(|emitter| bullets.position(emitter)).unwrap_or(position)
    }

    pub fn move_to(&mut self, from: Vec2, goal: Move) {
        self.steering.move_to(from, goal);
    }

    pub fn stop(&self, bullets: &mut Runner) {
        self.attacks.stop(bullets);
        bullets.variables_mut().retire_owner(self.id);
    }
}
