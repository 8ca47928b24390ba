//! What moves a bullet beside its direction and speed: drift, homing, orbiting and walls.

use super::actor::Actor;
use super::course::{Course, Heading, NEVER, Ramp};
use super::surroundings::{Field, Surroundings};
use crate::math::{Sweep, Vec2, shorter_turn, vec2};
use crate::pattern::program::{Rebound, Sides, Target};

#[derive(Clone, Copy, Debug, Default)]
pub struct Guide {
    pub drift: [f64; 2],
    pub homing: Option<Homing>,
    pub orbit: Option<Orbiting>,
    pub walls: Option<Walls>,
}

#[derive(Clone, Copy, Debug)]
pub struct Homing {
    pub rate: f32,
    pub until: u32,
    pub target: Target<Vec2>,
}

#[derive(Clone, Copy, Debug)]
pub struct Orbiting {
    pub rate: f64,
    pub until: u32,
    pub centre: Vec2,
    pub follows_emitter: bool,
    pub turns_heading: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Walls {
    pub rebound: Rebound,
    pub sides: Sides,
    pub times: u32,
}

/// How far a homing bullet turns in one frame. At a negative rate it turns away.
#[inline(always)]
pub fn homing_turn(heading: Heading, wanted: f32, rate: f32) -> f64 {
    let (turn, most) = (shorter_turn(heading.degrees(), wanted), rate.abs());
    // `clamp` can panic, which would keep loops over this from vectorising.
    let turn = if turn < -most { -most } else { turn };
    let turn = if turn > most { most } else { turn };
    f64::from(turn * 1.0_f32.copysign(rate))
}

/// What an orbit adds to a bullet's move. `arm` led from the last frame's centre to the bullet.
#[inline(always)]
pub fn orbit_move(centre: Vec2, arm: Vec2, degrees: f32, position: Vec2) -> Vec2 {
    centre + arm.rotated(degrees) - position
}

/// The way to a wall, which took this share of a frame.
#[derive(Clone, Copy, Debug)]
pub struct WallMove {
    pub path: Sweep,
    pub share: f32,
}

/// What a guide needs to know of the frame. Points are on the field.
pub struct GuideInput<'a> {
    pub now: u32,
    pub field: Field,
    pub around: &'a Surroundings<'a>,
    /// Where the emitter is, and whether it jumped there.
    pub emitter: Option<(Vec2, bool)>,
    pub to_wall: &'a mut Option<WallMove>,
    /// The changes to the drift that are under way.
    pub drift_ramps: Option<&'a mut [Ramp; 2]>,
}

impl Guide {
    /// Adds its part to a course that is as the scripts see it, and gives whether it has more to do.
    pub fn steer(
        &mut self,
        actor: &mut Actor,
        on_field: &mut Vec2,
        course: &mut Course,
        input: GuideInput,
    ) -> bool {
        let (now, mirror) = (input.now, input.field.mirror(actor.state.mirrored));
        let mut position = mirror.reflect(*on_field);
        self.homing.take_if(|homing| now >= homing.until);
        self.orbit.take_if(|orbit| now >= orbit.until);
        if let Some(homing) = self.homing
            && let Some(target) =
                homing.target.find(*on_field, input.around).filter(|target| target != on_field)
        {
            let wanted = (mirror.reflect(target) - position).direction();
            actor.redirect(1.0, homing_turn(course.heading, wanted, homing.rate));
        }

        course.drift = vec2(self.drift[0] as f32, self.drift[1] as f32);

        if let Some(orbit) = &mut self.orbit {
            let arm = position - orbit.centre;
            if let Some((emitter, jumped)) = input.emitter.filter(|_| orbit.follows_emitter) {
                orbit.centre = mirror.reflect(emitter);
                if jumped {
                    position = orbit.centre + arm;
                    *on_field = mirror.reflect(position);
                }
            }
            course.drift += orbit_move(orbit.centre, arm, (orbit.rate % 360.0) as f32, position);
            if orbit.turns_heading {
                actor.redirect(1.0, orbit.rate);
            }
        }
        course.heading = Heading::new(actor.state.direction);
        if self.homing.is_some() || self.orbit.is_some() {
            course.wake = now + 1;
        }
        if let Some(start) = self.meet_walls(actor, position, course, input) {
            *on_field = mirror.reflect(start);
        }
        self.homing.is_some() || self.orbit.is_some() || self.walls.is_some()
    }

    /// If this frame's move would cross a wall, gives where to start it so that it ends on the field.
    fn meet_walls(
        &mut self,
        actor: &mut Actor,
        position: Vec2,
        course: &mut Course,
        mut input: GuideInput,
    ) -> Option<Vec2> {
        let (walls, now) = (self.walls.as_mut()?, input.now);
        let (field, mirror) = (input.field.size, input.field.mirror(actor.state.mirrored));
        let (velocity, mut met, mut safe_frames) = (course.velocity(), false, NEVER);
        let mut start = [position.x, position.y];
        for (axis, (speed, size)) in [(velocity.x, field.x), (velocity.y, field.y)].into_iter().enumerate() {
            let wall = if speed > 0.0 { size } else { 0.0 };
            let frames_to_wall = (wall - start[axis]) / speed;
            if speed == 0.0 || !walls.sides[axis][usize::from(speed > 0.0)] || frames_to_wall < 0.0 {
                continue;
            }
            if frames_to_wall >= 1.0 {
                // Waking halfway there leaves room for the rounding of each move.
                safe_frames = safe_frames.min((frames_to_wall / 2.0) as u32);
                continue;
            }
            met = true;
            let [from, to] = [position, position + velocity * frames_to_wall].map(|at| mirror.reflect(at));
            *input.to_wall = Some(WallMove { path: Sweep { from, to }, share: frames_to_wall });
            if walls.rebound == Rebound::Wrap {
                start[axis] -= size.copysign(speed);
                continue;
            }
            start[axis] = 2.0 * wall - start[axis];
            actor.redirect(-1.0, [0.0, 180.0][axis]);
            self.drift[axis] = -self.drift[axis];
            input.drift_ramps.iter_mut().for_each(|ramps| ramps[axis].transform(-1.0, 0.0));
            *[&mut course.drift.x, &mut course.drift.y][axis] *= -1.0;
        }
        let soon = met || course.is_steered(now);
        course.wake = course.wake.min(now.saturating_add(if soon { 1 } else { safe_frames.max(1) }));
        course.heading = Heading::new(actor.state.direction);
        walls.times -= u32::from(met);
        self.walls.take_if(|walls| walls.times == 0);
        met.then_some(vec2(start[0], start[1]))
    }
}
