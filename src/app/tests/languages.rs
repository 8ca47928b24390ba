use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use macroquad::input::KeyCode::*;

use super::{Harness, home, write};
use crate::app::screens::Options;
use crate::app::{App, Gameplay, Plan};
use crate::files::FileName;
use crate::sim::Setup;

/// Each Chinese or Japanese character is a box as wide as a real one, so no font need be installed.
const BOXES: &[u8] = include_bytes!("../../../tests/fonts/boxes.ttf");

fn speaking(home: &Path, tag: &str) -> Harness {
    let folder = home.join("assets/languages").join(tag);
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("boxes.ttf"), BOXES).unwrap();
    let mut harness = Harness::as_released(home);
    harness.app.game.ask_for_language(tag.parse().ok());
    harness
}

impl Harness {
    fn playing(mut self, id: &str) -> Self {
        let level = self.app.game.load_by_id(id).unwrap();
        let screen = Gameplay::new(
            Plan { keeps_seed: true, ..Plan::new(level, Setup::default()) },
            &mut self.app.game,
        );
        Self { app: App::new(self.app.game, Box::new(screen)), ..self }
    }
}

#[test]
fn the_system_decides_until_the_options_do_and_the_command_line_for_one_launch() {
    let home = home();
    drop(["zh", "ja"].map(|tag| speaking(home.path(), tag)));
    let on_chinese_system = || {
        let mut harness = Harness::new(home.path());
        harness.app.game.languages.system = ["fr-FR", "zh-CN"].map(|tag| tag.parse().unwrap()).into();
        harness.app.game.load_language();
        harness
    };
    let mut harness = on_chinese_system();
    harness.expect("开始游戏");
    harness.app.screens.push(Box::new(Options::default()));
    harness.keys(&[Up]);
    for name in ["跟随系统", "English"] {
        harness.expect(name);
        harness.keys(&[Right]);
    }
    harness.expect("日本語");
    harness.app.close();

    let mut harness = on_chinese_system();
    harness.expect("ゲームスタート");
    harness.app.game.ask_for_language("en".parse().ok());
    harness.expect("Start");
    harness.app.close();
    on_chinese_system().expect("ゲームスタート");
}

#[test]
fn a_dropped_in_folder_is_a_language_and_one_with_no_font_says_so_in_english() {
    let home = home();
    write(home.path(), "assets/languages/de/a.ftl", "title-start = Los\ntitle-options = { oops");
    write(
        home.path(),
        "assets/languages/tlh/a.ftl",
        "language-in-english = Klingon\ntitle-start = \u{10fffd}",
    );
    let mut harness = speaking(home.path(), "de");
    ["Los", "Options", "Some of the translation cannot be read"].iter().for_each(|text| harness.expect(text));
    let mut harness = speaking(home.path(), "tlh");
    ["Start", "There is no font for Klingon"].iter().for_each(|text| harness.expect(text));
}

#[test]
fn a_mod_brings_its_own_translations_and_its_replay_is_the_same_in_every_language() {
    let home = home();
    let stage = r#"<stage name="Owl Wood"><timeline><hint>Hold {fire}.</hint><say>Hush.</say>
        <boss name="The Heron"><phase spell="Hoot" hp="9" seconds="3"><shooter direction="0" interval="20"/></phase></boss></timeline></stage>"#;
    let words = r#""Owl Wood" = "梟の森"
        "Hold {fire}." = "押せ{fire}{nothing}"
        "Hush." = "静かに"
        "Hoot" = "ホウ"
        "The Heron" = "鷺""#;
    write(home.path(), "levels/owls/stage.xml", stage);
    write(home.path(), "levels/owls/languages/ja-JP/owls.toml", words);
    let game = speaking(home.path(), "ja").app.game;
    assert_eq!(
        ["Owl Wood", "The Heron"].map(|name| game.language().phrase(name).unwrap()),
        ["梟の森", "アオサギ"]
    );

    let [(english, in_english), (japanese, in_japanese)] = ["en", "ja"].map(|tag| {
        let (mut harness, mut seen) = (speaking(home.path(), tag).playing("owls/stage"), BTreeSet::new());
        for _ in 0..40 {
            harness.wait(10);
            seen.extend(harness.texts().lines().map(str::to_owned));
        }
        (harness.run().recording.to_bytes().unwrap(), seen)
    });
    assert!(english == japanese && in_english.contains("Owl Wood"));
    for text in ["梟の森", "押せ", "{nothing}", "静かに", "ホウ", "鷺"] {
        assert!(in_japanese.contains(text), "`{text}` is not among {in_japanese:?}");
    }
}

/// All that shows on the way into each of the title's entries, three screens deep.
fn tour(home: &Path, tag: &str) -> BTreeSet<String> {
    let mut seen = BTreeSet::new();
    for entry in 0..12 {
        let mut harness = speaking(home, tag);
        harness.keys(&vec![Down; entry]);
        for key in [Enter, PageDown, PageDown, Down, Enter, Enter, Escape] {
            harness.keys(&[key]);
            if !harness.app.is_running() {
                break;
            }
            seen.extend(harness.texts().lines().map(str::to_owned));
        }
        harness.app.close();
    }
    seen
}

#[test]
fn no_menu_is_cut_short_or_left_in_english() {
    let in_english = tour(tempfile::tempdir().unwrap().path(), "en");
    for tag in ["zh", "ja"] {
        let (home, files) = (tempfile::tempdir().unwrap(), crate::files::Files::built_in());
        let names = files.list(&FileName::new("assets/languages").join(tag));
        let messages = names.iter().filter(|name| name.has_extension("ftl"));
        let words: String = messages
            .map(|name| String::from_utf8_lossy(&files.read(name).unwrap().bytes).into_owned())
            .collect();
        // Keys go by what is printed on them, and ids and commands are in lower case.
        let is_english = |text: &str| {
            let is_key = text
                .split(' ')
                .all(|word| word.len() <= "Shift".len() && word.starts_with(char::is_uppercase));
            in_english.contains(text) && text.starts_with(char::is_uppercase) && text.contains(' ') && !is_key
        };
        let mut wrong = tour(home.path(), tag);
        wrong.retain(|text| {
            (text.ends_with('…') || is_english(text)) && !words.contains(&format!("= {text}"))
        });
        assert!(wrong.is_empty(), "{tag}: {wrong:?}");
    }
}
