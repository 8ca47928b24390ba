//! The tables in `assets/daily`, and writing out their templates. `day.toml` explains the notation.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::math::Random;

type Tables = BTreeMap<String, Vec<Entry>>;

/// No file on disk takes their place, since a date must give the same run everywhere.
const SOURCES: [&str; 3] = [
    include_str!("../../assets/daily/day.toml"),
    include_str!("../../assets/daily/waves.toml"),
    include_str!("../../assets/daily/spells.toml"),
];

pub(super) static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let read = |text| toml::from_str::<Tables>(text).expect("the grammar is built in, and tested");
    SOURCES.into_iter().flat_map(read).collect()
});

#[derive(Deserialize)]
pub(super) struct Entry {
    #[serde(default)]
    pub id: String,
    /// The ids of the entries that it does not go with.
    #[serde(default)]
    pub not: Vec<String>,
    #[serde(flatten)]
    fields: BTreeMap<String, String>,
}

impl Entry {
    fn goes_with(&self, other: &Self) -> bool {
        !self.not.contains(&other.id) && !other.not.contains(&self.id)
    }
}

/// What a template can refer to.
#[derive(Clone, Default)]
pub(super) struct Scope {
    /// The entry of each table that was mentioned so far.
    held: BTreeMap<String, &'static Entry>,
    given: BTreeMap<&'static str, String>,
}

impl Scope {
    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl ToString) -> Self {
        self.given.insert(name, value.to_string());
        self
    }

    /// Holding the entry of a table whose turn it is, where they come round in order.
    #[must_use]
    pub fn with_turn(mut self, table: &str, turn: usize) -> Self {
        self.held.insert(table.to_owned(), &TABLES[table][turn % TABLES[table].len()]);
        self
    }
}

/// Deals entries as from a pack of cards: none comes again while another that fits has come less often.
#[derive(Clone)]
pub(super) struct Dealer {
    random: Random,
    /// How often each entry of each table has come.
    pub dealt: BTreeMap<&'static str, Vec<u32>>,
}

impl Dealer {
    pub fn new(seed: u64) -> Self {
        let dealt = TABLES.iter().map(|(name, entries)| (name.as_str(), vec![0; entries.len()])).collect();
        Self { random: Random::new(seed), dealt }
    }

    /// With the same cards left, in another order.
    #[must_use]
    pub fn shuffled(&self, seed: u64) -> Self {
        Self { random: Random::new(seed), ..self.clone() }
    }

    /// What a slot stands for. One that stands for nothing stays in its braces, which no level accepts.
    pub fn fill(&mut self, slot: &str, scope: &mut Scope) -> String {
        let filled = if let Some(value) = scope.given.get(slot) {
            Some(value.clone())
        } else if slot.contains('|') {
            let choices = Vec::from_iter(slot.split('|'));
            Some(choices[self.random.below(choices.len())].to_owned())
        } else if let Some((table, field)) = slot.split_once('.') {
            self.field(table, field, scope)
        } else {
            self.field(slot, "text", &mut scope.clone())
        };
        filled.unwrap_or_else(|| format!("{{{slot}}}"))
    }

    fn field(&mut self, table: &str, field: &str, scope: &mut Scope) -> Option<String> {
        let entry = scope.held.get(table).copied().or_else(|| self.deal(table, scope))?;
        scope.held.insert(table.to_owned(), entry);
        Some(expand(entry.fields.get(field)?, |slot| self.fill(slot, scope)))
    }

    fn deal(&mut self, table: &str, scope: &Scope) -> Option<&'static Entry> {
        let (entries, dealt) = (TABLES.get(table)?, self.dealt.get_mut(table)?);
        let fits = |&index: &usize| scope.held.values().all(|held| held.goes_with(&entries[index]));
        let mut choices = Vec::from_iter((0..entries.len()).filter(fits));
        let fewest = choices.iter().map(|&index| dealt[index]).min()?;
        choices.retain(|&index| dealt[index] == fewest);
        let index = choices[self.random.below(choices.len())];
        dealt[index] += 1;
        Some(&entries[index])
    }
}

/// The template of a table's first entry.
pub(super) fn template(table: &str) -> &'static str {
    &TABLES[table][0].fields["text"]
}

/// Puts what `fill` gives in the place of each `{slot}`, indented as far as the slot's line.
pub(super) fn expand(template: &str, mut fill: impl FnMut(&str) -> String) -> String {
    let mut expand_line = |line: &str| {
        let new_line = format!("\n{}", &line[..line.len() - line.trim_start().len()]);
        let (mut text, mut rest) = (String::new(), line);
        while let Some((before, (slot, after))) =
            rest.split_once('{').and_then(|(before, open)| Some((before, open.split_once('}')?)))
        {
            text.extend([before, &fill(slot).replace('\n', &new_line)]);
            rest = after;
        }
        Vec::from_iter((text + rest).split('\n').map(str::trim_end)).join("\n")
    };
    Vec::from_iter(template.lines().map(&mut expand_line)).join("\n")
}
