//! Finds music and effects by name, and keeps the effects that have been made.

use std::collections::BTreeMap;

use super::Effect;
use super::clip::{Clip, RenderedEffect};
use crate::files::{AssetKind, File, Files};
use crate::source::Report;

/// What plays in place of a file that is missing or broken, as in a replay of a deleted mod.
const STAND_IN_MUSIC: &str = "stage1";
const STAND_IN_EFFECT: Effect = Effect::EnemyFire;
/// Effects past this many are made when they are first played.
const MOST_MADE_AHEAD: usize = 96;

/// A piece of music, as the music room lists it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Track {
    /// What [`super::Audio::play_music`] calls it.
    pub name: String,
    pub title: String,
}

pub fn tracks(files: &Files) -> Vec<Track> {
    let describe = |name| {
        let file = files.read(name).ok()?;
        let (number, title) = match Clip::open(&file, &mut Report::default())? {
            Clip::Score(score) => (score.track, score.title),
            Clip::Recording(..) => (None, None),
        };
        let name = file.name.stem().to_owned();
        Some((number.unwrap_or(i32::MAX), Track { title: title.unwrap_or_else(|| name.clone()), name }))
    };
    let mut tracks: Vec<_> = files.assets(AssetKind::Music).iter().filter_map(describe).collect();
    tracks.sort_by_key(|(number, _)| *number);
    tracks.into_iter().map(|(_, track)| track).collect()
}

struct Entry {
    file: File,
    baked: RenderedEffect,
    /// False once the files have changed, until this one is known to be the same.
    current: bool,
}

pub struct Catalogue {
    files: Files,
    built_in: Files,
    effects: BTreeMap<String, Entry>,
    to_make: Vec<String>,
}

impl Catalogue {
    pub fn new(files: Files) -> Self {
        let built_in = Files::built_in();
        let mut catalogue =
            Self { files: built_in.clone(), built_in, effects: BTreeMap::new(), to_make: Vec::new() };
        catalogue.use_files(files);
        catalogue
    }

    pub fn use_files(&mut self, files: Files) {
        let names = files.assets(AssetKind::Sound).iter().take(MOST_MADE_AHEAD);
        self.to_make = names.map(|name| name.stem().to_ascii_lowercase()).collect();
        self.effects.retain(|name, entry| {
            entry.current = false;
            self.to_make.contains(name)
        });
        self.files = files;
    }

    /// Makes one effect ahead of need, and says whether there was one to make.
    pub fn prepare(&mut self) -> bool {
        let name = self.to_make.pop();
        name.map(|name| self.effect(&name).is_some()).is_some()
    }

    /// `name` is in lower case.
    pub fn effect(&mut self, name: &str) -> Option<&RenderedEffect> {
        if !self.effects.get(name).is_some_and(|entry| entry.current) {
            let mut old = self.effects.remove(name);
            let entry = self.candidates(AssetKind::Sound, name, STAND_IN_EFFECT.name()).find_map(|file| {
                let baked = match old.take_if(|old| old.file.bytes == file.bytes) {
                    Some(unchanged) => unchanged.baked,
                    None => Clip::open(&file, &mut Report::default())?.bake().ok()?,
                };
                Some(Entry { file, baked, current: true })
            })?;
            self.effects.insert(name.to_owned(), entry);
        }
        self.effects.get(name).map(|entry| &entry.baked)
    }

    pub fn music(&self, name: &str) -> Option<(File, Clip)> {
        let open = |file| Clip::open(&file, &mut Report::default()).map(|clip| (file, clip));
        self.candidates(AssetKind::Music, name, STAND_IN_MUSIC).find_map(open)
    }

    /// The files that could answer to a name, the best first.
    fn candidates<'a>(
        &'a self,
        kind: AssetKind,
        name: &'a str,
        stand_in: &'a str,
    ) -> impl Iterator<Item = File> {
        let places = [(&self.files, name), (&self.built_in, name), (&self.built_in, stand_in)];
        places.into_iter().filter_map(move |(files, name)| files.read(files.asset(kind, name)?).ok())
    }
}
