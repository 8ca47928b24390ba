//! PNG and JPEG files, as pixels.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageReader};
use resvg::tiny_skia::{ColorU8, FilterQuality, Pixmap, PixmapPaint, Transform};

use super::sprite::LONGEST_PICTURE;
use crate::files::File;
use crate::source::Diagnostic;

pub const LONGEST_SIDE: u32 = 8192;
pub const MOST_PIXELS: u64 = 32 << 20;

/// Width and height, in pixels.
pub type Size = (u32, u32);

/// Found without decoding it.
pub fn size(file: &File) -> Result<Size, Diagnostic> {
    let (decoder, orientation) = open(file)?;
    let (width, height) = decoder.dimensions();
    // These are Exif's quarter turns.
    Ok(if orientation.to_exif() >= 5 { (height, width) } else { (width, height) })
}

pub fn decode(file: &File) -> Result<Pixmap, Diagnostic> {
    let (decoder, orientation) = open(file)?;
    let mut picture = DynamicImage::from_decoder(decoder).map_err(|error| unreadable(file, &error))?;
    picture.apply_orientation(orientation);
    let picture = picture.into_rgba8();
    let mut pixmap =
        Pixmap::new(picture.width(), picture.height()).ok_or_else(|| file.error("the picture is empty"))?;
    for (pixel, &image::Rgba([r, g, b, a])) in pixmap.pixels_mut().iter_mut().zip(picture.pixels()) {
        *pixel = ColorU8::from_rgba(r, g, b, a).premultiply();
    }
    Ok(pixmap)
}

fn open(file: &File) -> Result<(impl ImageDecoder, Orientation), Diagnostic> {
    let reader = ImageReader::new(Cursor::new(&file.bytes)).with_guessed_format().map_err(ImageError::from);
    let mut decoder = reader.and_then(ImageReader::into_decoder).map_err(|error| unreadable(file, &error))?;
    let ((width, height), orientation) = (decoder.dimensions(), decoder.orientation());
    if width.max(height) > LONGEST_SIDE || u64::from(width) * u64::from(height) > MOST_PIXELS {
        return Err(file
            .error(format!("the picture is {width} x {height} pixels"))
            .hint(format!("the limits are {LONGEST_SIDE} a side and {} million in all", MOST_PIXELS >> 20)));
    }
    Ok((decoder, orientation.unwrap_or(Orientation::NoTransforms)))
}

fn unreadable(file: &File, error: &ImageError) -> Diagnostic {
    match image::guess_format(&file.bytes) {
        Ok(format) if !format.reading_enabled() => file.error(format!(
            "this is really a {format:?} picture, which the game does not read; convert it to PNG"
        )),
        _ => file.error(format!("this is not a whole PNG or JPEG picture: {error}")),
    }
}

/// Near the size at which it is shown: enlarged by whole pixels to stay crisp, or halved so as not to shimmer.
pub fn resized(picture: Pixmap, wanted: f32) -> Option<Pixmap> {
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
