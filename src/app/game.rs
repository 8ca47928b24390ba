//! What all screens share.

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::language::Languages;
use super::widgets::{NoticeKind, Notices};
use super::{Level, Settings, Transition};
use crate::audio::{Audio, Effect};
use crate::daily::Date;
use crate::files::{Files, LevelKey, Location, ModId, Places};
use crate::input::{Action, Controller, Device, Rumble};
use crate::math::{Random, Vec2};
use crate::platform;
use crate::source::{Span, printable};
use crate::store::{Records, Saved, Store};
use crate::text::{Text, msg};

/// The mouse, in layout units.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pointer {
    pub at: Vec2,
    pub is_held: bool,
    /// Stays set until a screen takes it.
    pub was_clicked: bool,
}

pub struct Game {
    pub audio: Audio,
    pub controller: Controller,
    pub pointer: Pointer,
    pub places: Places,
    /// The id of the level that Start and Practice open.
    pub(super) campaign: &'static str,
    pub(super) today: fn() -> Date,
    /// Set while a report's picture is drawn, which others will see.
    pub(super) hides_paths: bool,
    pub(super) store: Store,
    pub(super) settings: Saved<Settings>,
    pub(super) records: Saved<Records>,
    pub(super) notices: Notices,
    pub(super) languages: Languages,
    pub(super) rumble: Option<Rumble>,
    /// For the window to show in the file manager.
    pub(super) folder_to_open: Option<PathBuf>,
    /// For the window to put on the clipboard.
    pub(super) text_to_copy: Option<Text>,
    /// Why the process must end with a failure.
    pub(super) failure: Option<String>,
    pub(super) seeds: Random,
    /// Where art and sound come from, and whether the canvas has yet to hear of it.
    files: Files,
    files_changed: bool,
    own_files: Files,
    reported: BTreeSet<Text>,
}

impl Game {
    pub fn new(audio: Audio, places: Places, store: Store) -> Self {
        let mut errors = Vec::new();
        let files = places.files();
        let mut game = Self {
            audio,
            controller: Controller::default(),
            pointer: Pointer::default(),
            campaign: "campaign/campaign",
            today: Date::today,
            hides_paths: false,
            settings: store.open(&mut errors),
            records: store.open(&mut errors),
            notices: Notices::default(),
            languages: Languages::default(),
            rumble: None,
            folder_to_open: None,
            text_to_copy: None,
            failure: None,
            seeds: Random::new(platform::random_seed()),
            own_files: files.clone(),
            files,
            files_changed: false,
            reported: BTreeSet::new(),
            places,
            store,
        };
        game.report_once(&errors);
        game.load_language();
        game
    }

    /// Ends an upgrade of the settings, which needs the keyboard's layout.
    pub(super) fn settle_new_bindings(&mut self) {
        if !std::mem::replace(&mut self.settings.edit().known.bindings, true) {
            let layout = self.controller.layout();
            // There, 0.1 stored a key by its letter and not by its place.
            if cfg!(target_os = "linux") {
                self.settings.edit().controls.bindings.move_chosen_keys(|key| layout.place_of(key));
            }
            let [key, button] = Device::ALL.map(|device| {
                let first = self.settings().controls.bindings.controls(Action::Crack, device).next();
                first.map_or(msg!("bindings-none").into(), |control| control.label(layout))
            });
            self.notify_and_log(NoticeKind::Info, msg!("notice-crack", key = key, button = button));
        }
    }

    pub fn settings(&self) -> &Settings {
        self.settings.get()
    }

    pub fn files(&self) -> &Files {
        &self.files
    }

    /// Takes art and sound from these files from now on.
    pub fn use_files(&mut self, files: &Files) {
        self.audio.use_files(files);
        self.languages.enter_level(files);
        (self.files, self.files_changed) = (files.clone(), true);
    }

    pub(super) fn take_changed_files(&mut self) -> Option<&Files> {
        std::mem::take(&mut self.files_changed).then_some(&self.files)
    }

    /// Goes back to the game's own art and the title's music.
    pub(super) fn return_to_menus(&mut self) {
        self.use_files(&self.own_files.clone());
        self.audio.play_music("title");
        self.audio.set_paused(false);
    }

    pub(super) fn apply_volumes(&mut self) {
        let Settings { music_volume, effects_volume, .. } = *self.settings();
        self.audio.set_volumes(music_volume.clamp(0.0, 1.0), effects_volume.clamp(0.0, 1.0));
    }

    /// With no continue and no assist, which opens the extra stage and the boss rush.
    pub(super) fn has_cleared_campaign(&self) -> bool {
        self.records.get().has_cleared(&LevelKey { mod_id: ModId::BuiltIn, level: self.campaign.to_owned() })
    }

    /// Short enough to type after `--seed`.
    pub(super) fn fresh_seed(&mut self) -> u64 {
        self.seeds.below(1_000_000) as u64
    }

    /// Reads a level, or tells the player why it cannot be read.
    pub(super) fn load(&mut self, location: &Location) -> Option<Level> {
        Level::load(location)
            .map_err(|report| self.refuse(report.first_error().map(|e| e.summary()).unwrap_or_default()))
            .ok()
            .inspect(|level| self.records.edit().claim(&level.key, &level.content))
    }

    pub(super) fn load_by_id(&mut self, id: &str) -> Option<Level> {
        let location =
            self.places.locate(id.as_ref()).map_err(|error| self.refuse(error.to_string())).ok()?;
        self.load(&location)
    }

    /// A file, line and column, as they may be drawn.
    pub(super) fn shown(&self, span: &Span) -> String {
        let place = span.to_string();
        let folders = place.rfind(['/', '\\']).filter(|_| self.hides_paths);
        place[folders.map_or(0, |slash| slash + 1)..].to_owned()
    }

    pub fn sound(&mut self, effect: Effect) {
        self.audio.play(effect, 0.0);
    }

    /// Closes a screen, with the sound for it.
    pub fn back(&mut self) -> Transition {
        self.sound(Effect::MenuBack);
        Transition::Pop
    }

    pub fn notify(&mut self, kind: NoticeKind, text: impl Into<Text>) {
        self.notices.add(kind, text.into());
    }

    /// Tells the player on screen and in the terminal, where a path can be copied and outlasts the window.
    pub(super) fn notify_and_log(&mut self, kind: NoticeKind, text: impl Into<Text>) {
        let text = text.into();
        platform::log(&printable(&text.in_english()));
        self.notify(kind, text);
    }

    /// Says why a choice cannot be had.
    pub(super) fn refuse(&mut self, why: impl Into<Text>) {
        self.sound(Effect::MenuDeny);
        self.notify(NoticeKind::Info, why);
    }

    /// Shows each problem once, though a save is tried after every screen and a script may fail every frame.
    pub(super) fn report_once(&mut self, errors: impl IntoIterator<Item = impl Into<Text>>) {
        for text in errors.into_iter().map(Into::into) {
            if self.reported.insert(text.clone()) {
                self.notify_and_log(NoticeKind::Problem, text);
            }
        }
    }

    /// Writes whatever has changed.
    pub(super) fn save(&mut self) {
        let errors = Vec::from_iter(self.settings.save().into_iter().chain(self.records.save()));
        self.report_once(&errors);
    }
}
