//! Turns a drawing, or each of its slices, into pixels.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Node, Tree};

use super::page::{Page, rect};
use super::slices::slice_id;
use super::work;
use crate::math::{Rect, Vec2, vec2};
use crate::view::art::sprite::{LONGEST_PICTURE, MOST_PIXELS, RasterOptions, Slice};
use crate::view::draw::Bitmap;

/// What becomes one picture.
struct Piece<'a> {
    /// None for the whole drawing.
    node: Option<&'a Node>,
    part: Option<usize>,
    /// What it covers, and what it may.
    area: Rect,
    limit: Rect,
}

impl<'a> Piece<'a> {
    fn new(node: Option<&'a Node>, part: Option<usize>, extent: Rect, page: Rect) -> Self {
        // A part may move, so it keeps what lies outside the page, within reason.
        let limit = page.grown(if part.is_some() { page.size().x.min(page.size().y) / 2.0 } else { 0.0 });
        Self { node, part, area: Rect { min: limit.clamp(extent.min), max: limit.clamp(extent.max) }, limit }
    }
}

pub fn whole(tree: &Tree, page: Page, options: RasterOptions) -> Result<Vec<Slice<Bitmap>>, String> {
    let extent = if options.flat { Some(page.area) } else { tree.root().abs_layer_bounding_box().map(rect) };
    paint(tree, extent.map(|extent| Piece::new(None, None, extent, page.area)).as_slice(), page, options)
}

pub fn slices(
    tree: &Tree,
    owners: &[Option<usize>],
    page: Page,
    options: RasterOptions,
) -> Result<Vec<Slice<Bitmap>>, String> {
    let pieces = owners.iter().enumerate().filter_map(|(index, &part)| {
        let node = tree.node_by_id(&slice_id(index))?;
        Some(Piece::new(Some(node), part, rect(node.abs_layer_bounding_box()?), page.area))
    });
    paint(tree, &pieces.collect::<Vec<_>>(), page, options)
}

fn paint(
    tree: &Tree,
    pieces: &[Piece],
    page: Page,
    options: RasterOptions,
) -> Result<Vec<Slice<Bitmap>>, String> {
    let sizes = || pieces.iter().map(|piece| piece.area.size());
    let total: f32 = sizes().map(|size| size.x * size.y).sum();
    let longest = sizes().fold(Vec2::ZERO, |most, size| vec2(most.x.max(size.x), most.y.max(size.y)));
    let wanted = options
        .density
        .min((MOST_PIXELS / total).sqrt())
        .min((LONGEST_PICTURE - 16.0) / longest.x.max(longest.y));
    let density = work::affordable_density(tree.root(), longest, wanted)?;
    // The page is a whole number of pixels, so that tiles meet.
    let fitted = |side: f32| (side * density).round().max(1.0) / side;
    let (corner, scale) = (page.area.min, vec2(fitted(page.area.size().x), fitted(page.area.size().y)));
    let to_pixel = |point: Vec2| {
        vec2(((point.x - corner.x) * scale.x).round(), ((point.y - corner.y) * scale.y).round())
    };
    let to_units = |pixel: Vec2| corner - page.origin + vec2(pixel.x / scale.x, pixel.y / scale.y);
    let slices = pieces.iter().filter_map(|piece| {
        let [limit, area] =
            [piece.limit, piece.area].map(|rect| Rect { min: to_pixel(rect.min), max: to_pixel(rect.max) });
        let (min, max) = (limit.clamp(area.grown(2.0).min), limit.clamp(area.grown(2.0).max));
        let mut pixmap = Pixmap::new((max.x - min.x) as u32, (max.y - min.y) as u32)?;
        let transform = Transform::from_row(scale.x, 0.0, 0.0, scale.y, -min.x, -min.y)
            .pre_translate(-corner.x, -corner.y);
        match piece.node {
            None => resvg::render(tree, transform, &mut pixmap.as_mut()),
            Some(node) => {
                // `render_node` leaves out the transforms above the node, and draws from the corner of its box.
                let own = node.abs_layer_bounding_box()?;
                let transform = transform.pre_concat(node.abs_transform()).pre_translate(own.x(), own.y());
                resvg::render_node(node, transform, &mut pixmap.as_mut())?;
            }
        }
        let slice = Slice::whole(piece.part, Rect { min: to_units(min), max: to_units(max) }, &pixmap);
        if options.flat { Some(slice) } else { slice.trimmed() }
    });
    Ok(slices.collect())
}
