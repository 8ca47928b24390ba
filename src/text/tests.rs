use std::collections::{BTreeMap, BTreeSet};

use walkdir::WalkDir;

use super::check::built_in_signatures;
use super::*;
use crate::files::Files;
use crate::source::Report;

/// A message's id, and the names of its arguments.
type Signature = (String, BTreeSet<String>);

fn name_at_start(text: &str) -> String {
    text.chars().take_while(|&letter| letter.is_alphanumeric() || letter == '_').collect()
}

fn defined() -> BTreeSet<Signature> {
    let mut messages = BTreeMap::new();
    for (id, names) in built_in_signatures(&Tag::english()) {
        assert!(messages.insert(id.clone(), names).is_none(), "`{id}` is defined twice");
    }
    messages.into_iter().collect()
}

/// `call` is the source that follows the macro's opening bracket.
fn signature(call: &str) -> Signature {
    let (mut depth, mut names) = (0, BTreeSet::new());
    for (at, letter) in call.char_indices() {
        match letter {
            '(' | '[' | '{' => depth += 1,
            ')' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => drop(names.insert(name_at_start(call[at + 1..].trim_start()))),
            _ => {}
        }
    }
    names.remove("");
    (call.split('"').nth(1).unwrap().to_owned(), names)
}

fn used() -> BTreeSet<Signature> {
    let files = WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/src")).into_iter().flatten();
    let mut used = BTreeSet::new();
    for file in files.filter(|file| file.path().extension().is_some_and(|extension| extension == "rs")) {
        let source = std::fs::read_to_string(file.path()).unwrap();
        let code: String = source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
        if file.file_name() != "tests.rs" && !file.path().parent().unwrap().ends_with("tests") {
            used.extend(code.split("msg!(").skip(1).map(signature));
        }
    }
    used
}

#[test]
fn no_message_or_argument_is_missing_or_unused() {
    let (defined, used) = (defined(), used());
    let (missing, unused) =
        (Vec::from_iter(used.difference(&defined)), Vec::from_iter(defined.difference(&used)));
    assert!(missing.is_empty() && unused.is_empty(), "missing: {missing:?}\nunused: {unused:?}");
}

#[test]
fn a_count_chooses_its_plural() {
    let spells = |count: u32| msg!("levels-spells", count = count).in_english();
    assert_eq!([1, 2].map(spells), ["1 spell", "2 spells"]);
    assert_eq!(
        msg!("dialog-continues-left", count = 1_u32).in_english(),
        "One continue is left.\nIt starts the score afresh."
    );
}

#[test]
fn a_users_text_is_never_read_as_a_message() {
    for name in ["{ $name }", "{ prompt-back }", "prompt-back", "007"] {
        assert_eq!(msg!("results-name", name = name).in_english(), format!("Name: {name}"));
        assert_eq!(Text::from(name).in_english(), name);
    }
}

#[test]
fn one_text_reads_in_the_language_of_any_folder() {
    let words = "difficulty-hard = Schwer\nresume-row = Stufe { $stage }, { $difficulty }";
    let german = Language::load(
        &Files::built_in().with("assets/languages/de/a.ftl", words),
        &"de".parse().unwrap(),
        &mut Report::default(),
    );
    let text = msg!("resume-row", difficulty = Difficulty::Hard, stage = 2_u32);
    assert_eq!([text.in_english(), text.translate(&german).into()], ["Hard, stage 2", "Stufe 2, Schwer"]);
}

#[test]
fn an_arabic_item_of_a_list_is_kept_apart_from_the_next() {
    let list = Text::List(" · ", vec!["نجمة".into(), "1 spell".into()]);
    assert_eq!(list.in_english(), "\u{2068}نجمة\u{2069} · 1 spell");
}

fn tag(text: &str) -> Tag {
    text.parse().unwrap()
}

/// German, made of one file, with the problems that loading it met.
fn german(file: &str, bytes: impl AsRef<[u8]>) -> (Language, Report) {
    let (files, mut report) =
        (Files::built_in().with(&format!("assets/languages/de/{file}"), bytes), Report::default());
    (Language::load(&files, &tag("de"), &mut report), report)
}

#[test]
fn the_nearest_language_is_chosen_however_a_system_spells_it() {
    let available = ["en", "ja", "pt-BR", "zh", "zh-TW"].map(tag);
    let chosen = |wanted: &str| {
        Tag::choose(&available, wanted.split(' ').filter_map(|tag| tag.parse().ok())).to_string()
    };
    let wanted =
        ["ja_JP.UTF-8", "JA", "zh-Hans-CN", "zh_SG", "zh-Hant-TW", "pt-PT", "fr ja en", "fr", "C", "POSIX"];
    assert_eq!(wanted.map(chosen), ["ja", "ja", "zh", "zh", "zh-TW", "pt-BR", "ja", "en", "en", "en"]);
}

#[test]
fn a_message_that_is_missing_or_broken_is_in_english_and_the_rest_are_not() {
    let (german, report) = german(
        "a.ftl",
        "prompt-back = Zurück\nprompt-open = { \nprompt-done = { $stray }\nprompt-add = Dazu",
    );
    let read = |text: Text| text.translate(&german).into_owned();
    let texts = [msg!("prompt-back"), msg!("prompt-open"), msg!("prompt-add"), msg!("prompt-stop")];
    assert_eq!(texts.map(Text::from).map(read), ["Zurück", "Open", "Dazu", "Stop"]);
    assert_eq!(read(msg!("levels-spells", count = 1_u32)), "1 spell");
    assert_eq!(report.error_count(), 1, "{report}");
    let (german, _) = self::german("a.ftl", "prompt-done = { $stray }");
    assert_eq!(msg!("prompt-done").translate(&german), "Done");
}

#[test]
fn a_flood_of_brackets_lines_or_slots_is_refused() {
    let lines =
        |count, key: &str| String::from_iter((0..count).map(|number| format!("'{key}{number}' = 'x'\n")));
    let floods = [lines(10_000, ""), lines(10_001, ""), lines(100, "<number> "), lines(101, "<number> ")];
    assert_eq!(floods.map(|text| german("a.toml", text).1.has_errors()), [false, true, false, true]);
    for (file, text) in [
        ("a.ftl", format!("a = {}", "{".repeat(1 << 20))),
        ("a.toml", format!("a = {}", "[".repeat(1 << 16))),
    ] {
        assert!(german(file, text).1.has_errors(), "{file}");
    }
}

#[test]
fn a_phrase_is_found_however_its_file_was_saved() {
    let text = "# Namen\r\n\"The  E\u{301}toile \" = \"Der Stern\"\r\n'Owl' = 'Eule'\r\n\"Lark\" = \"\"\r\n";
    let wide: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), format!("\u{feff}{text}").as_bytes(), &wide] {
        let (german, report) = german("a.toml", bytes);
        let read = |text: &str| Text::phrase(text).translate(&german).into_owned();
        assert_eq!(
            ["The Étoile", "Owl", "Owl 2", "Lark", "Owls"].map(read),
            ["Der Stern", "Eule", "Eule 2", "Lark", "Owls"]
        );
        assert_eq!(Text::from("Owl").translate(&german), "Owl");
        assert!(report.is_empty(), "{report}");
    }
}

#[test]
fn a_broken_line_costs_only_itself() {
    let (german, report) = german(
        "a.toml",
        "\"Owl\" = \"Eule\"\n\"Lark\" = Lerche\n\"Hare\" = \"Ha\n\"Moth\" = \"Motte\"\n\"Cat\" = 3",
    );
    let found = ["Owl", "Lark", "Hare", "Moth", "Cat"].map(|text| german.phrase(text).unwrap_or_default());
    assert_eq!(found, ["Eule", "", "", "Motte", ""]);
    assert_eq!(Vec::from_iter(report.diagnostics().iter().map(|problem| problem.span.line())), [2, 3, 5]);
}

#[test]
fn a_composed_name_is_translated_from_its_parts() {
    let file = r#"
        "<colour> <shape> of <shape>, No. <number>" = "Nr. <number>: <shape> aus <shape> in <colour>"
        "I <3 <you>" = "Ich mag dich"
        [colour]
        Rose = "Rosa"
        "Rose Gold" = "Rotgold"
        [shape]
        Wheels = "Räder"
        "Gold Leaf" = "Blattgold"
    "#;
    let (german, _) = german("a.toml", file);
    let read = |text| german.phrase(text).unwrap_or_default();
    assert_eq!(
        read("Rose Gold Wheels of Gold Leaf, No. 2026-12-31"),
        "Nr. 2026-12-31: Räder aus Blattgold in Rotgold"
    );
    assert_eq!(read("Rose Gold Leaf of Wheels, No. 1"), "Nr. 1: Blattgold aus Räder in Rosa");
    assert_eq!(["Blue Wheels of Wheels, No. 1", "Wheels", "I <3 <you>"].map(read), ["", "", "Ich mag dich"]);
}
