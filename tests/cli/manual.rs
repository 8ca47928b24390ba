//! The manual's examples, as written.

use super::*;

/// Each fenced block's language and text, after the line before it.
pub fn blocks(page: &str) -> Vec<(String, String, String)> {
    let text = project_text(page);
    let pieces: Vec<&str> = text.split("```").collect();
    let blocks = pieces.chunks_exact(2).map(|pair| {
        let (language, body) = pair[1].split_once('\n').unwrap();
        (pair[0].lines().last().unwrap_or_default().to_owned(), language.to_owned(), body.to_owned())
    });
    blocks.collect()
}

#[test]
fn the_reference_pages_examples_load() {
    let desk = Desk::new();
    let pages = ["README.md", "docs/stages.md", "docs/scripting.md", "docs/ships.md"];
    let examples: Vec<_> =
        pages.iter().flat_map(|page| blocks(page)).filter(|(_, language, _)| language == "xml").collect();
    for (number, (_, _, text)) in examples.iter().enumerate() {
        desk.write(&format!("levels/{number}.xml"), text);
    }
    let summary = desk.succeed(&["check", "--strict", "levels"]);
    assert!(
        examples.len() >= 5 && summary.starts_with(&format!("checked {} files", examples.len())),
        "{summary}"
    );
}

#[test]
fn the_modding_guide_makes_a_campaign_with_a_clean_route() {
    let desk = Desk::new();
    desk.succeed(&["new", "first-flight/stage"]);
    let in_mod = |path: &str| format!("home/levels/first-flight/{path}");
    for (before, language, text) in blocks("docs/modding.md") {
        match before.strip_prefix('`').and_then(|name| name.strip_suffix('`')) {
            Some(path) => desk.write(&in_mod(path), text),
            None if language == "xml" => {
                let stage = fs::read_to_string(desk.path(&in_mod("stage.xml"))).unwrap();
                desk.write(
                    &in_mod("stage.xml"),
                    stage.replace("  </timeline>", &format!("{text}</timeline>")),
                );
            }
            None => {}
        }
    }
    assert_eq!(desk.succeed(&["check", "--strict", &in_mod("")]), "checked 13 files: 0 errors, 0 warnings\n");
    let report =
        desk.succeed(&["prove", "first-flight/campaign", "--ship", "gnat", "--margin", "1", "--no-spots"]);
    assert!(report.contains("Pond Sign: Ripples"), "{report}");
}

#[test]
fn the_recipes_make_a_stage_with_a_clean_route() {
    let desk = Desk::new();
    for (before, _, text) in
        blocks("docs/recipes.md").into_iter().filter(|(_, language, _)| language == "xml")
    {
        desk.write(&format!("levels/fort/{}", before.trim_matches('`')), text);
    }
    assert_eq!(desk.succeed(&["check", "--strict", "levels"]), "checked 4 files: 0 errors, 0 warnings\n");
    let report = desk.succeed(&["prove", "fort/stage", "--margin", "1", "--no-spots"]);
    assert!(report.contains("Hawk Sign: Stoop") && report.contains("never reached: <say>"), "{report}");
}
