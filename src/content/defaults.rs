//! What a stage or a ship gets where its file is silent: `[defaults]` in `assets/rules.toml`.

use serde::Deserialize;

use super::LassoKind;
use super::attack::Muzzle;
use super::drops::Drops;
use crate::math::Vec2;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Defaults {
    pub enemy: Enemy,
    pub attack: Attack,
    pub familiar: Familiar,
    pub path: Path,
    pub wave: Wave,
    pub boss: Boss,
    pub midboss: Boss,
    pub phase: Phase,
    pub spell: Spell,
    pub wander: Wander,
    pub follow: Follow,
    pub ship: Ship,
    pub orb: Orb,
    pub bomb: Bomb,
    pub whip: Whip,
    pub lasso: LassoKind,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Enemy {
    pub hp: f64,
    pub size: f32,
    pub score: u32,
    pub drop: Drops,
    pub death_attack_frames: u32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    pub muzzle: Muzzle,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Familiar {
    pub radius: f32,
    pub angle: f32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Path {
    pub start: Vec2,
    pub speed: f32,
    pub dive_frames: u32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wave {
    pub every: u32,
    pub spacing: f32,
    pub radius: f32,
    pub rest: u32,
    pub v_depth: f32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Boss {
    pub size: f32,
    pub score: u32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Phase {
    pub hp: f64,
    pub frames: u32,
    pub at: Vec2,
    pub drop: Drops,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spell {
    pub drop: Drops,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wander {
    pub range: Vec2,
    pub frames: u32,
    pub rest: u32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Follow {
    pub speed: f32,
    pub range: f32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ship {
    pub speed: f32,
    pub focus_share: f32,
    pub hit_radius: f32,
    pub damage: f32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Orb {
    pub power: u32,
    pub focus_share: f32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bomb {
    pub sweep: u32,
    pub frames: u32,
    pub damage: f32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Whip {
    pub from: Vec2,
    pub speed: f32,
    pub lifetime: u32,
    pub radius: f32,
    pub least_gain: f32,
    pub pull: f32,
    pub near: f32,
    pub far: f32,
    pub far_damage: f32,
    pub close_damage: f32,
    pub focus_width: f32,
    pub focus_damage: f32,
}
