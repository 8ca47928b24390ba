//! An SVG's page: how large it is in units, and which point of it is the object's position.

use std::fmt::Write;

use quick_xml::escape::escape;
use resvg::tiny_skia::{Point, Transform};
use resvg::usvg::roxmltree::Node;
use resvg::usvg::{self, Tree};

use super::{Svg, too_costly, weight};
use crate::math::{Rect, Vec2, vec2};
use crate::source::{Diagnostic, FromText, Span};
use crate::view::art::sprite::LONGEST_SIDE;

pub const GEOMETRY: [&str; 7] = ["width", "height", "viewBox", "preserveAspectRatio", "x", "y", "transform"];
/// A4 and Letter, at 72, 90 and 96 to the inch: the pages that editors start with.
const PAPERS: [Vec2; 6] = [
    vec2(595.3, 841.9),
    vec2(744.1, 1052.4),
    vec2(793.7, 1122.5),
    vec2(612.0, 792.0),
    vec2(765.0, 990.0),
    vec2(816.0, 1056.0),
];

/// usvg's own coordinates, which start at the page's corner, are in units.
#[derive(Clone, Copy)]
pub struct Page {
    /// The part that is shown.
    pub area: Rect,
    pub origin: Vec2,
    /// From the coordinates that the file is written in.
    from_file: Transform,
}

impl Page {
    pub fn of(svg: Svg) -> Result<Self, Diagnostic> {
        // usvg says how the root maps its coordinates, at far less cost than reading the whole drawing.
        let probe = svg.parse(&format!(r#"{}<path id="probe" d="M0 0H1V1Z"/></svg>"#, root_tag(svg.root)))?;
        let from_file = probe.node_by_id("probe").map(usvg::Node::abs_transform).unwrap_or_default();
        let drawing =
            || weight::check(svg.root).map_err(|why| too_costly(svg.source, &why)).and_then(|()| svg.tree());
        let mut area = match has_size(svg.root) {
            true => page_of(&probe),
            false => page_of(&drawing()?),
        };
        if is_paper(area.size()) {
            area = drawn_part(&drawing()?, area).unwrap_or(area);
        }
        let Vec2 { x, y } = area.size();
        if ![x, y].iter().all(|side| (0.5..=LONGEST_SIDE).contains(side)) {
            return Err(Diagnostic::error(&svg.span(svg.root), format!("the sprite is {x} x {y} units"))
                .hint(format!("each side must be from 0.5 to {LONGEST_SIDE}")));
        }
        let zero = mapped(from_file, Vec2::ZERO);
        let origin = match svg.setting("data-origin").transpose()? {
            Some(Origin(origin)) => mapped(from_file, origin),
            None if is_placed(zero, area) => zero,
            None => area.centre(),
        };
        Ok(Self { area, origin, from_file })
    }

    pub fn bounds(self) -> Rect {
        Rect { min: self.area.min - self.origin, max: self.area.max - self.origin }
    }

    /// A point of the file, from the origin.
    pub fn place(self, point: Vec2) -> Vec2 {
        mapped(self.from_file, point) - self.origin
    }
}

/// `X Y`, as `data-pivot` is written.
struct Origin(Vec2);

impl FromText for Origin {
    fn from_text(text: &str, span: &Span) -> Result<Self, Diagnostic> {
        Vec2::from_text(&text.replace(',', " ").split_whitespace().collect::<Vec<_>>().join(","), span)
            .map(Self)
    }
}

/// The root's opening tag, with its namespaces and geometry and nothing else.
pub fn root_tag(root: Node) -> String {
    let mut tag = String::from(r#"<svg xmlns="http://www.w3.org/2000/svg""#);
    for (prefix, uri) in root.namespaces().filter_map(|space| Some((space.name()?, space.uri()))) {
        let _ = write!(tag, r#" xmlns:{prefix}="{}""#, escape(uri));
    }
    for given in
        root.attributes().filter(|given| given.namespace().is_none() && GEOMETRY.contains(&given.name()))
    {
        let _ = write!(tag, r#" {}="{}""#, given.name(), escape(given.value()));
    }
    tag + ">"
}

/// Otherwise usvg measures the drawing.
fn has_size(root: Node) -> bool {
    let is_absolute = |name| root.attribute(name).is_some_and(|length| !length.contains('%'));
    root.has_attribute("viewBox") || (is_absolute("width") && is_absolute("height"))
}

fn page_of(tree: &Tree) -> Rect {
    Rect::new(0.0, 0.0, tree.size().width(), tree.size().height())
}

fn is_paper(size: Vec2) -> bool {
    PAPERS.iter().any(|paper| paper.distance(vec2(size.x.min(size.y), size.x.max(size.y))) < 2.0)
}

fn drawn_part(tree: &Tree, page: Rect) -> Option<Rect> {
    let drawn = tree.root().abs_layer_bounding_box().map(rect)?;
    let part = Rect { min: page.clamp(drawn.min), max: page.clamp(drawn.max) };
    (part.size().x.min(part.size().y) >= 1.0).then_some(part)
}

/// An editor's page starts at 0,0, or just before it to leave a margin. Only an author puts it away from the corners.
fn is_placed(zero: Vec2, area: Rect) -> bool {
    let (off, size) = (zero - area.centre(), area.size());
    area.grown(-1e-3).contains(zero) && (off.x.abs() <= size.x / 4.0 || off.y.abs() <= size.y / 4.0)
}

fn mapped(transform: Transform, point: Vec2) -> Vec2 {
    let mut point = Point::from_xy(point.x, point.y);
    transform.map_point(&mut point);
    vec2(point.x, point.y)
}

pub fn rect(rect: usvg::NonZeroRect) -> Rect {
    Rect::new(rect.x(), rect.y(), rect.width(), rect.height())
}
