//! Writing a day's stage, which takes no time. Proving it is what does.

use std::sync::Arc;

use super::grammar::{Dealer, Scope, expand, template};
use super::{Date, FILE, ID};
use crate::content::Content;
use crate::files::{FileName, Files, Location};
use crate::math::branch_seed;
use crate::source::Report;

/// What a day is made of. Each is one section of a run, and can be replaced by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    Waves,
    Spell,
}

impl Part {
    fn in_slot(slot: &str) -> Option<Self> {
        match slot {
            "waves" => Some(Self::Waves),
            "spell" | "last-spell" => Some(Self::Spell),
            _ => None,
        }
    }
}

/// A day's stage, which may or may not have a route.
pub struct Draft {
    pub text: String,
    pub(super) parts: Vec<Part>,
}

impl Draft {
    /// `picks` says which candidate stands for each part, from 0. Those that it leaves out get their first.
    pub fn new(date: Date, picks: &[u8]) -> Self {
        // A later candidate is dealt from what the first ones left, so it repeats none of them and changes none.
        let (_, left) = Self::write(date, |_, _, _| None);
        let later = |part: usize, slot: &str, scope: &Scope| {
            let pick = *picks.get(part).filter(|&&pick| pick > 0)?;
            let seed = branch_seed(branch_seed(date.seed(), part as u64), pick.into());
            Some(left.shuffled(seed).fill(slot, &mut scope.clone().with("candidate", pick)))
        };
        Self::write(date, later).0
    }

    fn write(date: Date, replacement: impl Fn(usize, &str, &Scope) -> Option<String>) -> (Self, Dealer) {
        let (mut dealer, mut parts) = (Dealer::new(date.seed()), Vec::new());
        let mut day =
            Scope::default().with("date", date).with("candidate", 0).with_turn("scene", date.day_of_year());
        let text = expand(template("day"), |slot| {
            let Some(part) = Part::in_slot(slot) else { return dealer.fill(slot, &mut day) };
            parts.push(part);
            let mut scope = day.clone().with("part", parts.len());
            let first = dealer.fill(slot, &mut scope);
            replacement(parts.len() - 1, slot, &scope).unwrap_or(first)
        });
        (Self { text: text + "\n", parts }, dealer)
    }

    /// As a level, with its art and sound from `files`.
    pub fn location(&self, files: Files) -> Location {
        Location { id: ID.to_owned(), name: FileName::new(FILE), files: files.with(FILE, &self.text) }
    }

    /// Under the game's own rules.
    pub fn content(&self) -> Option<Arc<Content>> {
        Content::load(&self.location(Files::built_in()), &mut Report::default())
    }
}
