//! Scrolling backgrounds. A picture depends only on the time and the scroll, so any frame can be drawn alone.

use std::ops::RangeInclusive;

use super::animation::read_blend;
use super::{atlas_sprites, check_sprite};
use crate::files::{AssetKind, File, Files, is_same_name};
use crate::math::{FIELD, Random, Rect, Vec2, branch_seed, vec2};
use crate::source::{Diagnostic, Element, FromText, Report, Span};
use crate::view::{Canvas, Rgba, SpriteStyle, ink};

const MOST_LAYERS: usize = 64;
/// However a layer is set, it draws no more copies than this along one side.
const MOST_COPIES: i64 = 64;
const SHARED_ATTRIBUTES: [&str; 6] = ["sprite", "speed", "scale", "opacity", "tint", "blend"];
const SLOWEST_GROUND: f32 = 0.01;
const PLAIN_SKY: [Rgba; 2] = [ink::NIGHT, ink::INDIGO];

#[derive(Debug)]
pub struct Background {
    /// At the top and at the bottom.
    sky: [Rgba; 2],
    /// The speed of the layers that things can stand on.
    ground: f32,
    layers: Vec<Layer>,
}

/// How far a background has moved.
#[derive(Clone, Copy, Debug)]
pub enum Scroll {
    /// Each layer by its own speed times this.
    Free(f32),
    /// Its ground by this, and the other layers in proportion.
    WithGround(f32),
}

#[derive(Debug)]
struct Layer {
    sprites: Vec<String>,
    sprites_span: Span,
    /// Units a frame, downward.
    speed: f32,
    scale: Between,
    colour: Rgba,
    layout: Layout,
}

#[derive(Debug)]
enum Layout {
    Tiles {
        drift: f32,
    },
    Scatter {
        gap: f32,
        x: Option<Between>,
        seed: u32,
    },
    Landmark {
        at: Vec2,
        spin: f32,
        every: Option<f32>,
    },
    /// One still picture, as large as it takes to fill the area.
    Cover,
}

/// `low..high`, or one number.
#[derive(Clone, Copy, Debug)]
struct Between(f32, f32);

impl FromText for Between {
    fn from_text(text: &str, span: &Span) -> Result<Self, Diagnostic> {
        let (low, high) = text.split_once("..").unwrap_or((text, text));
        let (low, high) = (f32::from_text(low.trim(), span)?, f32::from_text(high.trim(), span)?);
        Ok(Self(low.min(high), low.max(high)))
    }
}

impl Background {
    /// None if there is an error in it.
    pub fn read(file: &File, report: &mut Report) -> Option<Self> {
        if !file.name.has_extension("xml") {
            return Some(Self { sky: PLAIN_SKY, ground: 1.0, layers: vec![Layer::cover(file)] });
        }
        let errors = report.error_count();
        let root = file.xml(report)?;
        if !root.is("background") {
            report.add(root.error("a background's root must be <background>"));
            return None;
        }
        root.expect_attributes(&["top", "bottom", "ground"], report);
        root.expect_children(&["layer", "scatter", "landmark"], report);
        root.expect_no_text(report);
        if let Some(extra) = root.children.get(MOST_LAYERS) {
            report.add(extra.error(format!("a background has at most {MOST_LAYERS} layers")));
        }
        let sky = [
            root.get("top", report).unwrap_or(PLAIN_SKY[0]),
            root.get("bottom", report).unwrap_or(PLAIN_SKY[1]),
        ];
        let ground = root.get("ground", report).unwrap_or(1.0);
        if let Some(given) = root.attribute("ground").filter(|_| ground < SLOWEST_GROUND) {
            report.add(Diagnostic::error(&given.span, format!("`ground` must be at least {SLOWEST_GROUND}")));
        }
        let layers = root.children.iter().filter_map(|child| Layer::read(child, report)).collect();
        (report.error_count() == errors).then_some(Self { sky, ground, layers })
    }
}

/// Reports what is wrong with a background, and any sprite that it names and `files` lacks.
pub fn check_background(file: &File, files: &Files, report: &mut Report) {
    if !file.name.has_extension("xml") {
        return check_sprite(file, files, report);
    }
    let in_atlases = atlas_sprites(files);
    let known = || {
        files
            .assets(AssetKind::Sprite)
            .iter()
            .map(|name| name.stem())
            .chain(in_atlases.iter().map(String::as_str))
    };
    for layer in Background::read(file, report).map(|background| background.layers).unwrap_or_default() {
        for name in layer.sprites.iter().filter(|name| !known().any(|known| is_same_name(known, name))) {
            let error = |message| Diagnostic::error(&layer.sprites_span, message);
            report.add(match files.foreign_asset(AssetKind::Sprite, name) {
                Some((file, foreign)) => error(format!("cannot use `{}`: {foreign}", file.last_part())),
                None => error(format!("there is no sprite `{name}`")).suggest(name, known()),
            });
        }
    }
}

impl Layer {
    fn cover(picture: &File) -> Self {
        Self {
            sprites: vec![picture.name.stem().to_owned()],
            sprites_span: picture.error("").span,
            speed: 0.0,
            scale: Between(1.0, 1.0),
            colour: ink::WHITE,
            layout: Layout::Cover,
        }
    }

    /// The largest at which it draws in an area of this size.
    fn scale_in(&self, canvas: &mut Canvas, size: Vec2) -> f32 {
        let Layout::Cover = self.layout else { return self.scale.1 };
        let own = canvas.sprite_bounds(&self.sprites[0]).size();
        (size.x / own.x).max(size.y / own.y)
    }

    fn read(element: &Element, report: &mut Report) -> Option<Self> {
        let (layout, own): (_, &[&str]) = match element.name.as_str() {
            "layer" => (Layout::Tiles { drift: element.get("drift", report).unwrap_or(0.0) }, &["drift"]),
            "scatter" => {
                let (x, seed) = (element.get("x", report), element.get("seed", report).unwrap_or(0));
                (
                    Layout::Scatter { gap: distance(element, "gap", report).unwrap_or(140.0), x, seed },
                    &["gap", "x", "seed"],
                )
            }
            "landmark" => {
                let (at, spin) = (element.require("at", report)?, element.get("spin", report).unwrap_or(0.0));
                (
                    Layout::Landmark { at, spin, every: distance(element, "every", report) },
                    &["at", "spin", "every"],
                )
            }
            _ => return None,
        };
        element.expect_attributes(&[&SHARED_ATTRIBUTES, own].concat(), report);
        element.expect_children(&[], report);
        let scale = element.get("scale", report).unwrap_or(Between(1.0, 1.0));
        let additive =
            element.attribute("blend").and_then(|blend| report.ok(read_blend(&blend.value, &blend.span)));
        let colour = element
            .get("tint", report)
            .unwrap_or(ink::WHITE)
            .faded(element.get("opacity", report).unwrap_or(1.0));
        let speed = element.get("speed", report).unwrap_or(0.0);
        let names = element.required_attribute("sprite", report)?;
        let sprites: Vec<String> = names.value.split_whitespace().map(str::to_owned).collect();
        let varies = sprites.len() > 1 || scale.0 != scale.1;
        if sprites.is_empty() || scale.0 <= 0.0 {
            report.add(element.error("this needs a sprite's name, and a scale above 0"));
        } else if varies && !matches!(layout, Layout::Scatter { .. }) {
            report.add(element.error("only <scatter> takes several sprites, or a range of scales"));
        }
        let colour = Rgba { additive: additive == Some(true), ..colour };
        Some(Self { sprites, sprites_span: names.span.clone(), speed, scale, colour, layout })
    }

    fn draw(&self, canvas: &mut Canvas, size: Vec2, time: f32, scrolled: f32) {
        if !self.sprites.iter().all(|name| canvas.has_sprite(name)) {
            return;
        }
        let scale = self.scale_in(canvas, size);
        let style = SpriteStyle::new().scale(scale).colour(self.colour).time(time);
        let scroll = self.speed * scrolled;
        let name = &self.sprites[0];
        let bounds = canvas.sprite_bounds(name);
        let reach = self.sprites.iter().map(|name| radius(canvas.sprite_bounds(name))).fold(0.0, f32::max)
            * self.scale.1;
        // The copies, counted upward from one at `y`, that may be in view.
        let in_view = |y: f32, gap: f32| copies((y - size.y - reach) / gap, (y + reach) / gap);
        match self.layout {
            Layout::Cover => canvas.sprite(name, size / 2.0 - bounds.centre() * scale, style),
            Layout::Tiles { drift } => {
                let tile = bounds.size() * self.scale.1;
                let shift = vec2((drift * time).rem_euclid(tile.x), scroll.rem_euclid(tile.y));
                let covering = |shift: f32, tile: f32, side: f32| {
                    copies(-shift / tile - 0.999, (side - shift) / tile - 0.001)
                };
                for row in covering(shift.y, tile.y, size.y) {
                    for column in covering(shift.x, tile.x, size.x) {
                        let corner = shift + vec2(column as f32 * tile.x, row as f32 * tile.y);
                        canvas.sprite(name, corner - bounds.min * self.scale.1, style);
                    }
                }
            }
            Layout::Scatter { gap, x, seed } => {
                let x = x.unwrap_or(Between(0.0, size.x));
                // From the top down, so that what is lower stands in front.
                for index in in_view(scroll, gap).rev() {
                    let mut random = Random::new(branch_seed(seed.into(), index as u64));
                    let name = &self.sprites[random.below(self.sprites.len())];
                    let at = vec2(random.between(x.0, x.1), scroll - index as f32 * gap);
                    let share = random.between(self.scale.0, self.scale.1) / self.scale.1;
                    canvas.sprite(
                        name,
                        at,
                        style.stretch(share, share).time(time + random.between(0.0, 600.0)),
                    );
                }
            }
            Layout::Landmark { at, spin, every } => {
                let y = at.y + scroll;
                let gap = every.unwrap_or(f32::MAX);
                let has_come = |index: &i64| *index as f32 * self.speed >= 0.0;
                for index in in_view(y, gap).filter(has_come) {
                    canvas.sprite(name, vec2(at.x, y - index as f32 * gap), style.angle(spin * time % 360.0));
                }
            }
        }
    }
}

/// An optional attribute that must be at least 1.
fn distance(element: &Element, name: &str, report: &mut Report) -> Option<f32> {
    let value: f32 = element.get(name, report)?;
    if value < 1.0 {
        report.add(Diagnostic::error(&element.attribute(name)?.span, format!("`{name}` must be at least 1")));
    }
    Some(value)
}

/// The whole numbers between two others.
fn copies(from: f32, to: f32) -> RangeInclusive<i64> {
    let first = from.ceil() as i64;
    first..=(to.floor() as i64).min(first.saturating_add(MOST_COPIES))
}

fn radius(bounds: Rect) -> f32 {
    vec2(bounds.max.x.max(-bounds.min.x), bounds.max.y.max(-bounds.min.y)).length()
}

impl Canvas {
    /// Fills `area` with the background of this name as it is after `time` frames, or with a plain sky if there is none.
    pub fn background(&mut self, name: &str, area: Rect, time: f32, opacity: f32) {
        self.scrolled_background(name, area, time, Scroll::Free(time), opacity);
    }

    /// The same, for one whose speed changes.
    pub fn scrolled_background(&mut self, name: &str, area: Rect, time: f32, scroll: Scroll, opacity: f32) {
        let background = self.art.background(name);
        let scrolled = match scroll {
            Scroll::Free(scrolled) => scrolled,
            Scroll::WithGround(moved) => {
                moved / background.as_ref().map_or(1.0, |background| background.ground)
            }
        };
        let [top, bottom] = background.as_ref().map_or(PLAIN_SKY, |background| background.sky);
        self.push_clip(area);
        self.push_opacity(opacity);
        self.gradient(area, top, bottom);
        self.push(area.min, 1.0);
        self.preload_background(name);
        for layer in background.iter().flat_map(|background| &background.layers) {
            layer.draw(self, area.size(), time, scrolled);
        }
        self.pop();
        self.pop();
        self.pop();
    }

    /// Starts rasterising a background's sprites in the background.
    pub fn preload_background(&mut self, name: &str) {
        // From the front, so as to meet a frame that is being drawn from the back.
        for layer in self.art.background(name).iter().flat_map(|background| background.layers.iter().rev()) {
            let scale = layer.scale_in(self, FIELD.size());
            for sprite in &layer.sprites {
                self.preload(sprite, scale);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BLOCK: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100"><path d="M-50-50H50V50H-50Z"/></svg>"#;

    fn files(layers: &str) -> Files {
        let background = format!("<background>\n{layers}</background>");
        Files::built_in()
            .with("assets/sprites/block.svg", BLOCK)
            .with("assets/backgrounds/test.xml", background)
    }

    /// The top left corner of each sprite drawn in an area of 200 x 200.
    fn corners(layers: &str, time: f32) -> Vec<[f32; 2]> {
        let mut canvas = Canvas::new(&files(layers));
        canvas.background("test", Rect::new(0.0, 0.0, 200.0, 200.0), time, 1.0);
        canvas.quads()[1..].iter().map(|quad| quad.corners[0]).collect()
    }

    #[test]
    fn tiles_cover_the_area_and_no_more() {
        let expected =
            [[0.0, -70.0], [100.0, -70.0], [0.0, 30.0], [100.0, 30.0], [0.0, 130.0], [100.0, 130.0]];
        assert_eq!(corners(r#"<layer sprite="block" speed="2"/>"#, 115.0), expected);
    }

    #[test]
    fn a_landmark_comes_when_it_is_due_and_then_again() {
        let landmark = r#"<landmark sprite="block" at="60,-1000" speed="1" every="500"/>"#;
        assert!(corners(landmark, 600.0).is_empty());
        assert_eq!([corners(landmark, 1100.0), corners(landmark, 1600.0)], [[[10.0, 50.0]]; 2]);
        assert!(corners(r#"<landmark sprite="block" at="60,0" speed="1"/>"#, 600.0).is_empty());
    }

    #[test]
    fn scattered_things_keep_their_places_as_they_scroll() {
        let scatter = r#"<scatter sprite="block" speed="1" gap="100"/>"#;
        let moved: Vec<_> = corners(scatter, 1000.0).iter().map(|&[x, y]| [x, y + 10.0]).collect();
        assert_eq!(corners(scatter, 1010.0), moved);
        assert_ne!(moved[0][0], moved[1][0]);
    }

    #[test]
    fn faults_are_named_with_their_place() {
        let problem = |layers| {
            let (files, mut report) = (files(layers), Report::default());
            check_background(
                &files.read(files.asset(AssetKind::Background, "test").unwrap()).unwrap(),
                &files,
                &mut report,
            );
            report.diagnostics()[0].summary().replace("assets/backgrounds/test.xml:", "")
        };
        assert_eq!(problem(r#"<layer sprite="blokc"/>"#), "2:16: there is no sprite `blokc`");
        assert_eq!(problem(r#"<scatter sprite="block" gap="0"/>"#), "2:30: `gap` must be at least 1");
    }

    #[test]
    fn every_built_in_background_is_clean() {
        let (files, mut report) = (Files::built_in(), Report::default());
        let names = files.assets(AssetKind::Background);
        for name in names {
            check_background(&files.read(name).unwrap(), &files, &mut report);
        }
        assert!(!names.is_empty() && report.is_empty(), "{report}");
    }
}
