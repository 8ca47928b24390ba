//! Refusing an SVG that is small as a file, but would take all the time, memory or stack there is.

use resvg::usvg::roxmltree;
use resvg::usvg::{Group, Node, Paint, Path, Transform};

/// Each is drawn within the last, by recursion.
const MOST_NESTED: usize = 64;
const MOST_DASHES: f32 = 20_000.0;
/// A pattern's whole tile is drawn anew for each shape that uses it.
const MOST_TILE_PIXELS: f32 = 50e6;
const MOST_SHAPES: u32 = 200_000;

/// For before the drawing is parsed, since that recurses too.
pub fn check_nesting(root: roxmltree::Node) -> Result<(), String> {
    let is_effect = |node: &roxmltree::Node| {
        ["clipPath", "mask", "pattern", "marker", "filter"].contains(&node.tag_name().name())
    };
    let uses_another = |effect: &roxmltree::Node| {
        effect.descendants().flat_map(|node| node.attributes()).any(|given| given.value().contains("url("))
    };
    match root.descendants().filter(is_effect).filter(uses_another).nth(MOST_NESTED) {
        Some(_) => Err(format!("more than {MOST_NESTED} clip paths, masks or patterns use another")),
        None => Ok(()),
    }
}

/// `density` is in pixels for each of the drawing's units.
pub fn check_drawing(root: &Group, density: f32) -> Result<(), String> {
    Cost::default().add_group(root, density)
}

#[derive(Default)]
struct Cost {
    shapes: u32,
    dashes: f32,
    tile_pixels: f32,
}

impl Cost {
    fn add_group(&mut self, group: &Group, density: f32) -> Result<(), String> {
        let density = density * stretch(group.transform());
        let clips = std::iter::successors(group.clip_path(), |clip| clip.clip_path());
        let masks = std::iter::successors(group.mask(), |mask| mask.mask());
        for root in clips.map(|clip| clip.root()).chain(masks.map(|mask| mask.root())) {
            self.add_group(root, density)?;
        }
        group.children().iter().try_for_each(|node| match node {
            Node::Group(group) => self.add_group(group, density),
            Node::Path(path) => self.add_path(path, density),
            _ => Ok(()),
        })
    }

    fn add_path(&mut self, path: &Path, density: f32) -> Result<(), String> {
        self.shapes += 1;
        if let Some(lengths) = path.stroke().and_then(|stroke| stroke.dasharray()) {
            // No curve is longer than the line through its control points.
            let points = path.data().points();
            let sides = points.iter().zip(points.iter().cycle().skip(1)).map(|(from, to)| from.distance(*to));
            self.dashes += sides.sum::<f32>() / lengths.iter().sum::<f32>() * lengths.len() as f32 / 2.0;
        }
        let paints = [path.fill().map(|fill| fill.paint()), path.stroke().map(|stroke| stroke.paint())];
        for paint in paints.into_iter().flatten() {
            if let Paint::Pattern(pattern) = paint {
                let density = density * stretch(pattern.transform());
                self.tile_pixels += pattern.rect().width() * pattern.rect().height() * density * density;
                self.add_group(pattern.root(), density)?;
            }
        }
        match *self {
            Self { shapes, .. } if shapes > MOST_SHAPES => Err(format!("it has over {MOST_SHAPES} shapes")),
            Self { dashes, .. } if dashes > MOST_DASHES => Err(format!("it has over {MOST_DASHES} dashes")),
            Self { tile_pixels, .. } if tile_pixels > MOST_TILE_PIXELS => {
                Err("the tiles of its patterns are too large".to_owned())
            }
            _ => Ok(()),
        }
    }
}

fn stretch(transform: Transform) -> f32 {
    let (x, y) = transform.get_scale();
    x.max(y)
}
