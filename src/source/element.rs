use super::{Diagnostic, FromText, Report, Span, keyword};

/// An XML element. Names are in lower case and have no namespace prefix.
#[derive(Clone, Debug)]
pub struct Element {
    pub name: String,
    /// The name in the opening tag.
    pub span: Span,
    pub attributes: Vec<Attribute>,
    pub children: Vec<Element>,
    /// The text directly inside, trimmed, and joined across comments, CDATA and entities.
    pub text: String,
    /// Where the text stands, or the name if there is none.
    pub text_span: Span,
}

#[derive(Clone, Debug)]
pub struct Attribute {
    pub name: String,
    pub name_span: Span,
    /// Trimmed, with entities replaced.
    pub value: String,
    pub span: Span,
}

impl Attribute {
    pub fn parse<T: FromText>(&self, report: &mut Report) -> Option<T> {
        report.ok(T::from_text(&self.value, &self.span))
    }
}

impl Element {
    pub fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    pub fn attribute(&self, name: &str) -> Option<&Attribute> {
        self.attributes.iter().find(|attribute| attribute.name.eq_ignore_ascii_case(name))
    }

    pub fn children_named<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Self> {
        self.children.iter().filter(move |child| child.is(name))
    }

    /// An optional attribute. A value that cannot be read is reported, and counts as absent.
    pub fn get<T: FromText>(&self, name: &str, report: &mut Report) -> Option<T> {
        self.attribute(name)?.parse(report)
    }

    /// An attribute whose absence is an error.
    pub fn require<T: FromText>(&self, name: &str, report: &mut Report) -> Option<T> {
        self.required_attribute(name, report)?.parse(report)
    }

    pub fn required_attribute(&self, name: &str, report: &mut Report) -> Option<&Attribute> {
        report.ok(self.attribute(name).ok_or_else(|| {
            self.error(format!("<{}> needs `{name}`", self.span.text())).hint(format!("add {name}=\"...\""))
        }))
    }

    /// An optional attribute that holds one of `words`.
    pub fn keyword<T: Copy>(&self, name: &str, words: &[(&str, T)], report: &mut Report) -> Option<T> {
        let attribute = self.attribute(name)?;
        report.ok(keyword(&attribute.value, &attribute.span, words))
    }

    pub fn error(&self, message: impl Into<String>) -> Diagnostic {
        Diagnostic::error(&self.span, message)
    }

    /// Warns of each attribute that is not among `known`.
    pub fn expect_attributes(&self, known: &[&str], report: &mut Report) {
        for Attribute { name, name_span, .. } in &self.attributes {
            if !known.iter().any(|known| known.eq_ignore_ascii_case(name)) {
                report.warn_with(|| {
                    let message = format!(
                        "<{}> has no attribute `{}`; it is ignored",
                        self.span.text(),
                        name_span.text()
                    );
                    Diagnostic::warning(name_span, message).suggest(name, known.iter().copied())
                });
            }
        }
    }

    /// Warns of each child that is not among `known`.
    pub fn expect_children(&self, known: &[&str], report: &mut Report) {
        for child in self.children.iter().filter(|child| !known.iter().any(|known| child.is(known))) {
            report.warn_with(|| self.unknown_child(child, known));
        }
    }

    pub fn unknown_child(&self, child: &Self, known: &[&str]) -> Diagnostic {
        let message = format!("<{}> is unknown in <{}>; it is ignored", child.span.text(), self.span.text());
        Diagnostic::warning(&child.span, message).suggest(&child.name, known.iter().copied())
    }

    /// Warns of any attribute, child or text that the element does not take.
    pub fn expect_only(&self, attributes: &[&str], children: &[&str], report: &mut Report) {
        self.expect_attributes(attributes, report);
        for child in self.children.iter().filter(|child| !children.iter().any(|known| child.is(known))) {
            report.warn_with(|| {
                self.child_for_attribute(child, attributes)
                    .unwrap_or_else(|| self.unknown_child(child, children))
            });
        }
        if !self.text.is_empty() && !attributes.is_empty() {
            let message = format!("<{}> takes no text; it is ignored", self.span.text());
            let hint = format!("its values go in attributes: {}", attributes.join(", "));
            return report.add(Diagnostic::warning(&self.text_span, message).hint(hint));
        }
        self.expect_no_text(report);
    }

    /// The warning for a child that has the name of one of the `attributes`.
    pub fn child_for_attribute(&self, child: &Self, attributes: &[&str]) -> Option<Diagnostic> {
        let name = attributes.iter().find(|name| child.is(name))?;
        let hint = format!("`{name}` is an attribute: write <{} {name}=\"...\">", self.span.text());
        Some(self.unknown_child(child, &[]).hint(hint))
    }

    /// Warns of text in an element that takes none.
    pub fn expect_no_text(&self, report: &mut Report) {
        if !self.text.is_empty() {
            let message = format!("<{}> takes no text; it is ignored", self.span.text());
            report
                .add(Diagnostic::warning(&self.text_span, message).hint("a comment is written <!-- so -->"));
        }
    }
}
