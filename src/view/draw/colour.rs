use crate::math::lerp;
use crate::pattern::Colour;
use crate::source::{Diagnostic, FromText, Span};

/// A colour, with channels from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rgba {
    pub r: f32,
    pub g: f32,
    pub b: f32,
    pub a: f32,
    /// Whether it adds its light to what lies beneath, instead of covering it.
    pub additive: bool,
}

/// The colours of the interface.
pub mod ink {
    use super::Rgba;

    pub const WHITE: Rgba = Rgba::hex(0xffffff);
    pub const BLACK: Rgba = Rgba::hex(0x000000);
    pub const NIGHT: Rgba = Rgba::hex(0x080a1e);
    pub const INDIGO: Rgba = Rgba::hex(0x1a1740);
    pub const PAPER: Rgba = Rgba::hex(0xf6eedc);
    pub const MIST: Rgba = Rgba::hex(0x9fa3cc);
    pub const GOLD: Rgba = Rgba::hex(0xffd880);
    pub const BRASS: Rgba = Rgba::hex(0xb98a40);
    pub const SKY: Rgba = Rgba::hex(0x8fd8ff);
    pub const MINT: Rgba = Rgba::hex(0x8ff0bc);
    pub const ROSE: Rgba = Rgba::hex(0xff6f8c);
}

impl Rgba {
    pub const fn new(r: f32, g: f32, b: f32, a: f32) -> Self {
        Self { r, g, b, a, additive: false }
    }

    /// An opaque colour from `0xrrggbb`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self::from_bytes([r, g, b])
    }

    pub const fn from_bytes([r, g, b]: [u8; 3]) -> Self {
        Self::new(r as f32 / 255.0, g as f32 / 255.0, b as f32 / 255.0, 1.0)
    }

    /// The same colour with its opacity multiplied.
    #[must_use]
    pub const fn faded(self, opacity: f32) -> Self {
        Self { a: self.a * opacity.clamp(0.0, 1.0), ..self }
    }

    /// The same colour as light, which adds to what lies beneath.
    #[must_use]
    pub const fn light(self) -> Self {
        Self { additive: true, ..self }
    }

    #[must_use]
    pub fn mix(self, other: Self, amount: f32) -> Self {
        let mix = |from, to| lerp(from, to, amount.clamp(0.0, 1.0));
        Self {
            r: mix(self.r, other.r),
            g: mix(self.g, other.g),
            b: mix(self.b, other.b),
            a: mix(self.a, other.a),
            ..self
        }
    }

    pub(in crate::view) fn rgb_bytes(self) -> [u8; 3] {
        [byte(self.r), byte(self.g), byte(self.b)]
    }

    /// With premultiplied alpha, light is a colour that covers nothing.
    #[inline]
    pub(in crate::view) fn premultiplied(self) -> [u8; 4] {
        let cover = if self.additive { 0 } else { byte(self.a) };
        [byte(self.r * self.a), byte(self.g * self.a), byte(self.b * self.a), cover]
    }

    /// The light that is beyond white, which [`Self::premultiplied`] leaves out.
    #[inline]
    pub(in crate::view) fn excess(self) -> Option<[u8; 4]> {
        let [r, g, b] = [self.r, self.g, self.b].map(|channel| byte(channel * self.a - 1.0));
        (r | g | b != 0).then_some([r, g, b, 0])
    }
}

#[inline]
fn byte(channel: f32) -> u8 {
    (channel * 255.0 + 0.5) as u8
}

impl FromText for Rgba {
    fn from_text(text: &str, span: &Span) -> Result<Self, Diagnostic> {
        // Art may shorten a colour to #rgb, as SVG does.
        let doubled: String = text.chars().flat_map(|digit| [digit; 2]).skip(1).collect();
        let colour = Colour::from_text(&doubled, span).or_else(|_| Colour::from_text(text, span))?;
        Ok(Self::from_bytes(colour.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::Source;

    #[test]
    fn light_covers_nothing() {
        let orange = Rgba::hex(0xff8000).faded(0.5);
        assert_eq!(orange.premultiplied(), [128, 64, 0, 128]);
        assert_eq!(orange.light().premultiplied(), [128, 64, 0, 0]);
    }

    #[test]
    fn reads_long_and_short_hex() {
        let read = |text| Rgba::from_text(text, &Source::new("a", "").span(0..0)).ok().map(Rgba::rgb_bytes);
        assert_eq!(read("#0a0C24"), Some([10, 12, 36]));
        assert_eq!(read("#f80"), Some([255, 136, 0]));
        assert_eq!([read("blue"), read("#12345"), read("#+12345")], [None; 3]);
    }
}
