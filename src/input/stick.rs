//! From a stick's position to the ship's movement.

use serde::{Deserialize, Serialize};

use super::Command;
use crate::math::Vec2;

/// Worn sticks never reach the rim, so full speed comes a little before it.
const FULL_TILT: f32 = 0.92;
const MENU_PUSH: f32 = 0.6;
pub(super) const MENU_RELEASE: f32 = 0.4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Steering {
    /// Full speed in the nearest of eight directions, like the keys.
    #[default]
    EightWay,
    Analogue,
}

impl Steering {
    /// The movement, of length 1 at most. The dead zone is a radius, so it favours no direction.
    pub fn movement(self, stick: Vec2, dead_zone: f32) -> Vec2 {
        let (tilt, dead_zone) = (stick.length(), dead_zone.clamp(0.01, 0.8));
        match self {
            _ if tilt <= dead_zone => Vec2::ZERO,
            Self::EightWay => Vec2::toward((stick.direction() / 45.0).round() * 45.0),
            Self::Analogue => stick / tilt * ((tilt - dead_zone) / (FULL_TILT - dead_zone)).min(1.0),
        }
    }
}

/// The way that a stick points in a menu. It keeps its way until let go, so a wobble is not a press.
pub(super) fn lean(stick: Vec2, before: Option<Command>) -> Option<Command> {
    let ways = [
        (Command::Up, -stick.y),
        (Command::Down, stick.y),
        (Command::Left, -stick.x),
        (Command::Right, stick.x),
    ];
    let kept = ways.into_iter().find(|&(way, tilt)| Some(way) == before && tilt > MENU_RELEASE);
    let pushed = ways.into_iter().filter(|&(_, tilt)| tilt > MENU_PUSH).max_by(|a, b| a.1.total_cmp(&b.1));
    kept.or(pushed).map(|(way, _)| way)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::vec2;

    #[test]
    fn the_dead_zone_is_round() {
        assert_eq!(Steering::EightWay.movement(vec2(0.24, 0.0), 0.25), Vec2::ZERO);
        // Each axis is inside the zone, but together they are 0.28 from the centre.
        let diagonal = Steering::EightWay.movement(vec2(0.2, 0.2), 0.25);
        assert!(diagonal.distance(vec2(1.0, 1.0) / 2.0_f32.sqrt()) < 1e-5);
    }

    #[test]
    fn eight_way_snaps_and_analogue_grows_from_the_zones_edge() {
        assert_eq!(Steering::EightWay.movement(vec2(0.5, 0.15), 0.2), vec2(1.0, 0.0));
        assert!(Steering::Analogue.movement(vec2(0.0, 0.56), 0.2).distance(vec2(0.0, 0.5)) < 1e-5);
        assert!((Steering::Analogue.movement(vec2(1.0, 1.0), 0.2).length() - 1.0).abs() < 1e-5);
    }

    #[test]
    fn a_wobble_keeps_the_menu_direction() {
        assert_eq!(lean(vec2(0.0, 0.5), None), None);
        assert_eq!(lean(vec2(0.7, 0.5), Some(Command::Down)), Some(Command::Down));
        assert_eq!(lean(vec2(0.7, 0.3), Some(Command::Down)), Some(Command::Right));
    }
}
