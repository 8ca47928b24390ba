use serde_json::{Value, json};

use super::*;

fn listed(desk: &Desk, id: &str) -> Value {
    let all: Vec<Value> = serde_json::from_str(&desk.succeed(&["list", "--json"])).unwrap();
    all.into_iter().find(|level| level["id"] == id).unwrap_or_default()
}

fn stage(name: &str) -> String {
    format!("<stage name='{name}'><timeline><boss><phase spell='Hush'/></boss></timeline></stage>")
}

#[test]
fn all_that_is_built_in_is_free_of_warnings() {
    Desk::new().succeed(&["check", "--strict", &project_path("levels"), &project_path("assets")]);
}

#[test]
fn the_working_directory_wins_over_the_players_folder_and_neither_over_a_built_in_level() {
    let desk = Desk::new();
    desk.write("home/levels/patterns/ring.xml", stage("Mine"));
    let mine = json!({
        "id": "local:patterns/ring", "name": "Mine", "kind": "stage", "campaign": false, "spells": ["Hush"], "error": null
    });
    assert_eq!(listed(&desk, "local:patterns/ring"), mine);
    desk.write("levels/patterns/ring.XML", stage("Here"));
    assert_eq!(listed(&desk, "local:patterns/ring")["name"], "Here");
    assert_eq!(listed(&desk, "patterns/ring")["kind"], "pattern");
}

#[test]
fn a_broken_file_is_listed_with_its_place_and_harms_nothing_else() {
    let desk = Desk::new();
    desk.write("levels/bad.xml", "<stage>\n  <timeline><wait frames='1,5'/></timeline>\n</stage>");
    desk.write("levels/good.xml", stage("Good"));
    let error = listed(&desk, "bad")["error"].as_str().unwrap().replace('\\', "/");
    assert_eq!(error, "levels/bad.xml:2:28: this number has a decimal comma");
    desk.succeed(&["check", "--strict", "good"]);
    let Outcome { status, stderr, .. } = desk.run(&["check"]);
    assert_eq!(status, 1);
    assert!(stderr.contains("<wait frames='1,5'/>") && stderr.contains("write a point"), "{stderr}");
}

#[test]
fn missing_art_is_a_warning_and_a_broken_asset_is_an_error_that_names_it() {
    let desk = Desk::new();
    desk.write("mod/stage.xml", "<stage><enemy id='a' sprite='scuot'/><timeline/></stage>");
    let Outcome { status, stderr, .. } = desk.run(&["check", "mod/stage.xml"]);
    assert!(status == 0 && stderr.contains("did you mean `scout`?"), "{stderr}");
    assert_eq!(desk.run(&["check", "--strict", "mod/stage.xml"]).status, 1);
    desk.write("mod/sprites/scuot.png", "not a picture");
    let Outcome { status, stderr, .. } = desk.run(&["check", "mod/stage.xml"]);
    assert!(status == 1 && stderr.contains("scuot.png"), "{stderr}");
}

#[test]
fn new_writes_a_stage_that_loads_and_never_overwrites() {
    let desk = Desk::new();
    let path = desk.succeed(&["new", "Tom & Jerry's"]);
    assert_eq!(Path::new(path.trim_end()), desk.path("home/levels/Tom & Jerry's.xml"));
    assert_eq!(listed(&desk, "Tom & Jerry's")["name"], "Tom & Jerry's");
    desk.succeed(&["check", "--strict", "Tom & Jerry's"]);
    desk.succeed(&["new", "my-mod/stage"]);
    assert_eq!(listed(&desk, "my-mod/stage")["name"], "my-mod");
    fs::write(path.trim_end(), "my work").unwrap();
    assert_eq!(desk.run(&["new", "Tom & Jerry's.xml"]).status, 1);
    assert_eq!(fs::read_to_string(path.trim_end()).unwrap(), "my work");
    for name in ["", "../out", "/root", "a//b", ".hidden", "a\nb", "campaign/campaign", "Patterns/Ring.xml"] {
        assert_eq!(desk.run(&["new", name]).status, 1, "{name:?}");
    }
}

#[test]
fn a_wrong_call_exits_2_and_a_wrong_input_exits_1() {
    let desk = Desk::new();
    assert_eq!(desk.run(&["play"]).status, 2);
    assert_eq!(desk.run(&["play", "patterns/ring", "--difficulty", "brutal"]).status, 2);
    let Outcome { status, stderr, .. } = desk.run(&["play", "patterns/rnig"]);
    assert!(status == 1 && stderr.contains("did you mean `patterns/ring`?"), "{stderr}");
    let Outcome { status, stderr, .. } = desk.run(&["play", "patterns/ring", "--ship", "tank"]);
    assert!(status == 1 && stderr.contains("tulip, lance, halo"), "{stderr}");
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_names_the_commands_that_need_none() {
    let Outcome { status, stderr, .. } = Desk::new().run(&[]);
    assert_eq!(status, 1);
    assert!(["display", "list", "check", "prove"].iter().all(|word| stderr.contains(word)), "{stderr}");
}

#[test]
fn every_commands_help_has_an_example() {
    let desk = Desk::new();
    let help = desk.succeed(&["--help"]);
    let rows =
        help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let commands: Vec<&str> =
        rows.filter_map(|row| row.split_whitespace().next()).filter(|&name| name != "help").collect();
    assert!(commands.contains(&"play"), "{help}");
    for command in commands {
        let help = desk.succeed(&[command, "--help"]);
        assert!(
            help.split_once("Example").is_some_and(|(_, rest)| rest.contains(&format!("starlash {command}"))),
            "{help}"
        );
    }
}
