//! What the commands write never destroys anything, and what they print is harmless.

use super::*;

const PHASE: &str =
    r#"<phase seconds="1" survival="true"><still/><shooter direction="0" interval="30"/></phase>"#;
const PROVE: [&str; 5] = ["prove", "a.xml", "--no-spots", "--margin", "0"];

/// A desk with `a.xml`, and the `a.replay` and `a.png` that `prove` made of it.
fn proved() -> Desk {
    let desk = Desk::new();
    desk.write("a.xml", PHASE);
    desk.succeed(&[&PROVE[..], &["--record", "a.replay", "--picture", "a.png"]].concat());
    desk
}

/// There is no display, so `play` and `render` can give this reason only before they open a window.
#[track_caller]
fn assert_refused(desk: &Desk, arguments: &[&str], reason: &str) {
    let target = desk.path(arguments[arguments.len() - 1]);
    let before = fs::read(&target).ok();
    let Outcome { status, stdout, stderr } = desk.run(arguments);
    assert!(status == 1 && stdout.is_empty() && stderr.contains(reason), "{arguments:?}\n{stdout}\n{stderr}");
    assert_eq!(fs::read(&target).ok(), before);
}

fn png() -> Vec<u8> {
    let mut bytes = Vec::new();
    png::Encoder::new(&mut bytes, 8, 8).write_header().unwrap().write_image_data(&[255; 64]).unwrap();
    bytes
}

#[test]
fn an_output_never_replaces_an_input() {
    let desk = proved();
    desk.write("dot.png", png());
    desk.write("mod/sprites/owl.png", png());
    desk.write("mod/part.xml", PHASE);
    desk.write(
        "mod/stage.xml",
        r#"<stage><timeline><boss sprite="owl"><phase src="part.xml"/></boss></timeline></stage>"#,
    );
    fs::hard_link(desk.path("dot.png"), desk.path("twin.png")).unwrap();
    for arguments in [
        &["prove", "a.xml", "--record", "a.xml"][..],
        &["play", "a.xml", "--record", "mod/../a.xml"],
        &["prove", "mod/stage.xml", "--record", "mod/part.xml"],
        &["prove", "mod/stage.xml", "--picture", "mod/sprites/owl.png"],
        &["render", "mod/stage.xml", "--out", "./mod/sprites/owl.png"],
        &["render", "dot.png", "--out", "dot.png"],
        &["render", "dot.png", "--out", "twin.png"],
        &["render", "a.replay", "--out", "b.png", "--record", "a.replay"],
    ] {
        assert_refused(&desk, arguments, "one of this command's inputs");
    }
}

#[test]
fn an_output_replaces_only_its_own_kind_or_an_empty_file() {
    let desk = proved();
    desk.write("notes.replay", "my notes");
    desk.write("film.gif", png());
    assert_refused(&desk, &["prove", "a.xml", "--record", "notes.replay"], "is not a replay");
    assert_refused(&desk, &["play", "a.xml", "--record", "a.png"], "is not a replay");
    assert_refused(&desk, &["render", "a.xml", "--out", "film.gif"], "is not a GIF");
    assert_refused(&desk, &["prove", "a.xml", "--record", "."], "not an ordinary file");
    assert_refused(&desk, &["prove", "a.xml", "--record", "b.png", "--picture", "./b.png"], "two options");
    assert_refused(&desk, &["prove", "a.xml", "--picture", "absent/b.png"], "cannot write");
    desk.write("empty", "");
    desk.succeed(&[&PROVE[..], &["--record", "empty", "--picture", "a.png"]].concat());
    desk.succeed(&["replay", "empty", "--verify"]);
}

#[test]
fn a_closed_pipe_changes_no_status() {
    let desk = proved();
    desk.write("broken.xml", "<stage");
    desk.write("odd.xml", r#"<shooter interval="30" colur="red" speed="1/0"/>"#);
    for arguments in [
        &PROVE[..],
        &["prove", "broken.xml"],
        &["check", "broken.xml"],
        &["check", "a.xml"],
        &["trace", "patterns/ring", "--frames", "200"],
        &["bench", "odd.xml", "--frames", "2"],
        &["replay", "a.replay", "--verify"],
        &["render", "odd.xml", "--out", "b.png"],
        &["list"],
        &["--help"],
        &["--wrong"],
    ] {
        assert_eq!(
            status_with_pipes_closed(&desk, arguments),
            Some(desk.run(arguments).status),
            "{arguments:?}"
        );
    }
    assert_eq!(status_with_pipes_closed(&desk, &["new", "fresh"]), Some(0));
}

fn status_with_pipes_closed(desk: &Desk, arguments: &[&str]) -> Option<i32> {
    let closed = || std::io::pipe().unwrap().1;
    desk.command(arguments).stdout(closed()).stderr(closed()).status().unwrap().code()
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    #[test]
    fn a_read_only_file_stays_and_a_replaced_one_keeps_its_permissions_and_links() {
        let desk = proved();
        let set_mode =
            |mode| fs::set_permissions(desk.path("a.replay"), PermissionsExt::from_mode(mode)).unwrap();
        symlink("a.replay", desk.path("link")).unwrap();
        symlink("a.xml", desk.path("other-link")).unwrap();
        assert_refused(&desk, &["prove", "a.xml", "--record", "other-link"], "inputs");
        set_mode(0o444);
        assert_refused(&desk, &["prove", "a.xml", "--record", "link"], "read-only");

        set_mode(0o640);
        let before = fs::read(desk.path("a.replay")).unwrap();
        desk.succeed(&[&PROVE[..], &["--seed", "7", "--record", "link"]].concat());
        assert_ne!(fs::read(desk.path("a.replay")).unwrap(), before);
        assert_eq!(desk.path("a.replay").metadata().unwrap().permissions().mode() & 0o777, 0o640);
        assert!(desk.path("link").is_symlink());
    }

    #[test]
    fn no_control_character_of_a_name_is_printed() {
        let desk = Desk::new();
        let name = "<\x1b]0;x\x07\u{9b}\x7f\r\n>";
        let [level, broken, absent] =
            ["", "broken", "absent/"].map(|kind| format!("levels/{kind}{name}.xml"));
        desk.write(&level, PHASE);
        desk.write(&broken, "<stage");
        for arguments in [
            &["list"][..],
            &["list", "--json"],
            &["check", &broken, &absent],
            &["prove", &level, "--no-spots", "--record", name],
            &["prove", &level, "--no-spots", "--json"],
            &["prove", &level, "--record", &absent],
            &["prove", &level, "--picture", name],
            &["replay", name, "--verify"],
            &["replay", name, "--verify", "--json"],
            &["replay", &level],
            &["render", &broken, "--out", "a.png"],
            &["play", &absent],
            &["trace", &broken, "--frames", "1"],
            &["list", name],
            &[name],
        ] {
            let Outcome { stdout, stderr, .. } = desk.run(arguments);
            let text = stdout + &stderr;
            let is_raw = text.contains(|c: char| c.is_control() && c != '\n') || text.contains("\n>");
            assert!(text.contains("]0;x") && !is_raw, "{arguments:?}\n{text:?}");
        }
        let listed: Vec<serde_json::Value> =
            serde_json::from_str(&desk.succeed(&["list", "--json"])).unwrap();
        assert!(listed.iter().any(|level| level["id"] == name));
    }

    #[test]
    fn the_command_that_new_suggests_is_safe_to_paste() {
        for (name, words) in [("it's $(date) `x` !1", "it's $(date) `x` !1\n"), ("-x", "--\n-x\n")] {
            let stderr = Desk::new().run(&["new", "--", name]).stderr;
            let (_, pasted) = stderr.split_once("starlash lab ").unwrap();
            let echoed =
                Command::new("sh").args(["-c", &format!("printf '%s\\n' {pasted}")]).output().unwrap();
            assert_eq!(String::from_utf8(echoed.stdout).unwrap(), words);
        }
    }
}

#[test]
fn a_missing_folder_is_named_as_the_cause_and_a_link_to_nothing_is_kept() {
    let desk = Desk::new();
    let refusal = |output| desk.run(&["prove", "patterns/ring", "--record", output]).stderr;
    assert!(refusal("absent/a.replay").contains("its folder does not exist"));
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("absent.replay", desk.path("link.replay")).unwrap();
        assert!(
            refusal("link.replay").contains("not an ordinary file") && desk.path("link.replay").is_symlink()
        );
    }
}

#[test]
fn render_says_when_there_is_nothing_to_record() {
    for subject in ["scout".to_owned(), super::project_path("tests/scenes/drill.replay")] {
        let said = Desk::new().run(&["render", &subject, "--out", "a.png", "--record", "a.replay"]).stderr;
        assert!(said.contains("a.replay is not written"), "{said}");
    }
}
