//! Which language the game is in: the command line's, or else the player's, or else the system's.

use std::sync::Arc;

use super::Game;
use super::widgets::cycle;
use crate::files::Files;
use crate::source::Report;
use crate::text::{Language, Tag, Text, msg};

pub(super) struct Languages {
    current: Arc<Language>,
    /// For this launch alone.
    asked: Option<Tag>,
    pub system: Vec<Tag>,
}

impl Default for Languages {
    fn default() -> Self {
        Self { current: Language::english(), asked: None, system: Tag::of_system() }
    }
}

impl Languages {
    pub fn enter_level(&mut self, files: &Files) {
        self.current = Arc::new(self.current.for_level(files));
    }

    pub fn list<'a>(&mut self, levels: impl IntoIterator<Item = &'a Files>) {
        self.current = Arc::new(self.current.listing(levels));
    }
}

impl Game {
    pub fn language(&self) -> &Arc<Language> {
        &self.languages.current
    }

    /// Uses a language for this launch, if one is given, and leaves the settings as they are.
    pub fn ask_for_language(&mut self, tag: Option<Tag>) {
        if tag.is_some() {
            self.languages.asked = tag;
            self.load_language();
        }
    }

    /// None if the system decides.
    fn chosen_language(&self) -> Option<Tag> {
        self.languages.asked.clone().or_else(|| self.settings().language.as_ref()?.parse().ok())
    }

    pub(super) fn load_language(&mut self) {
        let (files, mut report) = (self.places.files(), Report::default());
        let wanted = self.chosen_language().into_iter().chain(self.languages.system.clone());
        let language =
            Language::load(&files, &Tag::choose(&Language::available(&files), wanted), &mut report);
        let language = language.listing(self.places.levels().iter().map(|level| &level.files));
        self.languages.current = Arc::new(language.for_level(self.files()));
        self.report_once(
            report.first_error().map(|error| msg!("notice-bad-language", cause = error.summary())),
        );
    }

    /// Goes to the next language or the previous. The system's stands before the first.
    pub(super) fn turn_language(&mut self, forward: bool) {
        let available = Language::available(&self.places.files()).into_iter().map(Some);
        let choices = Vec::from_iter([None].into_iter().chain(available));
        let current = self.chosen_language().map(|_| self.language().tag().clone());
        let place = choices.iter().position(|choice| *choice == current).unwrap_or(0);
        self.settings.edit().language =
            choices[cycle(place, choices.len(), forward)].as_ref().map(Tag::to_string);
        self.languages.asked = None;
        self.load_language();
    }

    /// What the options show.
    pub(super) fn language_choice(&self) -> Text {
        self.chosen_language().map_or(msg!("language-of-system").into(), |_| self.language().name())
    }
}
