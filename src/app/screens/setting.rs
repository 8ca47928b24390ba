//! Every option: its name, its explanation, and its place in the settings.

use crate::app::Settings;
use crate::app::settings::SLOWEST_GAME;
use crate::app::widgets::{Value, cycle, style};
use crate::input::Steering;
use crate::view::{Palette, Rotation};

pub struct Setting {
    pub name: &'static str,
    pub help: &'static str,
    pub field: fn(&mut Settings) -> Field<'_>,
}

pub enum Field<'a> {
    Switch(&'a mut bool),
    /// Shown as the first word when off, and the second when on.
    Either(&'a mut bool, [&'static str; 2]),
    Share {
        value: &'a mut f32,
        least: f32,
        most: f32,
    },
    Rotation(&'a mut Rotation),
    Palette(&'a mut Palette),
    Steering(&'a mut Steering),
    /// Opens the screen that binds keys and buttons.
    Bindings,
    /// Gives the stick to the tester alone.
    Tester,
}

const SHARE_STEPS: f32 = 20.0;
const ROTATIONS: [Rotation; 3] = [Rotation::Upright, Rotation::Clockwise, Rotation::Anticlockwise];

impl Field<'_> {
    pub fn value(&self) -> Value {
        let choice = |name: &str| Value::Choice(name.to_owned());
        match self {
            Self::Switch(on) => choice(if **on { "On" } else { "Off" }),
            Self::Either(on, words) => choice(words[usize::from(**on)]),
            Self::Share { value, least, most } => {
                Value::Slider((**value - least) / (most - least), style::percent(**value))
            }
            Self::Rotation(rotation) => {
                choice(["Upright", "Clockwise", "Anticlockwise"][**rotation as usize])
            }
            Self::Palette(palette) => choice(palette.name()),
            Self::Steering(Steering::EightWay) => choice("Eight-way"),
            Self::Steering(Steering::Analogue) => choice("Analogue"),
            Self::Bindings | Self::Tester => Value::None,
        }
    }

    pub fn change(self, more: bool) {
        match self {
            Self::Switch(on) | Self::Either(on, _) => *on ^= true,
            Self::Share { value, least, most } => {
                let steps = (*value * SHARE_STEPS).round() + if more { 1.0 } else { -1.0 };
                *value = (steps / SHARE_STEPS).clamp(least, most);
            }
            Self::Rotation(rotation) => {
                *rotation = ROTATIONS[cycle(*rotation as usize, ROTATIONS.len(), more)]
            }
            Self::Palette(palette) => {
                *palette = Palette::ALL[cycle(*palette as usize, Palette::ALL.len(), more)]
            }
            Self::Steering(steering @ Steering::EightWay) => *steering = Steering::Analogue,
            Self::Steering(steering) => *steering = Steering::EightWay,
            Self::Bindings | Self::Tester => {}
        }
    }
}

fn share(value: &mut f32, least: f32, most: f32) -> Field<'_> {
    Field::Share { value, least, most }
}

pub const GENERAL: &[Setting] = &[
    Setting {
        name: "Music",
        help: "How loud the music is.",
        field: |s| share(&mut s.music_volume, 0.0, 1.0),
    },
    Setting {
        name: "Effects",
        help: "How loud shots, blasts and menus are.",
        field: |s| share(&mut s.effects_volume, 0.0, 1.0),
    },
    Setting {
        name: "Full screen",
        help: "F11 or Alt+Enter switches this at any time.",
        field: |s| Field::Switch(&mut s.full_screen),
    },
    Setting {
        name: "Rotation",
        help: "For a screen that stands on its side. The field then fills it.",
        field: |s| Field::Rotation(&mut s.rotation),
    },
    Setting {
        name: "Show hit circles",
        help: "Outlines what can hit and what can be hit.",
        field: |s| Field::Switch(&mut s.view.hit_circles),
    },
    Setting {
        name: "Show inputs",
        help: "The stick and buttons, in play and in replays.",
        field: |s| Field::Switch(&mut s.show_inputs),
    },
    Setting {
        name: "Show frame rate",
        help: "Frames drawn each second, in the corner.",
        field: |s| Field::Switch(&mut s.show_frame_rate),
    },
];

pub const COMFORT: &[Setting] = &[
    Setting {
        name: "Dim background",
        help: "Darkens the scenery behind the bullets.",
        field: |s| share(&mut s.view.dimming, 0.0, 1.0),
    },
    Setting {
        name: "Your shots",
        help: "How strongly your whip and shots show.",
        field: |s| share(&mut s.view.shot_opacity, 0.1, 1.0),
    },
    Setting {
        name: "Hit point",
        help: "When the ship's one weak spot is shown.",
        field: |s| Field::Either(&mut s.view.always_show_hit_point, ["In focus", "Always"]),
    },
    Setting {
        name: "Colours",
        help: "Bullet colours that suit each kind of colour blindness.",
        field: |s| Field::Palette(&mut s.view.palette),
    },
    Setting {
        name: "Shake",
        help: "Whether blasts shake the field. Bullets never shake.",
        field: |s| Field::Switch(&mut s.view.shake),
    },
    Setting {
        name: "Flashes",
        help: "Whether bombs and blasts light up the field.",
        field: |s| Field::Switch(&mut s.view.flashes),
    },
    Setting {
        name: "Game speed",
        help: "A slower run is marked as assisted.",
        field: |s| share(&mut s.game_speed, SLOWEST_GAME, 1.0),
    },
];

pub const CONTROLS: &[Setting] = &[
    Setting {
        name: "Keys and buttons…",
        help: "Choose the controls for each action.",
        field: |_| Field::Bindings,
    },
    Setting {
        name: "Fire",
        help: "Hold it, or press once to start and again to stop.",
        field: |s| Field::Either(&mut s.controls.toggle_fire, ["Hold", "Toggle"]),
    },
    Setting {
        name: "Focus",
        help: "Hold it, or press once to start and again to stop.",
        field: |s| Field::Either(&mut s.controls.toggle_focus, ["Hold", "Toggle"]),
    },
    Setting {
        name: "Stick",
        help: "Full speed in eight directions, or as far as you tilt.",
        field: |s| Field::Steering(&mut s.controls.steering),
    },
    Setting {
        name: "Dead zone",
        help: "Raise it until a stick at rest stays in the red circle.",
        field: |s| share(&mut s.controls.dead_zone, 0.05, 0.6),
    },
    Setting {
        name: "Rumble",
        help: "Misses, bombs and blasts shake the pad.",
        field: |s| Field::Switch(&mut s.controls.rumble),
    },
    Setting {
        name: "Test the stick…",
        help: "Lets the stick move freely without moving this menu.",
        field: |_| Field::Tester,
    },
];
