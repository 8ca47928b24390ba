//! The attributes that say how a bullet looks and collides.

use super::Reader;
use crate::pattern::program::Style;
use crate::pattern::{Collision, Colour, KindId};
use crate::source::{Attribute, Diagnostic, Element, FromText};

pub const STYLE_ATTRIBUTES: [&str; 7] =
    ["sprite", "color", "colour", "variant", "scale", "collision", "visible"];

impl Reader<'_> {
    pub(super) fn style(&mut self, element: &Element) -> Style {
        let collisions = [
            ("spent", Collision::Spent),
            ("piercing", Collision::Piercing),
            ("harmless", Collision::Harmless),
        ];
        let colour = element.attribute("color").or(element.attribute("colour"));
        let scales = self.program.rules.least_scale..=self.program.rules.most_scale;
        let style = Style {
            kinds: self.each_word(element.attribute("sprite"), Self::kind),
            colours: self.each_word(colour, Self::colour),
            variant: self.setting(element, "variant"),
            scale: self.capped(element, "scale", scales),
            collision: element.keyword("collision", &collisions, self.report),
            visible: element.get("visible", self.report),
        };
        self.note_files_of(&style);
        style
    }

    fn note_files_of(&mut self, style: &Style) {
        self.uses.look_files.extend(self.program.looks.files_of(&style.kinds, &style.colours).cloned());
    }

    /// Adds python-bulletml's `<appearance>`, which may name a sprite or a colour.
    pub(super) fn appearance(&mut self, element: &Element, style: &mut Style) {
        element.expect_attributes(&[], self.report);
        element.expect_children(&[], self.report);
        let (looks, name) = (&self.program.looks, element.text.as_str());
        if let Some(colour) = looks.colour_named(name) {
            style.colours = vec![colour];
        } else if let Some(kind) = looks.kind_named(name) {
            style.kinds = vec![kind];
        } else {
            let message = format!("no colour or sprite is called `{name}`; the bullet keeps its look");
            let kinds = looks.kinds().iter().map(|kind| kind.name.as_str());
            let known = looks.colours().map(|(name, _)| name).chain(kinds);
            self.report.add(Diagnostic::warning(&element.text_span, message).suggest(name, known));
        }
        self.note_files_of(style);
    }

    fn each_word<T>(
        &mut self,
        attribute: Option<&Attribute>,
        read: fn(&Self, &str, &Attribute) -> Result<T, Diagnostic>,
    ) -> Vec<T> {
        let Some(attribute) = attribute else { return Vec::new() };
        if attribute.value.is_empty() {
            let problem =
                Diagnostic::warning(&attribute.span, format!("`{}` is empty; it is ignored", attribute.name));
            self.report.add(problem.hint("give it a name, or leave it out"));
        }
        let words = attribute.value.split(|c: char| c.is_whitespace() || c == ',');
        // One problem is enough for a list, however long it is.
        let found = words.filter(|word| !word.is_empty()).map(|word| read(self, word, attribute)).collect();
        self.report.ok(found).unwrap_or_default()
    }

    fn kind(&self, name: &str, attribute: &Attribute) -> Result<KindId, Diagnostic> {
        let looks = &self.program.looks;
        looks.kind_named(name).ok_or_else(|| {
            Diagnostic::warning(
                &attribute.span,
                format!("no bullet sprite is called `{name}`; it is ignored"),
            )
            .suggest(name, looks.kinds().iter().map(|kind| kind.name.as_str()))
        })
    }

    fn colour(&self, name: &str, attribute: &Attribute) -> Result<Colour, Diagnostic> {
        if name.starts_with('#') {
            return Colour::from_text(name, &attribute.span);
        }
        let looks = &self.program.looks;
        looks.colour_named(name).ok_or_else(|| {
            Diagnostic::warning(&attribute.span, format!("no colour is called `{name}`; it is ignored"))
                .suggest(name, looks.colours().map(|(name, _)| name))
        })
    }
}

impl Style {
    /// Nothing at all, if it changes nothing.
    pub(super) fn boxed(self) -> Option<Box<Self>> {
        (self != Self::default()).then(|| Box::new(self))
    }
}
