//! Lasers. Each has a head that moves like a bullet: a straight one shines from its head along its
//! direction, and a curved one is the trail that its head leaves.

use super::bullet::{Bullet, Info, Threat};
use super::context::{Body, Context};
use super::outcome::{CueKind, Outcome};
use super::slab::{Slab, Slot};
use super::spawn::LaserSettings;
use super::surroundings::Probe;
use super::sweep::Pass;
use crate::math::{Sweep, Vec2, shorter_turn};
use crate::pattern::rules::TRAIL_CAPACITY;
use crate::pattern::{Look, Origin, PatternRules};

/// How far apart the points are at which a straight laser is cancelled.
const SAMPLE_GAP: f32 = 24.0;
/// A turn is swept in pieces of at most this many degrees, each as good as straight.
const SWEEP_DEGREES: f32 = 2.0;

/// A laser, for drawing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Laser<'a> {
    /// Its middle line.
    pub shape: LaserShape<'a>,
    /// The visible width at full strength. The middle half of it hits.
    pub width: f32,
    /// How it is drawn.
    pub look: Look,
    /// Whether it warns, hits or fades.
    pub phase: LaserPhase,
    /// Frames since it was fired.
    pub age: u32,
    /// The element that fired it.
    pub origin: Origin,
}

/// A laser's middle line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LaserShape<'a> {
    /// A beam.
    Straight {
        /// Its root.
        from: Vec2,
        /// Its tip.
        to: Vec2,
    },
    /// From the tail to the head, a frame apart. There is at least one point.
    Curved(&'a [Vec2]),
}

/// Only an active laser hits. A curved one is always active.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LaserPhase {
    /// It shows where it will hit.
    Warning {
        /// From 0 to 1.
        progress: f32,
    },
    /// It hits.
    Active {
        /// How many have passed since the warning ended.
        frames: u32,
    },
    /// It is dying away.
    Fading {
        /// From 0 to 1.
        progress: f32,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct Trail {
    points: [Vec2; TRAIL_CAPACITY],
    length: usize,
}

impl Trail {
    fn points(&self) -> &[Vec2] {
        &self.points[..self.length]
    }

    fn drop_tail(&mut self) {
        self.points.copy_within(1..self.length, 0);
        self.length -= 1;
    }

    fn extend(&mut self, head: Vec2, most: usize) {
        if self.length == most {
            self.drop_tail();
        }
        self.points[self.length] = head;
        self.length += 1;
    }
}

/// A laser as the runner keeps it. One with no actor is fading out.
#[derive(Clone, Copy, Debug)]
pub struct LiveLaser {
    pub info: Info,
    pub trail: Option<Slot>,
    position: Vec2,
    velocity: Vec2,
    /// How far it turned in its last frame.
    turned: f32,
    /// It got here in a jump, which sweeps nothing.
    jumped: bool,
    settings: LaserSettings,
    next_graze: u32,
}

impl LiveLaser {
    pub fn new(
        info: Info,
        position: Vec2,
        velocity: Vec2,
        settings: LaserSettings,
        trails: &mut Slab<Trail>,
    ) -> Self {
        let trail =
            settings.curved.then(|| trails.insert(Trail { points: [position; TRAIL_CAPACITY], length: 1 }));
        Self { info, trail, position, velocity, turned: 0.0, jumped: true, settings, next_graze: 0 }
    }

    /// Runs and moves it, and gives whether any of it is left.
    pub fn advance(&mut self, context: &mut Context, trails: &mut Slab<Trail>) -> bool {
        let age = context.now - self.info.born;
        if let Some(slot) = self.info.actor {
            let mut body = Body::new(self.position, self.info);
            let snaps = std::mem::take(&mut context.memory.actors[slot].state.snaps);
            let alive =
                age < self.settings.active_until && context.now < context.memory.actors[slot].state.expires;
            match alive.then(|| context.run_actor(slot, &mut body)).filter(|_| !body.vanished) {
                Some(course) => {
                    let (direction, speed) = (course.heading.degrees(), course.speed);
                    self.turned = shorter_turn(self.info.direction, direction);
                    self.info = Info { direction, speed, ..body.info };
                    // A head that wraps round the field must not drag its trail across it.
                    if let Some(trail) = self.trail.filter(|_| body.position.distance(self.position) > 200.0)
                    {
                        trails[trail].length = 0;
                    }
                    self.jumped = snaps || body.position != self.position;
                    self.velocity = course.velocity();
                    self.position = body.position + self.velocity;
                }
                None => {
                    context.memory.retire(self.info.actor.take());
                    (self.settings.active_until, self.info.scripted) = (age, false);
                    (self.velocity, self.turned) = (Vec2::ZERO, 0.0);
                }
            }
        }
        let Some(trail) = self.trail else {
            let was_active = self.settings.active_from < self.settings.active_until;
            // A straight laser may shine in from outside the bounds, and ends by itself.
            return age < self.settings.active_until
                || was_active && age - self.settings.active_until < self.settings.fade_frames;
        };
        match self.info.actor {
            Some(_) => trails[trail].extend(self.position, self.settings.length as usize),
            None => trails[trail].drop_tail(),
        }
        let bounds = context.around.bounds.filter(|_| !self.info.has_lifetime);
        trails[trail].points().iter().any(|&point| bounds.is_none_or(|bounds| bounds.contains(point)))
    }

    pub fn laser<'a>(&self, trails: &'a Slab<Trail>, now: u32) -> Laser<'a> {
        let (age, LaserSettings { active_from, active_until, width, .. }) =
            (now - self.info.born, self.settings);
        let shape = match self.trail {
            Some(trail) => LaserShape::Curved(trails[trail].points()),
            None => {
                let to = self.position + Vec2::toward(self.info.direction) * self.settings.length;
                LaserShape::Straight { from: self.position, to }
            }
        };
        let phase = if age < active_from {
            LaserPhase::Warning { progress: age as f32 / active_from as f32 }
        } else if age < active_until || self.settings.curved {
            LaserPhase::Active { frames: age - active_from }
        } else {
            LaserPhase::Fading { progress: (age - active_until) as f32 / self.settings.fade_frames as f32 }
        };
        Laser { shape, width, look: self.info.look, phase, age, origin: self.info.origin }
    }

    /// Its capsules, if it can hit or soon will. A sweep's velocity is that of the part nearest `point`.
    pub fn threats(&self, trails: &Slab<Trail>, now: u32, point: Vec2, mut found: impl FnMut(Threat)) {
        let (laser, radius) = (self.laser(trails, now), self.settings.radius);
        if !self.info.is_harmful() || matches!(laser.phase, LaserPhase::Fading { .. }) {
            return;
        }
        match laser.shape {
            LaserShape::Straight { from, to } => {
                let along = Vec2::toward(self.info.direction);
                let reach = (point - from).dot(along).clamp(0.0, self.settings.length);
                let velocity = self.velocity + along.perpendicular() * (reach * self.turned.to_radians());
                found(Threat {
                    from,
                    to,
                    radius,
                    velocity,
                    delay: self.settings.active_from.saturating_sub(laser.age),
                });
            }
            LaserShape::Curved(points) => {
                for (index, &from) in points.iter().enumerate() {
                    // Each piece slides along the trail into the place of the next.
                    let to = points.get(index + 1).copied().unwrap_or(from);
                    let velocity = if index + 1 < points.len() { to - from } else { self.velocity };
                    found(Threat { from, to, radius, velocity, delay: 0 });
                }
            }
        }
    }

    /// How far `point` is outside its harmful edge, and the nearest point of its middle line.
    pub fn gap(&self, trails: &Slab<Trail>, now: u32, point: Vec2) -> (f32, Vec2) {
        let mut nearest = (f32::INFINITY, self.position);
        self.threats(trails, now, point, |threat| {
            let along = threat.to - threat.from;
            let share = (point - threat.from).dot(along) / along.length_squared().max(1e-12);
            let at = threat.from + along * share.clamp(0.0, 1.0);
            let gap = point.distance(at) - threat.radius;
            if threat.delay == 0 && gap < nearest.0 {
                nearest = (gap, at);
            }
        });
        nearest
    }

    /// How near it came to the ship in the last step.
    pub fn pass(&self, rules: &PatternRules, trails: &Slab<Trail>, now: u32, ship: Sweep) -> Pass {
        let (gap, at) = self.gap(trails, now, ship.to);
        let at_end = Pass { gap, at };
        if !rules.sweep || !gap.is_finite() || now - self.info.born == self.settings.active_from {
            return at_end;
        }
        at_end.or_nearer(match self.trail {
            Some(trail) => self.trail_pass(trails[trail].points(), ship),
            None => self.beam_pass(ship),
        })
    }

    /// Works in the beam's own coordinates, where only the ship moves.
    fn beam_pass(&self, ship: Sweep) -> Pass {
        let (velocity, turned) = if self.jumped { (Vec2::ZERO, 0.0) } else { (self.velocity, self.turned) };
        let pose = |time: f32| {
            (self.position - velocity * (1.0 - time), self.info.direction - turned * (1.0 - time))
        };
        let seen = |time: f32| (ship.at(time) - pose(time).0).rotated(-pose(time).1);
        let beam = Sweep { from: Vec2::ZERO, to: Vec2::UP * self.settings.length };
        let pieces = (turned.abs() / SWEEP_DEGREES) as u32 + 1;
        let passes = (0..pieces).map(|piece| {
            let time = |share: f32| (piece as f32 + share) / pieces as f32;
            let track = Sweep { from: seen(time(0.0)), to: seen(time(1.0)) };
            let (share, along) = track.nearest_times(beam);
            let (head, direction) = pose(time(share));
            Pass {
                gap: track.at(share).distance(beam.at(along)) - self.settings.radius,
                at: head + beam.at(along).rotated(direction),
            }
        });
        passes.fold(Pass::NONE, Pass::or_nearer)
    }

    /// Only a trail's newest piece moves: it grows during the ship's move.
    fn trail_pass(&self, points: &[Vec2], ship: Sweep) -> Pass {
        let passes = points.windows(2).rev().enumerate().map(|(age, ends)| {
            let piece = Sweep { from: ends[0], to: ends[1] };
            let (time, along) = ship.nearest_times(piece);
            if age == 0 && self.info.actor.is_some() && along > time {
                return Pass::of(piece, self.settings.radius, ship);
            }
            Pass { gap: ship.at(time).distance(piece.at(along)) - self.settings.radius, at: piece.at(along) }
        });
        passes.fold(Pass::NONE, Pass::or_nearer)
    }

    /// Reports what it does in this frame: lighting up, grazing and hitting.
    pub fn report(
        &mut self,
        rules: &PatternRules,
        trails: &Slab<Trail>,
        now: u32,
        probe: Option<Probe>,
        outcome: &mut Outcome,
    ) {
        if now - self.info.born == self.settings.active_from && self.info.actor.is_some() && !self.info.hidden
        {
            outcome.cue(self.position, CueKind::Laser);
        }
        let Some(probe) = probe else { return };
        let Pass { gap, at } = self.pass(rules, trails, now, probe.path);
        if gap < probe.hit_radius {
            outcome.hit.get_or_insert(self.bullet_at(at, now));
        } else if gap < probe.graze_radius && now >= self.next_graze {
            self.next_graze = now.saturating_add(rules.laser.frames_between_grazes);
            outcome.grazes.push(at);
        }
    }

    pub fn head(&self, now: u32) -> Bullet {
        self.bullet_at(self.position, now)
    }

    /// A piece of it, as a bullet.
    pub fn bullet_at(&self, at: Vec2, now: u32) -> Bullet {
        self.info.bullet(at, self.velocity, self.settings.radius, now)
    }

    /// Points spread along it.
    pub fn samples<'a>(&self, trails: &'a Slab<Trail>) -> impl Iterator<Item = Vec2> + use<'a> {
        let (from, stride) = (self.position, Vec2::toward(self.info.direction) * SAMPLE_GAP);
        let count = if self.settings.curved { 0 } else { (self.settings.length / SAMPLE_GAP) as u32 + 1 };
        let curved = self.trail.map_or(&[][..], |trail| trails[trail].points());
        (0..count)
            .map(move |index| from + stride * index as f32)
            .chain(curved.iter().rev().step_by(6).copied())
    }
}
