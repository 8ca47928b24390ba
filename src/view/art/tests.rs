//! Pictures, and the sheets and atlases that cut them.

use std::io::Cursor;
use std::path::Path;

use image::{ImageFormat, Rgb, RgbImage};

use super::sprite::RasterOptions;
use super::*;
use crate::files::{AssetKind, File, Files, Places};
use crate::math::{FIELD, Rect, vec2};
use crate::source::Report;
use crate::view::Canvas;
use crate::view::draw::Bitmap;

const COLOURS: [[u8; 3]; 3] = [[255, 0, 0], [0, 255, 0], [0, 0, 255]];

fn encoded(picture: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

/// A red, a green and a blue square of four pixels, in a row.
fn squares() -> Vec<u8> {
    encoded(&RgbImage::from_fn(12, 4, |x, _| Rgb(COLOURS[x as usize / 4])), ImageFormat::Png)
}

fn with(files: &[(&str, &str)]) -> Files {
    let picture = Files::built_in().with("levels/sprites/pack.png", squares());
    files.iter().fold(picture, |files, (name, text)| files.with(&format!("levels/sprites/{name}"), text))
}

fn read(name: &str, files: &Files) -> Result<Sprite<Bitmap>, String> {
    let mut report = Report::default();
    let sprite = SpriteFile::named(name, files, &mut report).unwrap();
    sprite
        .rasterise(RasterOptions { density: 1.0, flat: false }, &mut report)
        .filter(|_| report.is_empty())
        .ok_or(report.to_string())
}

fn fault(path: &str, name: &str) -> Sprite<Bitmap> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/faults").join(path);
    let (location, mut report) = (Places::default().locate(&path).unwrap(), Report::default());
    let file = location.files.read(&location.name.folder().join(name)).unwrap();
    let options = RasterOptions { density: 1.0, flat: false };
    SpriteFile::new(file, &location.files, &mut report).rasterise(options, &mut report).unwrap()
}

/// The first letter of the colour that shows at each of these times.
fn film(sprite: &Sprite<Bitmap>, times: &[f32]) -> String {
    let shown = |&time: &f32| {
        let is_open = |part: usize| sprite.parts[part].animation.at(time, Pose::Idle).opacity > 0.0;
        let slice = sprite.slices.iter().find(|slice| is_open(slice.part.unwrap())).unwrap();
        let pixel = slice.picture.pixels.iter().find(|pixel| pixel[3] > 0).unwrap();
        ['r', 'g', 'b'][COLOURS.iter().position(|colour| pixel.starts_with(colour)).unwrap()]
    };
    times.iter().map(shown).collect()
}

#[test]
fn a_sheet_is_cut_scaled_and_enlarged_in_any_letter_case() {
    let sprite =
        read("pack", &with(&[("Pack.SHEET", r#"<SHEET Columns="3" SCALE="2" Tint="TRUE"/>"#)])).unwrap();
    assert_eq!((sprite.bounds, sprite.tintable), (Rect::new(-4.0, -4.0, 8.0, 8.0), true));
    assert_eq!(sprite.slices[2].picture, Bitmap::from_fn(8, 8, |_, _| [0, 0, 255, 255]));
    assert_eq!(film(&sprite, &[5.0, 6.0, 12.0, 18.0]), "rgbr");
    assert_eq!(fault("sheet-case/sprites/Blink.png", "Blink.png").bounds.size(), vec2(16.0, 16.0));
}

#[test]
fn a_sheet_skips_its_padding_and_the_empty_cells_at_its_end() {
    let sprite =
        read("pack", &with(&[("pack.sheet", r#"<sheet columns="3" padding="2" margin="1"/>"#)])).unwrap();
    let cells = COLOURS.map(|[r, g, b]| Bitmap::from_fn(2, 2, |_, _| [r, g, b, 255]));
    assert_eq!(sprite.slices.into_iter().map(|slice| slice.picture).collect::<Vec<_>>(), cells);
    assert_eq!(fault("png-sheet-gap/blink.png", "blink.png").parts.len(), 3);
}

#[test]
fn an_aseprite_atlas_gives_its_frames_their_times_and_its_tags_names() {
    let bat = fault("sheet-padded/sprites/bat.png", "bat.png");
    assert_eq!((bat.bounds.size(), bat.slices.len()), (vec2(16.0, 16.0), 4));
    let frame = |name, x, time| {
        format!(r#""{name}": {{"frame": {{"x": {x}, "y": 0, "w": 4, "h": 4}}, "duration": {time}}}"#)
    };
    let frames =
        [frame("owl 9.ase", 0, 50), frame("owl 10.ase", 4, 200), frame("owl 11.ase", 8, 100)].join(",");
    let meta = r#"{"image": "C:\\art\\pack.png", "frameTags": [{"name": "Fly", "from": 0, "to": 2, "direction": "pingpong"}]}"#;
    let files = with(&[("owl.json", &format!(r#"{{"frames": {{{frames}}}, "meta": {meta}}}"#))]);
    for name in ["owl", "pack"] {
        assert_eq!(film(&read(name, &files).unwrap(), &[2.9, 3.0, 14.9, 15.0, 21.0]), "rggbr");
    }
    assert_eq!(film(&read("owl-fly", &files).unwrap(), &[15.0, 21.0, 33.0]), "bgr");
}

#[test]
fn each_of_texture_packers_forms_gives_sprites_by_name_untrimmed_and_upright() {
    let json = r#"[{"filename": "run/10.png", "frame": {"x": 8, "y": 0, "w": 4, "h": 4}},
        {"filename": "run/9.png", "frame": {"x": 4, "y": 0, "w": 4, "h": 4}},
        {"filename": "mast.png", "frame": {"x": 0, "y": 0, "w": 4, "h": 8}, "rotated": true,
         "spriteSourceSize": {"x": 6, "y": 2}, "sourceSize": {"w": 10, "h": 10}}]"#;
    let generic = r#"<TextureAtlas imagePath="pack.png"><sprite n="run/10.png" x="8" y="0" w="4" h="4"/>
        <sprite n="run/9.png" x="4" y="0" w="4" h="4"/>
        <sprite n="mast.png" x="0" y="0" w="8" h="4" oX="6" oY="2" oW="10" oH="10" r="y"/></TextureAtlas>"#;
    let starling = r#"<TextureAtlas imagePath="wrong.png"><SubTexture name="run10" x="8" y="0" width="4" height="4"/>
        <SubTexture name="run9" x="4" y="0" width="4" height="4"/><SubTexture name="mast" x="0" y="0" width="8" height="4"
        frameX="-6" frameY="-2" frameWidth="10" frameHeight="10" rotated="true"/></TextureAtlas>"#;
    let [array, phaser] = [
        format!(r#"{{"frames": {json}}}"#),
        format!(r#"{{"textures": [{{"image": "pack.png", "frames": {json}}}]}}"#),
    ];
    for atlas in
        [("pack.json", array.as_str()), ("all.json", &phaser), ("all.xml", generic), ("pack.xml", starling)]
    {
        let files = with(&[atlas]);
        assert_eq!(film(&read("run", &files).unwrap(), &[0.0, 6.0, 12.0]), "gbg", "{atlas:?}");
        let mast = read("mast", &files).unwrap();
        let Bitmap { width, pixels, .. } = &mast.slices[0].picture;
        assert_eq!(
            (mast.bounds.size(), mast.slices[0].area),
            (vec2(10.0, 10.0), Rect::new(0.0, -4.0, 5.0, 9.0))
        );
        assert_eq!(
            [1, 8].map(|row| pixels[(row * width + 2) as usize]),
            [[0, 255, 0, 255], [255, 0, 0, 255]]
        );
    }
}

#[test]
fn a_jpeg_among_the_backgrounds_fills_the_field_and_serves_as_a_layer() {
    let jpeg = encoded(&RgbImage::from_pixel(32, 16, Rgb([0, 0, 200])), ImageFormat::Jpeg);
    let files = Files::built_in().with("levels/backgrounds/Sea.JPG", jpeg);
    let pixel = read("sea", &files).unwrap().slices[0].picture.pixels[0];
    assert!(pixel[0] < 4 && pixel[2].abs_diff(200) < 4, "{pixel:?}");
    let mut canvas = Canvas::new(&files);
    canvas.background("sea", FIELD, 0.0, 1.0);
    assert_eq!(canvas.quads()[1].corners[0], [-256.0, 0.0]);
}

#[test]
fn broken_and_oversized_pictures_are_named() {
    let problem = |beside| read("pack", &with(&[beside])).unwrap_err();
    assert!(problem(("pack.sheet", r#"<sheet columns="5"/>"#)).contains("do not divide"));
    assert!(problem(("pack.sheet", r#"<sheet rows="0"/>"#)).contains("do not divide"));
    assert!(
        problem(("pack.json", r#"{"frames": [{"frame": {"x": 9, "y": 0, "w": 4, "h": 4}}]}"#))
            .contains("lies outside")
    );
    assert!(problem(("pack.json", "{\"frames\": [\n{\"frame\": 4}]}")).contains("pack.json:2:"));
    let huge = r#"{"frames": [{"frame": {"w": 4, "h": 4}, "sourceSize": {"w": 8000, "h": 8000}}]}"#;
    assert!(problem(("pack.json", huge)).contains("million pixels"));
    assert!(problem(("pack.json", "")).contains("atlas cannot be read"));
    assert!(read("pack", &with(&[("pack.json", r#"{"frames": 3}"#)])).is_ok());
    assert!(problem(("pack.png", "RIFF....WEBPVP8 ")).contains("really a WebP picture"));
    let picture =
        |bytes: &[u8]| read("a", &Files::built_in().with("levels/sprites/a.png", bytes)).unwrap_err();
    assert!(picture(&squares()[..50]).contains("a.png"));
    assert!(picture(&encoded(&RgbImage::new(9000, 1), ImageFormat::Png)).contains("9000 x 1 pixels"));
}

#[test]
fn only_a_sprite_with_nothing_in_its_box_is_called_blank() {
    let is_called_blank = |path: &str| {
        let svg = format!(r##"<svg viewBox="-16 -2 32 4"><path d="{path}" stroke="#fff"/></svg>"##);
        let mut report = Report::default();
        check_sprite(&File::in_memory("a.svg", svg), &Files::built_in(), &mut report);
        report.to_string().contains("blank")
    };
    assert_eq!(["M-16 0H16", "M-16 50H16"].map(is_called_blank), [false, true]);
}

#[test]
fn every_built_in_sprite_is_clean() {
    let (files, mut report) = (Files::built_in(), Report::default());
    let names = files.assets(AssetKind::Sprite);
    for name in names {
        check_sprite(&files.read(name).unwrap(), &files, &mut report);
    }
    assert!(!names.is_empty() && report.is_empty(), "{report}");
}
