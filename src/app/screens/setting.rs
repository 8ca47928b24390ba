//! Every option: its name, its explanation, and its place in the settings.

use crate::app::settings::SLOWEST_GAME;
use crate::app::widgets::{Value, cycle, style};
use crate::app::{Game, Settings};
use crate::input::Steering;
use crate::text::{Message, msg};
use crate::view::{Palette, Rotation};

pub struct Setting {
    pub name: Message,
    pub help: Message,
    pub field: fn(&mut Settings) -> Field<'_>,
}

pub enum Field<'a> {
    Switch(&'a mut bool),
    /// Shown as the first word when off, and the second when on.
    Either(&'a mut bool, [Message; 2]),
    Share {
        value: &'a mut f32,
        least: f32,
        most: f32,
    },
    Rotation(&'a mut Rotation),
    Palette(&'a mut Palette),
    Steering(&'a mut Steering),
    /// The game knows which there are.
    Language,
    /// Opens the screen that binds keys and buttons.
    Bindings,
    /// Opens the screen that tests the pad.
    Tester,
}

const SHARE_STEPS: f32 = 20.0;
const ROTATIONS: [Rotation; 3] = [Rotation::Upright, Rotation::Clockwise, Rotation::Anticlockwise];

impl Field<'_> {
    pub fn value(&self, game: &Game) -> Value {
        let choice = |name: Message| Value::Choice(name.into());
        match self {
            Self::Switch(on) => choice(if **on { msg!("value-on") } else { msg!("value-off") }),
            Self::Either(on, words) => choice(words[usize::from(**on)]),
            Self::Share { value, least, most } => {
                Value::Slider((**value - least) / (most - least), style::percent(**value))
            }
            Self::Rotation(rotation) => choice(
                [msg!("value-upright"), msg!("value-clockwise"), msg!("value-anticlockwise")]
                    [**rotation as usize],
            ),
            Self::Palette(palette) => choice(palette.name()),
            Self::Steering(Steering::EightWay) => choice(msg!("value-eight-way")),
            Self::Steering(Steering::Analogue) => choice(msg!("value-analogue")),
            Self::Language => Value::Choice(game.language_choice()),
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
            Self::Language | Self::Bindings | Self::Tester => {}
        }
    }
}

fn share(value: &mut f32, least: f32, most: f32) -> Field<'_> {
    Field::Share { value, least, most }
}

pub const GENERAL: &[Setting] = &[
    Setting {
        name: msg!("option-music"),
        help: msg!("option-music-help"),
        field: |s| share(&mut s.music_volume, 0.0, 1.0),
    },
    Setting {
        name: msg!("option-effects"),
        help: msg!("option-effects-help"),
        field: |s| share(&mut s.effects_volume, 0.0, 1.0),
    },
    Setting {
        name: msg!("option-full-screen"),
        help: if cfg!(target_os = "macos") {
            msg!("option-full-screen-mac-help")
        } else {
            msg!("option-full-screen-help")
        },
        field: |s| Field::Switch(&mut s.full_screen),
    },
    Setting {
        name: msg!("option-rotation"),
        help: msg!("option-rotation-help"),
        field: |s| Field::Rotation(&mut s.rotation),
    },
    Setting {
        name: msg!("option-show-hit-circles"),
        help: msg!("option-show-hit-circles-help"),
        field: |s| Field::Switch(&mut s.view.hit_circles),
    },
    Setting {
        name: msg!("option-show-inputs"),
        help: msg!("option-show-inputs-help"),
        field: |s| Field::Switch(&mut s.show_inputs),
    },
    Setting {
        name: msg!("option-show-frame-rate"),
        help: msg!("option-show-frame-rate-help"),
        field: |s| Field::Switch(&mut s.show_frame_rate),
    },
    Setting { name: msg!("option-language"), help: msg!("option-language-help"), field: |_| Field::Language },
];

pub const COMFORT: &[Setting] = &[
    Setting {
        name: msg!("option-dim-background"),
        help: msg!("option-dim-background-help"),
        field: |s| share(&mut s.view.dimming, 0.0, 1.0),
    },
    Setting {
        name: msg!("option-your-shots"),
        help: msg!("option-your-shots-help"),
        field: |s| share(&mut s.view.shot_opacity, 0.1, 1.0),
    },
    Setting {
        name: msg!("option-hit-point"),
        help: msg!("option-hit-point-help"),
        field: |s| {
            Field::Either(&mut s.view.always_show_hit_point, [msg!("value-in-focus"), msg!("value-always")])
        },
    },
    Setting {
        name: msg!("option-colours"),
        help: msg!("option-colours-help"),
        field: |s| Field::Palette(&mut s.view.palette),
    },
    Setting {
        name: msg!("option-shake"),
        help: msg!("option-shake-help"),
        field: |s| Field::Switch(&mut s.view.shake),
    },
    Setting {
        name: msg!("option-flashes"),
        help: msg!("option-flashes-help"),
        field: |s| Field::Switch(&mut s.view.flashes),
    },
    Setting {
        name: msg!("option-game-speed"),
        help: msg!("option-game-speed-help"),
        field: |s| share(&mut s.game_speed, SLOWEST_GAME, 1.0),
    },
];

pub const CONTROLS: &[Setting] = &[
    Setting {
        name: msg!("option-keys-and-buttons"),
        help: msg!("option-keys-and-buttons-help"),
        field: |_| Field::Bindings,
    },
    Setting {
        name: msg!("option-fire"),
        help: msg!("option-fire-help"),
        field: |s| Field::Either(&mut s.controls.toggle_fire, [msg!("value-hold"), msg!("value-toggle")]),
    },
    Setting {
        name: msg!("option-focus"),
        help: msg!("option-focus-help"),
        field: |s| Field::Either(&mut s.controls.toggle_focus, [msg!("value-hold"), msg!("value-toggle")]),
    },
    Setting {
        name: msg!("option-stick"),
        help: msg!("option-stick-help"),
        field: |s| Field::Steering(&mut s.controls.steering),
    },
    Setting {
        name: msg!("option-dead-zone"),
        help: msg!("option-dead-zone-help"),
        field: |s| share(&mut s.controls.dead_zone, 0.05, 0.6),
    },
    Setting {
        name: msg!("option-rumble"),
        help: msg!("option-rumble-help"),
        field: |s| Field::Switch(&mut s.controls.rumble),
    },
    Setting {
        name: msg!("option-test-the-stick"),
        help: msg!("option-test-the-stick-help"),
        field: |_| Field::Tester,
    },
];
