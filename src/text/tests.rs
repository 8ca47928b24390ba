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

/// The web page's script asks for those that start with `page-`.
fn defined() -> BTreeSet<Signature> {
    let mut messages = BTreeMap::new();
    for (id, names) in built_in_signatures(&Tag::english()) {
        assert!(messages.insert(id.clone(), names).is_none(), "`{id}` is defined twice");
    }
    messages.into_iter().filter(|(id, _)| !id.starts_with("page-")).collect()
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
    used.retain(|(id, _)| !id.starts_with("page-"));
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
