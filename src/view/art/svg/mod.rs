//! SVG sprites. usvg reads the file as it is; one with moving parts is cut into slices first.

mod colours;
mod gaps;
mod page;
mod paint;
mod slices;
#[cfg(test)]
mod tests;
mod weight;
mod work;

use std::sync::Arc;

use image::ImageFormat;
use resvg::usvg::roxmltree::{Document, Node, ParsingOptions};
use resvg::usvg::{self, ImageHrefResolver, ImageKind, Tree};

use super::sprite::{RasterOptions, Sprite};
use crate::files::File;
use crate::math::Rect;
use crate::source::{Diagnostic, FromText, Report, Source, Span};
use crate::view::draw::Bitmap;
use page::Page;

pub fn bounds(file: &File, report: &mut Report) -> Option<Rect> {
    with_svg(file, report, |svg, report| report.ok(Page::of(svg)).map(Page::bounds))
}

pub fn rasterise(file: &File, options: RasterOptions, report: &mut Report) -> Option<Sprite<Bitmap>> {
    with_svg(file, report, |svg, report| {
        let page = report.ok(Page::of(svg))?;
        report.ok(weight::check(svg.root).map_err(|why| too_costly(svg.source, &why)))?;
        gaps::warn(svg, report);
        let tintable = svg.setting("data-tint").and_then(|tint| report.ok(tint)) == Some(true);
        let (mut parts, slices) = if options.flat || !slices::has_parts(svg.root) {
            let tree = report.ok(svg.tree())?;
            (Vec::new(), paint::whole(&tree, page, options))
        } else {
            let sliced = slices::cut(svg, report)?;
            let tree = report.ok(svg.parse(&sliced.text))?;
            (sliced.parts, paint::slices(&tree, &sliced.owners, page, options))
        };
        parts.iter_mut().for_each(|part| part.animation.pivot = page.place(part.animation.pivot));
        let slices = report.ok(slices.map_err(|why| too_costly(svg.source, &why)))?;
        Some(Sprite { bounds: page.bounds(), tintable, parts, slices })
    })
}

/// A well-formed file.
#[derive(Clone, Copy)]
struct Svg<'a> {
    source: &'a Arc<Source>,
    root: Node<'a, 'a>,
}

fn with_svg<T>(
    file: &File,
    report: &mut Report,
    work: impl FnOnce(Svg, &mut Report) -> Option<T>,
) -> Option<T> {
    let source = file.text(report)?;
    report.ok(weight::check_text(source.text()).map_err(|why| too_costly(&source, &why)))?;
    let source = colours::with_fallbacks(source, report);
    let text = source.text().trim_start();
    let document = report.ok(parse_xml(text).map_err(|error| {
        let (row, column) = (error.pos().row as usize, error.pos().col as usize);
        let line = text.lines().nth(row.saturating_sub(1)).unwrap_or(text);
        let at = line.char_indices().nth(column.saturating_sub(1)).map_or(0, |(at, _)| at);
        Diagnostic::error(
            &source.span_of(line).part(at..at + 1),
            format!("this is not well-formed SVG: {error}"),
        )
    }))?;
    let svg = Svg { source: &source, root: document.root_element() };
    if svg.root.tag_name().name() != "svg" {
        return report.ok(Err(Diagnostic::error(&svg.span(svg.root), "a sprite's root must be <svg>")));
    }
    work(svg, report)
}

fn parse_xml(text: &str) -> Result<Document<'_>, usvg::roxmltree::Error> {
    Document::parse_with_options(text, ParsingOptions { allow_dtd: true, ..Default::default() })
}

impl Svg<'_> {
    fn span(self, node: Node) -> Span {
        self.source.span_of(opening_tag(node))
    }

    /// One of our own attributes on the root.
    fn setting<T: FromText>(self, name: &str) -> Option<Result<T, Diagnostic>> {
        let given = self.root.attribute_node(name)?;
        let span = self.source.span_of(&self.root.document().input_text()[given.range()]);
        Some(T::from_text(given.value().trim(), &span))
    }

    fn tree(self) -> Result<Tree, Diagnostic> {
        Tree::from_xmltree(self.root.document(), &Default::default(), &resolvers())
            .map_err(|error| self.undrawable(&error))
    }

    /// Reads a rewriting of this file.
    fn parse(self, text: &str) -> Result<Tree, Diagnostic> {
        Tree::from_str(text, &Default::default(), &resolvers()).map_err(|error| self.undrawable(&error))
    }

    fn undrawable(self, error: &usvg::Error) -> Diagnostic {
        match error {
            usvg::Error::InvalidSize => Diagnostic::error(&self.span(self.root), "the sprite has no size")
                .hint("its width and height must be above 0"),
            _ => Diagnostic::error(&self.span(self.root), format!("the SVG cannot be drawn: {error}")),
        }
    }
}

fn too_costly(source: &Source, why: &str) -> Diagnostic {
    Diagnostic::file_error(source.path(), format!("the sprite would take too long to draw: {why}"))
        .hint("simplify it, or export it as a PNG")
}

/// A sprite draws the pictures that are embedded in it, and reads no other file.
fn resolvers() -> usvg::Resolvers<'static> {
    let embedded = |bytes: Arc<Vec<u8>>| match image::guess_format(&bytes).ok()? {
        ImageFormat::Png => Some(ImageKind::PNG(bytes)),
        ImageFormat::Jpeg => Some(ImageKind::JPEG(bytes)),
        ImageFormat::Gif => Some(ImageKind::GIF(bytes)),
        ImageFormat::WebP => Some(ImageKind::WEBP(bytes)),
        _ => None,
    };
    let image_href = ImageHrefResolver {
        resolve_data: Box::new(move |_, bytes, _, _| embedded(bytes)),
        resolve_string: Box::new(|_, _, _| None),
    };
    usvg::Resolvers { image_href }
}

/// Editors keep elements of their own in the file, which draw nothing.
fn is_svg_element(node: &Node) -> bool {
    node.is_element() && node.tag_name().namespace().is_none_or(|space| space == "http://www.w3.org/2000/svg")
}

fn href<'a>(node: Node<'a, '_>) -> Option<&'a str> {
    node.attributes().find(|attribute| attribute.name() == "href").map(|href| href.value().trim())
}

fn text_of<'input>(node: Node<'_, 'input>) -> &'input str {
    &node.document().input_text()[node.range()]
}

fn opening_tag<'input>(node: Node<'_, 'input>) -> &'input str {
    let (text, start) = (text_of(node), node.range().start);
    let attributes_end = node.attributes().map(|attribute| attribute.range().end - start).max().unwrap_or(0);
    &text[..text[attributes_end..].find('>').map_or(text.len(), |at| attributes_end + at + 1)]
}
