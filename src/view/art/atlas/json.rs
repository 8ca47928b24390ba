//! The JSON that Aseprite and TexturePacker share, with its frames as a hash or as an array.

use std::fmt;

use serde::de::{IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::{Atlas, Frame, Tag};
use crate::files::File;
use crate::math::{FRAMES_PER_SECOND, vec2};
use crate::source::{Diagnostic, Report};
use crate::view::art::flip_book::{Cell, MIDDLE};

#[derive(Default, Deserialize)]
#[serde(default)]
struct Document {
    frames: Frames,
    meta: Meta,
    /// Phaser's form has a list of documents, each with its `image`.
    textures: Vec<Document>,
    image: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Meta {
    image: String,
    frame_tags: Vec<FrameTag>,
}

#[derive(Deserialize)]
struct FrameTag {
    name: String,
    from: u16,
    to: u16,
    #[serde(default)]
    direction: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Entry {
    #[serde(default)]
    filename: String,
    /// Its size is that of the upright frame.
    frame: Area,
    #[serde(default)]
    rotated: bool,
    sprite_source_size: Option<Point<i32>>,
    source_size: Option<Area>,
    #[serde(alias = "anchor")]
    pivot: Option<Point<f32>>,
    /// In milliseconds.
    duration: Option<f32>,
}

#[derive(Clone, Copy, Deserialize)]
struct Area {
    #[serde(default)]
    x: u32,
    #[serde(default)]
    y: u32,
    w: u32,
    h: u32,
}

#[derive(Clone, Copy, Deserialize)]
struct Point<T> {
    x: T,
    y: T,
}

/// In the order written, which a hash would lose.
#[derive(Default)]
struct Frames(Vec<Entry>);

pub fn read(file: &File, report: &mut Report) -> Option<Vec<Atlas>> {
    let is_other_json =
        |text: &str| !text.contains("\"frame\"") && serde_json::from_str::<IgnoredAny>(text).is_ok();
    let source = file.text(report).filter(|source| !is_other_json(source.text()))?;
    let mut document: Document = report.ok(serde_json::from_str(source.text()).map_err(|error| {
        let line = source.text().lines().nth(error.line().saturating_sub(1)).unwrap_or(source.text());
        let span = source.span_of(line).part(error.column().saturating_sub(1)..error.column());
        Diagnostic::error(&span, format!("this atlas cannot be read: {error}"))
            .hint("export it again as JSON, hash or array")
    }))?;
    let pages = std::mem::take(&mut document.textures).into_iter().chain([document]);
    Some(pages.filter(|page| !page.frames.0.is_empty()).map(Document::into_atlas).collect())
}

impl Document {
    fn into_atlas(self) -> Atlas {
        let frames = self.frames.0.iter().map(|entry| Frame::new(&entry.filename, entry.cell())).collect();
        let tags = self.meta.frame_tags.into_iter().map(|tag| tag.into_tag(self.frames.0.len())).collect();
        Atlas { image: self.image.unwrap_or(self.meta.image), frames, tags }
    }
}

impl FrameTag {
    fn into_tag(self, count: usize) -> Tag {
        let mut frames: Vec<usize> = (self.from.into()..count.min(usize::from(self.to) + 1)).collect();
        if self.direction.ends_with("reverse") {
            frames.reverse();
        }
        if self.direction.starts_with("pingpong") {
            frames.extend(frames.clone().into_iter().skip(1).rev().skip(1));
        }
        Tag { name: self.name, frames }
    }
}

impl Entry {
    fn cell(&self) -> Cell {
        let Area { x, y, w, h } = self.frame;
        // A pivot on the edge is an engine's default, and not the author's choice.
        let is_placed =
            |pivot: &Point<f32>| [pivot.x, pivot.y].iter().all(|&share| share > 0.0 && share < 1.0);
        Cell {
            corner: (x, y),
            size: if self.rotated { (h, w) } else { (w, h) },
            is_rotated: self.rotated,
            full_size: self.source_size.map_or((w, h), |full| (full.w, full.h)),
            offset: self.sprite_source_size.map_or((0, 0), |offset| (offset.x, offset.y)),
            pivot: self.pivot.filter(is_placed).map_or(MIDDLE, |pivot| vec2(pivot.x, pivot.y)),
            hold: self.duration.map(|duration| duration.clamp(1.0, 1e6) * FRAMES_PER_SECOND as f32 / 1000.0),
        }
    }
}

impl<'de> Deserialize<'de> for Frames {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self::default())
    }
}

impl<'de> Visitor<'de> for Frames {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a hash or an array of frames")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut frames: A) -> Result<Self, A::Error> {
        while let Some(entry) = frames.next_element()? {
            self.0.push(entry);
        }
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut frames: A) -> Result<Self, A::Error> {
        while let Some((filename, entry)) = frames.next_entry()? {
            self.0.push(Entry { filename, ..entry });
        }
        Ok(self)
    }
}
