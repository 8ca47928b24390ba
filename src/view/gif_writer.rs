//! Animated GIFs, kept small by sharing palettes and leaving unchanged pixels alone.

use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use super::Picture;
use crate::math::FRAMES_PER_SECOND;

const PICTURES_A_PALETTE: usize = 20;
const PALETTE_SAMPLES: usize = 150_000;
const UNCHANGED: u8 = 255;
/// A pixel is left as it is while its three channels are wrong by no more than this in all.
const TOLERANCE: u32 = 18;

pub struct GifWriter {
    encoder: Encoder<Vec<u8>>,
    /// Steps of the game from one picture to the next.
    stride: u32,
    written: u32,
    waiting: Vec<Picture>,
    /// What a viewer sees after the last picture written.
    shown: Vec<Option<[u8; 3]>>,
}

impl GifWriter {
    pub fn new(width: u16, height: u16, stride: u32) -> Result<Self, EncodingError> {
        let mut encoder = Encoder::new(Vec::new(), width, height, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        let shown = vec![None; usize::from(width) * usize::from(height)];
        Ok(Self { encoder, stride, written: 0, waiting: Vec::new(), shown })
    }

    pub fn add(&mut self, picture: Picture) -> Result<(), EncodingError> {
        self.waiting.push(picture);
        if self.waiting.len() == PICTURES_A_PALETTE { self.flush() } else { Ok(()) }
    }

    pub fn finish(mut self) -> Result<Vec<u8>, EncodingError> {
        if !self.waiting.is_empty() {
            self.flush()?;
        }
        self.encoder.into_inner()
    }

    fn flush(&mut self) -> Result<(), EncodingError> {
        let pictures = std::mem::take(&mut self.waiting);
        let mut palette = Palette::of(&pictures, self.shown.len());
        for picture in pictures {
            let indices = picture.pixels.iter().zip(&mut self.shown).map(|(&wanted, shown)| {
                let (index, nearest) = palette.nearest(wanted);
                if shown.is_some_and(|shown| error(shown, wanted) <= TOLERANCE.max(error(nearest, wanted))) {
                    return UNCHANGED;
                }
                *shown = Some(nearest);
                index
            });
            let buffer = indices.collect();
            // A GIF counts in hundredths of a second, and viewers slow down anything under two.
            let due = |picture: u32| {
                u64::from(picture) * u64::from(self.stride) * 100 / u64::from(FRAMES_PER_SECOND)
            };
            let delay = (due(self.written + 1) - due(self.written)).clamp(2, u16::MAX.into()) as u16;
            self.written += 1;
            self.encoder.write_frame(&Frame {
                width: picture.width as u16,
                height: picture.height as u16,
                delay,
                dispose: DisposalMethod::Keep,
                transparent: Some(UNCHANGED),
                palette: Some([palette.colours.as_flattened(), &[0; 3]].concat()),
                buffer,
                ..Frame::default()
            })?;
        }
        Ok(())
    }
}

struct Palette {
    search: NeuQuant,
    colours: Vec<[u8; 3]>,
    /// Answers so far, by the top six bits of each channel.
    known: Vec<Option<u8>>,
}

impl Palette {
    fn of(pictures: &[Picture], pixels_each: usize) -> Self {
        let stride = (pictures.len() * pixels_each / PALETTE_SAMPLES) | 1;
        let pixels = pictures.iter().flat_map(|picture| &picture.pixels).step_by(stride);
        let samples: Vec<u8> = pixels.flat_map(|&[r, g, b]| [r, g, b, 255]).collect();
        let search = NeuQuant::new(1, UNCHANGED.into(), &samples);
        Self { colours: search.color_map_rgb().as_chunks().0.to_vec(), search, known: vec![None; 1 << 18] }
    }

    fn nearest(&mut self, [r, g, b]: [u8; 3]) -> (u8, [u8; 3]) {
        let key = [r, g, b].into_iter().fold(0, |key, channel| (key << 6) | usize::from(channel >> 2));
        let index = *self.known[key].get_or_insert_with(|| self.search.index_of(&[r, g, b, 255]) as u8);
        (index, self.colours[usize::from(index)])
    }
}

fn error(a: [u8; 3], b: [u8; 3]) -> u32 {
    a.into_iter().zip(b).map(|(a, b)| u32::from(a.abs_diff(b))).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_film_keeps_time_and_writes_only_what_changes() {
        let picture = |lit: usize| {
            let pixels = (0..64 * 64).map(|at| if at / 1024 == lit { [255, 200, 0] } else { [10, 10, 60] });
            Picture { width: 64, height: 64, pixels: pixels.collect() }
        };
        let mut gif = GifWriter::new(64, 64, 2).unwrap();
        for lit in [0, 0, 1] {
            gif.add(picture(lit)).unwrap();
        }
        let bytes = gif.finish().unwrap();
        let frames = gif::Decoder::new(bytes.as_slice()).unwrap().into_iter().map(Result::unwrap);
        let written =
            |frame: Frame| (frame.delay, frame.buffer.iter().filter(|&&index| index != UNCHANGED).count());
        assert_eq!(frames.map(written).collect::<Vec<_>>(), [(3, 4096), (3, 0), (4, 2048)]);
    }
}
