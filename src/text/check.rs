//! What `check` says of a translation.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_syntax::ast;

use super::folder::{Folder, Part, written_tag};
use super::messages::Messages;
use super::phrasebook::{Entry, PhraseFile, Phrasebook, normalised};
use super::{Language, Tag, is_usable_font};
use crate::content::Hint;
use crate::files::{File, FileName, Files, ModId};
use crate::source::{Diagnostic, Element, Report, Span, nearest};

/// Looking for the text that was meant is slow, so only the first few strays in a file get that.
const MOST_SUGGESTIONS: usize = 20;

/// A parser's error, which names the character if it is one that only looks right.
pub(super) fn syntax_error(span: &Span, message: &str, syntax: &str) -> Diagnostic {
    let near = span.source().span(span.range().start..span.range().end + 1);
    let look_alike =
        near.text().chars().find(|&c| !c.is_ascii() && (c.is_whitespace() || "＝＂“”".contains(c)));
    let hint = look_alike
        .map_or(syntax.to_owned(), |c| format!("`{c}` is U+{:04X}; type the plain character", u32::from(c)));
    Diagnostic::error(span, message).hint(hint)
}

/// Whether a file is a part of a language. A folder of messages is one wherever it lies.
pub fn is_translation(name: &FileName, files: &Files) -> bool {
    let has_messages = || files.beside(name).iter().any(|other| Part::of(other) == Some(Part::Messages));
    Part::of(name).is_some() && (written_tag(name).is_some() || has_messages())
}

/// For a file that an editor saved as `levels.toml.txt`.
pub fn misnamed_translation(name: &FileName, files: &Files) -> Option<Diagnostic> {
    written_tag(name).and(Part::of(&FileName::new(name.stem()))).map(|_| {
        Diagnostic::file_warning(&files.shown(name), "the game does not read a file with this ending")
            .hint(format!("rename it to {}", name.stem()))
    })
}

/// The files that players have put into `assets/languages`.
pub fn added_translations(files: &Files) -> Vec<FileName> {
    let is_added = |name: &FileName| !files.read(name).is_ok_and(|file| file.is_built_in());
    let names = files.list(&FileName::new("assets/languages")).into_iter();
    names.filter(|name| Part::of(name).is_some() && is_added(name)).collect()
}

/// Reports what cannot be read in the translations that a level's mod brings.
pub fn check_level_translations(files: &Files, report: &mut Report) {
    let folders = Folder::of_level(files);
    for name in folders.iter().flat_map(Folder::all).filter(|name| Part::of(name) == Some(Part::Phrases)) {
        files.open(name, report).and_then(|file| PhraseFile::read(&file, report));
    }
}

pub fn check_translation(file: &File, files: &Files, report: &mut Report) {
    check_place(file, files, report);
    match Part::of(&file.name) {
        Some(Part::Messages) => check_messages(file, report),
        Some(Part::Phrases) => check_phrases(file, files, report),
        Some(Part::Font) if !is_usable_font(&file.bytes) => {
            report.add(file.error("this is not an OpenType or a TrueType font, or it is damaged"));
        }
        Some(Part::Font) | None => {}
    }
}

fn check_place(file: &File, files: &Files, report: &mut Report) {
    let Some(written) = written_tag(&file.name) else { return };
    let tag = match written.parse::<Tag>() {
        Ok(tag) => tag,
        Err(why) => {
            return report.add(file.error(format!("`{written}` names no language")).hint(why.to_string()));
        }
    };
    let is_in_assets = file.name.as_str().starts_with("assets/")
        || matches!(files.mod_id(), ModId::Folder(folder) if Path::new(folder).ends_with("assets"));
    let (available, warning) =
        (Language::available(files), |why: String| Diagnostic::file_warning(&file.path, why));
    if is_in_assets {
    } else if Part::of(&file.name) == Some(Part::Messages) {
        let hint =
            format!("put a mod's words in a .toml file, or a whole language in assets/languages/{tag}");
        report.add(warning("messages are not read from a mod".to_owned()).hint(hint));
    } else if tag.nearest(&available).is_none() {
        let choices = Vec::from_iter(available.iter().map(Tag::to_string)).join(", ");
        report.add(warning(format!("the game has no language `{tag}`")).hint(format!("it has {choices}")));
    }
}

/// The id of each message in a text, with the names of its arguments.
pub(super) fn signatures(text: &str) -> Vec<(&str, BTreeSet<String>)> {
    let resource = fluent_syntax::parser::parse(text).unwrap_or_else(|(rest, _)| rest);
    let signature = |entry| {
        let ast::Entry::Message(message) = entry else { return None };
        let id = message.id.name;
        let body = vec![ast::Entry::Message(ast::Message { comment: None, ..message })];
        let written = fluent_syntax::serializer::serialize(&ast::Resource { body });
        let names = written.split("{ $").skip(1).filter_map(|rest| rest.split_whitespace().next());
        Some((id, names.map(str::to_owned).collect()))
    };
    resource.body.into_iter().filter_map(signature).collect()
}

/// Every message of a built-in language, with the names of its arguments.
pub(super) fn built_in_signatures(tag: &Tag) -> Vec<(String, BTreeSet<String>)> {
    let (files, mut all) = (Files::built_in(), Vec::new());
    for file in Folder::of_game(&files).files(tag, Part::Messages).filter_map(|name| files.read(name).ok()) {
        let text = String::from_utf8_lossy(&file.bytes);
        all.extend(signatures(&text).into_iter().map(|(id, names)| (id.to_owned(), names)));
    }
    all
}

fn check_messages(file: &File, report: &mut Report) {
    let Some(source) = Messages::new(&Tag::english()).add(file, report) else { return };
    let (english, mut seen) = (BTreeMap::from_iter(built_in_signatures(&Tag::english())), BTreeSet::new());
    for (id, arguments) in signatures(source.text()) {
        let warning = |message: String| Diagnostic::warning(&source.span_of(id), message);
        let Some(known) = english.get(id) else {
            report.warn_with(|| {
                let problem = warning(format!("the game has no message `{id}`"));
                with_suggestion(problem, nearest(id, english.keys().map(String::as_str)))
            });
            continue;
        };
        if !seen.insert(id) {
            report.add(warning(format!("`{id}` is translated twice, and this one counts")));
        }
        for stray in arguments.difference(known) {
            let problem = warning(format!("`{id}` is given no `${stray}`, so it stays in English"));
            report.add(problem.suggest(stray, known.iter().map(String::as_str)));
        }
    }
}

fn with_suggestion(problem: Diagnostic, meant: Option<&str>) -> Diagnostic {
    meant.into_iter().fold(problem, |problem, meant| problem.hint(format!("did you mean `{meant}`?")))
}

fn check_phrases(file: &File, files: &Files, report: &mut Report) {
    let Some(phrases) = PhraseFile::read(file, report) else { return };
    Phrasebook::default().add(&phrases, report);
    for (name, span) in phrases.unused_lists() {
        let problem =
            Diagnostic::warning(span, format!("no entry has the slot <{name}>, so this list is unused"));
        report.add(problem.hint("whole texts go above the first [list], each in quotation marks"));
    }
    let (known, mut strays) = (known_texts(files), 0);
    for entry @ Entry { original, translation, span } in &phrases.entries {
        if !same_items(phrases.slots(original), phrases.slots(translation)) {
            report.add(Diagnostic::warning(span, "the translation does not have the same <slots>"));
        }
        check_controls(entry, report);
        if phrases.slots(original).is_empty() && !known.contains(original) {
            strays += 1;
            let candidates = known.iter().map(String::as_str).filter(|_| strays <= MOST_SUGGESTIONS);
            let problem =
                Diagnostic::warning(span, "no level has this text, so its translation is never shown");
            report.add(with_suggestion(problem, nearest(original, candidates)));
        }
    }
}

fn check_controls(Entry { original, translation, span }: &Entry, report: &mut Report) {
    let [before, after] = [original, translation].map(|text| Hint::new(text).controls());
    if before.iter().any(|control| !after.contains(control))
        || after.iter().any(|control| !before.contains(control))
    {
        let problem = Diagnostic::warning(span, "the translation does not name the same {controls}");
        report.add(problem.hint("keep each as it is, such as {fire}"));
    }
}

fn same_items(mut first: Vec<&str>, mut second: Vec<&str>) -> bool {
    first.sort_unstable();
    second.sort_unstable();
    first == second
}

/// All that could be shown: what the built-in languages translate, and any text in the mod's own files.
fn known_texts(files: &Files) -> BTreeSet<String> {
    fn gather(element: &Element, texts: &mut BTreeSet<String>) {
        let values = element.attributes.iter().map(|attribute| &attribute.value);
        texts.extend(values.chain([&element.text]).map(|text| normalised(text)));
        element.children.iter().for_each(|child| gather(child, texts));
    }
    let (built_in, mut texts, unheard) = (Files::built_in(), BTreeSet::new(), &mut Report::default());
    for tag in Language::available(&built_in) {
        texts.extend(Language::load(&built_in, &tag, unheard).originals().map(str::to_owned));
    }
    for name in files.list(&files.home().mod_folder()) {
        // A level or a tune with no name goes by its file's.
        texts.insert(normalised(name.stem()));
        if name.has_extension("xml") {
            files
                .open(&name, unheard)
                .and_then(|file| file.xml(unheard))
                .inspect(|root| gather(root, &mut texts));
        } else if name.has_extension("score")
            && let Some(score) = files.open(&name, unheard).and_then(|file| file.text(unheard))
        {
            texts.extend(
                score.text().lines().filter_map(|line| line.trim().strip_prefix("title")).map(normalised),
            );
        }
    }
    texts
}
