//! Values that change over a particle's life.

use std::io::Cursor;

use image::{ImageReader, Limits};

use super::Colour;
use super::fields::Fields;
use super::texture::stem;
use crate::files::{AssetKind, FileName, Files};
use crate::math::lerp;
use crate::source::{Diagnostic, Span};

const STAGES: usize = 6;
const LARGEST_IMAGE_SIDE: u32 = 4096;
const MOST_IMAGE_STOPS: usize = 256;

/// What a missing image stands for: pale at first, greying, and clear at both ends.
const FADE: [(f32, Colour); 4] = [
    (0.0, [1.0, 0.95, 0.9, 0.0]),
    (0.06, [0.9, 0.87, 0.84, 0.75]),
    (0.5, [0.55, 0.55, 0.58, 0.45]),
    (1.0, [0.4, 0.4, 0.44, 0.0]),
];

/// Values at shares of a lifetime, in order of time. Never empty.
#[derive(Clone, Debug)]
pub struct Ramp<const N: usize>(Vec<(f32, [f32; N])>);

impl<const N: usize> Ramp<N> {
    #[inline]
    pub fn at(&self, time: f32) -> [f32; N] {
        let next = self.0.partition_point(|&(start, _)| start <= time);
        let (start, from) = self.0[next.saturating_sub(1)];
        match self.0.get(next) {
            Some(&(end, to)) if next > 0 => {
                let share = (time - start) / (end - start);
                std::array::from_fn(|channel| lerp(from[channel], to[channel], share))
            }
            _ => from,
        }
    }

    /// Reads `time0` to `time5` and their values. A stage that is not given lies at the end of life.
    pub fn read(
        fields: &mut Fields,
        default: [f32; N],
        value: impl Fn(&mut Fields, usize) -> Option<[f32; N]>,
    ) -> Self {
        let stage = |index| (fields.get::<f32>(&format!("time{index}")), value(fields, index));
        let given = (0..STAGES).map(stage).filter(|(time, value)| time.is_some() || value.is_some());
        let mut stops: Vec<_> =
            given.map(|(time, value)| (time.unwrap_or(1.0), value.unwrap_or(default))).collect();
        stops.sort_by(|a, b| a.0.total_cmp(&b.0));
        if stops.last().is_none_or(|&(time, _)| time < 1.0) {
            stops.push((1.0, default));
        }
        Self(stops)
    }
}

impl Ramp<4> {
    /// The top row of the PNG that `image` names: a file beside the script, or else a sprite.
    pub fn read_image(fields: &mut Fields, script: &FileName, files: &Files) -> Self {
        let Some((name, span)) = fields.get::<(String, Span)>("image") else { return Self(FADE.into()) };
        let places = [script.sibling(&name), files.asset(AssetKind::Sprite, stem(&name)).cloned()];
        let file = places.iter().flatten().find_map(|name| files.read(name).ok());
        let row = match file.map(|file| top_row(&file.bytes)) {
            Some(row) => row.map_err(|error| {
                Diagnostic::error(&span, format!("cannot use `{name}`: {error}"))
                    .hint(format!("it must be a PNG of at most {LARGEST_IMAGE_SIDE} pixels a side"))
            }),
            None => Err(Diagnostic::warning(
                &span,
                format!("there is no image `{name}`; a fade to grey stands in"),
            )
            .hint("put a PNG of that name beside the script")),
        };
        let Some(row) = fields.report.ok(row) else { return Self(FADE.into()) };
        let last = (row.len().min(MOST_IMAGE_STOPS) - 1).max(1);
        Self((0..=last).map(|stop| (stop as f32 / last as f32, row[stop * (row.len() - 1) / last])).collect())
    }
}

fn top_row(bytes: &[u8]) -> image::ImageResult<Vec<Colour>> {
    let (mut reader, mut limits) =
        (ImageReader::new(Cursor::new(bytes)).with_guessed_format()?, Limits::default());
    (limits.max_image_width, limits.max_image_height) = (Some(LARGEST_IMAGE_SIDE), Some(LARGEST_IMAGE_SIDE));
    reader.limits(limits);
    let picture = reader.decode()?;
    Ok(picture.crop_imm(0, 0, picture.width(), 1).into_rgba32f().pixels().map(|pixel| pixel.0).collect())
}
