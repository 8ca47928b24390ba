//! The settings of one block, as typed values.

use super::Colour;
use super::syntax::{Statement, joined};
use crate::math::{Random, Vec2, vec2};
use crate::source::{Diagnostic, FromText, Report, Span, keyword};

/// Two ends, between which each use picks at random.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Range<T = f32>(pub T, pub T);

impl Range {
    pub fn pick(self, random: &mut Random) -> f32 {
        random.between(self.0, self.1)
    }

    pub fn most(self) -> f32 {
        self.0.max(self.1)
    }
}

/// A value that a setting can have.
pub trait Value: Sized {
    fn read(statement: &Statement) -> Result<Self, Diagnostic>;
}

/// A number that is 0 or more.
#[derive(Clone, Copy)]
pub struct Amount(pub f32);

/// A vector of three dimensions, of which z points at the viewer.
#[derive(Clone, Copy)]
pub struct Vector {
    pub flat: Vec2,
    pub z: f32,
}

fn wrong_count(statement: &Statement, wanted: &str) -> Diagnostic {
    let (key, found) = (statement.key.text(), statement.values.len());
    let hint = if statement.values.iter().any(|word| word.text().contains(',')) {
        "part values with spaces, and use a decimal point, not a comma"
    } else {
        "write one setting on each line, with spaces between its values"
    };
    Diagnostic::error(&statement.key, format!("`{key}` takes {wanted}, but has {found}")).hint(hint)
}

fn only_word(statement: &Statement) -> Result<&Span, Diagnostic> {
    match &statement.values[..] {
        [word] => Ok(word),
        _ => Err(wrong_count(statement, "one value")),
    }
}

fn number(word: &Span) -> Result<f32, Diagnostic> {
    // Scripts by C++ programmers have `0.5f`.
    let digits =
        word.text().strip_suffix('f').filter(|digits| digits.ends_with(|c: char| c.is_ascii_digit()));
    f32::from_text(digits.unwrap_or(word.text()), word)
}

/// The numbers of a setting. Those left out after the first `least` keep their default.
pub fn numbers<const N: usize>(
    statement: &Statement,
    least: usize,
    mut defaults: [f32; N],
) -> Result<[f32; N], Diagnostic> {
    if !(least..=N).contains(&statement.values.len()) {
        let wanted = if least == N { format!("{N} numbers") } else { format!("{least} or {N} numbers") };
        return Err(wrong_count(statement, &wanted));
    }
    for (value, word) in defaults.iter_mut().zip(&statement.values) {
        *value = number(word)?;
    }
    Ok(defaults)
}

impl Value for f32 {
    fn read(statement: &Statement) -> Result<Self, Diagnostic> {
        number(only_word(statement)?)
    }
}

impl Value for Amount {
    fn read(statement: &Statement) -> Result<Self, Diagnostic> {
        let (value, key) = (f32::read(statement)?, statement.key.text());
        if value < 0.0 {
            return Err(Diagnostic::error(only_word(statement)?, format!("`{key}` cannot be negative")));
        }
        Ok(Self(value))
    }
}

impl Value for u32 {
    fn read(statement: &Statement) -> Result<Self, Diagnostic> {
        only_word(statement).and_then(|word| Self::from_text(word.text(), word))
    }
}

impl Value for bool {
    fn read(statement: &Statement) -> Result<Self, Diagnostic> {
        let word = only_word(statement)?;
        keyword(word.text(), word, &[("on", true), ("off", false)])
            .or_else(|_| Self::from_text(word.text(), word))
    }
}

/// A name, with the place of its first word.
impl Value for (String, Span) {
    fn read(statement: &Statement) -> Result<Self, Diagnostic> {
        let first = statement.values.first().ok_or_else(|| wrong_count(statement, "a name"))?;
        Ok((joined(&statement.values), first.clone()))
    }
}

impl Value for Colour {
    fn read(statement: &Statement) -> Result<Self, Diagnostic> {
        numbers(statement, 3, [1.0; 4])
    }
}

impl Value for Range {
    fn read(statement: &Statement) -> Result<Self, Diagnostic> {
        numbers(statement, 2, [0.0; 2]).map(|[from, to]| Self(from, to))
    }
}

impl Value for Vector {
    fn read(statement: &Statement) -> Result<Self, Diagnostic> {
        numbers(statement, 2, [0.0; 3]).map(|[x, y, z]| Self { flat: vec2(x, -y), z })
    }
}

/// Hands out a block's settings by name. Of two with one name, the later wins.
pub struct Fields<'a, 'r> {
    statements: &'a [Statement],
    asked: Vec<String>,
    pub report: &'r mut Report,
}

impl<'a, 'r> Fields<'a, 'r> {
    pub fn new(statements: &'a [Statement], report: &'r mut Report) -> Self {
        Self { statements, asked: Vec::new(), report }
    }

    pub fn warn(&mut self, span: &Span, message: impl Into<String>) {
        self.report.add(Diagnostic::warning(span, message));
    }

    /// The blocks with this key.
    pub fn blocks(&mut self, key: &str) -> Vec<(&'a Statement, &'a [Statement])> {
        self.asked.push(key.to_owned());
        let block = |statement: &'a Statement| {
            let missing = || Diagnostic::error(&statement.key, format!("this {key} has no `{{`"));
            Some((statement, self.report.ok(statement.block.as_deref().ok_or_else(missing))?))
        };
        self.statements.iter().filter(|statement| statement.is(key)).filter_map(block).collect()
    }

    /// Each good setting of this name, in order, with its place in the block.
    fn all<T>(&mut self, key: &str, read: impl Fn(&Statement) -> Result<T, Diagnostic>) -> Vec<(usize, T)> {
        self.asked.push(key.to_owned());
        let statements = self.statements.iter().enumerate().filter(|(_, statement)| statement.is(key));
        let checked = |statement: &Statement| match statement.block {
            Some(_) => {
                Err(Diagnostic::error(&statement.key, format!("`{key}` is a setting, and takes no block")))
            }
            None => read(statement),
        };
        statements
            .filter_map(|(place, statement)| Some((place, self.report.ok(checked(statement))?)))
            .collect()
    }

    /// A setting as `read` understands it, with the place of its key.
    pub fn custom<T>(
        &mut self,
        key: &str,
        read: impl Fn(&Statement) -> Result<T, Diagnostic>,
    ) -> Option<(T, &'a Span)> {
        self.all(key, read).pop().map(|(place, value)| (value, &self.statements[place].key))
    }

    pub fn get<T: Value>(&mut self, key: &str) -> Option<T> {
        self.custom(key, T::read).map(|(value, _)| value)
    }

    pub fn number(&mut self, key: &str, default: f32) -> f32 {
        self.get(key).unwrap_or(default)
    }

    pub fn amount(&mut self, key: &str, default: f32) -> f32 {
        self.get(key).map_or(default, |Amount(value)| value)
    }

    pub fn choice<T: Copy>(&mut self, key: &str, choices: &[(&str, T)]) -> Option<(T, &'a Span)> {
        self.custom(key, |statement| {
            only_word(statement).and_then(|word| keyword(word.text(), word, choices))
        })
    }

    /// An amount that is lowered to `limit`, however large it is.
    pub fn capped(&mut self, key: &str, default: f32, limit: f32) -> f32 {
        let read = |statement: &Statement| match only_word(statement)?.text().parse::<f32>() {
            Ok(value) if value > limit => Ok(value),
            _ => Amount::read(statement).map(|Amount(value)| value),
        };
        let Some((value, span)) = self.custom(key, read) else { return default };
        if value > limit {
            self.warn(span, format!("`{key}` is capped at {limit}"));
        }
        value.min(limit)
    }

    /// The first key sets both ends of the range, and the other two set one each.
    pub fn ends<T: Value + Copy>(&mut self, [both, from, to]: [&str; 3], default: T) -> Range<T> {
        let both = self.all(both, T::read).pop();
        let mut end = |key| {
            let settings = both.into_iter().chain(self.all(key, T::read));
            settings.max_by_key(|&(place, _)| place).map_or(default, |(_, value)| value)
        };
        Range(end(from), end(to))
    }

    /// `key`, `key_min` and `key_max`.
    pub fn range<T: Value + Copy>(&mut self, key: &str, default: T) -> Range<T> {
        self.ends([key, &format!("{key}_min"), &format!("{key}_max")], default)
    }

    pub fn seconds(&mut self, key: &str, default: f32) -> Range {
        let Range(Amount(from), Amount(to)) = self.range(key, Amount(default));
        Range(from, to)
    }

    pub fn point(&mut self, key: &str) -> Vec2 {
        self.custom(key, Vector::read).map_or(Vec2::ZERO, |(vector, span)| self.flattened(vector, span))
    }

    /// A direction or a force. One wholly along z comes from a world where z is up.
    pub fn heading(&mut self, key: &str, default: Vec2) -> Vec2 {
        match self.custom(key, Vector::read) {
            Some((Vector { flat, z }, span)) if flat == Vec2::ZERO && z != 0.0 => {
                self.warn(span, format!("`{key}` lies along z, which has no meaning in 2D; z is read as up"));
                Vec2::UP * z
            }
            Some((vector, span)) => self.flattened(vector, span),
            None => default,
        }
    }

    pub fn flattened(&mut self, vector: Vector, key: &Span) -> Vec2 {
        if vector.z != 0.0 {
            self.warn(key, format!("the z of `{}` has no meaning in 2D, and is ignored", key.text()));
        }
        vector.flat
    }

    /// Accepts settings that only 3D needs, with a warning unless they are switched off.
    pub fn only_in_3d(&mut self, keys: &[&str]) {
        for key in keys {
            let is_off = |statement: &Statement| {
                Ok(bool::read(statement) == Ok(false) || f32::read(statement) == Ok(0.0))
            };
            if let Some((false, span)) = self.custom(key, is_off) {
                self.warn(span, format!("`{key}` has no meaning in 2D, and is ignored"));
            }
        }
    }

    /// Reports every statement that nothing asked for.
    pub fn finish(self, owner: &str) {
        let is_unknown = |statement: &&Statement| !self.asked.iter().any(|key| statement.is(key));
        // A report keeps no more than this, and each suggestion takes time.
        for statement in self.statements.iter().filter(is_unknown).take(500) {
            let (span, key) = (&statement.key, statement.key.text());
            let known = self.asked.iter().map(String::as_str);
            self.report.add(match statement.block {
                Some(_) => Diagnostic::error(span, format!("{owner} cannot hold a `{key}` block"))
                    .suggest(key, known),
                None => Diagnostic::warning(span, format!("{owner} has no setting `{key}`; it is ignored"))
                    .suggest(key, known),
            });
        }
    }
}

/// The type that an emitter's or affector's heading names.
pub fn block_type<T: Copy>(heading: &Statement, types: &[(&str, T)]) -> Result<T, Diagnostic> {
    let (what, names) = (heading.key.text(), types.iter().map(|&(name, _)| name));
    let Some(word) = heading.values.first() else {
        return Err(Diagnostic::error(&heading.key, format!("this {what} has no type")).suggest("", names));
    };
    keyword(word.text(), word, types).map_err(|_| {
        Diagnostic::warning(word, format!("there is no {what} `{}`; it is left out", word.text()))
            .suggest(word.text(), names)
    })
}
