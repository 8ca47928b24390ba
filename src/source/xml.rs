//! One forgiving XML reader for every format. It fetches nothing and expands no defined entity.

use std::ops::Range;
use std::sync::Arc;

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::Event;
use quick_xml::events::attributes::{AttrError, Attributes};

use super::{Attribute, Diagnostic, Element, Report, Source, Span};

pub const MAX_DEPTH: usize = 128;
const MOST_ATTRIBUTES: usize = 256;

/// The root element. A tree may come back beside errors, so that its reader can report the rest.
pub fn parse_xml(source: &Arc<Source>, report: &mut Report) -> Option<Element> {
    let mut tree = Tree { source, report, open: Vec::new(), root: None };
    let read = tree.read();
    let root = tree.root;
    report.ok(read)?;
    let problem =
        if source.text().trim().is_empty() { "the file is empty" } else { "the file has no element" };
    report.ok(root.ok_or_else(|| {
        Diagnostic::error(&source.span(0..0), problem)
            .hint("a level starts with <stage>, <bulletml> or <shooter>")
    }))
}

/// The name of the first element, found without reading on.
pub fn root_name(text: &str) -> Option<String> {
    let mut reader = Reader::from_str(text);
    loop {
        let start = reader.buffer_position() as usize;
        match reader.read_event().ok()? {
            Event::Start(_) | Event::Empty(_) => {
                let tag = inside_tag(text.get(start..reader.buffer_position() as usize)?);
                return tag.split_whitespace().next().map(plain_name);
            }
            Event::Eof => return None,
            _ => {}
        }
    }
}

struct Tree<'a> {
    source: &'a Arc<Source>,
    report: &'a mut Report,
    open: Vec<Element>,
    root: Option<Element>,
}

impl Tree<'_> {
    fn read(&mut self) -> Result<(), Diagnostic> {
        let text = self.source.text();
        let mut reader = Reader::from_str(text);
        let config = reader.config_mut();
        // Closing tags are matched here instead, in any letter case.
        config.check_end_names = false;
        config.allow_unmatched_ends = true;
        config.allow_dangling_amp = true;
        loop {
            let start = reader.buffer_position() as usize;
            let event =
                reader.read_event().map_err(|error| self.ill_formed(&error, reader.error_position()))?;
            let span = self.source.span(start..reader.buffer_position() as usize);
            let written = &text[span.range()];
            match event {
                Event::Start(_) => self.open(inside_tag(written))?,
                Event::Empty(_) => {
                    self.open(inside_tag(written))?;
                    self.close_innermost();
                }
                Event::End(_) => self.close(inside_tag(written)),
                Event::Text(_) => self.add_text(written, self.source.span_of(written.trim())),
                Event::CData(data) => self.add_text(&data, span),
                Event::GeneralRef(_) => {
                    let replaced = self.unescape(&span);
                    self.add_text(&replaced, span);
                }
                Event::DocType(_) => refuse_entities(&span)?,
                Event::Comment(_) | Event::Decl(_) | Event::PI(_) => {}
                Event::Eof => {
                    self.abandon_down_to(0);
                    return Ok(());
                }
            }
        }
    }

    fn ill_formed(&self, error: &quick_xml::Error, at: u64) -> Diagnostic {
        let cause = std::error::Error::source(error).map_or_else(|| error.to_string(), ToString::to_string);
        Diagnostic::error(&self.source.span(at as usize..at as usize + 1), format!("broken XML: {cause}"))
            .hint("look for a missing `>`, quote or `-->` from here on")
    }

    fn open(&mut self, tag: &str) -> Result<(), Diagnostic> {
        let name_end = tag.find(char::is_whitespace).unwrap_or(tag.len());
        let span = self.source.span_of(&tag[..name_end]);
        if !tag.starts_with(|c: char| c.is_alphabetic() || c == '_') {
            return Err(Diagnostic::error(&span, "`<` starts a tag, but no name follows")
                .hint("for a less-than sign, write &lt;"));
        }
        if self.open.len() == MAX_DEPTH {
            return Err(Diagnostic::error(
                &span,
                format!("elements nest deeper than the limit of {MAX_DEPTH}"),
            )
            .hint("give an inner part a label, and refer to it"));
        }
        let attributes = self.attributes(&tag[name_end..])?;
        let (name, text_span) = (plain_name(span.text()), span.clone());
        self.open.push(Element {
            name,
            span,
            attributes,
            children: Vec::new(),
            text: String::new(),
            text_span,
        });
        Ok(())
    }

    fn attributes(&mut self, list: &str) -> Result<Vec<Attribute>, Diagnostic> {
        let mut attributes: Vec<Attribute> = Vec::new();
        for attribute in Attributes::new(list, 0).with_checks(false) {
            let attribute = attribute.map_err(|error| bad_attribute(&error, &self.source.span_of(list)))?;
            let key = attribute.key.0.trim();
            let (name, name_span) = (plain_name(key), self.source.span_of(key));
            let prefix = key.split(':').next().unwrap_or(key);
            if ["xmlns", "xsi", "xml"].iter().any(|reserved| reserved.eq_ignore_ascii_case(prefix)) {
                continue;
            }
            if attributes.len() == MOST_ATTRIBUTES {
                return Err(Diagnostic::error(&name_span, format!("more than {MOST_ATTRIBUTES} attributes")));
            }
            if attributes.iter().any(|earlier| earlier.name == name) {
                self.report
                    .add(Diagnostic::error(&name_span, format!("`{key}` is given twice")).hint("keep one"));
                continue;
            }
            let span = self.source.span_of(attribute.value.trim());
            let value = self.unescape(&span).trim().to_owned();
            attributes.push(Attribute { name, name_span, value, span });
        }
        Ok(attributes)
    }

    fn unescape(&mut self, span: &Span) -> String {
        unescape(span.text()).map(String::from).unwrap_or_else(|_| {
            let problem = Diagnostic::error(span, "`&` starts no entity that XML knows");
            self.report.add(problem.hint("for an ampersand, write &amp;"));
            span.text().to_owned()
        })
    }

    fn add_text(&mut self, text: &str, span: Span) {
        let blank = text.trim().is_empty();
        match self.open.last_mut() {
            Some(element) => {
                if !blank {
                    let first = if element.text.is_empty() { &span } else { &element.text_span };
                    element.text_span = self.source.span(first.range().start..span.range().end);
                }
                element.text.push_str(if element.text.is_empty() { text.trim_start() } else { text });
            }
            // DOS editors end a file with Ctrl-Z.
            None if blank || text.trim() == "\x1a" => {}
            None => self.report.add(
                Diagnostic::error(&span, "text outside the root element")
                    .hint("a comment is written <!-- so -->"),
            ),
        }
    }

    fn close(&mut self, written: &str) {
        let name = plain_name(written);
        if let Some(depth) = self.open.iter().rposition(|element| element.name == name) {
            self.abandon_down_to(depth + 1);
            return self.close_innermost();
        }
        let problem =
            Diagnostic::error(&self.source.span_of(written), format!("</{written}> closes nothing"));
        self.report.add(match self.open.last() {
            Some(Element { span, .. }) => {
                problem.hint(format!("the open element is <{}>, from line {}", span.text(), span.line()))
            }
            None => problem.hint("remove it"),
        });
    }

    fn abandon_down_to(&mut self, depth: usize) {
        while let Some(element) = self.open[depth..].last() {
            let name = element.span.text();
            let hint = format!("add </{name}>, or end the tag with />");
            self.report.add(element.error(format!("<{name}> is never closed")).hint(hint));
            self.close_innermost();
        }
    }

    fn close_innermost(&mut self) {
        let Some(mut element) = self.open.pop() else { return };
        element.text.truncate(element.text.trim_end().len());
        match self.open.last_mut() {
            Some(parent) => parent.children.push(element),
            None if self.root.is_none() => self.root = Some(element),
            None => self
                .report
                .add(element.error("a second root element").hint("a file holds one; move it inside")),
        }
    }
}

fn inside_tag(tag: &str) -> &str {
    let inside = tag.strip_prefix('<').unwrap_or(tag);
    inside.strip_suffix('>').unwrap_or(inside).trim_matches('/').trim()
}

fn plain_name(written: &str) -> String {
    written.rsplit(':').next().unwrap_or(written).trim().to_lowercase()
}

fn refuse_entities(doctype: &Span) -> Result<(), Diagnostic> {
    const DEFINITION: &str = "<!ENTITY";
    doctype.text().to_ascii_uppercase().find(DEFINITION).map_or(Ok(()), |at| {
        Err(Diagnostic::error(&doctype.part(at..at + DEFINITION.len()), "entity definitions are not allowed")
            .hint("write the value in place, or pass it as a parameter"))
    })
}

fn bad_attribute(error: &AttrError, list: &Span) -> Diagnostic {
    let one = |at: usize| -> Range<usize> { at..at + 1 };
    let (range, message) = match *error {
        AttrError::ExpectedEq(at) => (one(at), "an attribute needs `=` and a value"),
        AttrError::UnquotedValue(at) => (one(at), "an attribute's value needs straight quotes"),
        AttrError::ExpectedValue(at) => (one(at), "an attribute has no value"),
        _ => (0..usize::MAX, "an attribute's quote is never closed"),
    };
    Diagnostic::error(&list.part(range), message).hint("write name=\"value\", and end the tag with > or />")
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn parse(text: &str) -> (Option<Element>, Vec<String>) {
        let mut report = Report::default();
        let root = parse_xml(&Source::new("a.xml", text), &mut report);
        assert_eq!(report.to_string().is_empty(), report.is_empty());
        (root, report.diagnostics().iter().map(Diagnostic::summary).collect())
    }

    #[test]
    fn names_lose_case_prefix_and_stray_spaces() {
        let (root, problems) = parse(
            "\n\n<?xml version='1.0'?><!DOCTYPE a SYSTEM 'x.dtd'>< b:Fire xmlns:b='u' b:TYPE = ' x '></ FIRE >",
        );
        let root = root.unwrap();
        assert_eq!((root.name.as_str(), problems), ("fire", vec![]));
        assert_eq!(root.attributes.len(), 1);
        assert_eq!(root.attribute("type").unwrap().value, "x");
    }

    #[test]
    fn text_is_joined_across_comments_cdata_and_entities() {
        let root = parse("<a> 1<!-- c -->2<![CDATA[3]]>&#52; &lt; 5 </a>").0.unwrap();
        assert_eq!(root.text, "1234 < 5");
        assert_eq!(root.text_span.column(), 5);
    }

    #[test]
    fn broken_files_name_the_place_and_cause() {
        let deep = "<a>".repeat(MAX_DEPTH + 1);
        for (text, problem) in [
            (" \n", "a.xml:1:1: the file is empty"),
            ("<a>\n  <b>\n</a>", "a.xml:2:4: <b> is never closed"),
            ("<a>", "a.xml:1:2: <a> is never closed"),
            ("<a></b></a>", "a.xml:1:6: </b> closes nothing"),
            ("<a/><b/>", "a.xml:1:6: a second root element"),
            ("<a/> x", "a.xml:1:6: text outside the root element"),
            ("<a x=1/>", "a.xml:1:6: an attribute's value needs straight quotes"),
            ("<a x='1' X='2'/>", "a.xml:1:10: `X` is given twice"),
            ("<a>&nbsp;</a>", "a.xml:1:4: `&` starts no entity that XML knows"),
            ("<a>1 < 2</a>", "a.xml:1:8: `<` starts a tag, but no name follows"),
            ("<!DOCTYPE a [<!ENTITY e 'x'>]><a/>", "a.xml:1:14: entity definitions are not allowed"),
            (&deep, "a.xml:1:386: elements nest deeper than the limit of 128"),
        ] {
            assert_eq!(parse(text).1, [problem]);
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 2000, ..Default::default() })]

        #[test]
        fn any_text_gives_a_tree_or_a_problem(
            text in "(<a>|</a>|<b c='|'|\"|/>|<|>|&|;|&#|<!--|-->|<!\\[CDATA\\[|\\]\\]>|<!DOCTYPE|=|é|\u{feff}|\t|\n| ){0,16}"
        ) {
            let (root, problems) = parse(&text);
            prop_assert!(root.is_some() || !problems.is_empty());
        }
    }
}
