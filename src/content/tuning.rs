//! The numbers behind the rules. `assets/rules.toml` holds them and says what each means.

use serde::Deserialize;
use toml::de::{DeTable, DeValue, Deserializer};

use super::{Defaults, Line};
use crate::files::{File, FileName, Files};
use crate::math::Vec2;
use crate::pattern::{BUILT_IN_RULES, Limit, PatternRules, Ranks};
use crate::source::{Diagnostic, Report};

pub const RULES_FILE: &str = "assets/rules.toml";

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    pub ranks: Ranks,
    pub ship: ShipTuning,
    pub items: ItemTuning,
    pub lasso: LassoTuning,
    pub clock: ClockTuning,
    pub allowance: AllowanceTuning,
    pub score: ScoreTuning,
    pub pace: PaceTuning,
    pub enemies: EnemyTuning,
    pub boss: BossTuning,
    pub patterns: PatternRules,
    pub defaults: Defaults,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ShipTuning {
    pub start: Vec2,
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
    pub return_depth: f32,
    pub focus_rate: f32,
    pub orb_rate: f32,
    pub whip_margin: f32,
    pub bomb_core_radius: f32,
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
    pub sideways_drag: f32,
    pub magnet_share: f32,
    pub margin: f32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LassoTuning {
    pub per_damage: f32,
    pub per_kill: f32,
    pub per_graze: f32,
    pub per_survival_graze: f32,
    pub spare: f32,
    pub most_worth: u8,
    pub catch_near: f32,
    pub catch_far: f32,
    pub damage_per_worth: f32,
    pub snap_frames: u32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ClockTuning {
    pub per_kill: Vec<f32>,
    pub per_crack: Vec<f32>,
    pub early_winding: f32,
    pub idle_frames: u32,
    pub run_down: f32,
    pub bomb_cost: f32,
    pub miss_cost: f32,
    pub dawn_frames: u32,
    pub after_dawn: f32,
    pub dawn_damage: f32,
    pub dawn_radius: f32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AllowanceTuning {
    pub phase: f32,
    pub survival: f32,
    pub wave: f32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ScoreTuning {
    pub damage: u32,
    pub star: u32,
    pub stars_per_foe: u32,
    pub full_catch: u32,
    pub spare_star: u32,
    pub point: u32,
    pub point_per_graze: u32,
    pub lowest_point_share: f32,
    pub graze: u32,
    pub stardust: u32,
    pub bullet_shot_down: u32,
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
    pub longest_idle_wait: u32,
}

impl LassoTuning {
    /// Whether nothing fills the tension.
    pub fn is_off(&self) -> bool {
        [self.per_damage, self.per_kill, self.per_graze, self.per_survival_graze]
            .iter()
            .all(|&gain| gain <= 0.0)
    }
}

impl PaceTuning {
    /// How long a line is shown.
    pub fn frames_of(&self, line: &Line) -> u32 {
        self.line_frames
            .saturating_add((line.text.chars().count() as u32).saturating_mul(self.frames_per_letter))
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EnemyTuning {
    pub most: Limit<4000>,
    pub most_targets: usize,
    pub most_in_wave: Limit<4000>,
    pub most_familiars: Limit<256>,
    pub longest_gap: Limit<360_000>,
    pub fire_passes_cover: bool,
    pub body_share: f32,
    pub exit_margin: f32,
    pub least_exit_speed: f32,
    pub exit_acceleration: f32,
    pub drift_speed: f32,
    pub unfold_frames: u32,
    pub params_once: bool,
    pub scripts_read_motion: bool,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BossTuning {
    pub offstage: Vec2,
    pub death_drop: f32,
    pub follow_rate: f32,
    pub dive_return_frames: u32,
}

impl Tuning {
    /// The rules, and a file that states every one of them. A key that is left out has its built-in value.
    pub(super) fn load(files: &Files, report: &mut Report) -> Option<(Self, File)> {
        let file = files.open(&FileName::new(RULES_FILE), report)?;
        let source = file.text(report)?;
        let problem = |error: toml::de::Error| {
            Diagnostic::error(&source.span(error.span().unwrap_or(0..0)), error.message())
        };
        let (whole, was_whole) = report.ok(completed(source.text(), BUILT_IN_RULES).map_err(problem))?;
        let tuning = report.ok(Self::deserialize(Deserializer::from(whole.clone())).map_err(problem))?;
        if was_whole {
            return Some((tuning, file));
        }
        let text =
            report.ok(toml::Table::deserialize(Deserializer::from(whole)).map_err(problem))?.to_string();
        Some((tuning, File { path: file.path, ..File::in_memory(RULES_FILE, text) }))
    }
}

/// The table in `text` with what only `fallback` has, and whether that was nothing. Its keys keep their places.
pub fn completed<'a>(
    text: &'a str,
    fallback: &'a str,
) -> Result<(toml::Spanned<DeTable<'a>>, bool), toml::de::Error> {
    fn fill<'a>(table: &mut DeTable<'a>, fallback: DeTable<'a>) -> bool {
        let mut was_whole = true;
        for (key, value) in fallback {
            match (table.get_mut(&key).map(|own| own.get_mut()), value.get_ref()) {
                (Some(DeValue::Table(own)), DeValue::Table(inner)) => was_whole &= fill(own, inner.clone()),
                (Some(_), _) => {}
                (None, _) => was_whole &= table.insert(key, value).is_some(),
            }
        }
        was_whole
    }
    let mut table = DeTable::parse(text)?;
    let was_whole = fill(table.get_mut(), DeTable::parse(fallback)?.into_inner());
    Ok((table, was_whole))
}
