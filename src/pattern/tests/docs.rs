//! The manual's examples.

use super::*;
use crate::files::Files;

const PAGES: [&str; 2] =
    [include_str!("../../../docs/bulletml.md"), include_str!("../../../docs/shooters.md")];

fn examples() -> impl Iterator<Item = &'static str> {
    PAGES.iter().flat_map(|page| page.split("```xml").skip(1)).filter_map(|rest| rest.split("```").next())
}

#[test]
fn every_example_loads_with_no_warning_and_fires() {
    assert!(examples().count() > 20);
    for example in examples() {
        if example.contains("<bullets") {
            let mut report = Report::default();
            let looks = Looks::load(&Files::built_in().with("levels/bullets/mine.xml", example), &mut report);
            assert!(report.is_empty() && looks.kinds().len() > LOOKS.kinds().len(), "{report}");
            continue;
        }
        let mut run = Run::launched(example, Launch { repeat: Repeat::Loop, ..Launch::default() });
        assert!(!run.to(100).runner.is_empty(), "{example}");
        assert!(run.to(400).faults.is_empty(), "{example}");
    }
}

#[test]
fn the_manual_names_every_general_kind_and_colour() {
    let files = [
        include_str!("../../../assets/bullets/kinds.xml"),
        include_str!("../../../assets/bullets/colours.xml"),
    ];
    for root in files.map(|text| xml(text, &mut Report::default()).unwrap()) {
        for name in root.children.iter().map(|child| &child.attribute("name").unwrap().value) {
            assert!(PAGES[0].contains(&format!("`{name}`")), "{name}");
        }
    }
}
