//! That Chinese and Japanese have all that a player reads, and nothing that has gone.

use std::collections::{BTreeMap, BTreeSet};

use super::check::built_in_signatures;
use super::{Language, Tag};
use crate::audio::Audio;
use crate::content::{Content, Step, catalog};
use crate::daily::{Date, Draft};
use crate::files::{Files, Places};
use crate::source::Report;

/// As many wide characters as fit beside the timer, at the least size that can be read.
const LONGEST_SPELL: usize = 13;
const PROPER_NAMES: [&str; 2] = ["Starlash", "Kenta Cho"];

fn translations() -> impl Iterator<Item = Language> {
    ["zh", "ja"].into_iter().map(|tag| {
        let mut report = Report::default();
        let language = Language::load(&Files::built_in(), &tag.parse().unwrap(), &mut report);
        assert!(report.is_empty(), "{report}");
        language
    })
}

fn spells(content: &Content) -> impl Iterator<Item = String> {
    content.parts.phases.iter().filter_map(|phase| phase.spell.clone())
}

fn phrases(content: &Content) -> Vec<String> {
    let mut all = vec![content.name.clone()];
    for stage in &content.stages {
        all.extend(stage.subtitle.iter().chain([&stage.name]).cloned());
        all.extend(content.phases(stage).map(|slot| content.phase_name(slot.boss, slot.phase)));
        all.extend(stage.timeline.iter().filter_map(|entry| match &entry.step {
            Step::Say(line) => Some(line.text.clone()),
            Step::Hint(Some(hint)) => Some(hint.text().to_owned()),
            _ => None,
        }));
    }
    for boss in content.parts.bosses.iter() {
        all.extend(boss.title.iter().chain([&boss.name]).chain(boss.lines().map(|line| &line.text)).cloned());
    }
    all.extend(content.parts.characters.iter().map(|character| character.name.clone()));
    for ship in &content.ships {
        all.extend(ship.pilot.iter().chain([&ship.name, &ship.description, &ship.bomb.name]).cloned());
    }
    if let Some(ending) = &content.ending {
        all.extend(ending.pages.iter().map(|page| page.text.clone()));
        all.extend(ending.credits.iter().cloned().flat_map(<[String; 2]>::from));
    }
    all
}

#[test]
fn every_message_is_translated_with_its_arguments() {
    let mut english = BTreeMap::from_iter(built_in_signatures(&Tag::english()));
    // A language names itself.
    english.entry("language-name".into()).or_default().clear();
    for language in translations() {
        let [english, translated] =
            [Vec::from_iter(english.clone()), built_in_signatures(language.tag())].map(BTreeSet::from_iter);
        let differences = Vec::from_iter(english.symmetric_difference(&translated));
        assert!(differences.is_empty(), "{}: {differences:?}", language.tag());
    }
}

#[test]
fn all_that_levels_say_is_translated_and_every_spells_name_fits() {
    let levels = catalog(&Places::default())
        .into_iter()
        .map(|entry| Content::load(&entry.location, &mut Report::default()));
    let dates = std::iter::successors(Date::try_from(20_270_101).ok(), |date| Some(date.after())).take(100);
    let (mut said, mut spell_names) = (BTreeSet::new(), BTreeSet::new());
    for content in levels.chain(dates.map(|date| Draft::new(date, &[]).content())).map(Option::unwrap) {
        said.extend(phrases(&content));
        spell_names.extend(spells(&content));
    }
    said.extend(Audio::silent(&Files::built_in()).tracks().into_iter().map(|track| track.title));
    said.retain(|text| !PROPER_NAMES.contains(&text.as_str()));
    // What the loader calls a boss and a bomb that have no name.
    let defaults = ["The Warden", "Starburst"];
    assert!(spell_names.len() > 500);
    for language in translations() {
        let missing = Vec::from_iter(said.iter().filter(|text| language.phrase(text).is_none()));
        let is_stale = |text: &&str| !text.contains('<') && !said.contains(*text) && !defaults.contains(text);
        let stale = Vec::from_iter(language.originals().filter(is_stale));
        assert!(
            missing.is_empty() && stale.is_empty(),
            "{}\nmissing: {missing:?}\nstale: {stale:?}",
            language.tag()
        );
        let translated = spell_names.iter().filter_map(|name| language.phrase(name));
        let narrow = |name: &str| name.chars().filter(char::is_ascii).count();
        let long =
            Vec::from_iter(translated.filter(|name| name.chars().count() - narrow(name) / 2 > LONGEST_SPELL));
        assert!(long.is_empty(), "{long:?}");
    }
}
