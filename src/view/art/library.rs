//! Art by name, rasterised when it is first drawn, or ahead of time on another thread.

use std::collections::HashMap;
use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, OnceLock, Weak};
use std::thread;

use super::sprite::{Recipe, Slice};
use super::{Background, Sprite, SpriteFile};
use crate::files::{AssetKind, File, Files};
use crate::math::Rect;
use crate::source::Report;
use crate::view::draw::{Atlas, Bitmap, Patch};

const STAND_IN: &str = include_str!("stand-in.svg");

/// One of the ways in which a sprite is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cut {
    /// Its resolution, in half octaves from the window's.
    pub steps: i8,
    /// As one still picture.
    pub flat: bool,
}

impl Cut {
    pub fn for_scale(scale: f32) -> Self {
        Self { steps: (scale.abs().log2() * 2.0 - 0.3).ceil().clamp(-6.0, 6.0) as i8, flat: false }
    }
}

/// Whichever thread needs the result first does the work, and the other waits for it.
struct Job {
    /// In order of preference: the mod's, then the built-in one.
    candidates: Vec<SpriteFile>,
    recipe: Recipe,
    result: OnceLock<Option<Sprite<Bitmap>>>,
}

impl Job {
    fn finish(&self) -> Option<&Sprite<Bitmap>> {
        let first_sound =
            || self.candidates.iter().find_map(|file| file.rasterise(self.recipe, &mut Report::default()));
        self.result.get_or_init(first_sound).as_ref()
    }
}

enum Stock {
    Ordered(Arc<Job>),
    Ready(Arc<Sprite<Patch>>),
}

#[derive(Default)]
struct Entry {
    /// Empty if the sprite is missing, or was found to be broken.
    candidates: Vec<SpriteFile>,
    /// The edition of the files that `candidates` came from.
    edition: u64,
    bounds: Option<Rect>,
    cuts: Vec<(Cut, Stock)>,
}

pub struct Library {
    files: Files,
    built_in: Files,
    edition: u64,
    density: f32,
    sprites: HashMap<String, Entry>,
    backgrounds: HashMap<String, Option<Arc<Background>>>,
    worker: Option<Sender<Weak<Job>>>,
}

impl Library {
    pub fn new(files: &Files) -> Self {
        let (sprites, backgrounds) = Default::default();
        Self {
            files: files.clone(),
            built_in: Files::built_in(),
            edition: 1,
            density: 1.0,
            sprites,
            backgrounds,
            worker: None,
        }
    }

    pub fn set_files(&mut self, files: &Files) {
        self.files = files.clone();
        self.edition += 1;
        self.backgrounds.clear();
    }

    /// Changes whenever what was preloaded may no longer be ready.
    pub fn edition(&self) -> u64 {
        self.edition
    }

    pub fn density(&self) -> f32 {
        self.density
    }

    /// Forgets every picture, for a new atlas.
    pub fn start_afresh(&mut self, density: f32) {
        self.density = density;
        self.edition += 1;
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

    pub fn preload(&mut self, name: &str, cut: Cut) {
        let is_new = self.entry(name).cuts.iter().all(|&(kept, _)| kept != cut);
        if is_new && let Stock::Ordered(job) = self.stock(name, cut) {
            let job = Arc::downgrade(job);
            // Without a worker, the sprite is simply rasterised when it is first drawn.
            let _ = self.worker.get_or_insert_with(start_worker).send(job);
        }
    }

    pub fn sprite(&mut self, name: &str, cut: Cut, atlas: &mut Atlas) -> Arc<Sprite<Patch>> {
        let job = match self.stock(name, cut) {
            Stock::Ready(sprite) => return Arc::clone(sprite),
            Stock::Ordered(job) => Arc::clone(job),
        };
        let sprite = Arc::new(match job.finish() {
            Some(sprite) => packed(sprite, atlas),
            None => {
                self.entry(name).candidates.clear();
                let stand_in = stand_in().rasterise(job.recipe, &mut Report::default());
                packed(&stand_in.expect("the stand-in is sound"), atlas)
            }
        });
        *self.stock(name, cut) = Stock::Ready(Arc::clone(&sprite));
        sprite
    }

    pub fn background(&mut self, name: &str) -> Option<Arc<Background>> {
        if !self.backgrounds.contains_key(name) {
            let read = |(file, _): (File, &Files)| Background::read(&file, &mut Report::default());
            let background = self.find(AssetKind::Background, name).find_map(read);
            self.backgrounds.insert(name.to_owned(), background.map(Arc::new));
        }
        self.backgrounds[name].clone()
    }

    fn find(&self, kind: AssetKind, name: &str) -> impl Iterator<Item = (File, &Files)> {
        [&self.files, &self.built_in]
            .into_iter()
            .filter_map(move |files| Some((files.read(files.asset(kind, name)?).ok()?, files)))
    }

    fn entry(&mut self, name: &str) -> &mut Entry {
        if self.sprites.get(name).is_none_or(|entry| entry.edition != self.edition) {
            let found = self.find(AssetKind::Sprite, name);
            let mut candidates: Vec<_> =
                found.map(|(file, files)| SpriteFile::new(file, files, &mut Report::default())).collect();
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
            (entry.candidates, entry.edition) = (candidates, self.edition);
        }
        self.sprites.get_mut(name).expect("it was just added")
    }

    fn stock(&mut self, name: &str, cut: Cut) -> &mut Stock {
        let recipe = Recipe { density: self.density * (f32::from(cut.steps) / 2.0).exp2(), flat: cut.flat };
        let entry = self.entry(name);
        let place = entry.cuts.iter().position(|&(kept, _)| kept == cut).unwrap_or_else(|| {
            let job = Job { candidates: entry.candidates.clone(), recipe, result: OnceLock::new() };
            entry.cuts.push((cut, Stock::Ordered(Arc::new(job))));
            entry.cuts.len() - 1
        });
        &mut entry.cuts[place].1
    }
}

fn start_worker() -> Sender<Weak<Job>> {
    let (sender, orders) = channel::<Weak<Job>>();
    let work = move || {
        for job in orders.iter().filter_map(|job| job.upgrade()) {
            job.finish();
        }
    };
    let _ = thread::Builder::new().name("art".to_owned()).stack_size(8 << 20).spawn(work);
    sender
}

fn stand_in() -> SpriteFile {
    SpriteFile::new(File::in_memory("stand-in.svg", STAND_IN), &Files::built_in(), &mut Report::default())
}

fn packed(sprite: &Sprite<Bitmap>, atlas: &mut Atlas) -> Sprite<Patch> {
    let pack = |slice: &Slice<Bitmap>| Slice {
        part: slice.part,
        area: slice.area,
        picture: atlas.add(&slice.picture),
    };
    let slices = sprite.slices.iter().map(pack).collect();
    Sprite { bounds: sprite.bounds, tintable: sprite.tintable, parts: sprite.parts.clone(), slices }
}
