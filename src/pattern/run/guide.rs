//! What moves a bullet beside its direction and speed: drift, homing, orbiting and walls.

use super::NEVER;
use super::Surroundings;
use super::actor::Actor;
use super::steering::{Course, Heading, Ramp};
use super::sweep::WallMove;
use crate::math::{FIELD, Sweep, Vec2, shorter_turn, vec2};
use crate::pattern::program::{Rebound, Sides};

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
    pub quarry: Quarry,
}

/// A target whose point, if it has one, has been worked out.
#[derive(Clone, Copy, Debug)]
pub enum Quarry {
    Foe,
    Ship,
    Enemy,
    Point(Vec2),
}

impl Quarry {
    /// Where it is on the field. With no enemy about, there is none to go for.
    #[inline]
    pub fn find(self, from: Vec2, around: &Surroundings) -> Option<Vec2> {
        let nearest = || {
            let gap = |prey: &Vec2| (*prey - from).length_squared();
            around.prey.iter().copied().min_by(|one, other| gap(one).total_cmp(&gap(other)))
        };
        match self {
            Self::Foe => nearest().or(Some(around.target)),
            Self::Ship => Some(around.target),
            Self::Enemy => nearest(),
            Self::Point(point) => Some(point),
        }
    }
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

impl Actor {
    /// Maps its direction by `direction * sign + shift`, along with any turn under way.
    pub fn redirect(&mut self, sign: f64, shift: f64) {
        let direction = self.motion.direction * sign + shift;
        let whole_turns = 360.0 * (direction / 360.0).floor();
        self.motion.direction = direction - whole_turns;
        self.script.turn.transform(sign, shift - whole_turns);
    }
}

/// What a guide needs to know of the frame. Points are on the field.
pub struct Outlook<'a> {
    pub now: u32,
    pub around: &'a Surroundings<'a>,
    /// Where the emitter is, and whether it jumped there.
    pub emitter: Option<(Vec2, bool)>,
    pub to_wall: &'a mut Option<WallMove>,
    /// The changes to the drift that are under way.
    pub push: Option<&'a mut [Ramp; 2]>,
}

impl Guide {
    /// Adds its part to a course that is in the scripts' terms, and gives whether it has more to do.
    pub fn steer(
        &mut self,
        actor: &mut Actor,
        on_field: &mut Vec2,
        course: &mut Course,
        outlook: Outlook,
    ) -> bool {
        let now = outlook.now;
        let mut position = actor.motion.reflect(*on_field);
        self.homing.take_if(|homing| now >= homing.until);
        self.orbit.take_if(|orbit| now >= orbit.until);
        if let Some(homing) = self.homing
            && let Some(goal) = homing.quarry.find(*on_field, outlook.around).filter(|goal| goal != on_field)
        {
            let wanted = (actor.motion.reflect(goal) - position).direction();
            let turn = shorter_turn(course.heading.degrees(), wanted);
            actor.redirect(
                1.0,
                f64::from(turn.clamp(-homing.rate.abs(), homing.rate.abs()) * homing.rate.signum()),
            );
        }

        course.drift = vec2(self.drift[0] as f32, self.drift[1] as f32);

        if let Some(orbit) = &mut self.orbit {
            let arm = position - orbit.centre;
            if let Some((emitter, jumped)) = outlook.emitter.filter(|_| orbit.follows_emitter) {
                orbit.centre = actor.motion.reflect(emitter);
                if jumped {
                    position = orbit.centre + arm;
                    *on_field = actor.motion.reflect(position);
                }
            }
            course.drift += orbit.centre + arm.rotated((orbit.rate % 360.0) as f32) - position;
            if orbit.turns_heading {
                actor.redirect(1.0, orbit.rate);
            }
        }
        course.heading = Heading::new(actor.motion.direction);
        if self.homing.is_some() || self.orbit.is_some() {
            course.wake = now + 1;
        }
        if let Some(start) = self.meet_walls(actor, position, course, outlook) {
            *on_field = actor.motion.reflect(start);
        }
        self.homing.is_some() || self.orbit.is_some() || self.walls.is_some()
    }

    /// If this frame's move would cross a wall, gives where to start it so that it ends on the field.
    fn meet_walls(
        &mut self,
        actor: &mut Actor,
        position: Vec2,
        course: &mut Course,
        mut outlook: Outlook,
    ) -> Option<Vec2> {
        let (walls, now) = (self.walls.as_mut()?, outlook.now);
        let (velocity, mut met, mut calm) = (course.velocity(), false, NEVER);
        let mut start = [position.x, position.y];
        for (axis, (pace, size)) in
            [(velocity.x, FIELD.max.x), (velocity.y, FIELD.max.y)].into_iter().enumerate()
        {
            let wall = if pace > 0.0 { size } else { 0.0 };
            let frames_to_wall = (wall - start[axis]) / pace;
            if pace == 0.0 || !walls.sides[axis][usize::from(pace > 0.0)] || frames_to_wall < 0.0 {
                continue;
            }
            if frames_to_wall >= 1.0 {
                // Waking halfway there leaves room for the rounding of each move.
                calm = calm.min((frames_to_wall / 2.0) as u32);
                continue;
            }
            met = true;
            let [from, to] =
                [position, position + velocity * frames_to_wall].map(|at| actor.motion.reflect(at));
            *outlook.to_wall = Some(WallMove { path: Sweep { from, to }, share: frames_to_wall });
            if walls.rebound == Rebound::Wrap {
                start[axis] -= size.copysign(pace);
                continue;
            }
            start[axis] = 2.0 * wall - start[axis];
            actor.redirect(-1.0, [0.0, 180.0][axis]);
            self.drift[axis] = -self.drift[axis];
            outlook.push.iter_mut().for_each(|push| push[axis].transform(-1.0, 0.0));
            *[&mut course.drift.x, &mut course.drift.y][axis] *= -1.0;
        }
        let soon = met || course.is_steered(now);
        course.wake = course.wake.min(now.saturating_add(if soon { 1 } else { calm.max(1) }));
        course.heading = Heading::new(actor.motion.direction);
        walls.times -= u32::from(met);
        self.walls.take_if(|walls| walls.times == 0);
        met.then_some(vec2(start[0], start[1]))
    }
}
