//! Where a recording loops, and its frames round and round with no gap.

use kira::Frame;
use symphonia::core::meta::RawTag;

use super::recording::Recording;
use crate::files::File;

/// A loop up to this long is kept in memory. A longer one is decoded again each time round.
const KEPT_SECONDS: usize = 20;
/// For a file that does not say how long it is.
const USUAL_PACE: usize = 8;

type Frames = Box<dyn Iterator<Item = Frame> + Send>;

/// In frames. The one at `end` is not played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LoopPoints {
    pub start: usize,
    pub end: Option<usize>,
}

impl LoopPoints {
    /// From `LOOPSTART` with `LOOPLENGTH` or `LOOPEND`. The error is a tag that cannot be understood.
    pub fn from_tags(tags: &[&RawTag], sample_rate: u32) -> Result<Self, String> {
        let point = |wanted: &str| {
            let found =
                tags.iter().find(|tag| key(tag).replace(['_', '-', ' '], "").eq_ignore_ascii_case(wanted));
            let value = |tag: &&RawTag| {
                frames(&tag.value.to_string(), sample_rate).ok_or(format!("{}={}", key(tag), tag.value))
            };
            found.map(value).transpose()
        };
        let start = point("loopstart")?.unwrap_or(0);
        let by_length =
            point("looplength")?.filter(|&length| length > 0).map(|length| start.saturating_add(length));
        Ok(Self { start, end: by_length.or(point("loopend")?.filter(|&end| end > 0)) })
    }

    /// Whether any of the loop lies in a sound of this many frames.
    pub fn fits(self, length: usize) -> bool {
        self.start < self.end.unwrap_or(length).min(length)
    }
}

/// An MP3 keeps the name of a custom tag in a field of it.
fn key(tag: &RawTag) -> String {
    let described = tag.sub_fields.iter().flatten().next().filter(|_| tag.key == "TXXX");
    described.map_or_else(|| tag.key.clone(), |field| field.value.to_string())
}

/// A whole number is frames. With a point or a colon it is a time: `12.5` or `1:02.5`.
fn frames(text: &str, sample_rate: u32) -> Option<usize> {
    let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\0');
    if !text.contains([':', '.']) {
        return text.parse().ok();
    }
    let seconds = text.split(':').try_fold(0.0, |sum, part| Some(sum * 60.0 + part.parse::<f64>().ok()?))?;
    (seconds >= 0.0).then(|| (seconds * f64::from(sample_rate)).round() as usize)
}

/// It starts again where its loop ends, or where it turns out to be damaged.
pub fn looped(recording: Recording, file: File) -> Frames {
    let total = recording.stated_length;
    let points = recording.loop_points.clone().ok().filter(|points| points.fits(total.unwrap_or(usize::MAX)));
    let LoopPoints { start, end } = points.unwrap_or_default();
    let length = end.into_iter().chain(total).min().map(|end| end.saturating_sub(start).max(1));
    let is_short = length.is_some_and(|length| length <= KEPT_SECONDS * recording.sample_rate as usize);
    let pass = move || -> Frames {
        Box::new(
            Recording::open(&file).into_iter().flat_map(Recording::frames).take(end.unwrap_or(usize::MAX)),
        )
    };
    if is_short && start > 0 {
        return kept(pass(), start, KEPT_SECONDS * recording.sample_rate as usize);
    }
    let pace = length.map_or(USUAL_PACE, |length| start / length + 1);
    let (mut playing, mut next, mut to_skip) = (pass(), pass(), start);
    Box::new(std::iter::from_fn(move || {
        // Seeking is not exact in every format, so the next round reads its way to the loop while this one plays.
        let frame = playing.next();
        let now = if frame.is_some() { pace.min(to_skip) } else { to_skip };
        next.by_ref().take(now).for_each(drop);
        to_skip -= now;
        frame.or_else(|| {
            (playing, to_skip) = (std::mem::replace(&mut next, pass()), start);
            playing.next()
        })
    }))
}

fn kept(mut first_pass: Frames, mut intro: usize, most: usize) -> Frames {
    let (mut round, mut again) = (Vec::new(), 0);
    Box::new(std::iter::from_fn(move || match first_pass.next() {
        Some(frame) => {
            round.extend((intro == 0 && round.len() < 2 * most).then_some(frame));
            intro = intro.saturating_sub(1);
            Some(frame)
        }
        None => {
            again = again % round.len().max(1) + 1;
            round.get(again - 1).copied()
        }
    }))
}
