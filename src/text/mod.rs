//! What players read. The words are in `assets/languages`, and are looked up only when they are drawn.

mod check;
#[cfg(test)]
mod coverage_tests;
mod folder;
mod font;
mod language;
mod messages;
mod phrasebook;
mod tag;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::path::Path;

pub use check::{
    added_translations, check_level_translations, check_translation, is_translation, misnamed_translation,
};
pub use font::is_usable_font;
pub use language::Language;
pub use tag::Tag;

use crate::content::Difficulty;

/// `msg!("id")` is a [`Message`], and `msg!("id", name = value)` a [`Text`].
///
/// A test reads these calls in the source, so the id must be a literal.
macro_rules! msg {
    ($id:literal) => {
        $crate::text::Message($id)
    };
    ($id:literal, $($name:ident = $value:expr),+ $(,)?) => {
        $crate::text::Text::Message(
            $crate::text::Message($id),
            vec![$((stringify!($name), $crate::text::Text::from($value))),+],
        )
    };
}
pub(crate) use msg;

/// The id of a Fluent message. Write it with [`msg!`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Message(pub &'static str);

/// Something to show, in no language yet.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Text {
    /// Shown as it is: a player's name, a path, a figure or a diagnostic.
    Plain(String),
    /// A name or a line from content. It shows as it is unless a language has a translation.
    Phrase(String),
    /// A message can choose its plural by this.
    Number(u64),
    Message(Message, Vec<(&'static str, Text)>),
    /// Independent items with a separator between them. A sentence is one message.
    List(&'static str, Vec<Text>),
    Capitals(Box<Text>),
}

impl Text {
    pub const EMPTY: Self = Self::Plain(String::new());

    pub fn phrase(text: impl Into<String>) -> Self {
        Self::Phrase(text.into())
    }

    pub fn capitals(text: impl Into<Self>) -> Self {
        Self::Capitals(Box::new(text.into()))
    }

    /// For the terminal, which is always in English.
    pub fn in_english(&self) -> String {
        self.translate(&Language::english()).into_owned()
    }
}

/// Whatever a canvas can write.
pub trait Translate {
    fn translate(&self, language: &Language) -> Cow<'_, str>;
}

impl Translate for Text {
    fn translate(&self, language: &Language) -> Cow<'_, str> {
        Cow::Owned(match self {
            Self::Plain(text) => return Cow::Borrowed(text),
            Self::Phrase(text) => return language.phrase(text).map_or(Cow::Borrowed(text), Cow::Owned),
            Self::Number(number) => number.to_string(),
            Self::Message(message, arguments) => language.format(*message, arguments),
            Self::List(separator, items) => {
                Vec::from_iter(items.iter().map(|item| isolated(item.translate(language)))).join(separator)
            }
            Self::Capitals(text) => text.translate(language).to_uppercase(),
        })
    }
}

/// Keeps an item in Hebrew or Arabic from drawing a neighbour's number to its other side.
fn isolated(item: Cow<'_, str>) -> Cow<'_, str> {
    let runs_leftward = item.contains(|letter| ('\u{590}'..='\u{8ff}').contains(&letter));
    if runs_leftward { Cow::Owned(format!("\u{2068}{item}\u{2069}")) } else { item }
}

impl Translate for Message {
    fn translate(&self, language: &Language) -> Cow<'_, str> {
        Cow::Owned(language.format(*self, &[]))
    }
}

impl Translate for str {
    fn translate(&self, _: &Language) -> Cow<'_, str> {
        Cow::Borrowed(self)
    }
}

impl Translate for String {
    fn translate(&self, _: &Language) -> Cow<'_, str> {
        Cow::Borrowed(self)
    }
}

impl<T: Translate + ?Sized> Translate for &T {
    fn translate(&self, language: &Language) -> Cow<'_, str> {
        (**self).translate(language)
    }
}

macro_rules! text_from {
    ($($($from:ty),+ => |$value:ident| $text:expr;)+) => {$($(
        impl From<$from> for Text {
            fn from($value: $from) -> Self {
                $text
            }
        }
    )+)+};
}

text_from! {
    String => |text| Self::Plain(text);
    &str, &String => |text| Self::Plain(text.into());
    &Path => |path| Self::Plain(path.display().to_string());
    u64 => |number| Self::Number(number);
    u8, u32 => |number| Self::Number(number.into());
    usize => |number| Self::Number(number as u64);
    Message => |message| Self::Message(message, Vec::new());
    Difficulty => |difficulty| Self::from(match difficulty {
        Difficulty::Easy => msg!("difficulty-easy"),
        Difficulty::Normal => msg!("difficulty-normal"),
        Difficulty::Hard => msg!("difficulty-hard"),
        Difficulty::Lunatic => msg!("difficulty-lunatic"),
    });
}
