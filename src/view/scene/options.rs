use serde::{Deserialize, Serialize};

use crate::text::{Message, msg};
use crate::view::Rgba;

/// The player's choices of how the game looks. None of them changes the rules.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ViewOptions {
    /// From 0 to 1, how far the background is darkened.
    pub dimming: f32,
    /// From 0 to 1, of the whip and the ship's shots.
    pub shot_opacity: f32,
    pub always_show_hit_point: bool,
    pub palette: Palette,
    pub shake: bool,
    pub flashes: bool,
    pub hit_circles: bool,
}

impl Default for ViewOptions {
    fn default() -> Self {
        Self {
            dimming: 0.0,
            shot_opacity: 1.0,
            always_show_hit_point: false,
            palette: Palette::Standard,
            shake: true,
            flashes: true,
            hit_circles: false,
        }
    }
}

/// The colours of bullets and lasers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Palette {
    #[default]
    Standard,
    Protanopia,
    Deuteranopia,
    Tritanopia,
}

impl Palette {
    pub const ALL: [Self; 4] = [Self::Standard, Self::Protanopia, Self::Deuteranopia, Self::Tritanopia];

    pub fn name(self) -> Message {
        [
            msg!("palette-standard"),
            msg!("palette-protanopia"),
            msg!("palette-deuteranopia"),
            msg!("palette-tritanopia"),
        ][self as usize]
    }

    /// What red, yellow, green, cyan, blue and magenta become. They differ in lightness, and along
    /// the one axis of colour that such eyes still have.
    fn hues(self) -> Option<[u32; 6]> {
        match self {
            Self::Standard => None,
            Self::Protanopia => Some([0xd88a00, 0xfff21e, 0xf4f8e8, 0x64b4ff, 0x0a3cff, 0x94788c]),
            Self::Deuteranopia => Some([0xd05a00, 0xffe61e, 0xf0f8e8, 0x64c8ff, 0x0a3cff, 0x94689a]),
            Self::Tritanopia => Some([0xff1e28, 0xffa096, 0xe6fff0, 0x14e6f0, 0x0078a0, 0x964682]),
        }
    }

    /// Any colour, moved to its place in this palette. Greys stay as they are.
    pub(super) fn apply(self, rgb: [u8; 3]) -> Rgba {
        let colour @ Rgba { r, g, b, .. } = Rgba::from_bytes(rgb);
        let (high, low) = (r.max(g).max(b), r.min(g).min(b));
        let Some(hues) = self.hues().filter(|_| high > low) else { return colour };
        let sixths = match high {
            _ if high == r => (g - b) / (high - low) + 6.0,
            _ if high == g => (b - r) / (high - low) + 2.0,
            _ => (r - g) / (high - low) + 4.0,
        };
        let [from, to] = [0, 1].map(|next| Rgba::hex(hues[(sixths as usize + next) % 6]));
        colour.mix(from.mix(to, sixths.fract()), (high - low) * 2.5)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What each kind of eye makes of linear light, at its most severe.
    const EYES: [(Palette, [[f32; 3]; 3]); 3] = [
        (Palette::Protanopia, [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]]),
        (Palette::Deuteranopia, [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]]),
        (Palette::Tritanopia, [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]]),
    ];

    /// How far apart the two most alike of the six main hues look.
    fn least_difference(palette: Palette, eye: [[f32; 3]; 3]) -> f32 {
        let hues = [[255, 0, 0], [255, 255, 0], [0, 255, 0], [0, 255, 255], [0, 0, 255], [255, 0, 255]];
        let seen = hues.map(|hue| {
            let Rgba { r, g, b, .. } = palette.apply(hue);
            eye.map(|row| (row[0] * r * r + row[1] * g * g + row[2] * b * b).clamp(0.0, 1.0).sqrt())
        });
        let apart =
            |a: usize, b: usize| (0..3).map(|c| (seen[a][c] - seen[b][c]).powi(2)).sum::<f32>().sqrt();
        (0..6).flat_map(|a| (0..a).map(move |b| apart(a, b))).fold(f32::MAX, f32::min)
    }

    #[test]
    fn each_palette_parts_the_hues_that_its_eyes_confuse() {
        for (palette, eye) in EYES {
            let (helped, unhelped) =
                (least_difference(palette, eye), least_difference(Palette::Standard, eye));
            assert!(helped > 0.4 && unhelped < 0.2, "{palette:?}: {helped} against {unhelped}");
        }
    }

    #[test]
    fn white_stays_white() {
        assert_eq!(Palette::ALL.map(|palette| palette.apply([255; 3]).rgb_bytes()), [[255; 3]; 4]);
    }
}
