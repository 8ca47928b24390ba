//! Who can be hurt, and who hurts by touch.

use arrayvec::ArrayVec;

use super::{Act, Body, Event, World};
use crate::content::Content;
use crate::math::{FIELD, Vec2};

/// The share of an enemy's size that hurts the ship, which keeps near misses fair.
const BODY_SHARE: f32 = 0.6;
/// A boss with less than this share of its health sounds different when hit.
const LOW_HEALTH: f32 = 0.15;
/// Beyond this many enemies on screen, the newest wait for their turn to be shot at.
const MOST_TARGETS: usize = 256;

/// An enemy or a boss that the player's fire stops at.
pub(super) struct Target {
    /// A place in [`World::enemies`], or `None` for the boss.
    enemy: Option<usize>,
    pub position: Vec2,
    pub radius: f32,
    shielded: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Weapon {
    Whip,
    Shot,
    Bomb,
}

impl World {
    pub(super) fn targets(&self) -> ArrayVec<Target, MOST_TARGETS> {
        let boss = self
            .boss
            .iter()
            .filter(|fight| fight.act == Act::Fighting && !self.content[fight.phase].survival);
        let boss = boss.map(|fight| Target {
            enemy: None,
            position: fight.position,
            radius: self.content[fight.boss].size,
            shielded: fight.shielded,
        });
        let enemies = self.enemies.iter().enumerate().filter_map(|(index, enemy)| {
            let kind = &self.content[enemy.kind];
            let target = Target {
                enemy: Some(index),
                position: enemy.position,
                radius: kind.size,
                shielded: enemy.shielded,
            };
            (!kind.invulnerable).then_some(target)
        });
        boss.chain(enemies).filter(|target| FIELD.contains(target.position)).take(MOST_TARGETS).collect()
    }

    pub(super) fn attack(&mut self, content: &Content) {
        let targets = self.targets();
        let prey: ArrayVec<Vec2, MOST_TARGETS> =
            targets.iter().filter(|target| !target.shielded).map(|target| target.position).collect();
        self.lash(content, &targets, &prey);
        self.shoot(content, &prey);
        let mut shots = std::mem::take(&mut self.shots);
        for target in &targets {
            shots.strike(target.position, target.radius, |at, damage| {
                self.hurt(target, damage, Weapon::Shot, at)
            });
        }
        self.shots = shots;
    }

    pub(super) fn hurt(&mut self, target: &Target, damage: f32, weapon: Weapon, at: Vec2) {
        let mut low = false;
        match (target.enemy, &mut self.boss) {
            _ if target.shielded => {}
            (Some(index), _) => {
                self.enemies[index].hp -= damage;
                self.enemies[index].last_hurt = Some(self.frame);
            }
            (None, Some(fight)) => {
                fight.hp -= damage;
                fight.last_hurt = Some(self.frame);
                low = fight.hp < fight.full_hp * LOW_HEALTH;
            }
            (None, None) => {}
        }
        self.events.extend(match weapon {
            Weapon::Bomb => None,
            _ if target.shielded => Some(Event::Deflected { at }),
            Weapon::Whip => Some(Event::WhipHit { at, low }),
            Weapon::Shot => Some(Event::ShotHit { at, low }),
        });
    }

    /// The enemies and the boss that hurt by touch.
    pub fn bodies(&self) -> impl Iterator<Item = Body> {
        let body = |position: Vec2, previous: Vec2, size: f32| Body {
            position,
            velocity: position - previous,
            radius: size * BODY_SHARE,
        };
        let boss = self.boss.iter().filter(|fight| fight.act == Act::Fighting);
        let enemies = self.enemies.iter().filter(|enemy| !self.content[enemy.kind].harmless);
        boss.map(move |fight| body(fight.position, fight.previous, self.content[fight.boss].size)).chain(
            enemies.map(move |enemy| body(enemy.position, enemy.previous, self.content[enemy.kind].size)),
        )
    }

    /// The gap, edge to edge, between the ship and the nearest thing that would hurt it.
    pub fn clearance(&self) -> f32 {
        self.bullets.clearance(self.ship.position).min(self.gap_to_bodies()) - self.ship_kind().hit_radius
    }

    fn gap_to_bodies(&self) -> f32 {
        self.bodies()
            .map(|body| body.position.distance(self.ship.position) - body.radius)
            .fold(f32::INFINITY, f32::min)
    }

    pub(super) fn collide_with_bodies(&mut self) {
        if self.gap_to_bodies() < self.ship_kind().hit_radius {
            self.strike_ship(None);
        }
    }
}
