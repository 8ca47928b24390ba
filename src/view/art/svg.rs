//! SVG sprites. Each run of the drawing between moving groups is rasterised by itself.

use std::fmt::Write;
use std::sync::Arc;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::roxmltree::{self, Document, Node};
use resvg::usvg::{self, ImageHrefResolver};

use super::animation::{self, PartAnimation};
use super::cost;
use super::sprite::{LONGEST_PICTURE, LONGEST_SIDE, MOST_SLICES, Part, RasterOptions, Slice, Sprite};
use crate::files::File;
use crate::math::{Rect, Vec2, vec2};
use crate::source::{Diagnostic, FromText, Report, Source, parse_xml};
use crate::view::draw::Bitmap;

/// All the slices of a sprite share this many pixels; past that they are drawn coarser.
const MOST_PIXELS: f32 = 24e6;
/// Slicing repeats the tags around each slice, which must not swell a file without end.
const LONGEST_SLICED_TEXT: usize = 16 << 20;
const ROOT_GEOMETRY: [&str; 6] = ["width", "height", "viewBox", "preserveAspectRatio", "x", "y"];
/// These draw nothing where they stand.
const UNSEEN: [&str; 6] = ["defs", "style", "title", "desc", "metadata", "namedview"];

/// How the file's coordinates map to units.
#[derive(Clone, Copy)]
struct ViewBox {
    view_box: Rect,
    origin: Vec2,
    unit: f32,
}

impl ViewBox {
    fn of(root: Node, source: &Arc<Source>) -> Result<Self, Diagnostic> {
        let error = |message: &str| Diagnostic::error(&source.span_of(opening_tag(root)), message);
        if root.tag_name().name() != "svg" {
            return Err(error("a sprite's root must be <svg>"));
        }
        let length = |name| root.attribute(name)?.trim().trim_end_matches("px").parse::<f32>().ok();
        let words = root.attribute("viewBox").unwrap_or_default().split([' ', ',', '\t', '\n']);
        let numbers: Result<Vec<f32>, _> = words.filter(|word| !word.is_empty()).map(str::parse).collect();
        let view_box = match (numbers.as_deref(), length("width"), length("height")) {
            (Ok(&[x, y, width, height]), _, _) => Rect::new(x, y, width, height),
            (Ok([]), Some(width), Some(height)) => Rect::new(0.0, 0.0, width, height),
            _ => {
                return Err(error("the sprite has no size")
                    .hint("add viewBox=\"-16 -16 32 32\": left, top, width, height"));
            }
        };
        let unit = length("width").map_or(1.0, |width| width / view_box.size().x);
        let size = view_box.size() * unit;
        if unit <= 0.0 || ![size.x, size.y].iter().all(|side| (0.5..=LONGEST_SIDE).contains(side)) {
            return Err(error(&format!("the sprite is {} x {} units", size.x, size.y))
                .hint(format!("each side must be from 0.5 to {LONGEST_SIDE}")));
        }
        // An editor's usual page starts at 0,0, and then its middle is what was meant.
        let origin = if view_box.grown(-1e-3).contains(Vec2::ZERO) { Vec2::ZERO } else { view_box.centre() };
        Ok(Self { view_box, origin, unit })
    }

    fn bounds(self) -> Rect {
        Rect { min: self.to_units(self.view_box.min), max: self.to_units(self.view_box.max) }
    }

    fn to_units(self, point: Vec2) -> Vec2 {
        (point - self.origin) * self.unit
    }
}

pub fn bounds(file: &File, report: &mut Report) -> Option<Rect> {
    let source = file.text(report)?;
    let document = read_xml(file, &source, report)?;
    report.ok(ViewBox::of(document.root_element(), &source)).map(ViewBox::bounds)
}

fn read_xml<'a>(file: &File, source: &'a Arc<Source>, report: &mut Report) -> Option<Document<'a>> {
    // Our own reader has the better messages, and the limits on nesting and entities.
    let errors = report.error_count();
    parse_xml(source, report).filter(|_| report.error_count() == errors)?;
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    let document = Document::parse_with_options(source.text().trim_start(), options);
    report.ok(document.map_err(|error| file.error(format!("this is not well-formed SVG: {error}"))))
}

pub fn rasterise(file: &File, options: RasterOptions, report: &mut Report) -> Option<Sprite<Bitmap>> {
    let source = file.text(report)?;
    let document = read_xml(file, &source, report)?;
    let root = document.root_element();
    let frame = report.ok(ViewBox::of(root, &source))?;
    let too_costly = |why| file.error(format!("the sprite would take too long to draw: {why}"));
    report.ok(cost::check_nesting(root).map_err(too_costly))?;
    let mut slicer = Slicer {
        source: &source,
        report,
        flat: options.flat,
        parts: Vec::new(),
        owners: Vec::new(),
        text: String::new(),
    };

    let tintable = slicer.is_tintable(root);
    slicer.warn_of_unsupported(root);
    slicer.slice(root, None, &mut Vec::new());
    let Slicer { mut parts, owners, text, report, .. } = slicer;
    if owners.len().max(parts.len()) > MOST_SLICES || text.len() > LONGEST_SLICED_TEXT {
        report.add(
            file.error("the sprite has too many moving parts")
                .hint(format!("the limit is {MOST_SLICES} pieces")),
        );
        return None;
    }
    let tree =
        parse(root, frame, &text).map_err(|error| file.error(format!("the SVG cannot be drawn: {error}")));
    let tree = report.ok(tree)?;
    report.ok(cost::check_drawing(tree.root(), options.density * frame.unit).map_err(too_costly))?;
    for part in &mut parts {
        part.animation.pivot = frame.to_units(part.animation.pivot);
    }
    Some(Sprite { bounds: frame.bounds(), tintable, parts, slices: paint(&tree, &owners, frame, options) })
}

/// Rewrites the drawing as a row of groups, each of which moves as one.
struct Slicer<'a> {
    source: &'a Arc<Source>,
    report: &'a mut Report,
    flat: bool,
    parts: Vec<Part>,
    /// The part that each slice rides on.
    owners: Vec<Option<usize>>,
    text: String,
}

impl Slicer<'_> {
    fn is_tintable(&mut self, root: Node) -> bool {
        root.attribute_node("data-tint").is_some_and(|tint| {
            let span = self.source.span_of(&root.document().input_text()[tint.range()]);
            self.report.ok(bool::from_text(tint.value(), &span)) == Some(true)
        })
    }

    fn warn_of_unsupported(&mut self, root: Node) {
        for node in root.descendants().filter(Node::is_element) {
            let span = self.source.span_of(opening_tag(node));
            let name = node.tag_name().name();
            if ["text", "image", "feImage", "foreignObject"].contains(&name) {
                let hint = "turn text into paths, and make a picture a PNG sprite of its own";
                self.report
                    .add(Diagnostic::warning(&span, format!("<{name}> is not drawn in a sprite")).hint(hint));
            }
            if is_animated(node) && !is_part(node) {
                let hint = "motion belongs on a <g> that lies only in other <g> elements";
                self.report.add(Diagnostic::warning(&span, "this element will not move").hint(hint));
            }
            for name in node
                .attributes()
                .map(|attribute| attribute.name())
                .filter(|name| !animation::ATTRIBUTES.contains(name))
            {
                // Editors leave data attributes of their own, so only a near miss is worth a word.
                if let Some(meant) =
                    animation::ATTRIBUTES.iter().find(|known| strsim::osa_distance(name, known) == 1)
                {
                    let warning = Diagnostic::warning(&span, format!("`{name}` is ignored"));
                    self.report.add(warning.hint(format!("did you mean `{meant}`?")));
                }
            }
        }
    }

    /// `around` holds the groups that enclose `group`'s children, whose attributes each slice must inherit.
    fn slice<'a, 'input>(
        &mut self,
        group: Node<'a, 'input>,
        part: Option<usize>,
        around: &mut Vec<Node<'a, 'input>>,
    ) {
        let mut run = String::new();
        for child in
            group.children().filter(|child| child.is_element() && !UNSEEN.contains(&child.tag_name().name()))
        {
            if self.flat || child.tag_name().name() != "g" || !child.descendants().any(is_animated) {
                run.push_str(text_of(child));
                continue;
            }
            self.close_run(&mut run, part, around);
            let inner = if is_animated(child) { Some(self.add_part(child, part)) } else { part };
            around.push(child);
            self.slice(child, inner, around);
            around.pop();
        }
        self.close_run(&mut run, part, around);
    }

    fn add_part(&mut self, group: Node, parent: Option<usize>) -> usize {
        let mut animation = PartAnimation::default();
        for attribute in
            group.attributes().filter(|attribute| animation::ATTRIBUTES.contains(&attribute.name()))
        {
            let span = self.source.span_of(&group.document().input_text()[attribute.range()]);
            self.report.ok(animation.read(attribute.name(), attribute.value(), &span));
        }
        self.parts.push(Part { parent, animation });
        self.parts.len() - 1
    }

    fn close_run(&mut self, run: &mut String, part: Option<usize>, around: &[Node]) {
        if !run.is_empty() && self.text.len() <= LONGEST_SLICED_TEXT {
            let _ = write!(self.text, "<g id=\"{}\">", slice_id(self.owners.len()));
            self.text.extend(around.iter().map(|&group| opening_tag(group)));
            self.text.push_str(run);
            self.text.extend(around.iter().rev().map(|&group| closing_tag(group)));
            self.text.push_str("</g>");
            self.owners.push(part);
        }
        run.clear();
    }
}

fn slice_id(index: usize) -> String {
    format!("starlash-slice-{index}")
}

fn is_animated(node: Node) -> bool {
    node.attributes().any(|attribute| animation::ATTRIBUTES.contains(&attribute.name()))
}

fn is_part(node: Node) -> bool {
    let mut below_root = node.ancestors().filter(|node| node.parent_element().is_some());
    node.parent_element().is_some() && below_root.all(|node| node.tag_name().name() == "g")
}

fn text_of<'input>(node: Node<'_, 'input>) -> &'input str {
    &node.document().input_text()[node.range()]
}

fn opening_tag<'input>(node: Node<'_, 'input>) -> &'input str {
    let (text, start) = (text_of(node), node.range().start);
    let attributes_end = node.attributes().map(|attribute| attribute.range().end - start).max().unwrap_or(0);
    &text[..text[attributes_end..].find('>').map_or(text.len(), |at| attributes_end + at + 1)]
}

fn closing_tag<'input>(node: Node<'_, 'input>) -> &'input str {
    let text = text_of(node);
    &text[text.rfind('<').unwrap_or(0)..]
}

/// The slices under a root with no viewBox, after the whole original in `defs` for references to find.
fn parse(root: Node, frame: ViewBox, slices: &str) -> Result<usvg::Tree, usvg::Error> {
    let size = frame.view_box.size();
    let mut text =
        format!("<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{}\" height=\"{}\"", size.x, size.y);
    for (prefix, uri) in root.namespaces().filter_map(|space| Some((space.name()?, space.uri()))) {
        let _ = write!(text, " xmlns:{prefix}=\"{}\"", quick_xml::escape::escape(uri));
    }
    for attribute in root.attributes().filter(|attribute| !ROOT_GEOMETRY.contains(&attribute.name())) {
        let _ = write!(text, " {}", &root.document().input_text()[attribute.range()]);
    }
    text.push_str("><defs>");
    text.extend(root.children().filter(Node::is_element).map(text_of));
    let _ = write!(text, "</defs>{slices}</svg>");
    // A sprite reads no other file.
    let image_href = ImageHrefResolver {
        resolve_data: Box::new(|_, _, _, _| None),
        resolve_string: Box::new(|_, _, _| None),
    };
    usvg::Tree::from_str(&text, &usvg::Options::default(), &usvg::Resolvers { image_href })
}

fn paint(
    tree: &usvg::Tree,
    owners: &[Option<usize>],
    frame: ViewBox,
    options: RasterOptions,
) -> Vec<Slice<Bitmap>> {
    let ViewBox { view_box, unit, .. } = frame;
    let seen = owners.iter().enumerate().filter_map(|(index, &part)| {
        let node = tree.node_by_id(&slice_id(index))?;
        let layer = node.abs_layer_bounding_box()?;
        let extent = Rect::new(layer.x(), layer.y(), layer.width(), layer.height());
        // A part may move, so it keeps what lies outside the box, within reason.
        let limit = if part.is_some() {
            view_box.grown(view_box.size().x.min(view_box.size().y) / 2.0)
        } else {
            view_box
        };
        let area = Rect { min: limit.clamp(extent.min), max: limit.clamp(extent.max) };
        Some((node, part, extent.min, if options.flat { view_box } else { area }, limit))
    });
    let seen: Vec<_> = seen.collect();
    let sizes = seen.iter().map(|(_, _, _, area, _)| area.size());
    let (total, longest) = sizes.fold((0.0, 0.0), |(total, longest), size| {
        (total + size.x * size.y, size.x.max(size.y).max(longest))
    });
    let density =
        (options.density * unit).min((MOST_PIXELS / total).sqrt()).min((LONGEST_PICTURE - 16.0) / longest);
    // The box is a whole number of pixels, so that tiles meet.
    let fitted = |side: f32| (side * density).round().max(1.0) / side;
    let scale = vec2(fitted(view_box.size().x), fitted(view_box.size().y));
    let to_pixels =
        |point: Vec2| vec2((point.x - view_box.min.x) * scale.x, (point.y - view_box.min.y) * scale.y);
    let to_units = |pixel: Vec2| frame.to_units(view_box.min + vec2(pixel.x / scale.x, pixel.y / scale.y));
    let slices = seen.into_iter().filter_map(|(node, part, corner, area, limit)| {
        let pixels = |rect: Rect| {
            let [min, max] =
                [rect.min, rect.max].map(to_pixels).map(|pixel| vec2(pixel.x.round(), pixel.y.round()));
            Rect { min, max }
        };
        let (limit, wanted) = (pixels(limit), pixels(area).grown(2.0));
        let (min, max) = (limit.clamp(wanted.min), limit.clamp(wanted.max));
        let mut pixmap = Pixmap::new((max.x - min.x) as u32, (max.y - min.y) as u32)?;
        // `render_node` draws from the corner of the node's own box.
        let shift = to_pixels(corner) - min;
        resvg::render_node(
            node,
            Transform::from_row(scale.x, 0.0, 0.0, scale.y, shift.x, shift.y),
            &mut pixmap.as_mut(),
        );
        let slice = Slice::whole(part, Rect { min: to_units(min), max: to_units(max) }, &pixmap);
        if options.flat { Some(slice) } else { slice.trimmed() }
    });
    slices.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(root: &str, body: &str) -> (Option<Sprite<Bitmap>>, Report) {
        let text = format!("<svg xmlns=\"http://www.w3.org/2000/svg\" {root}>\n{body}</svg>");
        let mut report = Report::default();
        (
            rasterise(
                &File::in_memory("a.svg", text),
                RasterOptions { density: 2.0, flat: false },
                &mut report,
            ),
            report,
        )
    }

    fn middle_pixel(slice: &Slice<Bitmap>) -> [u8; 4] {
        let Bitmap { width, height, pixels } = &slice.picture;
        pixels[(height / 2 * width + width / 2) as usize]
    }

    #[test]
    fn a_part_inherits_from_the_groups_around_it_and_finds_definitions() {
        let body = r##"<defs><circle id="dot" r="4"/></defs>
            <g opacity="0.5"><g data-spin="1"><use href="#dot"/></g></g>"##;
        let sprite = read(r##"viewBox="-8 -8 16 16" fill="#00f""##, body).0.unwrap();
        assert_eq!(sprite.slices.iter().map(middle_pixel).collect::<Vec<_>>(), [[0, 0, 128, 128]]);
        assert_eq!(sprite.slices[0].area, Rect::new(-4.5, -4.5, 9.0, 9.0));
    }

    #[test]
    fn an_editors_page_is_centred_and_scaled_to_its_width() {
        let sprite = read(
            r#"width="32px" height="16px" viewBox="0 0 512 256""#,
            r#"<rect width="100%" height="100%"/>"#,
        );
        let sprite = sprite.0.unwrap();
        assert_eq!([sprite.bounds, sprite.slices[0].area], [Rect::new(-16.0, -8.0, 32.0, 16.0); 2]);
        assert_eq!(sprite.slices[0].picture, Bitmap::from_fn(64, 32, |_, _| [0, 0, 0, 255]));
    }

    #[test]
    fn another_file_is_never_read() {
        let folder = tempfile::tempdir().unwrap();
        let other = folder.path().join("other.svg");
        std::fs::write(&other, r#"<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><rect width="8" height="8"/></svg>"#).unwrap();
        let (sprite, report) = read(
            r#"viewBox="0 0 8 8""#,
            &format!(r#"<image href="{}" width="8" height="8"/>"#, other.display()),
        );
        assert!(sprite.unwrap().slices.is_empty());
        assert_eq!(report.diagnostics()[0].summary(), "a.svg:2:1: <image> is not drawn in a sprite");
    }

    #[test]
    fn a_drawing_that_would_never_be_done_is_refused() {
        let link =
            |n| format!(r##"<clipPath id="c{n}" clip-path="url(#c{})"><circle r="9"/></clipPath>"##, n + 1);
        let chain = (0..20_000).map(link).collect::<String>() + r##"<circle r="9" clip-path="url(#c0)"/>"##;
        for (body, why) in [
            (include_str!("../../../tests/faults/svg-huge-pattern.svg"), "patterns are too large"),
            (include_str!("../../../tests/faults/svg-tiny-dash.svg"), "dashes"),
            (&chain, "clip paths"),
        ] {
            let (sprite, report) = read(r#"viewBox="0 0 40 40""#, body);
            assert!(sprite.is_none() && report.first_error().unwrap().message.contains(why), "{report}");
        }
    }

    #[test]
    fn faults_are_named_with_their_place() {
        let problem = |root, body: &str| read(root, body).1.diagnostics()[0].summary();
        let small = r#"viewBox="0 0 8 8""#;
        assert_eq!(problem(r#"viewBox="0 0 90000 8""#, ""), "a.svg:1:1: the sprite is 90000 x 8 units");
        assert_eq!(problem("", ""), "a.svg:1:1: the sprite has no size");
        assert_eq!(problem(small, r#"<g data-swing="4"/>"#), "a.svg:2:4: `4` does not suit data-swing");
        assert_eq!(problem(small, r#"<g data-spinn="4"/>"#), "a.svg:2:1: `data-spinn` is ignored");
        assert_eq!(problem(small, r#"<path data-spin="4"/>"#), "a.svg:2:1: this element will not move");
        assert!(problem(small, &r#"<g data-spin="1"><circle r="1"/></g>"#.repeat(600)).contains("too many"));
    }
}
