//! `--language`, and what `check` and `pack` make of translations.

use super::*;

const STAGE: &str = r#"<stage name="Owl Wood"><timeline><hint>Hold {fire}.</hint>
    <boss><phase spell="Hoot" hp="9" seconds="3"><shooter interval="20"/></phase></boss></timeline></stage>"#;

fn listed(desk: &Desk, arguments: &[&str], id: &str) -> serde_json::Value {
    let rows: Vec<serde_json::Value> = serde_json::from_str(&desk.succeed(arguments)).unwrap();
    rows.into_iter().find(|row| row["id"] == id).unwrap()
}

#[test]
fn list_follows_the_flag_and_nothing_else() {
    let desk = Desk::new();
    let first = |arguments: &[&str]| listed(&desk, arguments, "campaign/1-lantern-harbour/stage");
    assert_eq!(first(&["list", "--json", "--language", "zh_CN"])["name"], "灯笼港");
    assert_eq!(first(&["--language", "ja", "list", "--json"])["spells"][0], "飾符「火ともし頃」");
    let on_japanese_system = desk.command(&["list"]).env("LC_ALL", "ja_JP.UTF-8").output().unwrap();
    assert!(String::from_utf8(on_japanese_system.stdout).unwrap().contains("Lantern Harbour"));
    let refused = desk.run(&["list", "--language", "jp"]);
    assert!(
        refused.status == 2 && refused.stderr.contains("ja (Japanese), zh (Chinese)"),
        "{}",
        refused.stderr
    );
}

#[test]
fn the_manuals_translations_pass_check_and_travel_in_a_zip() {
    let desk = Desk::new();
    desk.write("owls/stage.xml", STAGE);
    for (before, _, text) in manual::blocks("docs/languages.md") {
        if let Some(path) = before.strip_prefix('`').and_then(|name| name.strip_suffix('`')) {
            desk.write(path, text);
        }
    }
    assert_eq!(
        desk.succeed(&["check", "--strict", "owls", "assets"]),
        "checked 4 files: 0 errors, 0 warnings\n"
    );
    fs::create_dir(desk.path("levels")).unwrap();
    desk.succeed(&["pack", "owls", "--out", "levels/wood.zip"]);
    assert_eq!(listed(&desk, &["list", "--json", "--language", "ja"], "wood/stage")["name"], "梟の森");
    assert!(desk.succeed(&["list", "--language", "de"]).contains("Laternenhafen"));
}

#[test]
fn check_names_what_is_wrong_with_a_translation_and_where() {
    let cases = [
        ("levels/owls/languages/ja/a.toml", "\n\"Hoot\" = “ホウ”", "a.toml:2:10"),
        ("levels/owls/languages/ja/a.toml", "'Hoot'\u{3000}= 'ホウ'", "is U+3000"),
        ("assets/languages/de/a.ftl", "title-start ＝ Los", "is U+FF1D"),
        ("levels/owls/languages/ja/a.toml", "'Owl Wod' = '森'", "did you mean `Owl Wood`?"),
        ("levels/owls/languages/ja/a.toml", "'Hold {fire}.' = '{撃つ}'", "the same {controls}"),
        ("levels/owls/languages/ja/a.toml", "[names]\nHoot = 'ホウ'", "this list is unused"),
        ("levels/owls/languages/ja/a.toml", "'No. <number>' = '番'", "the same <slots>"),
        ("levels/owls/languages/ja/a.toml.txt", "", "rename it to a.toml"),
        ("levels/owls/languages/ja/a.ftl", "", "messages are not read from a mod"),
        ("levels/owls/languages/ja/a.otf", "<html>", "not an OpenType"),
        ("levels/owls/languages/jp/a.toml", "", "the game has no language `jp`"),
        ("levels/owls/languages/Japanese/a.toml", "", "`Japanese` names no language"),
        ("assets/languages/de/a.ftl", "title-start = Los\ntitle-quit: Ende", "a.ftl:2:11"),
        ("assets/languages/de/a.ftl", "title-strat = Los", "did you mean `title-start`?"),
        ("assets/languages/de/a.ftl", "by-author = von { $autor }", "did you mean `author`?"),
        ("assets/languages/de/a.ftl", "title-start = Los\ntitle-start = Auf", "translated twice"),
        ("assets/languages/de/a.toml", "'Lantern Harbor' = 'Hafen'", "did you mean `Lantern Harbour`?"),
    ];
    for (path, text, problem) in cases {
        let desk = Desk::new();
        desk.write("levels/owls/stage.xml", STAGE);
        desk.write(path, text);
        let Outcome { status, stderr, .. } =
            desk.run(&["check", "--strict", path.split('/').next().unwrap()]);
        assert!(status == 1 && stderr.contains(problem), "{path}: {text}\n{stderr}");
    }
}
