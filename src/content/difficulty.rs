use serde::{Deserialize, Serialize};

use crate::source::{Diagnostic, FromText, Span, keyword};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(not(target_family = "wasm"), derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
    Lunatic,
}

impl Difficulty {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Normal, Self::Hard, Self::Lunatic];

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "Easy",
            Self::Normal => "Normal",
            Self::Hard => "Hard",
            Self::Lunatic => "Lunatic",
        }
    }
}

/// The difficulties on which something happens: `easy normal`, or `hard+` for Hard and above.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difficulties([bool; 4]);

impl Difficulties {
    pub fn contains(self, difficulty: Difficulty) -> bool {
        self.0[difficulty as usize]
    }

    pub(super) fn and(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] && other.0[index]))
    }
}

impl Default for Difficulties {
    fn default() -> Self {
        Self([true; 4])
    }
}

impl FromText for Difficulties {
    fn from_text(text: &str, span: &Span) -> Result<Self, Diagnostic> {
        let names = [("easy", 0), ("normal", 1), ("hard", 2), ("lunatic", 3)];
        let mut chosen = [false; 4];
        for word in super::values::words(text) {
            let first = keyword(word.trim_end_matches('+'), span, &names)?;
            let last = if word.ends_with('+') { chosen.len() - 1 } else { first };
            chosen[first..=last].fill(true);
        }
        if !chosen.contains(&true) {
            return Err(Diagnostic::error(span, "no difficulty is named")
                .hint("write, say, `easy normal` or `hard+`"));
        }
        Ok(Self(chosen))
    }
}
