//! Enemies that follow or orbit an owner.

use super::enemy::Motion;
use super::limits::{Group, Overflow};
use super::{Act, Owner, World};
use crate::content::{Content, Familiar, Id};
use crate::math::{Ease, Random, Vec2, branch_seed, vec2};

/// Keeps familiars' random streams apart from those of their owner's attacks.
const FIRST_STREAM: u64 = 1 << 32;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Tie {
    pub owner: Owner,
    pub familiar: Id<Familiar>,
    index: u32,
    count: u32,
}

impl Tie {
    /// The direction from the middle of its orbit, which `relative` shots start from.
    pub fn facing(self, content: &Content, mirrored: bool, owner_age: u32) -> f32 {
        let tether = &content[self.familiar].tether;
        if tether.radius == Vec2::ZERO {
            return 180.0;
        }
        let angle =
            (tether.angle + 360.0 * self.index as f32 / self.count as f32 + tether.spin * owner_age as f32)
                % 360.0;
        if mirrored { -angle } else { angle }
    }
}

impl World {
    /// `None` once the owner is dead or gone, or its phase is over.
    pub fn owner_position(&self, owner: Owner) -> Option<Vec2> {
        match owner {
            Owner::Boss => {
                self.boss.as_ref().filter(|fight| fight.act == Act::Fighting).map(|fight| fight.position)
            }
            Owner::Enemy(id) => self.enemy(id).map(|enemy| enemy.position),
        }
    }

    pub(super) fn owner_jumped(&self, owner: Owner) -> bool {
        match owner {
            Owner::Boss => self.boss.as_ref().is_some_and(|fight| fight.jumped),
            Owner::Enemy(id) => self.enemy(id).is_some_and(|enemy| enemy.jumped),
        }
    }

    pub(super) fn owner_age(&self, owner: Owner) -> u32 {
        match owner {
            Owner::Boss => self.boss.as_ref().map_or(0, |fight| fight.time),
            Owner::Enemy(id) => self.enemy(id).map_or(0, |enemy| enemy.age),
        }
    }

    /// Makes those of an owner's familiars that are due at its `age`.
    pub(super) fn summon(&mut self, content: &Content, owner: Owner, groups: &[Id<Familiar>], age: u32) {
        for (&id, stream) in groups.iter().zip(FIRST_STREAM..) {
            let group = &content[id];
            let is_due = |since: u32| {
                since == 0 || group.respawn.is_some_and(|interval| since.is_multiple_of(interval))
            };
            if !age.checked_sub(group.after).is_some_and(is_due)
                || !group.difficulties.contains(self.setup.difficulty)
            {
                continue;
            }
            let found = match owner {
                Owner::Boss => self.boss.as_ref().map(|fight| (fight.position, false, fight.seed)),
                Owner::Enemy(id) => self.enemy(id).map(|enemy| (enemy.position, enemy.mirrored, enemy.seed)),
            };
            let Some((position, mirrored, seed)) = found else { return };
            let seed = branch_seed(seed, stream);
            let wanted = group.count.eval(self.rank, &mut Random::new(seed)) as u32;
            let count = wanted.min(content.tuning.enemies.most_familiars.get() as u32);
            if count < wanted {
                self.overflows.note(Overflow::Members(Group::Familiars(id)));
            }
            for index in 0..count {
                let tie = Tie { owner, familiar: id, index, count };
                if !self
                    .enemies
                    .iter()
                    .any(|enemy| matches!(enemy.motion, Motion::Tied(other) if other == tie))
                {
                    let seed = branch_seed(seed, u64::from(age) << 32 | u64::from(index));
                    self.add_enemy(
                        group.enemy,
                        position,
                        Motion::Tied(tie),
                        mirrored != group.mirrored,
                        seed,
                    );
                }
            }
        }
    }

    pub(super) fn tied_position(&self, tie: Tie, from: Vec2, age: u32, mirrored: bool) -> Vec2 {
        let Some(owner) = self.owner_position(tie.owner) else { return from };
        let tether = &self.content[tie.familiar].tether;
        let way = Vec2::toward(tie.facing(&self.content, mirrored, self.owner_age(tie.owner)));
        let centre = vec2(if mirrored { -tether.offset.x } else { tether.offset.x }, tether.offset.y);
        let place = centre + vec2(way.x * tether.radius.x, way.y * tether.radius.y);
        let goal = owner
            + place * Ease::Out.apply(age as f32 / self.content.tuning.enemies.unfold_frames.max(1) as f32);
        goal.lerp(from, tether.lag / (1.0 + tether.lag))
    }
}
