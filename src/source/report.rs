use std::fmt;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use super::{Source, Span};

/// A report keeps this many errors, and as many warnings, so that a flood stays quick to print.
const MOST_KEPT: usize = 500;
const LONGEST_QUOTED_LINE: usize = 2000;
const LONGEST_MESSAGE: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Warning,
    Error,
}

/// One problem in one place. It prints with its source line and hint.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub severity: Severity,
    pub span: Span,
    pub message: String,
    pub hint: Option<String>,
}

impl Diagnostic {
    pub fn error(span: &Span, message: impl Into<String>) -> Self {
        Self {
            severity: Severity::Error,
            span: span.clone(),
            message: shortened(&message.into()),
            hint: None,
        }
    }

    pub fn warning(span: &Span, message: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(span, message) }
    }

    /// An error about a whole file, such as one that is not text.
    pub fn file_error(path: &str, message: impl Into<String>) -> Self {
        Self::error(&Source::new(path, "").span(0..0), message)
    }

    pub fn file_warning(path: &str, message: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, ..Self::file_error(path, message) }
    }

    #[must_use]
    pub fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: Some(shortened(&hint.into())), ..self }
    }

    /// Hints at the known name nearest to `found`, or else at all of them.
    #[must_use]
    pub fn suggest<'a>(self, found: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        let known: Vec<&str> = known.into_iter().collect();
        match nearest(found, known.iter().copied()) {
            Some(name) => self.hint(format!("did you mean `{name}`?")),
            None if known.is_empty() => self,
            None => self.hint(format!("the choices are: {}", known.join(", "))),
        }
    }

    /// `path:line:column: message`, on one line.
    pub fn summary(&self) -> String {
        format!("{}: {}", shortened(&self.span.to_string()), self.message)
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let level = if self.severity == Severity::Error { Level::ERROR } else { Level::WARNING };
        let (span, line) = (&self.span, self.span.line_text());
        let path = shortened(span.source().path());
        let mut group = Group::with_title(level.primary_title(&self.message));
        if line.is_empty() || line.len() > LONGEST_QUOTED_LINE {
            group = group.element(Origin::path(path).line(span.line()).char_column(span.column()));
        } else {
            let (start, end) = (span.range().start - span.line_start(), span.range().end - span.line_start());
            let mark = AnnotationKind::Primary.span(start..end.min(line.len()));
            group = group.element(Snippet::source(line).line_start(span.line()).path(path).annotation(mark));
        }
        if let Some(hint) = &self.hint {
            group = group.element(Level::HELP.message(hint));
        }
        // The quoted line is users' text too.
        let lines: Vec<String> = Renderer::plain().render(&[group]).lines().map(printable).collect();
        f.write_str(&lines.join("\n"))
    }
}

/// Users' text as one line that cannot steer a terminal: each control character becomes a space.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// Messages quote users' text, which must not fill the terminal either.
fn shortened(text: &str) -> String {
    match text.char_indices().nth(LONGEST_MESSAGE) {
        Some((end, _)) => printable(&text[..end]) + "…",
        None => printable(text),
    }
}

/// The known name that `found` is most likely a misspelling of.
pub fn nearest<'a>(found: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let found: String = found.chars().take(64).flat_map(char::to_lowercase).collect();
    let distances = known
        .into_iter()
        .filter(|name| name.len() <= 256)
        .map(|name| (strsim::osa_distance(&found, &name.to_lowercase()), name));
    let (distance, name) = distances.min_by_key(|&(distance, _)| distance)?;
    (distance <= found.len().max(name.len()) / 2).then_some(name)
}

/// The problems found while reading. Readers go on after one, so that a single run shows them all.
#[derive(Clone, Debug, Default)]
pub struct Report {
    diagnostics: Vec<Diagnostic>,
    errors: usize,
    warnings: usize,
    left_out: usize,
}

impl Report {
    pub fn add(&mut self, diagnostic: Diagnostic) {
        let count = match diagnostic.severity {
            Severity::Error => &mut self.errors,
            Severity::Warning => &mut self.warnings,
        };
        *count += 1;
        if *count > MOST_KEPT {
            self.left_out += 1;
        } else if !self.diagnostics.iter().any(|known| known.is_same_as(&diagnostic)) {
            self.diagnostics.push(diagnostic);
        }
    }

    /// Adds a warning that is costly to word, and does not word it if it would be left out.
    pub fn warn_with(&mut self, warning: impl FnOnce() -> Diagnostic) {
        if self.warnings < MOST_KEPT { self.add(warning()) } else { self.left_out += 1 }
    }

    /// The value of a result, or `None` once its problem is noted.
    pub fn ok<T>(&mut self, result: Result<T, Diagnostic>) -> Option<T> {
        result.map_err(|problem| self.add(problem)).ok()
    }

    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    pub fn first_error(&self) -> Option<&Diagnostic> {
        self.diagnostics.iter().find(|diagnostic| diagnostic.severity == Severity::Error)
    }

    /// How many times an error was added, repeats included.
    pub fn error_count(&self) -> usize {
        self.errors
    }

    /// How many problems were too many to keep.
    pub fn left_out(&self) -> usize {
        self.left_out
    }

    pub fn has_errors(&self) -> bool {
        self.errors > 0
    }

    pub fn is_empty(&self) -> bool {
        self.diagnostics.is_empty()
    }
}

impl Diagnostic {
    /// A file that several stages name is read several times, but its problems count once.
    fn is_same_as(&self, other: &Self) -> bool {
        self.span.range() == other.span.range()
            && self.message == other.message
            && self.span.source().path() == other.span.source().path()
    }
}

impl From<Diagnostic> for Report {
    fn from(diagnostic: Diagnostic) -> Self {
        let mut report = Self::default();
        report.add(diagnostic);
        report
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for diagnostic in &self.diagnostics {
            writeln!(f, "{diagnostic}\n")?;
        }
        if self.left_out > 0 {
            writeln!(f, "and {} more problems", self.left_out)?;
        }
        Ok(())
    }
}

impl std::error::Error for Report {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_diagnostic_shows_its_place_line_and_hint() {
        let source = Source::new("a.xml", "one\r\né wiat here\r\n");
        let shown =
            Diagnostic::error(&source.span(7..11), "unknown").suggest("wiat", ["fire", "wait"]).to_string();
        assert!(shown.contains("a.xml:2:3"), "{shown}");
        assert!(shown.contains("é wiat here"), "{shown}");
        assert!(shown.contains("did you mean `wait`?"), "{shown}");
    }

    #[test]
    fn quoted_text_cannot_steer_the_terminal() {
        let source = Source::new("\x1b[2J.xml", "\x1b[31m\u{9b}");
        let diagnostic = Diagnostic::error(&source.span(0..2), "\x1b[0m").hint("\x07");
        assert!(!format!("{diagnostic}{}", diagnostic.summary()).contains(['\x1b', '\x07', '\u{9b}']));
    }

    #[test]
    fn a_flood_of_warnings_does_not_hide_an_error() {
        let source = Source::new("a.xml", "text");
        let mut report = Report::default();
        (0..2000).for_each(|n| report.add(Diagnostic::warning(&source.span(0..1), n.to_string())));
        report.add(Diagnostic::error(&source.span(0..1), "broken"));
        assert_eq!(report.first_error().unwrap().message, "broken");
        assert!(report.to_string().ends_with("and 1500 more problems\n"));
    }
}
