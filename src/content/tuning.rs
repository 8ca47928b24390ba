//! The numbers behind the rules. `assets/rules.toml` holds them and says what each means.

use serde::Deserialize;

use crate::files::{FileName, Files};
use crate::source::{Diagnostic, Report};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    pub ranks: [f64; 4],
    pub ship: ShipTuning,
    pub items: ItemTuning,
    pub score: ScoreTuning,
    pub pace: PaceTuning,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ShipTuning {
    pub start: [f32; 2],
    pub margin: f32,
    pub lives: u8,
    pub most_lives: u8,
    pub bombs: u8,
    pub most_bombs: u8,
    pub continues: u8,
    pub graze_radius: f32,
    pub rescue_frames: u32,
    pub return_frames: u32,
    pub safe_frames: u32,
    pub bomb_safe_frames: u32,
    pub full_power: u32,
    pub power_lost: u32,
    pub power_items_spilled: u8,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ItemTuning {
    pub collect_line: f32,
    pub pickup_radius: f32,
    pub magnet_radius: f32,
    pub focus_magnet_radius: f32,
    pub toss_speed: f32,
    pub gravity: f32,
    pub fall_speed: f32,
    pub flight_speed: f32,
    pub stardust_delay: u32,
    pub most_items: u16,
    pub power: u32,
    pub big_power: u32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ScoreTuning {
    pub point: u32,
    pub point_per_graze: u32,
    pub lowest_point_share: f32,
    pub graze: u32,
    pub stardust: u32,
    pub power: u32,
    pub spell_bonus: u32,
    pub lowest_bonus_share: f32,
    pub clear: u32,
    pub per_life: u32,
    pub per_bomb: u32,
    pub extra_lives: Vec<u64>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PaceTuning {
    pub entrance_frames: u32,
    pub pause_frames: u32,
    pub death_frames: u32,
    pub exit_frames: u32,
    pub line_frames: u32,
    pub frames_per_letter: u32,
    pub settle_frames: u32,
    pub tally_frames: u32,
    pub bullet_margin: f32,
}

impl Tuning {
    pub(super) fn load(files: &Files, report: &mut Report) -> Option<Self> {
        let source = files.open(&FileName::new("assets/rules.toml"), report)?.text(report)?;
        report.ok(toml::from_str(source.text())
            .map_err(|error| Diagnostic::error(&source.span(error.span().unwrap_or(0..0)), error.message())))
    }
}
