//! A script's text as a tree of statements.

use std::iter::Peekable;
use std::sync::Arc;

use crate::source::{Diagnostic, Report, Source, Span};

pub const MAX_DEPTH: usize = 16;

/// A line of words, with the block that follows it, if one does.
#[derive(Clone, Debug)]
pub struct Statement {
    pub key: Span,
    pub values: Vec<Span>,
    /// The name after a colon.
    pub parent: Option<Span>,
    pub block: Option<Vec<Statement>>,
}

impl Statement {
    pub fn is(&self, key: &str) -> bool {
        self.key.text().eq_ignore_ascii_case(key)
    }
}

/// Words as one name.
pub fn joined(words: &[Span]) -> String {
    words.iter().map(Span::text).collect::<Vec<_>>().join(" ")
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Token {
    Word,
    Colon,
    Open,
    Close,
    LineEnd,
    /// The start of a comment or a quotation that has no end.
    Unclosed,
}

type Tokens = Peekable<std::vec::IntoIter<(Token, Span)>>;

/// A fault costs only the system that it is in, since each heading starts afresh.
pub fn parse(source: &Arc<Source>, report: &mut Report) -> Vec<Statement> {
    let (tokens, mut statements) = (tokens(source), Vec::new());
    let starts_system = |(before, _): &(Token, Span), (token, word): &(Token, Span)| {
        let is_heading =
            ["particle_system", "abstract"].iter().any(|key| word.text().eq_ignore_ascii_case(key));
        is_heading && *token == Token::Word && matches!(before, Token::LineEnd | Token::Close)
    };
    for system in tokens.chunk_by(|before, token| !starts_system(before, token)) {
        let mut tokens = Vec::from(system).into_iter().peekable();
        report.ok(block(&mut tokens, None, 0, &mut statements));
    }
    statements
}

fn tokens(source: &Arc<Source>) -> Vec<(Token, Span)> {
    let (mut rest, mut tokens) = (source.text(), Vec::new());
    while let Some(first) = rest.chars().next() {
        let mut keep = |token, text: &str| {
            tokens.push((token, source.span_of(text)));
            text.len()
        };
        let length = match first {
            '/' if rest.starts_with("//") => rest.find('\n').unwrap_or(rest.len()),
            '/' if rest.starts_with("/*") => {
                let Some(end) = rest[2..].find("*/").map(|end| end + 2) else {
                    keep(Token::Unclosed, &rest[..2]);
                    break;
                };
                if rest[..end].contains('\n') {
                    keep(Token::LineEnd, &rest[..2]);
                }
                end + 2
            }
            '"' | '“' => {
                let (opening, inside) = rest.split_at(first.len_utf8());
                match inside.match_indices(['"', '”', '\n']).next() {
                    Some((end, closing)) if closing != "\n" => {
                        opening.len() + keep(Token::Word, &inside[..end]) + closing.len()
                    }
                    _ => keep(Token::Unclosed, opening),
                }
            }
            '\n' => keep(Token::LineEnd, &rest[..1]),
            '{' => keep(Token::Open, &rest[..1]),
            '}' => keep(Token::Close, &rest[..1]),
            ':' => keep(Token::Colon, &rest[..1]),
            _ if first.is_whitespace() || first == ',' => first.len_utf8(),
            _ => {
                let word = first_word(rest);
                for value in word.split(|c| c == ',' && is_list(word)).filter(|value| !value.is_empty()) {
                    keep(Token::Word, value);
                }
                word.len()
            }
        };
        rest = &rest[length..];
    }
    tokens
}

fn first_word(text: &str) -> &str {
    let ends_word = |&(at, c): &(usize, char)| {
        c.is_whitespace()
            || "{}:\"".contains(c)
            || ["//", "/*"].iter().any(|mark| text[at..].starts_with(mark))
    };
    text[..text.char_indices().find(ends_word).map_or(text.len(), |(at, _)| at)].trim_end_matches(',')
}

/// Whether the commas in a word part numbers. A lone one between digits may be a decimal comma.
fn is_list(word: &str) -> bool {
    let is_numbers = word.chars().all(|c| c.is_ascii_digit() || ",.+-ef".contains(c));
    is_numbers && (word.contains('.') || word.contains(",-") || word.matches(',').count() > 1)
}

fn take(tokens: &mut Tokens, wanted: Token) -> Option<Span> {
    tokens.next_if(|(token, _)| *token == wanted).map(|(_, span)| span)
}

fn block(
    tokens: &mut Tokens,
    opening: Option<&Span>,
    depth: usize,
    statements: &mut Vec<Statement>,
) -> Result<(), Diagnostic> {
    while let Some((token, span)) = tokens.next() {
        match token {
            Token::LineEnd => {}
            Token::Word => statements.push(statement(span, tokens, depth)?),
            Token::Close if opening.is_some() => return Ok(()),
            Token::Unclosed => return Err(unclosed(&span)),
            Token::Close => {
                let problem = Diagnostic::error(&span, "this `}` closes nothing");
                return Err(problem.hint("remove it, or add the `{` that is missing above"));
            }
            Token::Open | Token::Colon => {
                let problem = Diagnostic::error(&span, format!("this `{}` follows no heading", span.text()));
                return Err(problem.hint("a block starts like `particle_system NAME {` or `emitter Point {`"));
            }
        }
    }
    match opening {
        Some(brace) => {
            Err(Diagnostic::error(brace, "this `{` is never closed").hint("add a `}` to end its block"))
        }
        None => Ok(()),
    }
}

fn unclosed(start: &Span) -> Diagnostic {
    let (what, end) =
        if start.text() == "/*" { ("comment", "`*/`") } else { ("quotation", "`\"` on the same line") };
    Diagnostic::error(start, format!("this {what} is never closed")).hint(format!("end it with {end}"))
}

fn statement(key: Span, tokens: &mut Tokens, depth: usize) -> Result<Statement, Diagnostic> {
    let values = std::iter::from_fn(|| take(tokens, Token::Word)).collect();
    take(tokens, Token::Unclosed).map_or(Ok(()), |start| Err(unclosed(&start)))?;
    let colon = take(tokens, Token::Colon);
    let parent = colon.as_ref().and_then(|_| take(tokens, Token::Word));
    while take(tokens, Token::LineEnd).is_some() {}
    let opening = take(tokens, Token::Open);
    if let Some(colon) = colon.filter(|_| parent.is_none() || opening.is_none()) {
        return Err(Diagnostic::error(&colon, "a `:` needs one name and a block after it")
            .hint("inherit with `particle_system NAME : PARENT { }`; a setting takes no colon"));
    }
    let block = match opening {
        Some(brace) if depth >= MAX_DEPTH => {
            return Err(Diagnostic::error(&brace, format!("blocks nest more than {MAX_DEPTH} deep")));
        }
        Some(brace) => {
            let mut inside = Vec::new();
            block(tokens, Some(&brace), depth + 1, &mut inside)?;
            Some(inside)
        }
        None => None,
    };
    Ok(Statement { key, values, parent, block })
}
