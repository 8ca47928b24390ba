//! The items that enemies and bosses leave.

use super::values::words;
use crate::source::{Diagnostic, Element, FromText, Report, Source, Span, keyword};

const MOST_DROPS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ItemKind {
    Power,
    BigPower,
    Point,
    Bomb,
    Life,
    /// What a cancelled bullet becomes.
    Stardust,
    /// What a caught bullet becomes. It was paid for at the catch.
    Star,
}

/// Items as `power point*3`, or `none`.
#[derive(Clone, Debug, serde::Deserialize)]
#[serde(try_from = "String")]
pub struct Drops(pub(super) Vec<ItemKind>);

impl TryFrom<String> for Drops {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        Self::from_text(&text, &Source::new("", &text).span(0..text.len())).map_err(|problem| problem.message)
    }
}

impl FromText for Drops {
    fn from_text(text: &str, span: &Span) -> Result<Self, Diagnostic> {
        let names = [
            ("power", Some(ItemKind::Power)),
            ("big-power", Some(ItemKind::BigPower)),
            ("point", Some(ItemKind::Point)),
            ("bomb", Some(ItemKind::Bomb)),
            ("life", Some(ItemKind::Life)),
            ("none", None),
        ];
        let mut items = Vec::new();
        for word in words(&text.split('*').map(str::trim).collect::<Vec<_>>().join("*")) {
            let (name, count) = word.split_once('*').unwrap_or((word, "1"));
            let (kind, count) = (keyword(name, span, &names)?, u32::from_text(count, span)? as usize);
            if items.len() + count > MOST_DROPS {
                return Err(Diagnostic::error(span, format!("more than {MOST_DROPS} items")));
            }
            items.extend(std::iter::repeat_n(kind, count).flatten());
        }
        Ok(Self(items))
    }
}

pub(super) fn drops(element: &Element, report: &mut Report) -> Option<Vec<ItemKind>> {
    element.get("drop", report).map(|Drops(items)| items)
}
