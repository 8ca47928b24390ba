//! Turns a formula's tokens into postfix terms, folding constants on the way.

use std::ops::Range;

use super::names::{self, Binding, Names, Variable, Vocabulary};
use super::operators::{Binary, Unary};
use super::tokens::{Token, Tokens};
use super::{STACK_DEPTH, Term};
use crate::math::FRAMES_PER_SECOND;
use crate::source::{Diagnostic, MAX_DEPTH, Span};

const HEADINGS: [(&str, Variable); 3] =
    [("aim", Variable::Aim), ("parent", Variable::Direction), ("relative", Variable::Facing)];

const FUNCTIONS: [(&str, Term); 14] = [
    ("sin", Term::Unary(Unary::Sin)),
    ("cos", Term::Unary(Unary::Cos)),
    ("abs", Term::Unary(Unary::Abs)),
    ("sign", Term::Unary(Unary::Sign)),
    ("floor", Term::Unary(Unary::Floor)),
    ("ceil", Term::Unary(Unary::Ceil)),
    ("round", Term::Unary(Unary::Round)),
    ("sqrt", Term::Unary(Unary::Sqrt)),
    ("min", Term::Binary(Binary::Min)),
    ("max", Term::Binary(Binary::Max)),
    ("pow", Term::Binary(Binary::Power)),
    ("atan2", Term::Binary(Binary::Atan2)),
    ("if", Term::If),
    ("pick", Term::Pick),
];

type Parsed<T = ()> = Result<T, Diagnostic>;

pub(super) fn terms(text: &str, span: &Span, vocabulary: Vocabulary, names: &Names) -> Parsed<Vec<Term>> {
    let mut parser =
        Parser { typed: text, span, vocabulary, names, tokens: Tokens::new(text), terms: vec![], depth: 0 };
    if parser.tokens.token == Token::End {
        return Err(
            Diagnostic::error(span, "a number is missing here").hint("write one, such as 0 or 1+$rank")
        );
    }
    parser.expression(0)?;
    parser.expect(Token::End)?;
    let heights = parser.terms.iter().scan(0, |height, term| {
        *height = *height + 1 - term.operands();
        Some(*height)
    });
    if heights.max() > Some(STACK_DEPTH) { Err(too_deep(span)) } else { Ok(parser.terms) }
}

fn too_deep(span: &Span) -> Diagnostic {
    Diagnostic::error(span, "this expression is nested too deeply")
        .hint(format!("the limit is {MAX_DEPTH} levels of brackets"))
}

impl Term {
    fn operands(self) -> usize {
        match self {
            Self::Number(_) | Self::Read(_) => 0,
            Self::Unary(_) | Self::With(..) => 1,
            Self::Binary(_) => 2,
            Self::If => 3,
            Self::Pick => 4,
        }
    }
}

struct Parser<'a> {
    typed: &'a str,
    span: &'a Span,
    vocabulary: Vocabulary,
    names: &'a Names,
    tokens: Tokens,
    terms: Vec<Term>,
    depth: usize,
}

impl Parser<'_> {
    /// Reads on while the signs bind tighter than `floor`.
    fn expression(&mut self, floor: u8) -> Parsed {
        self.signed_operand()?;
        while let Token::Sign(operator) = self.tokens.token
            && operator.precedence() > floor
        {
            self.tokens.advance();
            self.expression(operator.precedence())?;
            self.emit(Term::Binary(operator));
        }
        Ok(())
    }

    fn signed_operand(&mut self) -> Parsed {
        let mut prefixes = Vec::new();
        loop {
            match self.tokens.token {
                Token::Sign(Binary::Add) => {}
                Token::Sign(Binary::Subtract) => prefixes.push(Unary::Negate),
                Token::Not => prefixes.push(Unary::Not),
                _ => break,
            }
            self.tokens.advance();
        }
        self.operand()?;
        prefixes.into_iter().rev().for_each(|prefix| self.emit(Term::Unary(prefix)));
        Ok(())
    }

    fn operand(&mut self) -> Parsed {
        let heading = find(&HEADINGS, self.tokens.text()).filter(|_| self.vocabulary == Vocabulary::Heading);
        let term = match (self.tokens.token, heading) {
            (_, Some(variable)) => Term::Read(variable),
            (Token::Number, _) => Term::Number(self.number()?),
            (Token::Seconds, _) if self.vocabulary.is_in_seconds() => Term::Number(self.number()?),
            (Token::Seconds, _) => Term::Number((self.number()? * f64::from(FRAMES_PER_SECOND)).round()),
            (Token::Variable, _) => match names::find(self.names, self.tokens.text()) {
                Some(Binding::Inline(formula)) => {
                    self.terms.extend(formula.to_terms());
                    self.tokens.advance();
                    return Ok(());
                }
                Some(&(Binding::Constant(variable) | Binding::Variable(variable))) => Term::Read(variable),
                None => Term::Read(self.variable()?),
            },
            (Token::Word, _) => return self.call(),
            (Token::Open, _) => {
                self.after_sign()?;
                return self.expect(Token::Close);
            }
            (Token::End, _) => {
                return Err(self
                    .error("the expression ends too early")
                    .hint("a number is missing at its end"));
            }
            _ => {
                let message = format!("expected a number, but found `{}`", self.tokens.text());
                return Err(self.error(message).hint("an expression looks like 2 + $rank * (1 - $rand)"));
            }
        };
        self.emit(term);
        self.tokens.advance();
        Ok(())
    }

    /// Reads the expression that follows a bracket or a comma.
    fn after_sign(&mut self) -> Parsed {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            return Err(too_deep(&self.place(self.tokens.range.clone())));
        }
        self.tokens.advance();
        self.expression(0)?;
        self.depth -= 1;
        Ok(())
    }

    fn number(&self) -> Parsed<f64> {
        let text = self.tokens.text().trim_end_matches(['s', ' ']);
        match text.parse::<f64>() {
            Ok(number) if number.is_finite() => Ok(number),
            Ok(_) => Err(self.error(format!("`{text}` is too large")).hint("numbers end near 1e308")),
            Err(_) => Err(self.error(format!("`{text}` is not a number")).hint("write one such as 2 or 0.5")),
        }
    }

    fn variable(&self) -> Parsed<Variable> {
        let name = self.tokens.text();
        if self.vocabulary.is_in_script()
            && name.len() > 1
            && name[1..].bytes().all(|byte| byte.is_ascii_digit())
        {
            let index = name[1..].parse::<u8>().ok().and_then(|number| number.checked_sub(1));
            return index.map(Variable::Param).ok_or_else(|| {
                self.error(format!("there is no parameter `{name}`")).hint("they run from $1 to $255")
            });
        }
        let built_in = |vocabulary: Vocabulary| vocabulary.variables().find(|&(known, _)| known == name);
        built_in(self.vocabulary).map(|(_, variable)| variable).ok_or_else(|| {
            let problem = self.error(format!("there is no variable `{name}` here"));
            match built_in(Vocabulary::Pattern) {
                Some(_) => problem.hint("only a pattern's own numbers can read it"),
                None => problem.suggest(name, self.variable_names()),
            }
        })
    }

    fn variable_names(&self) -> impl Iterator<Item = &str> {
        let declared = self.names.iter().rev().map(|(name, _)| name.as_str());
        declared.chain(self.vocabulary.variables().map(|(name, _)| -> &str { name }))
    }

    fn call(&mut self) -> Parsed {
        let (name, range) = (self.tokens.text().to_owned(), self.tokens.range.clone());
        let Some(function) = find(&FUNCTIONS, &name) else {
            let headings = if self.vocabulary == Vocabulary::Heading { &HEADINGS[..] } else { &[] };
            let variables = headings.iter().map(|&(name, _)| name).chain(self.variable_names());
            let known = variables.chain(FUNCTIONS.iter().map(|&(name, _)| name));
            return Err(self.error(format!("`{name}` is not a number or a function")).suggest(&name, known));
        };
        self.tokens.advance();
        if self.tokens.token != Token::Open {
            let problem = Diagnostic::error(&self.place(range), format!("`{name}` needs brackets"));
            return Err(problem.hint(format!("write {name}(...)")));
        }
        let (mut given, mut decimal_comma) = (1, false);
        self.after_sign()?;
        while self.tokens.token == Token::Comma {
            decimal_comma |= self.tokens.is_decimal_comma();
            self.after_sign()?;
            given += 1;
        }
        self.expect(Token::Close)?;
        let wanted = function.operands();
        if given != wanted {
            let message = format!("`{name}` takes {wanted} in its brackets, but was given {given}");
            return Err(Diagnostic::error(&self.place(range), message).hint(
                if decimal_comma && given > wanted {
                    "if that is a decimal comma, write a point instead"
                } else {
                    "separate the values with commas"
                },
            ));
        }
        self.emit(function);
        Ok(())
    }

    fn expect(&mut self, wanted: Token) -> Parsed {
        let found = self.tokens.text();
        Err(match self.tokens.token {
            token if token == wanted => {
                self.tokens.advance();
                return Ok(());
            }
            Token::Comma if self.tokens.is_decimal_comma() => self
                .error("this number has a decimal comma")
                .hint("write a point, as in 1.5; thousands take no separator"),
            Token::End => self.error("a bracket is never closed").hint("add `)`"),
            Token::Close => self.error("this bracket was never opened").hint("remove it, or add `(`"),
            _ => self
                .error(format!("expected a sign, but found `{found}`"))
                .hint("join values with + - * / or %; the only unit is s, for seconds"),
        })
    }

    fn emit(&mut self, term: Term) {
        let (used, folded) = match (&self.terms[..], term) {
            (&[.., Term::Number(value)], Term::Unary(operator)) => (1, Term::Number(operator.apply(value))),
            (&[.., Term::Number(left), Term::Number(right)], Term::Binary(operator)) => {
                (2, Term::Number(operator.apply(left, right)))
            }
            (&[.., Term::Number(right)], Term::Binary(operator)) => (1, Term::With(operator, right)),
            _ => (0, term),
        };
        self.terms.truncate(self.terms.len() - used);
        self.terms.push(folded);
    }

    fn error(&self, message: impl Into<String>) -> Diagnostic {
        Diagnostic::error(&self.place(self.tokens.range.clone()), message)
    }

    /// Comments and entities shift the text, and then only the whole of it can be pointed at.
    fn place(&self, range: Range<usize>) -> Span {
        if self.span.text() == self.typed && !range.is_empty() {
            self.span.part(self.tokens.typed_range(range, self.typed))
        } else {
            self.span.clone()
        }
    }
}

fn find<T: Copy>(table: &[(&str, T)], name: &str) -> Option<T> {
    table.iter().find(|&&(known, _)| known == name).map(|&(_, meaning)| meaning)
}
