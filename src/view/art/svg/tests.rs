use resvg::tiny_skia::{Pixmap, Transform};

use super::*;
use crate::math::vec2;
use crate::view::Picture;
use crate::view::art::sprite::Slice;

macro_rules! fault {
    ($name:literal) => {
        include_str!(concat!("../../../../tests/faults/", $name, ".svg"))
    };
}

fn read_text(text: &str, flat: bool) -> (Option<Sprite<Bitmap>>, Report) {
    let mut report = Report::default();
    (rasterise(&File::in_memory("a.svg", text), RasterOptions { density: 2.0, flat }, &mut report), report)
}

fn svg(root: &str, body: &str) -> String {
    format!("<svg xmlns=\"http://www.w3.org/2000/svg\" {root}>\n{body}</svg>")
}

fn read(root: &str, body: &str) -> (Option<Sprite<Bitmap>>, Report) {
    read_text(&svg(root, body), false)
}

#[track_caller]
fn clean(text: &str) -> Sprite<Bitmap> {
    let (sprite, report) = read_text(text, false);
    assert!(report.is_empty(), "{report}");
    sprite.unwrap()
}

fn middle_pixel(slice: &Slice<Bitmap>) -> [u8; 4] {
    let Bitmap { width, height, pixels } = &slice.picture;
    pixels[(height / 2 * width + width / 2) as usize]
}

fn colour(text: &str) -> [u8; 4] {
    middle_pixel(&clean(text).slices[0])
}

fn bounds_of(root: &str, body: &str) -> [f32; 4] {
    let Rect { min, max } = clean(&svg(root, body)).bounds;
    [min.x, min.y, max.x, max.y].map(|side| (side * 10.0).round() / 10.0)
}

#[test]
fn files_load_as_editors_save_them() {
    assert_eq!(
        [fault!("svg-inkscape"), fault!("svg-illustrator-entity")].map(colour),
        [[68, 170, 255, 255]; 2]
    );
    assert_eq!(colour(fault!("svg-root-opacity")), [51, 0, 0, 51]);
    assert_eq!(colour(fault!("svg-p3-colour")), [255, 85, 136, 255]);
    let width = |text| (clean(text).bounds.size().x * 10.0).round() / 10.0;
    assert_eq!([fault!("svg-mm-size"), fault!("svg-mm-no-viewbox")].map(width), [48.0, 37.8]);
    let switch =
        r#"<switch><foreignObject requiredExtensions="urn:editor"/><rect width="8" height="8"/></switch>"#;
    assert_eq!(colour(&svg(r#"width="100%" height="100%" viewBox="0 0 8 8""#, switch)), [0, 0, 0, 255]);
}

#[test]
fn a_sprite_has_the_pixels_that_resvg_alone_gives() {
    let text = svg(
        r#"width="20" height="30" viewBox="0 0 10 10" preserveAspectRatio="xMinYMax meet" style="opacity:.8""#,
        r##"<style>svg > .a { fill: #0f8 } rect:first-child { stroke: red }</style><circle class="a" cx="5" cy="5" r="4"/>
            <g style="mix-blend-mode:multiply"><rect width="50%" height="3" fill="#88f" filter="blur(1px)"/></g>"##,
    );
    let mut alone = Pixmap::new(40, 60).unwrap();
    let tree = Tree::from_str(&text, &Default::default(), &Default::default()).unwrap();
    resvg::render(&tree, Transform::from_scale(2.0, 2.0), &mut alone.as_mut());
    assert_eq!(read_text(&text, true).0.unwrap().slices[0].picture.pixels.as_flattened(), alone.data());
}

#[test]
fn a_part_inherits_from_the_root_and_the_groups_around_it_and_finds_definitions() {
    let body = r##"<defs><circle id="dot" r="8"/></defs>
        <g opacity="0.5"><g data-spin="1" data-pivot="4 0"><use href="#dot" fill="&blue;"/></g></g>"##;
    let prolog = r##"<!DOCTYPE svg [<!ENTITY blue "#00f">]>"##;
    let sprite =
        clean(&format!("{prolog}{}", svg(r#"width="16" viewBox="-16 -16 32 32" opacity="0.5""#, body)));
    assert_eq!(sprite.slices.iter().map(middle_pixel).collect::<Vec<_>>(), [[0, 0, 64, 64]]);
    assert_eq!(sprite.slices[0].area, Rect::new(-4.5, -4.5, 9.0, 9.0));
    assert_eq!(sprite.parts[0].animation.pivot, vec2(2.0, 0.0));
}

#[test]
fn a_sprite_sits_on_its_position_unless_its_origin_was_plainly_placed() {
    assert_eq!(clean(fault!("svg-corner/sprites/disc")).bounds, Rect::new(-20.5, -20.5, 41.0, 41.0));
    let dot = r#"<circle cx="30" cy="30" r="10"/>"#;
    for (root, expected) in [
        (r#"viewBox="-5 -10 110 140""#, [-55.0, -70.0, 55.0, 70.0]),
        (r#"width="32px" height="16px" viewBox="0 0 512 256""#, [-16.0, -8.0, 16.0, 8.0]),
        (r#"viewBox="-40 -2 80 100""#, [-40.0, -2.0, 40.0, 98.0]),
        (r#"viewBox="-5 -5 50 50" data-origin="0 0""#, [-5.0, -5.0, 45.0, 45.0]),
        (r#"width="210mm" height="297mm" viewBox="0 0 210 297""#, [-37.8, -37.8, 37.8, 37.8]),
        ("", [-20.0, -20.0, 20.0, 20.0]),
    ] {
        assert_eq!(bounds_of(root, dot), expected, "{root}");
    }
}

#[test]
fn an_unknown_colour_gives_way_to_its_fallback_or_is_named() {
    let square = |paint: &str| {
        format!(r#"<style>.a{{fill:red;fill:oklch(70% 0.2 20)}}</style><rect width="8" height="8" {paint}/>"#)
    };
    let small = r#"viewBox="0 0 8 8""#;
    for paint in [r#"class="a""#, r#"fill="red" style="fill: light-dark(rgb(255, 0, 0), rgb(0, 0, 0))""#] {
        assert_eq!(colour(&svg(small, &square(paint))), [255, 0, 0, 255]);
    }
    let report = read(small, &square(r#"fill="color(display-p3 1 0 0)""#)).1;
    assert_eq!(report.diagnostics()[0].message, "a `color()` colour is not drawn");
}

#[test]
fn an_embedded_picture_is_drawn_and_another_file_is_never_read() {
    let png = Picture { width: 2, height: 2, pixels: vec![[0, 200, 0]; 4] }.to_png();
    let image =
        |link: &str| svg(r#"viewBox="0 0 8 8""#, &format!(r#"<image href="{link}" width="8" height="8"/>"#));
    let escaped: String = png.iter().map(|byte| format!("%{byte:02x}")).collect();
    assert_eq!(colour(&image(&format!("data:img/png,{escaped}"))), [0, 200, 0, 255]);
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("other.png"), png).unwrap();
    let (sprite, report) = read_text(&image(&folder.path().join("other.png").display().to_string()), false);
    assert!(sprite.unwrap().slices.is_empty());
    assert_eq!(report.diagnostics()[0].summary(), "a.svg:2:1: <image> is not drawn in a sprite");
}

#[test]
fn a_drawing_that_would_never_be_done_is_refused() {
    let page = |body: String| svg(r#"viewBox="0 0 400 400""#, &body);
    let many = |count, one: &dyn Fn(usize) -> String| (0..count).map(one).collect::<String>();
    let clip =
        |n| format!(r##"<clipPath id="c{n}" clip-path="url(#c{})"><circle r="9"/></clipPath>"##, n + 1);
    let styled_mask = |n| {
        format!(
            r##"<style>.m{n}{{mask:url(#m{})}}</style><mask id="m{n}"><path class="m{n}"/></mask>"##,
            n + 1
        )
    };
    let doubled = |n| format!(r##"<g id="g{n}"><use href="#g{0}"/><use href="#g{0}"/></g>"##, n + 1);
    let noise = r##"<filter id="f"><feTurbulence numOctaves="9"/></filter>"##.to_owned();
    let entity = format!(r#"<!DOCTYPE svg [<!ENTITY a "{}">]>"#, "x".repeat(10_000));
    let tangle = many(60_000, &|n| format!(" {} {}", n * 7919 % 400, n * 104_729 % 397));
    for (text, why) in [
        (fault!("svg-huge-pattern").to_owned(), "patterns are too large"),
        (fault!("svg-tiny-dash").to_owned(), "dashes"),
        (page(many(20_000, &clip)), "nest over"),
        (page(many(500, &styled_mask)), "nest over"),
        (page("<g>".repeat(5000) + &"</g>".repeat(5000)), "nest over"),
        (page(format!("<style>{}</style>", "a{}".repeat(20_000))), "style rules"),
        (page(many(40, &doubled)), "100000 elements"),
        (page(noise + &r##"<rect width="400" height="400" filter="url(#f)"/>"##.repeat(200)), "filters"),
        (page(r#"<g opacity=".9"><rect width="400" height="400"/></g>"#.repeat(5000)), "too many"),
        (page(format!(r#"<path d="M{tangle}"/>"#)), "tangled"),
        (entity + &page(format!("<desc>{}</desc>", "&a;".repeat(10_000))), "entities"),
    ] {
        let (sprite, report) = read_text(&text, false);
        assert!(sprite.is_none() && report.first_error().unwrap().summary().contains(why), "{why}: {report}");
    }
}

#[test]
fn many_masks_side_by_side_are_no_chain() {
    let masked = |n| {
        format!(
            r##"<mask id="m{n}"><rect width="9" height="9" fill="url(#g)"/></mask><rect width="9" height="9" mask="url(#m{n})"/>"##
        )
    };
    let body = r##"<linearGradient id="g"><stop stop-color="#fff"/></linearGradient>"##.to_owned()
        + &(0..300).map(masked).collect::<String>();
    assert_eq!(colour(&svg(r#"viewBox="0 0 9 9""#, &body)), [0, 0, 0, 255]);
}

#[test]
fn faults_are_named_with_their_place() {
    let problem = |root, body: &str| read(root, body).1.diagnostics()[0].summary();
    let small = r#"viewBox="0 0 8 8""#;
    assert_eq!(problem(r#"viewBox="0 0 90000 8""#, ""), "a.svg:1:1: the sprite is 90000 x 8 units");
    assert_eq!(problem(r#"width="0" height="8""#, ""), "a.svg:1:1: the sprite has no size");
    assert!(problem(small, "<g></p>").starts_with("a.svg:2:4: this is not well-formed SVG"));
    assert_eq!(problem(small, "<text>Hi</text>"), "a.svg:2:1: <text> is not drawn in a sprite");
    assert_eq!(problem(small, r#"<g data-swing="4"/>"#), "a.svg:2:4: `4` does not suit data-swing");
    assert_eq!(problem(small, r#"<g data-spinn="4"/>"#), "a.svg:2:1: `data-spinn` is ignored");
    assert_eq!(problem(small, r#"<path data-spin="4"/>"#), "a.svg:2:1: this element will not move");
    assert!(problem(small, &r#"<g data-spin="1"><circle r="1"/></g>"#.repeat(600)).contains("too many"));
}
