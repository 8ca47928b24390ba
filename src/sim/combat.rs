//! Who can be hurt, and who hurts by touch.

use super::{Act, Body, Event, Owner, World};
use crate::content::Content;
use crate::math::{FIELD, Sweep, Vec2};

/// A boss with less than this share of its health sounds different when hit.
const LOW_HEALTH: f32 = 0.15;

/// An enemy or a boss that the player's fire stops at.
#[derive(Clone, Copy)]
pub(super) struct Target {
    /// A place in [`World::enemies`], or `None` for the boss.
    enemy: Option<usize>,
    pub position: Vec2,
    pub radius: f32,
    pub shielded: bool,
    /// Who it is, and whose familiar.
    identity: Owner,
    owner: Option<Owner>,
}

impl Target {
    /// Whether fire that is bound for `other` has to pass through this to reach it.
    pub fn covers(&self, other: &Self) -> bool {
        let holds =
            || other.owner == Some(self.identity) && other.position.distance(self.position) < self.radius;
        !other.shielded && (self.shielded || holds())
    }

    /// Whether a shot that keeps to its last move will meet it.
    fn lies_ahead_of(&self, shot: Sweep, shot_radius: f32) -> bool {
        let (heading, way) = (shot.step().unit_or(Vec2::UP), self.position - shot.from);
        heading.dot(way) > 0.0 && heading.perpendicular().dot(way).abs() < self.radius + shot_radius
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Weapon {
    Whip,
    Shot,
    Bomb,
}

impl World {
    pub(super) fn targets(&self) -> impl Iterator<Item = Target> {
        let boss = self
            .boss
            .iter()
            .filter(|fight| fight.act == Act::Fighting && !self.content[fight.phase].survival);
        let boss = boss.map(|fight| Target {
            enemy: None,
            position: fight.position,
            radius: self.content[fight.boss].size,
            shielded: fight.shielded,
            identity: Owner::Boss,
            owner: None,
        });
        let enemies = self.enemies.iter().enumerate().filter_map(|(index, enemy)| {
            let kind = &self.content[enemy.kind];
            let target = Target {
                enemy: Some(index),
                position: enemy.position,
                radius: kind.size,
                shielded: enemy.shielded,
                identity: Owner::Enemy(enemy.id),
                owner: enemy.owner(),
            };
            (!kind.invulnerable).then_some(target)
        });
        boss.chain(enemies)
            .filter(|target| FIELD.contains(target.position))
            .take(self.content.tuning.enemies.most_targets)
    }

    pub(super) fn attack(&mut self, content: &Content) {
        let (mut targets, mut prey) = (std::mem::take(&mut self.targets), std::mem::take(&mut self.prey));
        targets.extend(self.targets());
        prey.extend(targets.iter().filter(|target| !target.shielded).map(|target| target.position));
        self.lash(content, &targets);
        self.shoot(content, &prey);
        let mut shots = std::mem::take(&mut self.shots);
        for target in &targets {
            let passes = |shot: Sweep, radius: f32| {
                content.tuning.enemies.fire_passes_cover
                    && targets.iter().any(|other| target.covers(other) && other.lies_ahead_of(shot, radius))
            };
            shots.strike(target.position, target.radius, passes, |at, damage| {
                self.hurt(target, damage, Weapon::Shot, at)
            });
        }
        self.shots = shots;
        targets.clear();
        prey.clear();
        (self.targets, self.prey) = (targets, prey);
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
            radius: size * self.content.tuning.enemies.body_share,
        };
        let boss = self.boss.iter().filter(|fight| fight.act == Act::Fighting);
        let enemies = self.enemies.iter().filter(|enemy| !self.content[enemy.kind].harmless);
        boss.map(move |fight| body(fight.position, fight.previous, self.content[fight.boss].size)).chain(
            enemies.map(move |enemy| body(enemy.position, enemy.previous, self.content[enemy.kind].size)),
        )
    }

    /// The least gap in the last step, edge to edge, between the ship and anything that would hurt it.
    pub fn clearance(&self) -> f32 {
        self.bullets.clearance(&self.content.program, self.ship_path()).min(self.gap_to_bodies())
            - self.ship_kind().hit_radius
    }

    fn gap_to_bodies(&self) -> f32 {
        let (ship, sweeps) = (self.ship_path(), self.content.tuning.patterns.sweep);
        let as_tested = |body: Body| if sweeps { body } else { Body { velocity: Vec2::ZERO, ..body } };
        self.bodies().map(|body| as_tested(body).gap(ship)).fold(f32::INFINITY, f32::min)
    }

    /// The ship's last move, as hits are tested along it.
    pub(super) fn ship_path(&self) -> Sweep {
        let from = if self.content.tuning.patterns.sweep { self.ship.previous } else { self.ship.position };
        Sweep { from, to: self.ship.position }
    }

    pub(super) fn collide_with_bodies(&mut self) {
        if self.gap_to_bodies() < self.ship_kind().hit_radius {
            self.strike_ship(None);
        }
    }
}
