//! The names of languages, such as `ja` or `pt-BR`, and finding the nearest among them.

use std::cmp::Reverse;
use std::fmt;
use std::str::FromStr;

use unic_langid::LanguageIdentifier;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tag(pub(super) LanguageIdentifier);

#[derive(Debug, thiserror::Error)]
#[error("a language goes by its tag, such as en, zh, ja or pt-BR")]
pub struct NotATag;

impl FromStr for Tag {
    type Err = NotATag;

    /// Also as a system spells it: `ja_JP.UTF-8`.
    fn from_str(text: &str) -> Result<Self, NotATag> {
        let bare = text.split(['.', '@']).next().unwrap_or(text);
        let id = bare.trim().parse::<LanguageIdentifier>().ok();
        id.filter(|id| !id.language.is_empty() && id.language.as_str().len() <= 3).map(Self).ok_or(NotATag)
    }
}

impl fmt::Display for Tag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Tag {
    pub fn english() -> Self {
        "en".parse().expect("a language tag")
    }

    /// The system's languages, the favourite first.
    pub fn of_system() -> Vec<Self> {
        sys_locale::get_locales().filter_map(|locale| locale.parse().ok()).collect()
    }

    /// The first that is wanted and can be had, or else English.
    pub fn choose(available: &[Self], wanted: impl IntoIterator<Item = Self>) -> Self {
        wanted.into_iter().find_map(|tag| tag.nearest(available).cloned()).unwrap_or_else(Self::english)
    }

    /// Of those in the same language, the one whose script and region agree best.
    pub fn nearest<'a>(&self, others: impl IntoIterator<Item = &'a Self>) -> Option<&'a Self> {
        fn agreement<T: PartialEq>(ours: Option<T>, theirs: Option<T>) -> i8 {
            theirs.map_or(0, |theirs| if ours == Some(theirs) { 1 } else { -1 })
        }
        let ours = &self.0;
        others.into_iter().filter(|other| other.0.language == ours.language).min_by_key(|Self(other)| {
            Reverse((agreement(ours.script, other.script), agreement(ours.region, other.region)))
        })
    }

    pub fn language(&self) -> &str {
        self.0.language.as_str()
    }

    pub fn region(&self) -> Option<&str> {
        self.0.region.as_ref().map(|region| region.as_str())
    }
}
