use std::fmt;
use std::ops::Range;
use std::sync::Arc;

/// A decoded file. Its lines all end in `\n`.
#[derive(Debug, PartialEq, Eq)]
pub struct Source {
    path: String,
    text: String,
    line_starts: Vec<usize>,
}

impl Source {
    /// `path` is what messages call the file.
    pub fn new(path: &str, text: &str) -> Arc<Self> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let line_starts = std::iter::once(0).chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect();
        Arc::new(Self { path: path.to_owned(), text, line_starts })
    }

    pub fn path(&self) -> &str {
        &self.path
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// A range of bytes, kept inside the text and on whole characters.
    pub fn span(self: &Arc<Self>, range: Range<usize>) -> Span {
        let start = self.text.floor_char_boundary(range.start);
        let end = self.text.ceil_char_boundary(range.end.clamp(start, self.text.len()));
        Span { source: Arc::clone(self), range: start..end }
    }

    /// Where `part`, a slice of this source's text, lies.
    pub fn span_of(self: &Arc<Self>, part: &str) -> Span {
        let start = part.as_ptr().addr().saturating_sub(self.text.as_ptr().addr());
        self.span(start..start + part.len())
    }
}

/// A place in a file. It prints as `path:line:column`.
#[derive(Clone, PartialEq, Eq)]
pub struct Span {
    source: Arc<Source>,
    range: Range<usize>,
}

impl Span {
    pub fn source(&self) -> &Arc<Source> {
        &self.source
    }

    pub fn range(&self) -> Range<usize> {
        self.range.clone()
    }

    pub fn text(&self) -> &str {
        &self.source.text[self.range()]
    }

    /// A part of this span, in bytes from its start.
    pub fn part(&self, range: Range<usize>) -> Self {
        let inside = |offset: usize| self.range.start.saturating_add(offset).min(self.range.end);
        self.source.span(inside(range.start)..inside(range.end))
    }

    pub fn is_in_file_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.source, &other.source)
    }

    /// Counted from 1.
    pub fn line(&self) -> usize {
        self.source.line_starts.partition_point(|&start| start <= self.range.start)
    }

    /// Counted from 1, in characters.
    pub fn column(&self) -> usize {
        self.source.text[self.line_start()..self.range.start].chars().count() + 1
    }

    /// The whole line on which the span starts.
    pub fn line_text(&self) -> &str {
        let end = self.source.line_starts.get(self.line()).map_or(self.source.text.len(), |next| next - 1);
        &self.source.text[self.line_start()..end]
    }

    pub(super) fn line_start(&self) -> usize {
        self.source.line_starts[self.line() - 1]
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}", self.source.path, self.line(), self.column())
    }
}

impl fmt::Debug for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
