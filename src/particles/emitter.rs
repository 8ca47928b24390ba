//! Emitters: where, when and how particles are born.

use super::fields::{Amount, Fields, Range, Vector, block_type, numbers};
use super::syntax::{Statement, joined};
use super::{Colour, STEPS_PER_SECOND, WHITE};
use crate::math::{Random, Vec2, lerp, vec2};
use crate::source::{Diagnostic, Report, Span};

const HIGHEST_RATE: f32 = 100_000.0;
/// For an emitter with an `angle` and no `velocity`. At OGRE's default of 1, nothing would visibly scatter.
const SCATTERING_SPEED: f32 = 30.0;

#[derive(Clone, Copy, Debug)]
enum Shape {
    Point,
    Box,
    Disc,
    Ring,
}

/// How a shape lies. In OGRE its depth runs along its direction, and its height toward the viewer.
#[derive(Clone, Copy, Debug)]
enum View {
    Upright,
    /// `is_flat` is for a ring or a cylinder, whose round face is then edge-on.
    FromSide {
        is_flat: bool,
    },
}

/// Each with whether it has flat ends.
const SHAPES: [(&str, (Shape, bool)); 6] = [
    ("Point", (Shape::Point, false)),
    ("Box", (Shape::Box, false)),
    ("Ellipsoid", (Shape::Disc, false)),
    ("Cylinder", (Shape::Disc, true)),
    ("HollowEllipsoid", (Shape::Ring, false)),
    ("Ring", (Shape::Ring, true)),
];

#[derive(Clone, Debug)]
pub struct Emitter {
    shape: Shape,
    view: View,
    half_size: Vec2,
    /// The hole's share of a ring's width and height.
    hole: Vec2,
    position: Vec2,
    direction: Vec2,
    /// Particles head away from this point instead of along `direction`.
    reference: Option<Vec2>,
    angle: f32,
    speed: Range,
    rate: f32,
    pub life: Range,
    colour: Range<Colour>,
    pub cell: Option<u32>,
    pub delay: Range,
    /// Zero is for ever, and less is a single burst.
    pub duration: Range,
    repeat_delay: Range,
    /// The emitter that rides on each of this one's particles.
    pub emits: Option<usize>,
    /// Such an emitter runs only when it is carried.
    pub is_emitted: bool,
}

/// A system's emitters, linked to those that they emit.
pub fn read_all(blocks: &[(&Statement, &[Statement])], report: &mut Report) -> Vec<Emitter> {
    let (mut emitters, mut names, mut links) = (Vec::new(), Vec::new(), Vec::new());
    for &(heading, block) in blocks {
        let Some(shape) = report.ok(block_type(heading, &SHAPES)) else { continue };
        let mut fields = Fields::new(block, report);
        let name = fields.get::<(String, Span)>("name");
        names.push(name.map_or_else(|| joined(&heading.values[1..]), |(name, _)| name));
        links.extend(fields.get::<(String, Span)>("emit_emitter").map(|link| (emitters.len(), link)));
        emitters.push(Emitter::read(shape, &mut fields));
        fields.finish(&format!("the emitter `{}`", heading.values[0].text()));
    }
    for (parent, (wanted, span)) in &links {
        emitters[*parent].emits = names.iter().position(|name| name.eq_ignore_ascii_case(wanted));
        match emitters[*parent].emits {
            Some(child) => emitters[child].is_emitted = true,
            None => report.add(
                Diagnostic::error(span, format!("this system has no emitter named `{wanted}`"))
                    .suggest(wanted, names.iter().map(String::as_str).filter(|name| !name.is_empty())),
            ),
        }
    }
    if let Some((_, (_, span))) = links.first().filter(|_| emitters.iter().all(|emitter| emitter.is_emitted))
    {
        report.add(Diagnostic::warning(span, "every emitter waits to be emitted, so none ever starts"));
    }
    emitters
}

impl Emitter {
    fn read((shape, is_flat): (Shape, bool), fields: &mut Fields) -> Self {
        let (mut size, mut hole, mut view) = (Vec2::ZERO, Vec2::ZERO, View::Upright);
        // An `up` on the screen turns the shape's height to lie across its direction, in place of its width.
        let has_up = fields.get("up").is_some_and(|Vector { flat, z }| flat.length() > z.abs());
        let mut sides = ["width", "height"];
        if !matches!(shape, Shape::Point) {
            let [width, height] = sides.map(|side| fields.number(side, 100.0));
            size = vec2(width, height);
            if let Some(depth) = fields.get::<f32>("depth") {
                (size, view) = (vec2(if has_up { height } else { width }, depth), View::FromSide { is_flat });
                sides = [sides[usize::from(has_up)], "depth"];
            }
        }
        if matches!(shape, Shape::Ring) {
            let inner = ["width", "height", "depth"].map(|side| (side, fields.get(&format!("inner_{side}"))));
            let given =
                |wanted| inner.iter().find(|(side, _)| *side == wanted).and_then(|&(_, amount)| amount);
            hole = vec2(hole_share(given(sides[0]), size.x), hole_share(given(sides[1]), size.y));
        }
        let angle = fields.number("angle", 0.0).abs().min(180.0);
        let reference = fields.custom("direction_position_reference", |line| numbers(line, 3, [1.0; 4]));
        let reference = reference.filter(|([.., enabled], _)| *enabled != 0.0);
        Self {
            shape,
            view,
            half_size: size / 2.0,
            hole,
            position: fields.point("position"),
            direction: fields.heading("direction", vec2(1.0, 0.0)).unit_or(Vec2::ZERO),
            reference: reference
                .map(|([x, y, z, _], key)| fields.flattened(Vector { flat: vec2(x, -y), z }, key)),
            angle,
            speed: fields.range("velocity", if angle > 0.0 { SCATTERING_SPEED } else { 1.0 }),
            rate: fields.capped("emission_rate", 10.0, HIGHEST_RATE),
            life: fields.seconds("time_to_live", 5.0),
            colour: fields.ends(["colour", "colour_range_start", "colour_range_end"], WHITE),
            cell: fields.get("tex_coord_index"),
            delay: fields.seconds("delay", 0.0),
            duration: fields.range("duration", 0.0),
            repeat_delay: fields.seconds("repeat_delay", 0.0),
            emits: None,
            is_emitted: false,
        }
    }

    pub fn is_endless(&self) -> bool {
        self.duration == Range(0.0, 0.0) || self.repeat_delay.most() > 0.0
    }

    /// A new particle's position and velocity.
    pub fn launch(&self, random: &mut Random) -> (Vec2, Vec2) {
        let spot = self.spot(random);
        let (across, along) = (spot.x * self.half_size.x, self.half_size.y);
        let forward = self.direction.unit_or(Vec2::UP);
        let sideways = vec2(-forward.y, forward.x) * across;
        let position = self.position
            + match self.view {
                View::Upright => vec2(across, spot.y * along),
                View::FromSide { is_flat: false } => sideways + forward * (spot.y * along),
                View::FromSide { is_flat: true } => sideways + forward * random.between(-along, along),
            };
        let direction =
            self.reference.map_or(self.direction, |from| (position - from).unit_or(self.direction));
        (position, direction.rotated(random.between(-self.angle, self.angle)) * self.speed.pick(random))
    }

    /// A point of the shape, as if it were two units across.
    fn spot(&self, random: &mut Random) -> Vec2 {
        match self.shape {
            Shape::Point => Vec2::ZERO,
            Shape::Box => vec2(random.between(-1.0, 1.0), random.between(-1.0, 1.0)),
            Shape::Disc | Shape::Ring => {
                let (way, area) = (Vec2::toward(random.between(0.0, 360.0)), random.between(0.0, 1.0));
                let reach = |hole: f32| lerp(hole * hole, 1.0, area).sqrt();
                vec2(way.x * reach(self.hole.x), way.y * reach(self.hole.y))
            }
        }
    }

    /// About how far from the system its particles get, forces aside.
    pub fn reach(&self) -> f32 {
        self.half_size.length() + self.speed.0.abs().max(self.speed.1.abs()) * self.life.most()
    }

    pub fn most_opaque_colour(&self) -> Colour {
        if self.colour.0[3] > self.colour.1[3] { self.colour.0 } else { self.colour.1 }
    }

    /// As in OGRE, each channel is picked by itself.
    pub fn colour(&self, random: &mut Random) -> Colour {
        std::array::from_fn(|channel| random.between(self.colour.0[channel], self.colour.1[channel]))
    }

    pub fn start(&self, random: &mut Random) -> Clock {
        match steps(self.delay.pick(random)) {
            0 => self.begin(random),
            left => Clock::Waiting { left },
        }
    }

    fn begin(&self, random: &mut Random) -> Clock {
        match self.duration.pick(random) {
            0.0 => Clock::Emitting { left: u32::MAX, owed: 0.0 },
            ..0.0 => Clock::Bursting,
            seconds => Clock::Emitting { left: steps(seconds).max(1), owed: 0.0 },
        }
    }

    fn rest(&self, random: &mut Random) -> Clock {
        if self.repeat_delay.most() > 0.0 {
            Clock::Waiting { left: steps(self.repeat_delay.pick(random)).max(1) }
        } else {
            Clock::Done
        }
    }

    /// Advances one step, and returns how many particles are due in it.
    pub fn tick(&self, clock: &mut Clock, random: &mut Random) -> usize {
        let (due, next) = match *clock {
            Clock::Done => (0.0, Clock::Done),
            Clock::Waiting { left: 1 } => (0.0, self.begin(random)),
            Clock::Waiting { left } => (0.0, Clock::Waiting { left: left - 1 }),
            Clock::Bursting => (self.rate, self.rest(random)),
            // A short burst at a low rate still gives its particle.
            Clock::Emitting { left: 1, owed } => {
                (((owed + self.rate) / STEPS_PER_SECOND).round(), self.rest(random))
            }
            Clock::Emitting { left, owed } => {
                let due = ((owed + self.rate) / STEPS_PER_SECOND).floor();
                (due, Clock::Emitting { left: left - 1, owed: owed + self.rate - due * STEPS_PER_SECOND })
            }
        };
        *clock = next;
        due as usize
    }
}

/// OGRE's code takes a share of the whole, while its manual speaks of a width. Both are understood.
fn hole_share(given: Option<Amount>, whole: f32) -> f32 {
    match given {
        Some(Amount(width)) if width > 1.0 => (width / whole.abs().max(1.0)).min(1.0),
        Some(Amount(share)) => share,
        None => 0.5,
    }
}

pub fn steps(seconds: f32) -> u32 {
    (seconds * STEPS_PER_SECOND).round() as u32
}

/// Where a running emitter is in its cycle. `left` counts steps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Clock {
    Waiting {
        left: u32,
    },
    /// `owed` is in sixtieths of a particle, so that whole rates add up exactly.
    Emitting {
        left: u32,
        owed: f32,
    },
    Bursting,
    Done,
}
