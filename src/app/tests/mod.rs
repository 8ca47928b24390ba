//! The screens, driven by keys and buttons with no window.

mod devices;
mod installing;
mod lab;
mod languages;
mod lesson;
mod menus;
mod modes;
mod practice;
mod random;
mod records;
mod reports;
mod runs;
mod touch;

use std::fs;
use std::path::{Path, PathBuf};

use macroquad::input::KeyCode::{self, Down, Enter};

use super::play::Run;
use super::{App, Game, Title};
use crate::audio::Audio;
use crate::files::Places;
use crate::input::{Control, Key, PadButton, PadId, Signal};
use crate::store::Store;
use crate::view::{Canvas, Viewport};

/// Each stage lasts a few seconds, and harms only a ship that flies into its boss.
const CAMPAIGN: &str = r#"<campaign name="Little Voyage"><level src="one.xml"/><level src="two.xml"/>
    <ending><page>Dawn came.</page><credit for="Stars">The night</credit></ending></campaign>"#;

fn stage(name: &str) -> String {
    format!(
        r#"<stage name="{name}"><pattern id="up"><shooter direction="0" speed="1" interval="20"/></pattern>
        <timeline><boss name="Owl"><phase spell="{name} Spell" pattern="up" hp="20" seconds="3"/></boss></timeline></stage>"#
    )
}

/// Closed rings, from which nobody escapes.
const DOOM: &str = r#"<shooter count="720" speed="6" interval="60"/>"#;

/// A game in a folder of its own, driven by scripted input.
struct Harness {
    app: App,
    canvas: Canvas,
    home: PathBuf,
}

fn home() -> tempfile::TempDir {
    let home = tempfile::tempdir().unwrap();
    write(home.path(), "levels/campaign/little.xml", CAMPAIGN);
    write(home.path(), "levels/campaign/one.xml", &stage("First"));
    write(home.path(), "levels/campaign/two.xml", &stage("Second"));
    write(home.path(), "levels/doom.xml", DOOM);
    home
}

fn write(home: &Path, name: &str, text: &str) {
    fs::create_dir_all(home.join(name).parent().unwrap()).unwrap();
    fs::write(home.join(name), text).unwrap();
}

impl Harness {
    /// Start opens the little campaign.
    fn new(home: &Path) -> Self {
        let mut harness = Self::as_released(home);
        harness.app.game.campaign = "campaign/little";
        harness
    }

    /// For a player who needs no lesson.
    fn as_released(home: &Path) -> Self {
        let mut harness = Self::untaught(home);
        harness.app.game.settings.edit().known.lesson = true;
        harness
    }

    fn untaught(home: &Path) -> Self {
        let places = Places::new([home.to_owned()]);
        let mut game = Game::new(Audio::silent(&places.files()), places, Store::new(Some(home.to_owned())));
        game.languages.system.clear();
        game.load_language();
        Self {
            canvas: Canvas::new(game.files()),
            app: App::new(game, Box::new(Title::default())),
            home: home.to_owned(),
        }
    }

    fn wait(&mut self, ticks: u32) {
        for _ in 0..ticks {
            crate::platform::pump(std::time::Duration::ZERO);
            self.app.tick();
        }
    }

    fn signal(&mut self, signal: Signal) {
        self.app.feed(signal);
        self.app.tick();
    }

    fn set(&mut self, control: Control, down: bool) {
        if let (Control::Key(key), true) = (control, down) {
            key.character().map(|typed| self.app.feed(Signal::Typed(typed)));
        }
        self.signal(match control {
            Control::Key(key) => Signal::Key { key, down },
            Control::Button(button) => Signal::Button { pad: PadId(0), button, down },
            Control::Touch(button) => Signal::Touch { button, down },
        });
    }

    fn tap(&mut self, control: Control) {
        self.set(control, true);
        self.set(control, false);
    }

    fn keys(&mut self, keys: &[KeyCode]) {
        keys.iter().for_each(|&code| self.tap(Control::Key(Key(code))));
    }

    fn buttons(&mut self, buttons: &[PadButton]) {
        buttons.iter().for_each(|&button| self.tap(Control::Button(button)));
    }

    /// Chooses the entry that is `rows` below the cursor.
    fn choose(&mut self, rows: usize) {
        self.keys(&vec![Down; rows]);
        self.keys(&[Enter]);
    }

    fn texts(&mut self) -> String {
        self.app.draw(&mut self.canvas, Viewport::new(160, 120), 1.0);
        self.canvas.texts().join("\n")
    }

    fn shows(&mut self, text: &str) -> bool {
        self.texts().contains(text)
    }

    #[track_caller]
    fn expect(&mut self, text: &str) {
        assert!(self.shows(text), "`{text}` is not among:\n{}", self.texts());
    }

    /// Lets the game run until a text shows. Some are read on another thread, so it is patient.
    #[track_caller]
    fn until(&mut self, text: &str) {
        for _ in 0..20_000 {
            if self.shows(text) {
                return;
            }
            self.wait(10);
            crate::platform::sleep(std::time::Duration::from_millis(1));
        }
        self.expect(text);
    }

    fn run(&self) -> Run {
        self.app.screens.last().and_then(|screen| screen.subject()).expect("a run is on the screen")
    }

    /// Closes the game and opens it again.
    fn restart(mut self) -> Self {
        self.app.close();
        let mut next = Self::new(&self.home);
        next.app.game.campaign = self.app.game.campaign;
        next
    }
}
