//! Mods on their way from one player to another.

use std::io::{Cursor, Write};

use serde_json::Value;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::*;

const SPRITE: &str = r#"<svg viewBox="0 0 8 8"><rect width="8" height="8"/></svg>"#;
/// `check --strict` passes only if it finds all of its files.
const MOD: [(&str, &str); 4] = [
    (
        "stage.xml",
        r#"<stage name="Café" author="Ann"><include src="../campaign/1-lantern-harbour/stage.xml"/><enemy id="a" sprite="étoile"/>
           <timeline><boss><phase src="spells/été.xml"/></boss></timeline></stage>"#,
    ),
    (
        "spells/été.xml",
        r#"<phase spell="Summer" seconds="2"><shooter sprite="pip" direction="0" interval="30"/></phase>"#,
    ),
    ("sprites/étoile.svg", SPRITE),
    ("bullets/kinds.xml", r#"<bullets><kind name="pip" sprite="dot" size="9" radius="1"/></bullets>"#),
];
const PLAIN: &str = r#"<stage><enemy id="a" sprite="scout"/><timeline/></stage>"#;

fn write_mod(desk: &Desk, folder: &str) {
    MOD.iter().for_each(|(path, text)| desk.write(&format!("{folder}/{path}"), text));
}

fn zip_of<'a>(files: impl IntoIterator<Item = (String, &'a str)>) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, text) in files {
        zip.start_file(path, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn zipped_mod(respell: impl Fn(&str) -> String) -> Vec<u8> {
    let litter =
        [("__MACOSX/x/._stage.xml", "\0"), (".DS_Store", "\0")].map(|(path, text)| (path.to_owned(), text));
    zip_of(MOD.map(|(path, text)| (respell(path), text)).into_iter().chain(litter))
}

/// The id and the error of each level that is not built in.
fn added(desk: &Desk) -> Vec<(String, String)> {
    let all: Vec<Value> = serde_json::from_str(&desk.succeed(&["list", "--json"])).unwrap();
    let rows = all
        .iter()
        .map(|level| ["id", "error"].map(|key| level[key].as_str().unwrap_or_default().to_owned()).into());
    rows.filter(|(id, _): &(String, String)| {
        !["campaign/", "lesson/", "modes/", "patterns/"].iter().any(|own| id.starts_with(own))
    })
    .collect()
}

fn ids(desk: &Desk) -> Vec<String> {
    added(desk).into_iter().map(|(id, error)| id + &error).collect()
}

#[track_caller]
fn refusal(desk: &Desk, arguments: &[&str]) -> String {
    let Outcome { status, stderr, .. } = desk.run(arguments);
    assert_eq!(status, 1, "{arguments:?}: {stderr}");
    stderr
}

#[test]
fn a_zip_is_a_mod_however_it_was_zipped() {
    let forms: [fn(&str) -> String; 4] = [
        str::to_owned,
        |path| format!("cafe-1.0/cafe/{path}"),
        |path| format!("cafe\\{}", path.replace('/', "\\")),
        |path| path.replace('é', "E\u{301}").replace("sprites", "Sprites").replace("bullets", "BULLETS"),
    ];
    for form in forms {
        let desk = Desk::new();
        for path in ["home/levels/cafe.zip", "given.ZIP"] {
            desk.write(path, zipped_mod(form));
        }
        assert_eq!(ids(&desk), ["cafe/stage"]);
        for wanted in ["cafe/stage", "cafe", "given.ZIP", "given.ZIP/stage.xml"] {
            desk.succeed(&["check", "--strict", wanted]);
        }
        desk.succeed(&["prove", "given.ZIP", "--margin", "1", "--no-spots", "--record", "run.replay"]);
        desk.succeed(&["replay", "run.replay", "--verify"]);
    }
}

#[test]
fn a_bad_archive_is_listed_with_its_cause_and_harms_nothing_else() {
    let (desk, stage) = (Desk::new(), || [("stage.xml".to_owned(), PLAIN)].into_iter());
    let mut bomb = zip_of(stage());
    let directory = bomb.windows(4).position(|mark| mark == b"PK\x01\x02").unwrap();
    bomb[directory + 24..][..4].copy_from_slice(&(1u32 << 30).to_le_bytes());
    let archives = [
        ("big.zip", bomb, "256 MiB"),
        (
            "climbs.zip",
            zip_of(stage().chain([("../../x.xml".to_owned(), PLAIN)])),
            "`../../x.xml` leads outside",
        ),
        ("crowd.zip", zip_of(stage().chain((0..5000).map(|n| (n.to_string(), "")))), "4096 files"),
        ("cut.zip", zip_of(stage())[..60].to_vec(), "not a whole zip"),
        ("other.rar", b"Rar!".to_vec(), "a RAR archive, which the game does not read; unpack it"),
        ("photos.zip", zip_of([("a.jpg".to_owned(), "")]), "no level"),
    ];
    archives.iter().for_each(|(name, bytes, _)| desk.write(&format!("levels/{name}"), bytes));
    desk.write("levels/whole.xml", PLAIN);
    for ((name, _, cause), (_, error)) in archives.iter().zip(added(&desk)) {
        assert!(error.contains(cause), "{error}");
        for command in ["check", "prove"] {
            assert!(
                refusal(&desk, &[command, &format!("levels/{name}")]).contains(cause),
                "{command} {name}"
            );
        }
    }
    assert_eq!(ids(&desk)[archives.len()..], ["whole"]);
}

#[test]
fn a_mod_works_at_any_depth_and_beside_its_own_zip() {
    let desk = Desk::new();
    write_mod(&desk, "levels/friends/cafe-1.0/levels");
    write_mod(&desk, "levels/cafe");
    desk.write("levels/cafe.zip", zipped_mod(str::to_owned));
    desk.write("levels/friends/old.zip", zipped_mod(str::to_owned));
    desk.write("levels/friends/bob/bullets/kinds.xml", "<bullets><kind/></bullets>");
    let expected = ["cafe.zip/stage", "cafe/stage", "friends/cafe-1.0/levels/stage", "friends/old/stage"];
    assert_eq!(ids(&desk), expected);
    for wanted in expected.into_iter().chain(["levels/friends/cafe-1.0/levels/stage.xml"]) {
        desk.succeed(&["check", "--strict", wanted]);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn two_files_that_differ_only_in_spelling_are_a_warning_and_are_not_packed() {
    let desk = Desk::new();
    write_mod(&desk, "levels/cafe");
    desk.write("levels/cafe/sprites/E\u{301}toile.svg", SPRITE);
    let Outcome { status, stdout, stderr } = desk.run(&["check", "cafe"]);
    assert!(
        status == 0 && stdout.ends_with("1 warning\n") && stderr.contains("letter case or accents"),
        "{stderr}"
    );
    assert!(refusal(&desk, &["pack", "cafe", "--out", "cafe.zip"]).contains("rename one"));
}

#[test]
fn a_mod_with_an_asset_folders_name_breaks_no_loose_level() {
    let desk = Desk::new();
    desk.write("levels/loose.xml", PLAIN);
    desk.write("levels/bullets/ring.xml", "<shooter count='8'/>");
    desk.write("levels/bullets/draft.xml", "<bulletml><action");
    desk.write("levels/ships/stage.xml", PLAIN);
    desk.write("levels/sprites/stage.xml", PLAIN);
    desk.write("levels/sprites/sprites/scout.svg", "broken");
    desk.succeed(&["check", "--strict", "loose", "bullets/ring", "ships/stage"]);
}

#[test]
fn a_file_that_is_not_read_is_named_with_what_to_convert_it_to() {
    let desk = Desk::new();
    desk.write("mod/stage.xml", r#"<stage music="theme"><enemy id="a" sprite="bat"/><timeline/></stage>"#);
    desk.write("mod/music/theme.m4a", "\0");
    desk.write("mod/sprites/bat.gif", "GIF89a\0");
    let stderr = refusal(&desk, &["check", "--strict", "mod/stage.xml"]);
    assert!(
        stderr.contains("`bat.gif`: it is a GIF picture, which the game does not read; convert it to PNG"),
        "{stderr}"
    );
    assert!(
        stderr.contains("`theme.m4a`")
            && refusal(&desk, &["check", "mod/music/theme.m4a"]).contains("Ogg Vorbis")
    );
    desk.write("levels/art/sprites/all.xml", "<TextureAtlas/>");
    assert!(added(&desk).is_empty());
    desk.succeed(&[
        "check",
        "--strict",
        &project_path("tests/faults/mp3-music"),
        &project_path("tests/faults/sheet-padded"),
    ]);
}

#[test]
fn pack_writes_what_the_game_reads_and_it_installs_elsewhere() {
    let (desk, friend) = (Desk::new(), Desk::new());
    write_mod(&desk, "home/levels/cafe");
    for (path, text) in [("README.md", "Hello"), ("diary.txt", "private"), (".git/config", "private")] {
        desk.write(&format!("home/levels/cafe/{path}"), text);
    }
    let Outcome { stdout, stderr, .. } =
        desk.run(&["pack", "cafe", "--out", "cafe.zip", "--version", "1.10 <\"b\">"]);
    assert!(
        stdout.contains("packed Café 1.10 <\"b\"> by Ann: 6 files") && stderr.contains("diary.txt"),
        "{stdout}{stderr}"
    );
    let bytes = fs::read(desk.path("cafe.zip")).unwrap();
    let mut zip = ZipArchive::new(Cursor::new(&bytes)).unwrap();
    let about = std::io::read_to_string(zip.by_name("cafe/mod.xml").unwrap()).unwrap();
    assert_eq!(about, "<mod name=\"Café\" author=\"Ann\" version=\"1.10 &lt;&quot;b&quot;&gt;\"/>\n");
    friend.write("home/levels/cafe.zip", &bytes);
    assert_eq!(ids(&friend), ["cafe/stage"]);
    friend.succeed(&["pack", "cafe/stage", "--out", "cafe.zip"]);
    assert_eq!(fs::read(friend.path("cafe.zip")).unwrap(), bytes);
}

#[test]
fn pack_refuses_a_broken_mod_and_replaces_no_other_file() {
    let desk = Desk::new();
    write_mod(&desk, "cafe");
    desk.write("photos.zip", zip_of([("a.jpg".to_owned(), "")]));
    assert!(refusal(&desk, &["pack", "cafe", "--out", "photos.zip"]).contains("not a packed mod"));
    assert!(refusal(&desk, &["pack", "cafe/stage.xml", "--out", "x.zip"]).contains("needs other files"));
    desk.write("cafe/sprites/étoile.svg", "<svg");
    assert!(refusal(&desk, &["pack", "cafe", "--out", "x.zip"]).contains("étoile.svg"));
    assert!(!desk.path("x.zip").exists());
}

#[test]
fn new_copies_every_built_in_level_with_what_it_needs() {
    let desk = Desk::new();
    let ids = [
        "campaign/campaign",
        "campaign/4-brass-orrery/stage",
        "campaign/4-brass-orrery/spells/the-royal-arms",
        "patterns/ring",
    ];
    for (number, id) in ids.into_iter().chain(["night bloom"]).enumerate() {
        for name in [format!("mine{number}"), format!("mod{number}/deep/it")] {
            let path = desk.succeed(&["new", &name, "--from", id]);
            desk.succeed(&["check", "--strict", path.trim_end(), &name]);
            assert!(refusal(&desk, &["new", &name, "--from", id]).contains("exists already"));
        }
    }
    let trace = |level| desk.succeed(&["trace", level, "--frames", "90"]);
    assert_eq!(trace("mine3"), trace("patterns/ring"));
    assert!(desk.path("home/levels/mine1/spells/the-royal-arms.xml").exists());
    assert!(
        refusal(&desk, &["new", "x", "--from", "patterns/rnig"]).contains("did you mean `patterns/ring`?")
    );
}

#[test]
fn new_refuses_what_windows_cannot_store() {
    let desk = Desk::new();
    for name in ["con", "NUL.xml", "aux/stage", "com1.old", "mod./stage", "mod /stage", "what?"] {
        refusal(&desk, &["new", name]);
    }
    assert!(!desk.path("home").exists());
}
