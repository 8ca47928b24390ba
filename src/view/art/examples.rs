//! The examples in the manual load, and mean what it says.

use super::{check_background, check_sprite};
use crate::files::{File, Files};
use crate::math::vec2;
use crate::source::Report;
use crate::view::{Canvas, Picture};

#[test]
fn every_example_in_the_manual_loads() {
    let blocks = include_str!("../../../docs/art.md").split("```").skip(1).step_by(2);
    let (mut report, mut loaded) = (Report::default(), 0);
    for (language, text) in
        blocks.filter_map(|block| block.split_once('\n')).filter(|(language, _)| *language != "sh")
    {
        if language == "svg" {
            check_sprite(&File::in_memory("example.svg", text), &Files::built_in(), &mut report);
        } else if text.starts_with("<sheet") {
            let png = Picture { width: 128, height: 48, pixels: vec![[200; 3]; 128 * 48] }.to_png();
            let files =
                Files::built_in().with("assets/sprites/bat.sheet", text).with("assets/sprites/bat.png", &png);
            check_sprite(&File::in_memory("assets/sprites/bat.png", png), &files, &mut report);
            assert_eq!(Canvas::new(&files).sprite_bounds("bat").size(), vec2(16.0, 12.0));
        } else {
            check_background(&File::in_memory("example.xml", text), &Files::built_in(), &mut report);
        }
        loaded += 1;
    }
    assert!(loaded == 5 && report.is_empty(), "{report}");
}
