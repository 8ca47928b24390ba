//! Rectangles, lines, rings, glows and ribbons.

use std::ops::Range;

use super::canvas::corners;
use super::{Canvas, Patch, Rgba};
use crate::math::{Rect, Vec2, vec2};

/// A point along a ribbon.
#[derive(Clone, Copy, Debug)]
pub struct RibbonPoint {
    pub at: Vec2,
    pub width: f32,
    pub colour: Rgba,
}

/// What a line looks like from one side to the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    /// Even, with sharp edges.
    Crisp,
    /// Bright along its middle, and fading to nothing at its edges.
    Soft,
}

/// A cut across a ribbon, in pixels.
#[derive(Clone, Copy)]
struct CrossSection {
    left: Vec2,
    right: Vec2,
    pixels: f32,
    colour: Rgba,
}

impl Canvas {
    /// A rectangle, fitted to whole pixels.
    pub fn rect(&mut self, rect: Rect, colour: Rgba) {
        self.gradient(rect, colour, colour);
    }

    pub fn gradient(&mut self, rect: Rect, top: Rgba, bottom: Rgba) {
        self.stretch(self.brushes.solid, self.fitted_corners(rect), [top, bottom]);
    }

    pub fn gradient_across(&mut self, rect: Rect, left: Rgba, right: Rgba) {
        let [top_left, top_right, bottom_right, bottom_left] = self.fitted_corners(rect);
        self.stretch(self.brushes.solid, [bottom_left, top_left, top_right, bottom_right], [left, right]);
    }

    /// A border just inside `rect`.
    pub fn outline(&mut self, rect: Rect, width: f32, colour: Rgba) {
        let outer = self.space.whole_pixels(rect);
        let inner = corners(outer.grown(-(width * self.space.scale).round().max(1.0)));
        let outer = corners(outer);
        for (side, next) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
            self.stretch(
                self.brushes.solid,
                [outer[side], outer[next], inner[next], inner[side]],
                [colour; 2],
            );
        }
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Rgba) {
        self.ribbon(&[from, to].map(|at| RibbonPoint { at, width, colour }), Stroke::Crisp);
    }

    pub fn ring(&mut self, centre: Vec2, radius: f32, width: f32, colour: Rgba) {
        self.arc(centre, radius, width, 0.0..360.0, colour);
    }

    /// A part of a ring, between two directions in degrees clockwise from up.
    pub fn arc(&mut self, centre: Vec2, radius: f32, width: f32, degrees: Range<f32>, colour: Rgba) {
        self.sweep(RibbonPoint { at: centre, width, colour }, radius, degrees, Stroke::Crisp);
    }

    /// A ring with soft edges.
    pub fn halo(&mut self, centre: Vec2, radius: f32, width: f32, colour: Rgba) {
        self.sweep(
            RibbonPoint { at: centre, width: width.min(radius * 2.0), colour },
            radius,
            0.0..360.0,
            Stroke::Soft,
        );
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, colour: Rgba) {
        let (centre, pixels) = (self.space.pixel(centre), radius * self.space.scale);
        let steps = steps_around(pixels, 360.0);
        for step in 0..steps {
            let [a, b] = [step, step + 1].map(|step| Vec2::toward(step as f32 * 360.0 / steps as f32));
            let [inner, outer] =
                [pixels - 0.5, pixels + 0.5].map(|radius| [centre + a * radius, centre + b * radius]);
            self.stretch(self.brushes.solid, [centre, centre, inner[1], inner[0]], [colour; 2]);
            self.stretch(
                self.brushes.solid,
                [inner[0], inner[1], outer[1], outer[0]],
                [colour, colour.faded(0.0)],
            );
        }
    }

    /// Fills a closed line that can all be seen from `centre`, shading from there to the line.
    pub fn fan(&mut self, centre: Vec2, outline: impl Iterator<Item = Vec2>, colours: [Rgba; 2]) {
        let (space, mut last) = (self.space, None);
        let centre = space.pixel(centre);
        for point in outline.map(|point| space.pixel(point)) {
            if let Some(last) = last.replace(point) {
                self.stretch(self.brushes.solid, [centre, centre, point, last], colours);
            }
        }
    }

    /// A star with four sharp points.
    pub fn star(&mut self, centre: Vec2, radius: f32, degrees: f32, colour: Rgba) {
        let up = Vec2::toward(degrees);
        for way in [up, up.perpendicular(), -up, -up.perpendicular()] {
            let taper = [(0.0, 0.62), (0.35, 0.3), (1.0, 0.0)];
            let points = taper.map(|(along, width)| RibbonPoint {
                at: centre + way * (radius * along),
                width: radius * width,
                colour,
            });
            self.ribbon(&points, Stroke::Crisp);
        }
    }

    /// A round light that fades to nothing at `radius`.
    pub fn glow(&mut self, centre: Vec2, radius: f32, colour: Rgba) {
        self.soft_oval(centre, vec2(radius, 0.0), radius, colour.light());
    }

    /// A soft oval that reaches `reach` both ways from its centre, and `half_width` across.
    pub fn soft_oval(&mut self, centre: Vec2, reach: Vec2, half_width: f32, colour: Rgba) {
        let across = reach.unit_or(Vec2::UP).perpendicular() * half_width;
        let corners = [-across + reach, across + reach, across - reach, -across - reach];
        self.stretch(self.brushes.glow, corners.map(|corner| self.space.pixel(centre + corner)), [colour; 2]);
    }

    /// One unbroken band through the points.
    pub fn ribbon(&mut self, points: &[RibbonPoint], stroke: Stroke) {
        let mut last = None;
        let mut along = Vec2::UP;
        for (index, &point) in points.iter().enumerate() {
            let (before, after) =
                (points[index.saturating_sub(1)], points[(index + 1).min(points.len() - 1)]);
            along = (after.at - before.at).unit_or(along);
            let cross_section = self.cross_section(point, along.perpendicular(), stroke);
            if let Some(last) = last.replace(cross_section) {
                self.join(last, cross_section, stroke);
            }
        }
    }

    fn sweep(&mut self, centre: RibbonPoint, radius: f32, degrees: Range<f32>, stroke: Stroke) {
        let turn = (degrees.end - degrees.start).clamp(-360.0, 360.0);
        let steps = steps_around((radius + centre.width / 2.0) * self.space.scale, turn);
        let mut last = None;
        for step in 0..=steps {
            let outward = Vec2::toward(degrees.start + turn * step as f32 / steps as f32);
            let cross_section = self.cross_section(
                RibbonPoint { at: centre.at + outward * radius, ..centre },
                outward,
                stroke,
            );
            if let Some(last) = last.replace(cross_section) {
                self.join(last, cross_section, stroke);
            }
        }
    }

    fn cross_section(&self, point: RibbonPoint, across: Vec2, stroke: Stroke) -> CrossSection {
        let (middle, pixels) = (self.space.pixel(point.at), point.width * self.space.scale);
        // A line thinner than a pixel is drawn a pixel wide, and fainter.
        let (reach, colour) = match stroke {
            Stroke::Crisp => (pixels.max(1.0) / 2.0 + 0.5, point.colour.faded(pixels)),
            Stroke::Soft => (pixels / 2.0, point.colour),
        };
        CrossSection { left: middle - across * reach, right: middle + across * reach, pixels, colour }
    }

    fn join(&mut self, from: CrossSection, to: CrossSection, stroke: Stroke) {
        let section: Patch = match stroke {
            Stroke::Crisp => self.brushes.crisp_line((from.pixels + to.pixels) / 2.0),
            Stroke::Soft => self.brushes.soft_line,
        };
        self.stretch(section, [from.left, from.right, to.right, to.left], [from.colour, to.colour]);
    }

    /// A thin rectangle keeps at least one pixel, so that rules never vanish in a small window.
    fn fitted_corners(&self, rect: Rect) -> [Vec2; 4] {
        let Rect { min, max } = self.space.whole_pixels(rect);
        let least = |size: f32| if size > 0.0 { 1.0 } else { 0.0 };
        let max = vec2(max.x.max(min.x + least(rect.size().x)), max.y.max(min.y + least(rect.size().y)));
        corners(Rect { min, max })
    }
}

/// Enough straight pieces that an arc strays from true by about a fifth of a pixel.
fn steps_around(radius_in_pixels: f32, degrees: f32) -> u32 {
    ((radius_in_pixels.max(4.0).sqrt() * 5.0 * degrees.abs() / 360.0).ceil() as u32).clamp(1, 160)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::Files;
    use crate::view::ink;

    #[test]
    fn a_ribbons_pieces_share_their_edges() {
        let mut canvas = Canvas::new(&Files::built_in());
        let bend = [vec2(0.0, 0.0), vec2(0.0, 50.0), vec2(50.0, 50.0)];
        canvas.ribbon(&bend.map(|at| RibbonPoint { at, width: 8.0, colour: ink::WHITE }), Stroke::Soft);
        let [first, second] = canvas.quads()[..] else { panic!("two pieces join three knots") };
        assert_eq!([first.corners[3], first.corners[2]], [second.corners[0], second.corners[1]]);
    }

    #[test]
    fn a_hairline_keeps_a_pixel_and_an_empty_bar_has_none() {
        let canvas = Canvas::new(&Files::built_in());
        assert_eq!(canvas.fitted_corners(Rect::new(0.0, 10.0, 5.0, 0.2))[2], vec2(5.0, 11.0));
        assert_eq!(canvas.fitted_corners(Rect::new(0.0, 10.0, 0.0, 4.0))[2], vec2(0.0, 14.0));
    }
}
