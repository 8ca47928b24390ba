//! How a part of a sprite moves: the `data-` attributes of its group.

use crate::math::{Vec2, sin_cos, vec2};
use crate::source::{Diagnostic, FromText, Span, keyword};

pub const ATTRIBUTES: [&str; 11] = [
    "data-pivot",
    "data-spin",
    "data-swing",
    "data-bob",
    "data-flap",
    "data-pulse",
    "data-flicker",
    "data-orbit",
    "data-blend",
    "data-pose",
    "data-frame",
];

/// Which way a sprite leans.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub enum Pose {
    #[default]
    Idle,
    Left,
    Right,
}

#[derive(Clone, Copy, Debug)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
struct Cycle {
    period: f32,
    phase: f32,
}

#[derive(Clone, Copy, Debug)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
enum Wave {
    Swing(f32),
    Bob(Vec2),
    Flap(f32),
    Pulse(f32),
    Flicker(f32),
    Orbit(Vec2),
}

/// When a page of a flip-book shows, in frames.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub struct FlipFrame {
    pub start: f32,
    pub end: f32,
    pub period: f32,
}

#[derive(Clone, Debug, Default)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub struct PartAnimation {
    pub pivot: Vec2,
    pub additive: bool,
    spin: f32,
    waves: Vec<(Wave, Cycle)>,
    /// None means all.
    poses: Vec<Pose>,
    flip_frame: Option<FlipFrame>,
}

/// A part at one instant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PartTransform {
    pub shift: Vec2,
    pub scale: Vec2,
    pub angle: f32,
    pub opacity: f32,
}

impl PartAnimation {
    pub fn page(flip_frame: FlipFrame) -> Self {
        Self { flip_frame: Some(flip_frame), ..Self::default() }
    }

    pub fn at(&self, time: f32, pose: Pose) -> PartTransform {
        let posed = self.poses.is_empty() || self.poses.contains(&pose);
        let open =
            self.flip_frame.is_none_or(|page| (page.start..page.end).contains(&time.rem_euclid(page.period)));
        let opacity = if posed && open { 1.0 } else { 0.0 };
        let mut now = PartTransform {
            shift: Vec2::ZERO,
            scale: vec2(1.0, 1.0),
            angle: self.spin * time % 360.0,
            opacity,
        };
        for &(wave, cycle) in &self.waves {
            let (sine, cosine) = sin_cos((time / cycle.period + cycle.phase).fract() * 360.0);
            let dip = (1.0 - cosine) / 2.0;
            match wave {
                Wave::Swing(degrees) => now.angle += degrees * sine,
                Wave::Bob(reach) => now.shift += reach * sine,
                Wave::Flap(amount) => now.scale.x *= 1.0 - amount * dip,
                Wave::Pulse(amount) => now.scale *= 1.0 + amount * sine,
                Wave::Flicker(amount) => now.opacity *= 1.0 - amount * dip,
                Wave::Orbit(radii) => now.shift += vec2(radii.x * cosine, radii.y * sine),
            }
        }
        now
    }

    /// Takes in one of [`ATTRIBUTES`].
    pub fn read(&mut self, name: &str, value: &str, span: &Span) -> Result<(), Diagnostic> {
        let words: Vec<&str> =
            value.split([' ', ',', '|', '\t', '\n']).filter(|word| !word.is_empty()).collect();
        let misshapen = |form: &str| {
            Diagnostic::error(span, format!("`{value}` does not suit {name}"))
                .hint(format!("write {name}=\"{form}\""))
        };
        let numbers = || words.iter().map(|word| f32::from_text(word, span)).collect::<Result<Vec<f32>, _>>();
        let cycle = |rest: &[f32], amount: &str| match *rest {
            [period] if period != 0.0 => Ok(Cycle { period, phase: 0.0 }),
            [period, phase] if period != 0.0 => Ok(Cycle { period, phase }),
            _ => Err(misshapen(&format!("{amount} PERIOD PHASE"))),
        };
        let single = |wave: fn(f32) -> Wave, amount: &str| {
            let numbers = numbers()?;
            cycle(numbers.get(1..).unwrap_or_default(), amount).map(|cycle| (wave(numbers[0]), cycle))
        };
        let double = |wave: fn(Vec2) -> Wave| {
            let numbers = numbers()?;
            cycle(numbers.get(2..).unwrap_or_default(), "X Y")
                .map(|cycle| (wave(vec2(numbers[0], numbers[1])), cycle))
        };
        match name {
            "data-swing" => self.waves.push(single(Wave::Swing, "DEGREES")?),
            "data-flap" => self.waves.push(single(Wave::Flap, "AMOUNT")?),
            "data-pulse" => self.waves.push(single(Wave::Pulse, "AMOUNT")?),
            "data-flicker" => self.waves.push(single(Wave::Flicker, "AMOUNT")?),
            "data-bob" => self.waves.push(double(Wave::Bob)?),
            "data-orbit" => self.waves.push(double(Wave::Orbit)?),
            "data-spin" => self.spin = f32::from_text(value.trim(), span)?,
            "data-blend" => self.additive = read_blend(value, span)?,
            "data-pose" => {
                let poses = [("idle", Pose::Idle), ("left", Pose::Left), ("right", Pose::Right)];
                self.poses =
                    words.iter().map(|word| keyword(word, span, &poses)).collect::<Result<_, _>>()?;
            }
            "data-pivot" => match numbers()?[..] {
                [x, y] => self.pivot = vec2(x, y),
                _ => return Err(misshapen("X Y")),
            },
            _ => match numbers()?[..] {
                [index, count, hold]
                    if index.fract() == 0.0 && (0.0..count).contains(&index) && hold > 0.0 =>
                {
                    self.flip_frame = Some(FlipFrame {
                        start: index * hold,
                        end: (index + 1.0) * hold,
                        period: count * hold,
                    });
                }
                _ => {
                    return Err(
                        misshapen("INDEX COUNT HOLD").hint("write \"INDEX COUNT HOLD\", with INDEX from 0")
                    );
                }
            },
        }
        Ok(())
    }
}

/// Whether a blend is additive.
pub fn read_blend(value: &str, span: &Span) -> Result<bool, Diagnostic> {
    keyword(value, span, &[("add", true), ("normal", false)])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::Source;

    fn animation(name: &str, value: &str) -> Result<PartAnimation, Diagnostic> {
        let mut animation = PartAnimation::default();
        animation.read(name, value, &Source::new("a.svg", "").span(0..0)).map(|()| animation)
    }

    #[test]
    fn each_wave_reaches_its_stated_extent() {
        let at = |name, value, time| animation(name, value).unwrap().at(time, Pose::Idle);
        assert_eq!(at("data-swing", "10 40", 10.0).angle, 10.0);
        assert_eq!(at("data-swing", "10 40 0.5", 10.0).angle, -10.0);
        assert_eq!(at("data-bob", "1 2 40", 30.0).shift, vec2(-1.0, -2.0));
        assert_eq!(at("data-flap", "0.75 40", 20.0).scale, vec2(0.25, 1.0));
        assert_eq!(at("data-pulse", "0.5 40", 10.0).scale, vec2(1.5, 1.5));
        assert_eq!(at("data-flicker", "0.5 40", 20.0).opacity, 0.5);
        assert_eq!(at("data-orbit", "8 3 40", 10.0).shift, vec2(0.0, 3.0));
    }

    #[test]
    fn misshapen_values_are_errors() {
        for (name, value) in [
            ("data-swing", ""),
            ("data-swing", "5 0"),
            ("data-bob", "1 60"),
            ("data-frame", "2 2 5"),
            ("data-pose", "up"),
        ] {
            assert!(animation(name, value).is_err(), "{name}={value}");
        }
    }
}
