//! The settings and limits that patterns run under. `assets/rules.toml` holds them and says what each means.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use serde::Deserialize;

pub const BUILT_IN_RULES: &str = include_str!("../../assets/rules.toml");

/// The most frames that a curved laser has room for.
pub(super) const TRAIL_CAPACITY: usize = 120;

/// A laser is cancelled piece by piece, so the rules cannot make it endless.
const LARGEST_LENGTH: f64 = 8000.0;

/// A count that the rules may set, up to what any machine can bear: replays bring rules from strangers.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "usize")]
pub struct Limit<const MOST: usize>(usize);

impl<const MOST: usize> Limit<MOST> {
    #[inline]
    pub fn get(self) -> usize {
        self.0
    }
}

/// With commas between its thousands, as the manual writes it.
impl<const MOST: usize> fmt::Display for Limit<MOST> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            0..1000 => write!(f, "{}", self.0),
            count => write!(f, "{},{:03}", Self(count / 1000), count % 1000),
        }
    }
}

impl<const MOST: usize> TryFrom<usize> for Limit<MOST> {
    type Error = String;

    fn try_from(count: usize) -> Result<Self, String> {
        if count <= MOST { Ok(Self(count)) } else { Err(format!("this can be at most {MOST}")) }
    }
}

/// `$rank` from Easy to Lunatic.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Ranks(pub [f64; 4]);

/// A value of `$rank`, and which of its four values `pick` takes there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rank {
    pub value: f64,
    pub(super) tier: u8,
}

impl Ranks {
    #[inline]
    pub fn at(&self, value: f64) -> Rank {
        let tier = self.0.windows(2).filter(|pair| value > (pair[0] + pair[1]) / 2.0).count() as u8;
        Rank { value, tier }
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PatternRules {
    pub sweep: bool,
    pub index_in_scripts: bool,
    pub remember_runaways: bool,
    pub rest_frames: u32,
    pub cut_wait_counts: bool,
    pub bare_waits_for_bullets: bool,
    pub least_radius: f32,
    pub least_scale: f64,
    pub most_scale: f64,
    pub limits: Limits,
    pub shooter: ShooterRules,
    pub acting: ActingRules,
    pub laser: LaserRules,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Limits {
    pub bullets: Limit<1_000_000>,
    pub lasers: Limit<8_000>,
    pub riders: Limit<2_000_000>,
    pub call_depth: Limit<512>,
    pub memory_mib: Limit<256>,
    pub script_steps: Limit<8_000_000>,
    pub frame_steps: Limit<40_000_000>,
    pub spare_steps: Limit<400>,
    pub stage_formula: Limit<4_200_000>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ShooterRules {
    pub speed_step: f64,
    pub max_speed: f64,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ActingRules {
    pub move_frames: u32,
    pub spawn_speed: f64,
    pub shake_strength: f64,
    pub shake_frames: u32,
    pub most_requests: Limit<16_000>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LaserRules {
    pub length: f64,
    pub width: f64,
    pub warning: u32,
    pub duration: u32,
    pub trail_frames: u32,
    pub trail_width: f64,
    pub most_length: f64,
    pub least_width: f64,
    pub most_width: f64,
    pub most_trail_frames: Limit<TRAIL_CAPACITY>,
    pub hit_share: f32,
    pub fade_frames: u32,
    pub frames_between_grazes: u32,
}

impl LaserRules {
    /// In frames for a curved laser, and in units for a straight one.
    pub(super) fn lengths(&self, curved: bool) -> RangeInclusive<f64> {
        if curved {
            2.0..=self.most_trail_frames.get().max(2) as f64
        } else {
            0.0..=self.most_length.min(LARGEST_LENGTH)
        }
    }

    pub(super) fn widths(&self) -> RangeInclusive<f64> {
        self.least_width..=self.most_width
    }
}

/// The built-in rules, for a pattern that runs outside a level.
pub fn built_in_rules() -> (Ranks, PatternRules) {
    #[derive(Deserialize)]
    struct Part {
        ranks: Ranks,
        patterns: PatternRules,
    }
    static PART: LazyLock<Part> =
        LazyLock::new(|| toml::from_str(BUILT_IN_RULES).expect("every test reads the built-in rules"));
    (PART.ranks, PART.patterns)
}
