//! All the words of one language: the game's, and those that mods bring.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use fluent_bundle::{FluentArgs, FluentValue};

use super::folder::{Folder, Part};
use super::messages::Messages;
use super::phrasebook::{PhraseFile, Phrasebook, normalised};
use super::{Message, Tag, Text, Translate, msg};
use crate::files::{FileName, Files, ModId};
use crate::source::Report;

/// Cheap to clone.
#[derive(Clone)]
pub struct Language {
    tag: Tag,
    messages: Arc<Messages>,
    /// What the level on the screen brings. It wins over the game's.
    level: Arc<Bundle>,
    game: Arc<Bundle>,
    /// Every other mod's phrases, for the names in lists of levels, records and replays.
    listed: Arc<Phrasebook>,
}

/// What a mod can bring too.
#[derive(Default)]
struct Bundle {
    phrases: Phrasebook,
    fonts: Vec<Arc<[u8]>>,
}

impl Bundle {
    fn read(folders: &[Folder], tag: &Tag, files: &Files, report: &mut Report) -> Self {
        let mut phrases = Phrasebook::default();
        add_phrases(&mut phrases, folders, tag, files, report);
        let fonts = folders.iter().flat_map(|folder| folder.files(tag, Part::Font));
        Self { phrases, fonts: fonts.filter_map(|name| Some(files.open(name, report)?.bytes)).collect() }
    }
}

fn add_phrases(book: &mut Phrasebook, folders: &[Folder], tag: &Tag, files: &Files, report: &mut Report) {
    for name in folders.iter().flat_map(|folder| folder.files(tag, Part::Phrases)) {
        if let Some(file) = files.open(name, report).and_then(|file| PhraseFile::read(&file, report)) {
            book.add(&file, report);
        }
    }
}

impl Language {
    /// The built-in English, in which every message is.
    pub fn english() -> Arc<Self> {
        static ENGLISH: LazyLock<Arc<Language>> = LazyLock::new(|| {
            Arc::new(Language::load(&Files::built_in(), &Tag::english(), &mut Report::default()))
        });
        Arc::clone(&ENGLISH)
    }

    /// Each folder in `assets/languages`.
    pub fn available(files: &Files) -> Vec<Tag> {
        Folder::of_game(files).tags().cloned().collect()
    }

    /// `tag` is one of those [available](Self::available). What cannot be read is reported, and stays in English.
    pub fn load(files: &Files, tag: &Tag, report: &mut Report) -> Self {
        let (folder, mut messages) = (Folder::of_game(files), Messages::new(tag));
        for name in folder.files(tag, Part::Messages) {
            files.open(name, report).and_then(|file| messages.add(&file, report));
        }
        let game = Arc::new(Bundle::read(&[folder], tag, files, report));
        Self {
            tag: tag.clone(),
            messages: Arc::new(messages),
            level: Arc::default(),
            game,
            listed: Arc::default(),
        }
    }

    /// The same, with the translations that this level's mod brings.
    #[must_use]
    pub fn for_level(&self, files: &Files) -> Self {
        let folders = if *files.mod_id() == ModId::BuiltIn { Vec::new() } else { Folder::of_level(files) };
        Self {
            level: Arc::new(Bundle::read(&folders, &self.tag, files, &mut Report::default())),
            ..self.clone()
        }
    }

    /// The same, knowing what the mods of these levels call things.
    #[must_use]
    pub fn listing<'a>(&self, levels: impl IntoIterator<Item = &'a Files>) -> Self {
        let (mut listed, mut seen) = (Phrasebook::default(), BTreeSet::<(&ModId, FileName)>::new());
        for files in levels.into_iter().filter(|files| *files.mod_id() != ModId::BuiltIn) {
            for home in files.home().up_to_mod().filter(|home| seen.insert((files.mod_id(), home.clone()))) {
                add_phrases(
                    &mut listed,
                    &[Folder::within(&home, files)],
                    &self.tag,
                    files,
                    &mut Report::default(),
                );
            }
        }
        Self { listed: Arc::new(listed), ..self.clone() }
    }

    pub fn tag(&self) -> &Tag {
        &self.tag
    }

    /// In English, which every machine can draw.
    pub fn english_name(&self) -> String {
        let Message(id) = msg!("language-in-english");
        self.messages.format(id, &FluentArgs::new()).unwrap_or_else(|| self.tag.to_string())
    }

    /// Its own name for itself, or the English one while the game is drawn in English.
    pub fn name(&self) -> Text {
        msg!("language-name", english = self.english_name())
    }

    /// A few of its words, to try a font on.
    pub fn sample(&self) -> String {
        let words = [self.name(), msg!("title-start").into(), msg!("title-options").into()];
        Text::List(" ", words.into()).translate(self).into_owned()
    }

    /// The files of the fonts that lie in its folders.
    pub fn fonts(&self) -> impl Iterator<Item = &Arc<[u8]>> {
        self.level.fonts.iter().chain(&self.game.fonts)
    }

    /// A message that is missing is in English, and one that English lacks too shows as its id.
    pub(super) fn format(&self, Message(id): Message, arguments: &[(&'static str, Text)]) -> String {
        let arguments = FluentArgs::from_iter(arguments.iter().map(|(name, text)| match text {
            Text::Number(number) => (*name, FluentValue::from(number)),
            _ => (*name, FluentValue::String(text.translate(self))),
        }));
        let in_english = || Self::english().messages.format(id, &arguments);
        self.messages.format(id, &arguments).or_else(in_english).unwrap_or_else(|| id.to_owned())
    }

    /// The translation of something that content says, if there is one.
    pub fn phrase(&self, text: &str) -> Option<String> {
        let text = normalised(text);
        let books = [&self.level.phrases, &self.game.phrases, &*self.listed];
        let find = |text: &str| books.iter().find_map(|book| book.translate(text));
        // A phase with no name goes by its boss's and a number.
        let numbered = text.rsplit_once(' ').filter(|(_, number)| number.parse::<u32>().is_ok());
        find(&text).or_else(|| numbered.and_then(|(name, number)| Some(format!("{} {number}", find(name)?))))
    }

    pub(super) fn originals(&self) -> impl Iterator<Item = &str> {
        self.game.phrases.originals()
    }
}
