//! What a runner is told of the game around it.

use crate::math::{FIELD, Rect, Sweep, Vec2, vec2};
use crate::pattern::Fight;
use crate::pattern::program::Target;

/// What a step needs to know of the world.
#[derive(Clone, Copy, Debug, Default)]
pub struct Surroundings<'a> {
    /// The ship.
    pub target: Vec2,
    /// If there are any, aim and homing go to the nearest of these instead.
    pub enemies: &'a [Vec2],
    pub rank: f64,
    pub fight: Fight,
    /// Bullets outside are removed, unless they have a lifetime.
    pub bounds: Option<Rect>,
    pub probe: Option<Probe>,
    /// The value of every `$rand`, for comparing with other runners.
    pub fixed_rand: Option<f64>,
}

/// What bullets can hit and graze.
#[derive(Clone, Copy, Debug, Default)]
pub struct Probe {
    /// Its move in this frame.
    pub path: Sweep,
    pub hit_radius: f32,
    pub graze_radius: f32,
}

impl Target<Vec2> {
    /// Where it is on the field. With no enemy about, there is none to go for.
    #[inline]
    pub fn find(self, from: Vec2, around: &Surroundings) -> Option<Vec2> {
        let nearest = || {
            let gap = |enemy: &Vec2| (*enemy - from).length_squared();
            around.enemies.iter().copied().min_by(|one, other| gap(one).total_cmp(&gap(other)))
        };
        match self {
            Self::Opponent => nearest().or(Some(around.target)),
            Self::Ship => Some(around.target),
            Self::Enemy => nearest(),
            Self::Point(point) => Some(point),
        }
    }
}

/// The playing field, whose top left corner is (0, 0). Its edges are the walls.
#[derive(Clone, Copy, Debug)]
pub struct Field {
    pub size: Vec2,
}

impl Default for Field {
    fn default() -> Self {
        Self { size: FIELD.size() }
    }
}

impl Field {
    pub fn contains(self, point: Vec2) -> bool {
        Rect { min: Vec2::ZERO, max: self.size }.contains(point)
    }

    #[inline(always)]
    pub fn mirror(self, is_on: bool) -> Mirror {
        Mirror { width: self.size.x, is_on }
    }
}

/// The scripts of a mirrored pattern see the field with left and right swapped.
#[derive(Clone, Copy)]
pub struct Mirror {
    width: f32,
    is_on: bool,
}

impl Mirror {
    /// Takes a point from the field to the scripts' view of it, or back.
    #[inline(always)]
    pub fn reflect(self, point: Vec2) -> Vec2 {
        vec2(if self.is_on { self.width - point.x } else { point.x }, point.y)
    }
}
