//! Foresees how long resvg would take over a drawing, so that a costly one is drawn coarser or refused.
//!
//! The costs are rough nanoseconds on a slow processor. They bound memory too, since each pixel has one.

use std::f32::consts::{PI, SQRT_2};

use resvg::usvg::filtra_types::Primitive;
use resvg::usvg::{Group, Node, Paint, Path, Transform};

use crate::math::Vec2;

const BUDGET: f32 = 8e8;
/// A drawing has to fit the budget at this many pixels a side, or at its own size if that is less.
const COARSEST: f32 = 256.0;
const MOST_DASHES: f32 = 20_000.0;
/// resvg keeps a filter's layer within this many times the picture's area.
const FILTER_REACH: f32 = 25.0;

const SHAPE: f32 = 4000.0;
const POINT: f32 = 300.0;
const OUTLINE_PIXEL: f32 = 30.0;
const CROSSING: f32 = 3.0;
const PLAIN_PIXEL: f32 = 2.0;
const SHADED_PIXEL: f32 = 8.0;
const LAYER_PIXEL: f32 = 12.0;
const FILTER_PIXEL: f32 = 20.0;

/// `wanted` pixels a unit, or fewer if that would take too long. Whether there is an error does not depend on `wanted`.
pub fn affordable_density(root: &Group, size: Vec2, wanted: f32) -> Result<f32, String> {
    let afford = |density: f32| {
        let canvas = (size.x * density + 4.0) * (size.y * density + 4.0);
        Work::default().add_group(root, View { density, canvas })
    };
    let coarsest = (COARSEST / size.x.max(size.y)).min(1.0);
    afford(coarsest)?;
    let mut finer = std::iter::successors(Some(wanted), |density| Some(density / SQRT_2))
        .take_while(|&density| density > coarsest);
    Ok(finer.find(|&density| afford(density).is_ok()).unwrap_or(coarsest.min(wanted)))
}

#[derive(Clone, Copy)]
struct View {
    /// Pixels in one of the coordinates in use.
    density: f32,
    /// The pixels of the picture that is drawn into.
    canvas: f32,
}

impl View {
    fn through(self, transform: Transform) -> Self {
        let (x, y) = transform.get_scale();
        Self { density: self.density * x.max(y), ..self }
    }

    fn pixels(self, width: f32, height: f32) -> f32 {
        (width * self.density + 2.0) * (height * self.density + 2.0)
    }
}

#[derive(Default)]
struct Work {
    spent: f32,
    dashes: f32,
}

impl Work {
    fn spend(&mut self, cost: f32, why: &str) -> Result<(), String> {
        self.spent += cost;
        if self.spent <= BUDGET { Ok(()) } else { Err(why.to_owned()) }
    }

    fn add_group(&mut self, group: &Group, view: View) -> Result<(), String> {
        let mut view = view.through(group.transform());
        let layer =
            group.layer_bounding_box().map_or(0.0, |layer| view.pixels(layer.width(), layer.height()));
        if !group.filters().is_empty() {
            view.canvas = layer.min(view.canvas * FILTER_REACH).max(view.canvas);
        }
        let layer = layer.min(view.canvas);
        let clips = std::iter::successors(group.clip_path(), |clip| clip.clip_path());
        let masks = std::iter::successors(group.mask(), |mask| mask.mask());
        let too_many = "it has too many layers, clip paths or masks";
        self.spend(POINT + if group.should_isolate() { layer * LAYER_PIXEL } else { 0.0 }, too_many)?;
        for (root, view) in clips
            .map(|clip| (clip.root(), view.through(clip.transform())))
            .chain(masks.map(|mask| (mask.root(), view)))
        {
            self.spend(layer * LAYER_PIXEL, too_many)?;
            self.add_group(root, view)?;
        }
        for step in group.filters().iter().flat_map(|filter| filter.nodes()) {
            let passes = match &step.primitive {
                Primitive::Turbulence(noise) => 2.0 * noise.num_octaves.max(1) as f32,
                Primitive::ConvolveMatrix(matrix) => 1.0 + matrix.kernel.len() as f32 / 4.0,
                Primitive::DiffuseLighting(_) | Primitive::SpecularLighting(_) => 4.0,
                Primitive::Image(root) => self.add_group(root, view).map(|()| 1.0)?,
                _ => step.inputs.len().max(1) as f32,
            };
            self.spend(SHAPE + layer * passes * FILTER_PIXEL, "its filters are too many or too large")?;
        }
        group.children().iter().try_for_each(|node| match node {
            Node::Group(group) => self.add_group(group, view),
            Node::Path(path) => self.add_path(path, view),
            Node::Image(image) => {
                let (width, height) = (image.size().width(), image.size().height());
                let shown = view.pixels(width, height).min(view.canvas);
                self.spend((width * height + shown) * FILTER_PIXEL, "the pictures in it are too large")
            }
            Node::Text(_) => Ok(()),
        })
    }

    fn add_path(&mut self, path: &Path, view: View) -> Result<(), String> {
        // No curve is longer than the line through its control points.
        let points = path.data().points();
        let sides = points.iter().zip(points.iter().cycle().skip(1)).map(|(from, to)| from.distance(*to));
        let (length, count) = (sides.sum::<f32>(), points.len() as f32);
        let area =
            path.stroke_bounding_box().map_or(0.0, |bounds| view.pixels(bounds.width(), bounds.height()));
        if let Some(fill) = path.fill() {
            self.add_outline(length * view.density, count, area, view)?;
            self.add_paint(fill.paint(), area, view)?;
        }
        let Some(stroke) = path.stroke() else { return Ok(()) };
        let dashes = stroke
            .dasharray()
            .map_or(0.0, |lengths| length / lengths.iter().sum::<f32>() * lengths.len() as f32 / 2.0);
        self.dashes += dashes;
        if self.dashes > MOST_DASHES {
            return Err(format!("it has over {MOST_DASHES} dashes"));
        }
        let width = stroke.width().get();
        let outline = (2.0 * length + (dashes + count / 3.0) * PI * width) * view.density;
        self.add_outline(outline, 4.0 * count + 8.0 * dashes, area, view)?;
        self.add_paint(stroke.paint(), area.min(outline * (width * view.density + 2.0)), view)
    }

    /// Edges are kept sorted, so each crossing costs. Lines strewn over an area cross about `length² / π area` times.
    fn add_outline(&mut self, length: f32, points: f32, area: f32, view: View) -> Result<(), String> {
        let length = length.min(points * view.canvas.sqrt());
        let crossings = (length * length / (PI * area.clamp(1.0, view.canvas))).min(points * points);
        self.spend(
            SHAPE + points * POINT + length * OUTLINE_PIXEL + crossings * CROSSING,
            "its shapes are too many or too tangled",
        )
    }

    fn add_paint(&mut self, paint: &Paint, area: f32, view: View) -> Result<(), String> {
        let each = match paint {
            Paint::Color(_) => PLAIN_PIXEL,
            Paint::LinearGradient(gradient) => SHADED_PIXEL + gradient.stops().len() as f32,
            Paint::RadialGradient(gradient) => SHADED_PIXEL + gradient.stops().len() as f32,
            Paint::Pattern(pattern) => {
                // The whole tile is drawn anew for each shape that uses it.
                let inside = view.through(pattern.transform());
                let canvas = inside.pixels(pattern.rect().width(), pattern.rect().height());
                self.spend(canvas * LAYER_PIXEL, "the tiles of its patterns are too large")?;
                self.add_group(pattern.root(), View { canvas, ..inside })?;
                FILTER_PIXEL
            }
        };
        self.spend(area.min(view.canvas) * each, "its shapes are too many or too large")
    }
}
