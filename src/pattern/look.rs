//! What bullets look like, and how large they are to the rules.

use std::collections::BTreeSet;

use crate::files::FileName;
#[cfg(feature = "game")]
use crate::files::{AssetKind, Files};
use crate::source::{Diagnostic, Element, FromText, Report, Span, decode, parse_xml, plain_characters};

const FORMAT_VERSION: u32 = 1;

/// The name and the bytes of each file in `assets/bullets`.
const BUILT_IN: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/bullet_kinds.rs"));

/// A bullet kind's place in [`Looks::kinds`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct KindId(u8);

impl KindId {
    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// Red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(pub [u8; 3]);

impl FromText for Colour {
    fn from_text(text: &str, span: &Span) -> Result<Self, Diagnostic> {
        let plain = plain_characters(text);
        let digits = plain.strip_prefix('#').filter(|digits| digits.len() == 6 && !digits.starts_with('+'));
        let number = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok()).ok_or_else(|| {
            Diagnostic::error(span, format!("`{text}` is not a colour"))
                .hint("write #rrggbb, such as #ff8040")
        })?;
        let [_, rgb @ ..] = number.to_be_bytes();
        Ok(Self(rgb))
    }
}

/// How one bullet is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    /// Its sprite, which [`Pattern::sprite_name`](crate::Pattern::sprite_name) names.
    pub kind: KindId,
    /// What the sprite is tinted with.
    pub colour: Colour,
    /// Multiplies the sprite's size.
    pub scale: f32,
}

impl Default for Look {
    fn default() -> Self {
        Self { kind: KindId::default(), colour: Colour([255; 3]), scale: 1.0 }
    }
}

/// Which way a bullet's sprite faces.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pose {
    /// Along its path.
    Pointing,
    Upright,
    /// Degrees a frame.
    Spinning(f32),
}

/// What `sprite="..."` names.
#[derive(Clone, Debug)]
pub struct Kind {
    pub name: String,
    pub sprite: String,
    /// The hit radius at scale 1.
    pub radius: f32,
    /// The longest visible side. Small bullets are drawn over large ones.
    pub size: f32,
    pub pose: Pose,
    file: Option<FileName>,
}

#[derive(Clone, Debug)]
struct NamedColour {
    name: String,
    colour: Colour,
    file: FileName,
}

/// Every bullet kind and named colour that a level can use. There is always at least one kind.
#[derive(Clone, Debug)]
pub struct Looks {
    kinds: Vec<Kind>,
    colours: Vec<NamedColour>,
    auto_kinds: Vec<KindId>,
    auto_colours: Vec<Colour>,
    automatic_files: BTreeSet<FileName>,
}

impl Looks {
    fn empty() -> Self {
        let (kinds, colours, auto_kinds, auto_colours, automatic_files) = Default::default();
        Self { kinds, colours, auto_kinds, auto_colours, automatic_files }
    }

    /// The game's own kinds and colours.
    pub fn built_in(report: &mut Report) -> Self {
        let mut looks = Self::empty();
        for (name, bytes) in BUILT_IN {
            if let Some(root) = decode(name, bytes, report).and_then(|text| parse_xml(&text, report)) {
                looks.read(&FileName::new(name), &root, report);
            }
        }
        looks
    }

    /// Reads every file of bullet kinds. Of two with one name, the mod's wins.
    #[cfg(feature = "game")]
    pub fn load(files: &Files, report: &mut Report) -> Self {
        let mut looks = Self::empty();
        // A mod's file adds to the built-in one even when it has the same name.
        let first = files.assets(AssetKind::Bullets);
        let shadowed: Vec<FileName> = files
            .all_assets(AssetKind::Bullets)
            .filter(|name| !first.contains(name) && !files.is_own(name))
            .collect();
        for name in first.iter().chain(&shadowed) {
            if let Some(root) = files.open(name, report).and_then(|file| file.xml(report)) {
                looks.read(name, &root, report);
            }
        }
        if looks.kinds.is_empty() {
            let (name, sprite) = ("dot".to_owned(), "dot".to_owned());
            looks.kinds.push(Kind { name, sprite, radius: 2.0, size: 9.0, pose: Pose::Upright, file: None });
        }
        looks
    }

    pub fn kinds(&self) -> &[Kind] {
        &self.kinds
    }

    #[inline]
    pub fn kind(&self, id: KindId) -> &Kind {
        &self.kinds[id.index()]
    }

    pub fn kind_named(&self, name: &str) -> Option<KindId> {
        self.kinds.iter().position(|kind| kind.name.eq_ignore_ascii_case(name)).map(|at| KindId(at as u8))
    }

    pub fn colours(&self) -> impl Iterator<Item = (&str, Colour)> {
        self.colours.iter().map(|named| (named.name.as_str(), named.colour))
    }

    pub fn colour_named(&self, name: &str) -> Option<Colour> {
        self.colours().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, colour)| colour)
    }

    /// The files that these kinds and colours come from.
    pub(super) fn files_of<'a>(
        &'a self,
        kinds: &'a [KindId],
        colours: &'a [Colour],
    ) -> impl Iterator<Item = &'a FileName> {
        let colours = self.colours.iter().filter(|named| colours.contains(&named.colour));
        kinds.iter().filter_map(|&id| self.kind(id).file.as_ref()).chain(colours.map(|named| &named.file))
    }

    /// The files that decide how a bullet looks if it does not say.
    pub(super) fn automatic_files(&self) -> impl Iterator<Item = &FileName> {
        self.automatic_files.iter().chain(self.kinds[0].file.iter().filter(|_| self.auto_kinds.is_empty()))
    }

    /// The look of a pattern's `index`th bullet definition, if it names none.
    pub(super) fn automatic(&self, index: usize) -> Look {
        let plain = Look::default();
        Look {
            kind: cycle(&self.auto_kinds, index).unwrap_or(plain.kind),
            colour: cycle(&self.auto_colours, index).unwrap_or(plain.colour),
            ..plain
        }
    }

    fn read(&mut self, file: &FileName, root: &Element, report: &mut Report) {
        if !root.is("bullets") {
            return report.add(root.error("a file of bullet kinds starts with <bullets>"));
        }
        root.expect_attributes(&["version"], report);
        root.expect_children(&["kind", "color"], report);
        root.expect_no_text(report);
        if root.get::<u32>("version", report).is_some_and(|version| version > FORMAT_VERSION) {
            return report.add(root.error("this file is for a newer Starlash").hint("update the game"));
        }
        for element in root.children_named("kind") {
            self.read_kind(file, element, report);
        }
        for element in root.children_named("color") {
            self.read_colour(file, element, report);
        }
    }

    fn read_kind(&mut self, file: &FileName, element: &Element, report: &mut Report) {
        element.expect_attributes(&["name", "sprite", "size", "radius", "pose", "spin", "auto"], report);
        element.expect_children(&[], report);
        let size = element.require::<f32>("size", report);
        let radius = element.get::<f32>("radius", report);
        let poses = [("pointing", Pose::Pointing), ("upright", Pose::Upright)];
        let pose = element.keyword("pose", &poses, report).unwrap_or(Pose::Pointing);
        let pose = element.get("spin", report).map_or(pose, Pose::Spinning);
        let auto = element.get("auto", report) == Some(true);
        let (Some(name), Some(size)) = (one_word_name(element, report), size) else { return };
        let radius = radius.unwrap_or(size / 4.0);
        if size <= 0.0 || radius <= 0.0 {
            let problem = element.error("a kind's `size` and `radius` must be above 0");
            return report.add(problem.hint("for a bullet that cannot hit, use collision=\"harmless\""));
        }
        let winner = self.kind_named(&name).and_then(|id| self.kind(id).file.clone());
        self.automatic_files.extend(auto.then(|| winner.as_ref().unwrap_or(file).clone()));
        if winner.is_some() {
            return;
        }
        let Ok(id) = u8::try_from(self.kinds.len()) else {
            return report.add(element.error("there are more than 256 bullet kinds").hint("remove some"));
        };
        self.auto_kinds.extend(auto.then_some(KindId(id)));
        let sprite = element.get("sprite", report).unwrap_or_else(|| name.clone());
        self.kinds.push(Kind { name, sprite, radius, size, pose, file: Some(file.clone()) });
    }

    fn read_colour(&mut self, file: &FileName, element: &Element, report: &mut Report) {
        element.expect_attributes(&["name", "rgb", "auto"], report);
        element.expect_children(&[], report);
        let auto = element.get("auto", report) == Some(true);
        let (Some(name), Some(colour)) = (one_word_name(element, report), element.require("rgb", report))
        else {
            return;
        };
        let winner = self.colours.iter().find(|named| named.name.eq_ignore_ascii_case(&name));
        self.automatic_files.extend(auto.then(|| winner.map_or(file, |named| &named.file).clone()));
        if winner.is_none() {
            self.auto_colours.extend(auto.then_some(colour));
            self.colours.push(NamedColour { name, colour, file: file.clone() });
        }
    }
}

/// Patterns list names with spaces between them.
fn one_word_name(element: &Element, report: &mut Report) -> Option<String> {
    let name = element.required_attribute("name", report)?;
    if name.value.split_whitespace().count() != 1 {
        report.add(Diagnostic::error(&name.span, "a name is one word").hint("join words with `-`"));
        return None;
    }
    Some(name.value.clone())
}

/// The `index`th of `choices`, starting over after the last.
pub(super) fn cycle<T: Copy>(choices: &[T], index: usize) -> Option<T> {
    choices.get(index.checked_rem(choices.len())?).copied()
}

#[cfg(all(test, feature = "game"))]
mod tests {
    use super::*;

    #[test]
    fn the_library_has_the_games_kinds() {
        let mut report = Report::default();
        let (library, game) = (Looks::built_in(&mut report), Looks::load(&Files::built_in(), &mut report));
        assert_eq!(format!("{library:?}"), format!("{game:?}"));
    }

    #[test]
    fn every_built_in_kind_has_a_sprite_and_a_fair_radius() {
        let (files, mut report) = (Files::built_in(), Report::default());
        let looks = Looks::load(&files, &mut report);
        assert!(report.is_empty(), "{report}");
        for kind in looks.kinds() {
            assert!(files.asset(AssetKind::Sprite, &kind.sprite).is_some(), "{}", kind.name);
            assert!((2.0..=kind.size / 3.0).contains(&kind.radius), "{}", kind.name);
        }
    }

    #[test]
    fn a_mod_adds_to_the_built_in_kinds_and_wins_a_clash() {
        let text = r##"<bullets><kind name="Rice" size="40"/><color name="ink" rgb="#102030"/></bullets>"##;
        let files = Files::built_in().with("levels/bullets/kinds.xml", text);
        let looks = Looks::load(&files, &mut Report::default());
        assert_eq!(looks.kind(looks.kind_named("rice").unwrap()).radius, 10.0);
        assert!(looks.kind_named("orb").is_some());
        assert_eq!(looks.colour_named("ink"), Some(Colour([16, 32, 48])));
    }

    #[test]
    fn broken_kinds_are_all_reported() {
        let text = r#"<bullets><kind name="a b" size="4"/><kind name="c" size="0"/><color name="d" rgb="red"/>
            </bullets>"#;
        let mut report = Report::default();
        Looks::load(&Files::built_in().with("levels/bullets/mine.xml", text), &mut report);
        assert_eq!(report.error_count(), 3);
    }
}
