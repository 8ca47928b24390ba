use std::collections::BTreeSet;
use std::fs;

use super::compose::Composer;
use super::draft::Part;
use super::grammar::{Dealer, Scope, TABLES, expand};
use super::*;
use crate::autopilot::{Margin, Progress, find_route};
use crate::content::{Content, Difficulty};
use crate::files::{FileName, Files, Location, Places};
use crate::sim::{Status, World};
use crate::source::Report;
use crate::store::Store;

fn date(seed: u64) -> Date {
    seed.try_into().unwrap()
}

fn request(seed: u64) -> Request {
    Request { date: date(seed), difficulty: Difficulty::Normal }
}

fn days(count: usize) -> impl Iterator<Item = Date> {
    std::iter::successors(Some(date(20_270_101)), |date| Some(date.after())).take(count)
}

fn spells(draft: &Draft) -> Vec<String> {
    draft.content().unwrap().parts.phases.iter().filter_map(|phase| phase.spell.clone()).collect()
}

/// The example is listed as the mode itself, so its name has no date.
fn example() -> String {
    Draft::new(date(20_270_101), &[]).text.replace(r#""Daily 2027-01-01""#, r#""Daily""#)
}

#[test]
fn a_date_gives_the_stage_that_it_always_gave() {
    let kept = Files::built_in().read(&FileName::new(FILE)).unwrap().text(&mut Report::default()).unwrap();
    assert!(kept.text() == example(), "if the grammar was meant to change, run `scripts/daily example`");
}

#[test]
#[ignore = "it writes to levels, and scripts/daily runs it"]
fn write_the_example() {
    fs::write(format!("{}/{FILE}", env!("CARGO_MANIFEST_DIR")), example()).unwrap();
}

#[test]
fn every_day_loads_with_no_warning_and_has_seven_spells_of_different_forms() {
    let mut names = BTreeSet::new();
    for date in days(60) {
        let (draft, mut report) = (Draft::new(date, &[]), Report::default());
        crate::app::load_checked(&draft.location(Files::built_in()), &mut report);
        assert!(report.to_string().is_empty(), "{date}: {report}");
        let spells = spells(&draft);
        let forms = BTreeSet::from_iter(spells.iter().map(|name| name.split(' ').nth(2)));
        assert_eq!(forms.len(), 7, "{date}: {spells:?}");
        names.extend(spells);
    }
    assert!(names.len() > 400, "only {} of 420 names differ", names.len());
}

#[test]
fn every_entry_of_the_grammar_is_dealt_and_every_slot_is_filled() {
    let mut dealer = Dealer::new(0);
    let scope = Scope::default().with("date", 0).with("part", 0).with("candidate", 0);
    for _ in 0..200 {
        let text = dealer.fill("day", &mut scope.clone());
        assert_eq!(text.lines().find(|line| line.contains(['{', '}'])), None);
    }
    assert_eq!(dealer.dealt.iter().find(|(_, counts)| counts.contains(&0)), None);
    let ids = BTreeSet::from_iter(TABLES.values().flatten().map(|entry| &entry.id));
    assert_eq!(TABLES.values().flatten().flat_map(|entry| &entry.not).find(|id| !ids.contains(id)), None);
}

#[test]
fn a_week_visits_every_scene() {
    let music = |date| Draft::new(date, &[]).content().unwrap().stages[0].scenery.music.clone();
    assert_eq!(BTreeSet::from_iter(days(7).map(music)).len(), 7);
}

#[test]
fn what_fills_a_slot_is_indented_with_it() {
    assert_eq!(
        expand("<a>\n  {x} {y\n</a>\n", |slot| format!("{slot}\n\n{slot}")),
        "<a>\n  x\n\n  x {y\n</a>"
    );
}

#[test]
fn a_later_candidate_takes_only_its_own_place() {
    let [first, later] =
        [&[][..], &[0, 0, 0, 0, 1]].map(|picks| spells(&Draft::new(date(20_270_214), picks)));
    let is_same = Vec::from_iter(first.iter().zip(&later).map(|(first, later)| first == later));
    assert_eq!(is_same, [true, true, false, true, true, true, true]);
    assert!(!first.contains(&later[2]));
}

/// Waves, a spell and waves again. A part fires a ring with no gap until its candidate is the one in `passing`.
fn drill(passing: [u8; 3], picks: &[u8]) -> Draft {
    let [before, spell, after] = [0, 1, 2].map(|part| {
        let count = if picks.get(part).copied().unwrap_or(0) < passing[part] { 400 } else { 3 };
        format!(r#"<shooter count="{count}" speed="9"/>"#)
    });
    let wave = |enemy| {
        format!(
            r#"<wave enemy="{enemy}"><path frames="90">192,200 192,201</path></wave><wait frames="100"/>"#
        )
    };
    // The spell falls before it fires, so only a ship that waits it out meets its ring.
    let text = format!(
        r#"<stage><enemy id="a" invulnerable="true" fuse="80">{before}</enemy><enemy id="b" invulnerable="true" fuse="80">{after}</enemy>
        <timeline>{}<midboss><phase hp="1" seconds="4"><attack after="3s">{spell}</attack></phase></midboss>
        <wait until="boss"/>{}</timeline></stage>"#,
        wave("a"),
        wave("b")
    );
    Draft { text, parts: vec![Part::Waves, Part::Spell, Part::Waves] }
}

fn picks_for(passing: [u8; 3], progress: &Progress) -> Result<Vec<u8>, NoRoute> {
    let margin = Margin::fair(Difficulty::Normal).impatient();
    Composer { request: request(20_270_101), margin, progress, write: |picks: &[u8]| drill(passing, picks) }
        .picks()
}

#[test]
fn each_part_that_has_no_route_gives_way_to_its_next_candidate() {
    for passing in [[0, 0, 0], [0, 2, 0], [1, 0, 2]] {
        assert_eq!(picks_for(passing, &Progress::default()), Ok(passing.to_vec()));
    }
}

#[test]
fn nothing_is_offered_if_no_candidate_has_a_route_or_the_search_is_cancelled() {
    let progress = Progress::default();
    assert_eq!(picks_for([0, u8::MAX, 0], &progress), Err(NoRoute));
    progress.cancel();
    assert_eq!(picks_for([0, 0, 0], &progress), Err(NoRoute));
}

#[test]
fn a_composed_day_has_a_route_of_about_five_minutes_that_keeps_its_clearance() {
    let request = request(20_270_102);
    let day = compose(request, &Progress::default()).unwrap();
    let mut world = World::new(day.draft().content().unwrap(), request.setup());
    for input in find_route(&world, Margin::exactly(5.0), &Progress::default()).inputs {
        world.step(input);
        assert!(world.hits() == 0 && world.clearance() >= 5.0);
    }
    assert_eq!((world.status(), world.sections().len()), (Status::Cleared, day.picks.len()));
    assert!((4 * 3600..6 * 3600).contains(&world.frame()), "{} frames", world.frame());
}

#[test]
fn a_day_is_kept_unless_its_file_is_damaged_or_of_another_day() {
    let home = tempfile::tempdir().unwrap();
    let (store, day) = (Store::new(Some(home.path().to_owned())), Day::new(request(20_270_101), vec![0, 1]));
    assert_eq!(Day::kept(day.request, &store), None);
    day.keep(&store).unwrap();
    assert_eq!(Day::kept(day.request, &store), Some(day.clone()));

    let file = |name: &str| home.path().join(format!("days/daily-2027-01-{name}.json"));
    let text = fs::read_to_string(file("01-normal")).unwrap();
    fs::write(file("01-hard"), text.replace("normal", "hard")).unwrap();
    assert_eq!(Day::kept(Request { difficulty: Difficulty::Hard, ..day.request }, &store), None);
    fs::write(file("02-normal"), &text).unwrap();
    assert_eq!(Day::kept(request(20_270_102), &store), None);
    for damaged in ["", &text[..20], &text.replace("[0,1]", "[0,0]"), &text.replace("[0,1]", "[255,300]")] {
        fs::write(file("01-normal"), damaged).unwrap();
        assert_eq!(Day::kept(day.request, &store), None, "{damaged}");
    }
}

#[test]
fn a_saved_mod_plays_as_its_day_and_replaces_no_other() {
    let home = tempfile::tempdir().unwrap();
    let (store, day) = (Store::new(Some(home.path().to_owned())), Day::new(request(20_270_101), vec![1]));
    let first = day.save_as_mod(&store).unwrap();
    fs::write(first.join("stage.xml"), "edited").unwrap();
    day.save_as_mod(&store).unwrap();
    assert_eq!(fs::read_to_string(first.join("stage.xml")).unwrap(), "edited");

    let saved =
        Places::new([home.path().to_owned()]).locate("daily-2027-01-01-normal-2/stage".as_ref()).unwrap();
    let score = |level: &Location| {
        let mut world =
            World::new(Content::load(level, &mut Report::default()).unwrap(), day.request.setup());
        (0..1200).for_each(|_| world.step(crate::sim::Input::holding(crate::sim::Buttons::FIRE)));
        world.score()
    };
    assert!(score(&saved) > 0 && score(&saved) == score(&day.draft().location(Files::built_in())));
}
