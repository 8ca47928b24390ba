use std::fs;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::files::Places;
use crate::sim::{Buttons, Input, Setup, World};

const SHOT: &str = "<action label='top'><fire><bullet/></fire><wait>9</wait></action>";

/// Loads `levels/mod/stage.xml` among other files of its mod.
fn load(stage: &str, others: &[(&str, &str)]) -> (Option<Arc<Content>>, Vec<String>) {
    let mut location = Location::in_memory("mod/stage", stage);
    for (name, text) in others {
        location.files = location.files.with(&format!("levels/{name}"), text);
    }
    let mut report = Report::default();
    let content = Content::load(&location, &mut report);
    let summaries = report.diagnostics().iter().map(|problem| problem.summary().replace("levels/mod/", ""));
    (content, summaries.collect())
}

#[test]
fn one_run_reports_every_problem_with_its_place() {
    let stage = "<stage power='1,5'>
<enemy id='moth' drop='powr' hitpoints='3'><attack pattern='nope'/></enemy>
<enemy id='Moth'/>
<timeline><wait/>
<wave enemy='mot' count='9999'><path speed='0'>1,2 3</path></wave>
<boss/><wav/></timeline></stage>";
    let (content, mut problems) = load(stage, &[]);
    problems.sort();
    assert!(content.is_none());
    let expected = [
        "stage.xml:1:16: this number has a decimal comma",
        "stage.xml:2:24: `powr` is not a choice here",
        "stage.xml:2:30: <enemy> has no attribute `hitpoints`; it is ignored",
        "stage.xml:2:61: no pattern has the id `nope`",
        "stage.xml:3:12: the id `Moth` is taken",
        "stage.xml:4:12: the wait does not say how long",
        "stage.xml:5:14: no enemy has the id `mot`",
        "stage.xml:5:26: `count` has to be from 0 to 500",
        "stage.xml:5:48: `3` is not a point",
        "stage.xml:6:2: the boss has no phase",
        "stage.xml:6:9: <wav> is unknown in <timeline>; it is ignored",
    ];
    assert_eq!(problems, expected);
}

#[test]
fn an_element_in_the_wrong_place_is_told_the_right_one() {
    let stage = "<stage><timeline><wait frames='1'/></timeline><boss/></stage>";
    let mut report = Report::default();
    Content::load(&Location::in_memory("stage", stage), &mut report);
    assert!(report.to_string().contains("it belongs inside <timeline> or <repeat>"), "{report}");
}

#[test]
fn src_is_relative_to_the_file_that_names_it() {
    let stage = "<stage><include src='common/all.xml'/><timeline><wave enemy='moth'/>
        <boss><phase src='spells/one.xml' hp='7'/></boss></timeline></stage>";
    let others = [
        ("mod/common/all.xml", "<library><enemy id='moth'><attack src='shot.xml'/></enemy></library>"),
        ("mod/common/shot.xml", &format!("<bulletml>{SHOT}</bulletml>")),
        ("mod/spells/one.xml", "<phase spell='One' hp='1'><attack src='../common/shot.xml'/></phase>"),
    ];
    let (content, problems) = load(stage, &others);
    assert_eq!(problems, [""; 0]);
    let content = content.unwrap();
    let (phase, enemy) =
        (content.parts.phases.iter().next().unwrap(), content.parts.enemies.iter().next().unwrap());
    assert_eq!(content.estimate(&phase.hp, Difficulty::Easy), 7.0);
    assert!(phase.attacks[0].pattern == enemy.attacks[0].pattern);
}

#[test]
fn files_that_name_each_other_are_an_error() {
    let others = [("mod/a.xml", "<library><include src='stage.xml'/></library>")];
    let (_, problems) = load("<stage><include src='a.xml'/><timeline/></stage>", &others);
    assert_eq!(problems, ["a.xml:1:24: `stage.xml` leads back here, or files nest deeper than 16"]);
}

#[test]
fn nested_repeats_cannot_fill_the_memory() {
    let stage = format!(
        "<stage><timeline>{}<cancel/>{}</timeline></stage>",
        "<repeat times='1e9'>".repeat(9),
        "</repeat>".repeat(9)
    );
    assert_eq!(load(&stage, &[]).1, ["stage.xml:1:179: the timeline grows past 10000 steps here"]);
}

#[test]
fn a_broken_ship_harms_no_level() {
    let (content, problems) =
        load("<stage><timeline/></stage>", &[("ships/bad.xml", "<ship><whip/></ship>")]);
    assert_eq!(problems, ["levels/ships/bad.xml:1:2: <ship> has no <bomb>"]);
    assert_eq!(
        content.unwrap().ships.iter().map(|ship| ship.id.as_str()).collect::<Vec<_>>(),
        ["tulip", "lance", "halo"]
    );
}

#[test]
fn the_catalog_lists_broken_files_and_hides_a_stages_own_parts() {
    let root = tempfile::tempdir().unwrap();
    let pattern = format!("<bulletml>{SHOT}</bulletml>");
    let stage =
        "<stage name='Deep'><timeline><boss><phase spell='S' src='parts/p.xml'/></boss></timeline></stage>";
    for (path, text) in [
        ("z/a/stage.XML", stage),
        ("z/a/parts/p.xml", &pattern),
        ("z/a/loose.xml", &pattern),
        ("z/broken.xml", "<stage>\n <timeline>\n</stage>"),
        ("z/campaign.xml", "<campaign><level src='a/stage.XML'/></campaign>"),
        ("z/library.xml", "<library/>"),
    ] {
        let path = root.path().join("levels").join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let mut entries = catalog(&Places::new([root.path().to_owned()]));
    entries.retain(|entry| entry.location.id.starts_with("z/"));
    let rows: Vec<_> =
        entries.iter().map(|e| (e.location.id.as_str(), e.kind, e.campaign, e.spells.len())).collect();
    let expected = [
        ("z/a/loose", Kind::Pattern, false, 0),
        ("z/a/stage", Kind::Stage, true, 1),
        ("z/broken", Kind::Stage, false, 0),
        ("z/campaign", Kind::Campaign, false, 1),
    ];
    assert_eq!(rows, expected);
    let errors: Vec<_> = entries.iter().filter_map(|entry| Some(entry.error.as_ref()?.summary())).collect();
    assert!(
        matches!(&errors[..], [error] if error.ends_with("broken.xml:2:3: <timeline> is never closed")),
        "{errors:?}"
    );
}

const FULL_STAGE: &str = "<stage power='#'><enemy id='wisp' hp='#' shield='#' size='#'/>
<enemy id='moth' hold-fire='#' fuse='#' drop='point*#'><attack after='#' for='#' params='#' offset='#,#'>SHOT</attack>
<familiar enemy='wisp' count='#' radius='#' spin='#' lag='#' respawn='#'/></enemy>
<timeline><wave enemy='moth' count='#' every='#' repeat='#' interval='#' after='#' layout='ring' spin='#' scatter='#,#'>
<path speed='#' to-speed='#'>#,# #,#<hold frames='#'/><move frames='#'>#,#</move><dive turn-rate='#' frames='#'/></path></wave>
<boss><phase hp='#' frames='#' at='#,#' bonus='#' spell='S'><wander range='#,#' frames='#' rest='#'/></phase>
<phase><follow speed='#' range='#'/></phase></boss></timeline></stage>";

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 300, ..Default::default() })]

    #[test]
    fn a_stage_with_any_numbers_is_refused_or_plays(
        odd in prop::collection::vec((0..FULL_STAGE.matches('#').count(), "0|1e9|-1e9|1e-9|-1|0\\.001|64|x|"), 1..4)
    ) {
        let number = |place| odd.iter().find(|(at, _)| *at == place).map_or("3", |(_, text)| text);
        let pieces: Vec<&str> = FULL_STAGE.split('#').collect();
        let filled = pieces.iter().enumerate().map(|(place, piece)| if place == 0 { piece.to_string() } else { number(place - 1).to_owned() + piece });
        let (content, problems) = load(&filled.collect::<String>().replace("SHOT", SHOT), &[]);
        prop_assert_eq!(content.is_none(), problems.iter().any(|problem| !problem.contains("the limit")));
        if let Some(content) = content {
            let mut world = World::new(content, Setup::default());
            for _ in 0..240 {
                world.step(Input::holding(Buttons::FIRE));
                prop_assert!(world.bodies().all(|body| body.position.x.is_finite() && body.position.y.is_finite()));
            }
        }
    }
}

#[test]
fn every_spell_of_0_1_keeps_the_stage_and_the_id_that_its_records_follow() {
    let campaign = crate::files::Places::default().locate("campaign/campaign".as_ref()).unwrap();
    let content = Content::load(&campaign, &mut Report::default()).unwrap();
    let key =
        |stage: &Stage, phase: &Phase| format!("{}\t{}", stage.file, phase.id.as_deref().unwrap_or_default());
    let of_stage =
        |stage| content.phases(stage).map(|slot| key(stage, &content[slot.phase])).collect::<Vec<_>>();
    let today: Vec<String> = content.stages.iter().flat_map(of_stage).collect();
    let released = include_str!("../../tests/released/0.1/spells.txt").lines();
    let released: Vec<_> = released.map(|line| format!("levels/{}", line.replace('\t', ".xml\t"))).collect();
    assert_eq!(released.len(), 33);
    assert_eq!(released.iter().find(|spell| !today.contains(spell)), None);
}
