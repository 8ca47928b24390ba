mod upgrade;

use serde::{Deserialize, Serialize};

use crate::content::Difficulty;
use crate::input::Controls;
use crate::store::Document;
use crate::view::{Rotation, ViewOptions};

pub const SLOWEST_GAME: f32 = 0.5;

/// All that the player has chosen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// A tag, or None for the system's language.
    pub language: Option<String>,
    pub music_volume: f32,
    pub effects_volume: f32,
    pub full_screen: bool,
    /// Width and height, once the player has changed them.
    pub window_size: Option<[u32; 2]>,
    pub rotation: Rotation,
    pub game_speed: f32,
    pub show_inputs: bool,
    pub show_frame_rate: bool,
    pub view: ViewOptions,
    pub controls: Controls,
    /// These three are what was picked last time.
    pub difficulty: Difficulty,
    pub ship: Option<String>,
    pub player: String,
    pub known: Known,
}

/// What the player need not be told again.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Known {
    /// It is false only after an upgrade that changed them.
    pub bindings: bool,
    /// They have cracked the lasso.
    pub crack: bool,
    /// They have taken the lesson, or declined it.
    pub lesson: bool,
}

impl Default for Known {
    fn default() -> Self {
        Self { bindings: true, crack: false, lesson: false }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            music_volume: 1.0,
            effects_volume: 1.0,
            full_screen: false,
            window_size: None,
            rotation: Rotation::Upright,
            game_speed: 1.0,
            show_inputs: false,
            show_frame_rate: false,
            view: ViewOptions::default(),
            controls: Controls::default(),
            difficulty: Difficulty::Normal,
            ship: None,
            player: String::new(),
            known: Known::default(),
        }
    }
}

impl Document for Settings {
    const NAME: &str = "settings";
    const VERSION: u32 = 2;

    fn upgrade(json: &mut serde_json::Value) {
        upgrade::from_version_1(json);
    }
}
