//! What is said, and by whom.

use super::loader::Loader;
use super::values::{label, prose};
use super::{AssetName, AssetUse, Id};
use crate::files::AssetKind;
use crate::source::{Diagnostic, Element};

#[derive(Debug)]
pub struct Line {
    pub speaker: Speaker,
    pub text: String,
    pub expression: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speaker {
    Boss,
    Ship,
    Other(Id<Character>),
}

/// A `<speaker>`.
pub struct Character {
    pub name: String,
    pub portrait: Option<AssetName>,
}

impl Line {
    /// The sprite that shows a portrait with this line's expression.
    pub fn face(&self, portrait: &str) -> Option<AssetName> {
        self.expression.as_ref().map(|expression| with_expression(portrait, expression))
    }
}

/// The name of the sprite that shows a portrait with an expression.
pub fn with_expression(portrait: &str, expression: &str) -> AssetName {
    format!("{portrait}-{expression}").into()
}

impl Loader<'_> {
    pub(super) fn character(&mut self, element: &Element) -> Id<Character> {
        let id = label(element, "id").unwrap_or_default();
        if ["boss", "ship"].contains(&id.to_lowercase().as_str()) {
            self.report
                .add(element.error(format!("the speaker `{id}` is built in")).hint("choose another id"));
        }
        let portrait = self.asset(element, "portrait", AssetKind::Sprite);
        self.parts.characters.add(Character { name: label(element, "name").unwrap_or(id), portrait })
    }

    /// A `<say>`. `boss` is the element that it stands in, if that is a boss.
    pub(super) fn line(&mut self, element: &Element, boss: Option<&Element>) -> Option<Line> {
        let speaker = match element.attribute("who").map(|who| (who, prose(&who.value).to_lowercase())) {
            None if boss.is_some() => Speaker::Boss,
            None => Speaker::Ship,
            Some((who, name)) => match crate::source::plain_characters(&name).as_str() {
                "ship" => Speaker::Ship,
                "boss" if boss.is_some() => Speaker::Boss,
                "boss" => {
                    let problem = Diagnostic::error(&who.span, "no boss is here to speak");
                    return self
                        .report
                        .ok(Err(problem.hint("move the line into the boss, or define a <speaker>")));
                }
                _ => Speaker::Other(self.scope.speakers.find_as("speaker", who, self.report)?),
            },
        };
        let expression = label(element, "expression").map(|word| word.to_lowercase());
        let line = Line { speaker, text: prose(&element.text), expression };
        let portrait = match speaker {
            Speaker::Boss => boss.and_then(|boss| label(boss, "portrait")).map(AssetName::from),
            Speaker::Other(character) => self.parts.characters[character].portrait.clone(),
            Speaker::Ship => None,
        };
        let face = portrait.and_then(|portrait| line.face(&portrait)).zip(element.attribute("expression"));
        self.assets.extend(face.map(|(name, given)| AssetUse {
            kind: AssetKind::Sprite,
            name,
            span: given.span.clone(),
        }));
        Some(line)
    }
}
