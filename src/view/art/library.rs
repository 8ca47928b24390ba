//! Art by name, rasterised when it is first drawn, or ahead of time in the background.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Weak};

use super::rasteriser::{Job, Rasterise, Rasteriser};
use super::sprite::RasterOptions;
use super::{Background, Sprite, SpriteFile};
use crate::files::{AssetKind, File, Files};
use crate::math::Rect;
use crate::source::Report;
use crate::view::draw::{Atlas, Patch};

const STAND_IN: &str = include_str!("stand-in.svg");
/// A picture that was neither drawn nor preloaded in this many frames may be let go.
const FRAMES_TO_FORGET: u64 = 600;

/// The resolution and form in which a sprite is rasterised.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variant {
    /// Its resolution, in half octaves from the window's.
    pub steps: i8,
    /// As one still picture.
    pub flat: bool,
}

impl Variant {
    pub fn for_scale(scale: f32) -> Self {
        Self { steps: (scale.abs().log2() * 2.0 - 0.3).ceil().clamp(-6.0, 6.0) as i8, flat: false }
    }
}

enum State {
    Pending(Arc<Job>),
    Ready(Arc<Sprite<Patch>>),
}

struct Queued {
    name: String,
    variant: Variant,
    job: Weak<Job>,
}

struct CachedVariant {
    variant: Variant,
    state: State,
    /// The last frame that asked for it.
    wanted: u64,
}

#[derive(Default)]
struct Entry {
    /// Empty if the sprite is missing, or was found to be broken.
    candidates: Vec<SpriteFile>,
    /// The version of the files that `candidates` came from.
    version: u64,
    bounds: Option<Rect>,
    variants: Vec<CachedVariant>,
}

pub struct Library {
    files: Files,
    built_in: Files,
    version: u64,
    density: f32,
    sprites: HashMap<String, Entry>,
    backgrounds: HashMap<String, Option<Arc<Background>>>,
    rasteriser: Option<Rasteriser>,
    /// What the rasteriser was given, in order, and is not known to be in the atlas.
    queued: VecDeque<Queued>,
    frame: u64,
}

impl Library {
    pub fn new(files: &Files) -> Self {
        let (sprites, backgrounds) = Default::default();
        Self {
            files: files.clone(),
            built_in: Files::built_in(),
            version: 1,
            density: 1.0,
            sprites,
            backgrounds,
            rasteriser: None,
            queued: VecDeque::new(),
            frame: 0,
        }
    }

    pub fn set_files(&mut self, files: &Files) {
        self.files = files.clone();
        self.version += 1;
        self.backgrounds.clear();
    }

    /// Changes whenever what was preloaded may no longer be ready.
    pub fn version(&self) -> u64 {
        self.version
    }

    pub fn density(&self) -> f32 {
        self.density
    }

    /// Forgets every picture, for a new atlas.
    pub fn start_afresh(&mut self, density: f32) {
        self.density = density;
        self.version += 1;
        self.sprites.clear();
    }

    pub fn has_sprite(&mut self, name: &str) -> bool {
        !self.entry(name).candidates.is_empty()
    }

    pub fn bounds(&mut self, name: &str) -> Rect {
        let Entry { bounds, candidates, .. } = self.entry(name);
        let measure = || candidates.iter().find_map(SpriteFile::bounds).or_else(|| stand_in().bounds());
        *bounds.get_or_insert_with(|| measure().unwrap_or_default())
    }

    pub fn preload(&mut self, name: &str, variant: Variant) {
        let is_new = self.entry(name).variants.iter().all(|cached| cached.variant != variant);
        // Asking marks even a finished picture as wanted, which keeps it from being evicted.
        if let State::Pending(job) = self.state(name, variant)
            && is_new
        {
            let job = Arc::clone(job);
            self.queued.push_back(Queued { name: name.to_owned(), variant, job: Arc::downgrade(&job) });
            self.rasteriser.get_or_insert_with(Rasteriser::start).add(&job);
        }
    }

    /// Takes one finished picture from the rasteriser, so that the GPU gets them a few at a time and not all at once.
    pub fn start_frame(&mut self, atlas: &mut Atlas) {
        self.frame += 1;
        // A job is gone once it was drawn or forgotten.
        self.queued.retain(|queued| queued.job.strong_count() > 0);
        let is_finished = |queued: &Queued| queued.job.upgrade().is_some_and(|job| job.is_finished());
        if self.queued.front().is_some_and(is_finished)
            && let Some(queued) = self.queued.pop_front()
        {
            self.sprite(&queued.name, queued.variant, atlas);
        }
    }

    /// Lets go of the large pictures that have not been wanted lately, such as an earlier stage's backgrounds.
    pub fn evict(&mut self, atlas: &mut Atlas) {
        for entry in self.sprites.values_mut() {
            entry.variants.retain(|cached| {
                let State::Ready(sprite) = &cached.state else { return true };
                let patches = sprite.slices.iter().map(|slice| slice.picture);
                let is_evicted = cached.wanted + FRAMES_TO_FORGET < self.frame
                    && patches.clone().any(|patch| atlas.has_own_page(patch));
                patches.filter(|_| is_evicted).for_each(|patch| atlas.release(patch));
                !is_evicted
            });
        }
    }

    pub fn sprite(&mut self, name: &str, variant: Variant, atlas: &mut Atlas) -> Arc<Sprite<Patch>> {
        let job = match self.state(name, variant) {
            State::Ready(sprite) => return Arc::clone(sprite),
            State::Pending(job) => Arc::clone(job),
        };
        let sprite = Arc::new(match job.finish() {
            Some(sprite) => sprite.map(|picture| atlas.add_padded(picture.clone())),
            None => {
                self.entry(name).candidates.clear();
                let stand_in = stand_in().rasterise(job.work.options, &mut Report::default());
                stand_in.expect("the stand-in is sound").map(|picture| atlas.add(picture))
            }
        });
        *self.state(name, variant) = State::Ready(Arc::clone(&sprite));
        sprite
    }

    pub fn background(&mut self, name: &str) -> Option<Arc<Background>> {
        if !self.backgrounds.contains_key(name) {
            let read = |files: &Files| {
                Background::read(
                    &files.read(files.asset(AssetKind::Background, name)?).ok()?,
                    &mut Report::default(),
                )
            };
            let background = [&self.files, &self.built_in].into_iter().find_map(read);
            self.backgrounds.insert(name.to_owned(), background.map(Arc::new));
        }
        self.backgrounds[name].clone()
    }

    fn entry(&mut self, name: &str) -> &mut Entry {
        if self.sprites.get(name).is_none_or(|entry| entry.version != self.version) {
            let named = |files| SpriteFile::named(name, files, &mut Report::default());
            let mut candidates: Vec<_> =
                [&self.files, &self.built_in].into_iter().filter_map(named).collect();
            candidates.dedup_by(|a, b| a.has_same_bytes(b));
            let entry = self.sprites.entry(name.to_owned()).or_default();
            if !entry
                .candidates
                .first()
                .zip(candidates.first())
                .is_some_and(|(old, new)| old.has_same_bytes(new))
            {
                *entry = Entry::default();
            }
            (entry.candidates, entry.version) = (candidates, self.version);
        }
        self.sprites.get_mut(name).expect("it was just added")
    }

    fn state(&mut self, name: &str, variant: Variant) -> &mut State {
        let options = RasterOptions {
            density: self.density * (f32::from(variant.steps) / 2.0).exp2(),
            flat: variant.flat,
        };
        let wanted = self.frame;
        let entry = self.entry(name);
        let place = entry.variants.iter().position(|cached| cached.variant == variant).unwrap_or_else(|| {
            let job = Job::new(Rasterise { candidates: entry.candidates.clone(), options });
            entry.variants.push(CachedVariant { variant, state: State::Pending(Arc::new(job)), wanted });
            entry.variants.len() - 1
        });
        entry.variants[place].wanted = wanted;
        &mut entry.variants[place].state
    }
}

fn stand_in() -> SpriteFile {
    SpriteFile::new(File::in_memory("stand-in.svg", STAND_IN), &Files::built_in(), &mut Report::default())
}

#[cfg(test)]
mod tests {
    use super::*;

    const WALL: &str =
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 600 8"><path d="M0 0H600V8H0Z"/></svg>"#;

    fn library() -> (Library, Atlas, Variant) {
        let files =
            Files::built_in().with("assets/sprites/old.svg", WALL).with("assets/sprites/new.svg", WALL);
        (Library::new(&files), Atlas::new(), Variant::for_scale(1.0))
    }

    #[test]
    fn preloaded_pictures_reach_the_atlas_one_in_a_frame() {
        crate::platform::forbid_threads();
        let (mut library, mut atlas, variant) = library();
        for name in ["old", "new"] {
            library.preload(name, variant);
        }
        crate::platform::pump(std::time::Duration::MAX);
        let uploads = [(); 3].map(|()| {
            library.start_frame(&mut atlas);
            atlas.uploads.len()
        });
        assert_eq!(uploads, [1, 2, 2]);
    }

    #[test]
    fn only_a_large_picture_that_is_long_unwanted_is_evicted_and_it_comes_back_when_drawn() {
        let (mut library, mut atlas, variant) = library();
        let pages = ["old", "new", "dot"]
            .map(|name| library.sprite(name, variant, &mut atlas).slices[0].picture.page);
        (0..=FRAMES_TO_FORGET).for_each(|_| library.start_frame(&mut atlas));
        library.preload("new", variant);
        library.evict(&mut atlas);
        assert_eq!(pages.map(|page| atlas.pages[page].is_some()), [false, true, true]);
        let again = library.sprite("old", variant, &mut atlas).slices[0].picture;
        assert!(atlas.has_own_page(again));
    }
}
