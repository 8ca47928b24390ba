//! PNG sprites. A `.sheet` file beside one cuts it into a flip-book, and sets its scale.

use std::io::Cursor;

use resvg::tiny_skia::{ColorU8, FilterQuality, IntRect, Pixmap, PixmapPaint, Transform};

use super::animation::{FlipFrame, PartAnimation};
use super::sprite::{LONGEST_PICTURE, LONGEST_SIDE, MOST_SLICES, Part, RasterOptions, Slice, Sprite};
use crate::files::File;
use crate::math::{Rect, vec2};
use crate::source::Report;
use crate::view::draw::Bitmap;

const LONGEST_PNG_SIDE: u32 = 4096;

struct Sheet {
    columns: u32,
    rows: u32,
    hold: u32,
    /// Units in a pixel.
    scale: f32,
    tintable: bool,
}

const ONE_PICTURE: Sheet = Sheet { columns: 1, rows: 1, hold: 6, scale: 1.0, tintable: false };

impl Sheet {
    /// How a picture of this size is cut, and the box of one cell.
    fn of(image: &File, file: Option<&File>, size: (u32, u32), report: &mut Report) -> Option<(Self, Rect)> {
        let sheet = match file {
            Some(file) => read_sheet(file, size, report)?,
            None => ONE_PICTURE,
        };
        let size = vec2((size.0 / sheet.columns) as f32, (size.1 / sheet.rows) as f32) * sheet.scale;
        if size.x.max(size.y) > LONGEST_SIDE {
            let hint = format!("a side is at most {LONGEST_SIDE}; a .sheet file beside it can set a scale");
            report.add(image.error(format!("the sprite is {} x {} units", size.x, size.y)).hint(hint));
            return None;
        }
        Some((sheet, Rect { min: -size / 2.0, max: size / 2.0 }))
    }
}

pub fn bounds(image: &File, sheet: Option<&File>, report: &mut Report) -> Option<Rect> {
    let size = png::Decoder::new(Cursor::new(&image.bytes)).read_header_info().ok()?.size();
    Sheet::of(image, sheet, size, report).map(|(_, bounds)| bounds)
}

pub fn rasterise(
    image: &File,
    sheet: Option<&File>,
    options: RasterOptions,
    report: &mut Report,
) -> Option<Sprite<Bitmap>> {
    let pixmap = report.ok(decode(&image.bytes).map_err(|why| image.error(why)))?;
    let (sheet, bounds) = Sheet::of(image, sheet, (pixmap.width(), pixmap.height()), report)?;
    let (width, height) = (pixmap.width() / sheet.columns, pixmap.height() / sheet.rows);
    let count = if options.flat { 1 } else { sheet.columns * sheet.rows };
    let flip_frame = |index| FlipFrame { index: index as f32, count: count as f32, hold: sheet.hold as f32 };
    let parts = (0..count)
        .map(|index| Part { parent: None, animation: PartAnimation::page(flip_frame(index)) })
        .collect();
    let enlargement =
        (options.density * sheet.scale).min(LONGEST_PICTURE / pixmap.width().max(pixmap.height()) as f32);
    let slices = (0..count).filter_map(|index| {
        let (x, y) = (index % sheet.columns * width, index / sheet.columns * height);
        let cell = pixmap.clone_rect(IntRect::from_xywh(x as i32, y as i32, width, height)?)?;
        let slice = Slice::whole(Some(index as usize), bounds, &resized(cell, enlargement)?);
        if options.flat { Some(slice) } else { slice.trimmed() }
    });
    Some(Sprite { bounds, tintable: sheet.tintable, parts, slices: slices.collect() })
}

fn read_sheet(file: &File, (width, height): (u32, u32), report: &mut Report) -> Option<Sheet> {
    let root = file.xml(report)?;
    if !root.is("sheet") {
        report.add(root.error("the root must be <sheet>"));
    }
    root.expect_attributes(&["columns", "rows", "hold", "scale", "tint"], report);
    root.expect_children(&[], report);
    let sheet = Sheet {
        columns: root.get("columns", report).unwrap_or(ONE_PICTURE.columns),
        rows: root.get("rows", report).unwrap_or(ONE_PICTURE.rows),
        hold: root.get("hold", report).unwrap_or(ONE_PICTURE.hold),
        scale: root.get("scale", report).unwrap_or(ONE_PICTURE.scale),
        tintable: root.get("tint", report).unwrap_or(ONE_PICTURE.tintable),
    };

    let problem = if !width.is_multiple_of(sheet.columns) || !height.is_multiple_of(sheet.rows) {
        format!(
            "{width} x {height} pixels do not divide into {} columns and {} rows",
            sheet.columns, sheet.rows
        )
    } else if sheet.columns.saturating_mul(sheet.rows) as usize > MOST_SLICES {
        format!("a sheet has at most {MOST_SLICES} cells")
    } else if sheet.hold == 0 || sheet.scale <= 0.0 {
        "`hold` and `scale` must be above 0".to_owned()
    } else {
        return Some(sheet);
    };
    report.add(root.error(problem));
    None
}

fn decode(bytes: &[u8]) -> Result<Pixmap, String> {
    let broken = |error: png::DecodingError| format!("this is not a whole PNG picture: {error}");
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let (width, height) = decoder.read_header_info().map_err(broken)?.size();
    let too_large =
        || format!("the picture is {width} x {height} pixels, and a side is at most {LONGEST_PNG_SIDE}");
    if width.max(height) > LONGEST_PNG_SIDE {
        return Err(too_large());
    }
    let mut reader = decoder.read_info().map_err(broken)?;
    let mut samples = vec![0; reader.output_buffer_size().ok_or_else(too_large)?];
    let channels = reader.next_frame(&mut samples).map_err(broken)?.color_type.samples();
    let mut pixmap = Pixmap::new(width, height).ok_or_else(too_large)?;
    for (pixel, samples) in pixmap.pixels_mut().iter_mut().zip(samples.chunks_exact(channels)) {
        let (r, g, b) = if channels < 3 {
            (samples[0], samples[0], samples[0])
        } else {
            (samples[0], samples[1], samples[2])
        };
        let alpha = if channels % 2 == 0 { samples[channels - 1] } else { 255 };
        *pixel = ColorU8::from_rgba(r, g, b, alpha).premultiply();
    }
    Ok(pixmap)
}

/// Near the size at which it is shown: enlarged by whole pixels to stay crisp, or halved so as not to shimmer.
fn resized(picture: Pixmap, wanted: f32) -> Option<Pixmap> {
    let (width, height) = (picture.width(), picture.height());
    let too_long = width.max(height) as f32 > LONGEST_PICTURE;
    let (factor, quality) = match wanted {
        2.0.. => (wanted.floor(), FilterQuality::Nearest),
        _ if too_long || (wanted < 0.6 && width.min(height) > 1) => (0.5, FilterQuality::Bilinear),
        _ => return Some(picture),
    };
    let side = |pixels: u32| (pixels as f32 * factor).ceil() as u32;
    let mut result = Pixmap::new(side(width), side(height))?;
    let fit = Transform::from_scale(side(width) as f32 / width as f32, side(height) as f32 / height as f32);
    result.draw_pixmap(0, 0, picture.as_ref(), &PixmapPaint { quality, ..PixmapPaint::default() }, fit, None);
    resized(result, wanted / factor)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::Picture;

    /// A red square beside a blue one.
    fn two_cells(side: u32) -> File {
        let pixels =
            (0..side * side * 2).map(|at| if at % (side * 2) < side { [255, 0, 0] } else { [0, 0, 255] });
        File::in_memory("a.png", Picture { width: side * 2, height: side, pixels: pixels.collect() }.to_png())
    }

    fn read(image: &File, sheet: &str) -> Result<Sprite<Bitmap>, String> {
        let (mut report, sheet) = (Report::default(), File::in_memory("a.sheet", sheet));
        rasterise(image, Some(&sheet), RasterOptions { density: 4.0, flat: false }, &mut report)
            .ok_or_else(|| report.to_string())
    }

    #[test]
    fn a_sheet_is_cut_scaled_and_enlarged() {
        let sprite = read(&two_cells(4), r#"<sheet columns="2" scale="0.5"/>"#).unwrap();
        assert_eq!(sprite.bounds, Rect::new(-1.0, -1.0, 2.0, 2.0));
        let cells = [[255, 0, 0, 255], [0, 0, 255, 255]].map(|colour| Bitmap::from_fn(8, 8, |_, _| colour));
        assert_eq!(sprite.slices.into_iter().map(|slice| slice.picture).collect::<Vec<_>>(), cells);
    }

    #[test]
    fn broken_and_oversized_pictures_are_named() {
        let problem = |image: &File, sheet| read(image, sheet).unwrap_err();
        assert!(problem(&two_cells(4), r#"<sheet columns="3"/>"#).contains("do not divide"));
        assert!(problem(&two_cells(4), r#"<sheet rows="0"/>"#).contains("do not divide"));
        assert!(problem(&File::in_memory("a.png", &two_cells(4).bytes[..50]), "<sheet/>").contains("a.png"));
        let wide = Picture { width: 5000, height: 1, pixels: vec![[0; 3]; 5000] }.to_png();
        assert!(problem(&File::in_memory("a.png", wide), "<sheet/>").contains("5000 x 1 pixels"));
    }
}
