//! The whip: a stream of segments, each of which steers toward the nearest target.

use super::ship::Ship;
use crate::content::{Content, ShipKind, WhipKind};
use crate::math::{FIELD, FRAMES_PER_SECOND, Sweep, Vec2, distance_to_segment, lerp, vec2};
use crate::sim::target::{Hit, Target, Weapon};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Segment {
    pub position: Vec2,
    /// A unit vector. The last step moved it by this, times the whip's speed.
    pub heading: Vec2,
    /// Neighbours in a ribbon share a strand, and are one frame apart in age.
    pub strand: u8,
    pub age: u32,
    /// Where the ship was when it left.
    origin: Vec2,
    damage: f32,
    /// How far to the side of its target the ship has to be for the least damage.
    far: f32,
}

impl Segment {
    fn steer(&mut self, whip: &WhipKind, target: Option<Vec2>) {
        let (mut pull, gain) = match target.map(|target| target - self.position) {
            Some(way) => (
                way.unit_or(self.heading),
                whip.least_gain.max(whip.pull * whip.speed / way.length().max(1.0)),
            ),
            None => (Vec2::UP, whip.least_gain),
        };
        // A pull from straight behind would only shorten the heading, and never turn it.
        if pull.dot(self.heading) < -0.995 {
            let side = self.heading.perpendicular();
            pull = if side.dot(pull) < 0.0 { -side } else { side };
        }
        self.heading = (self.heading + pull * gain).unit_or(pull);
    }

    /// The whip hardly ever misses, so it is position that pays: below the target, and in line with it.
    fn damage_to(&self, whip: &WhipKind, target: Vec2) -> f32 {
        let astray = (self.origin.x - target.x).abs() + (target.y - self.origin.y).max(0.0);
        let share = (astray - whip.near) / (self.far - whip.near).max(1.0);
        self.damage * lerp(1.0, whip.far_damage, share.clamp(0.0, 1.0))
    }
}

/// Its segments, in order of birth.
#[derive(Clone, Default)]
pub(super) struct Whip(Vec<Segment>);

impl Whip {
    pub fn segments(&self) -> &[Segment] {
        &self.0
    }

    /// `strength` is a factor on its damage.
    pub fn step(
        &mut self,
        content: &Content,
        ship: &Ship,
        strength: f32,
        targets: &[Target],
        hits: &mut Vec<Hit>,
    ) {
        let ShipKind { whip, lasso, .. } = &content.ships[ship.kind];
        if ship.firing {
            self.emit(whip, ship, ship.power_step(content).damage);
        }
        self.0.retain_mut(|segment| {
            let from = segment.position;
            let distance = |target: &Target| (target.position - from).length_squared();
            let goal = targets
                .iter()
                .filter(|target| !target.shielded)
                .min_by(|a, b| distance(a).total_cmp(&distance(b)));
            segment.steer(whip, goal.map(|goal| goal.position));
            segment.position += segment.heading * whip.speed;
            segment.age += 1;
            let touches = |target: &&Target| {
                let reach = target.radius + whip.radius;
                (target.position.y - from.y).abs() <= reach + whip.speed
                    && distance_to_segment(target.position, from, segment.position) <= reach
                    && !(content.tuning.enemies.fire_passes_cover
                        && goal.is_some_and(|goal| target.covers(goal)))
            };
            let Some(&target) = targets.iter().find(touches) else {
                return segment.age < whip.lifetime
                    && FIELD.grown(content.tuning.ship.whip_margin).contains(segment.position);
            };
            let close = lerp(1.0, whip.close_damage, lasso.nearness(target.gap(segment.origin)));
            let damage = segment.damage_to(whip, target.position) * close * strength;
            hits.push(Hit { target, weapon: Weapon::Whip, damage, at: segment.position });
            false
        });
    }

    pub fn spend(&mut self, whip: &WhipKind, mut hits: impl FnMut(Sweep, f32, f32) -> bool) {
        self.0.retain(|segment| {
            let path = Sweep { from: segment.position - segment.heading * whip.speed, to: segment.position };
            !hits(path, whip.radius, segment.damage)
        });
    }

    fn emit(&mut self, whip: &WhipKind, ship: &Ship, damage_per_second: f32) {
        let (origin, focus) = (ship.position, ship.focus);
        let splay = lerp(1.0, whip.focus_width, focus);
        let each_frame = damage_per_second * lerp(1.0, whip.focus_damage, focus) / FRAMES_PER_SECOND as f32;
        self.0.extend(whip.strands.iter().zip(0..).map(|(strand, index)| Segment {
            position: origin + vec2(strand.from.x * splay, strand.from.y),
            heading: Vec2::toward(strand.direction * splay),
            strand: index,
            age: 0,
            origin,
            damage: each_frame / whip.strands.len() as f32,
            far: lerp(whip.far, whip.focus_far, focus),
        }));
    }
}
