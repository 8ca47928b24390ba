//! A picture's cells, shown one after another. A plain picture is one cell.

use resvg::tiny_skia::{IntRect, Pixmap, PixmapPaint, Transform};

use super::animation::{FlipFrame, PartAnimation};
use super::picture::{self, Size};
use super::sprite::{
    LONGEST_PICTURE, LONGEST_SIDE, MOST_PIXELS, MOST_SLICES, Part, RasterOptions, Slice, Sprite,
};
use crate::math::{Rect, Vec2, vec2};
use crate::view::draw::Bitmap;

pub const MIDDLE: Vec2 = vec2(0.5, 0.5);

/// In pixels.
#[derive(Clone, Copy, Debug)]
pub struct Cell {
    /// Where it lies in the picture.
    pub corner: (u32, u32),
    pub size: Size,
    /// It lies a quarter turn clockwise.
    pub is_rotated: bool,
    /// Its size before a packer trimmed its empty margins, and where it lay in that.
    pub full_size: Size,
    pub offset: (i32, i32),
    /// The object's position, in shares of the full size.
    pub pivot: Vec2,
    /// The frames for which it shows, if it has a time of its own.
    pub hold: Option<f32>,
}

impl Cell {
    pub fn plain(corner: (u32, u32), size: Size) -> Self {
        Self { corner, size, is_rotated: false, full_size: size, offset: (0, 0), pivot: MIDDLE, hold: None }
    }

    fn lies_in(self, (width, height): Size) -> bool {
        let ends_by =
            |start: u32, length: u32, end: u32| start.checked_add(length).is_some_and(|own| own <= end);
        ends_by(self.corner.0, self.size.0, width) && ends_by(self.corner.1, self.size.1, height)
    }

    fn bounds(self, scale: f32) -> Rect {
        let size = vec2(self.full_size.0 as f32, self.full_size.1 as f32) * scale;
        Rect::new(-size.x * self.pivot.x, -size.y * self.pivot.y, size.x, size.y)
    }

    /// Upright, and with its margins.
    fn cut_from(self, picture: &Pixmap) -> Option<Pixmap> {
        let area = IntRect::from_xywh(self.corner.0 as i32, self.corner.1 as i32, self.size.0, self.size.1);
        let packed = area.and_then(|area| picture.clone_rect(area));
        if !self.is_rotated && self.full_size == self.size {
            return packed;
        }
        let mut full = Pixmap::new(self.full_size.0, self.full_size.1)?;
        let upright = match self.is_rotated {
            true => Transform::from_row(0.0, -1.0, 1.0, 0.0, 0.0, self.size.0 as f32),
            false => Transform::identity(),
        };
        let placed = upright.post_translate(self.offset.0 as f32, self.offset.1 as f32);
        packed
            .inspect(|packed| full.draw_pixmap(0, 0, packed.as_ref(), &PixmapPaint::default(), placed, None));
        Some(full)
    }
}

pub struct FlipBook {
    pub cells: Vec<Cell>,
    /// Frames for each cell that has no time of its own.
    pub hold: f32,
    /// Units in a pixel.
    pub scale: f32,
    pub tintable: bool,
}

impl FlipBook {
    /// The box around all of its cells, or what is wrong with them in a picture of this size.
    pub fn bounds(&self, picture: Size) -> Result<Rect, String> {
        let boxes = self.cells.iter().map(|cell| cell.bounds(self.scale));
        let around = |a: Rect, b: Rect| Rect {
            min: vec2(a.min.x.min(b.min.x), a.min.y.min(b.min.y)),
            max: vec2(a.max.x.max(b.max.x), a.max.y.max(b.max.y)),
        };
        let bounds = boxes.reduce(around).ok_or("the sheet has no frames")?;
        let Vec2 { x, y } = bounds.size();
        if self.cells.len() > MOST_SLICES {
            Err(format!("a sheet has at most {MOST_SLICES} frames"))
        } else if !self.cells.iter().all(|cell| cell.lies_in(picture)) {
            Err(format!(
                "a frame lies outside the picture's {} x {} pixels; export both again",
                picture.0, picture.1
            ))
        } else if self.pixels() > picture::MOST_PIXELS as f32 {
            Err(format!("its frames have over {} million pixels in all", picture::MOST_PIXELS >> 20))
        } else if x.max(y) > LONGEST_SIDE || x.min(y) <= 0.0 {
            Err(format!("the sprite is {x} x {y} units, and a side is at most {LONGEST_SIDE}"))
        } else {
            Ok(bounds)
        }
    }

    fn pixels(&self) -> f32 {
        let area = |(width, height): Size| width as f32 * height as f32;
        self.cells.iter().map(|cell| area(cell.full_size).max(area(cell.size))).sum()
    }

    /// A grid is often larger than its animation.
    pub fn drop_empty_end(&mut self, picture: &Pixmap) {
        let is_drawn = |cell: &Cell| {
            cell.cut_from(picture).is_some_and(|cut| cut.pixels().iter().any(|pixel| pixel.alpha() > 0))
        };
        self.cells.truncate(self.cells.iter().rposition(is_drawn).unwrap_or(0) + 1);
    }

    pub fn rasterise(&self, picture: &Pixmap, bounds: Rect, options: RasterOptions) -> Sprite<Bitmap> {
        let cells = if options.flat { &self.cells[..1] } else { &self.cells };
        let hold = |cell: &Cell| cell.hold.unwrap_or(self.hold);
        let period = cells.iter().map(hold).sum();
        let parts = cells.iter().scan(0.0, |end, cell| {
            let start = std::mem::replace(end, *end + hold(cell));
            Some(Part {
                parent: None,
                animation: PartAnimation::page(FlipFrame { start, end: *end, period }),
            })
        });
        let longest = bounds.size().x.max(bounds.size().y) / self.scale;
        let enlargement = (options.density * self.scale)
            .min(LONGEST_PICTURE / longest)
            .min((MOST_PIXELS / self.pixels()).sqrt());
        let slices = cells.iter().enumerate().filter_map(|(index, cell)| {
            let slice = Slice::whole(
                Some(index),
                cell.bounds(self.scale),
                &picture::resized(cell.cut_from(picture)?, enlargement)?,
            );
            if options.flat { Some(slice) } else { slice.trimmed() }
        });
        Sprite { bounds, tintable: self.tintable, parts: parts.collect(), slices: slices.collect() }
    }
}
