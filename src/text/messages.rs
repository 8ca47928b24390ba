//! The game's own words, as Fluent messages.

use std::sync::Arc;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::Tag;
use super::check::syntax_error;
use crate::files::File;
use crate::source::{Report, Source};

/// The parser recurses at each, and has no limit of its own.
const MOST_BRACKETS: usize = 1000;
const SYNTAX: &str =
    "write `id = words`, indent any further lines with spaces, and start a comment with `# `";

pub struct Messages(FluentBundle<FluentResource>);

impl Messages {
    pub fn new(tag: &Tag) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![tag.0.clone()]);
        // The marks that isolate an argument would end up in paths copied from the terminal.
        bundle.set_use_isolating(false);
        Self(bundle)
    }

    /// Gives the file's text. An entry that does not parse is reported and left out.
    pub fn add(&mut self, file: &File, report: &mut Report) -> Option<Arc<Source>> {
        let source = file.text(report)?;
        if source.text().matches(['{', '(']).count() > MOST_BRACKETS {
            let problem = file.error(format!("the file has more brackets than the limit of {MOST_BRACKETS}"));
            return report.ok(Err(problem.hint("split it into several files")));
        }
        let resource = FluentResource::try_new(source.text().to_owned()).unwrap_or_else(|(rest, errors)| {
            for error in errors {
                let problem = format!("cannot read this message: {}", error.kind);
                report.add(syntax_error(&source.span(error.pos), &problem, SYNTAX));
            }
            rest
        });
        self.0.add_resource_overriding(resource);
        Some(source)
    }

    /// None if the message is missing, or names something that is.
    pub fn format(&self, id: &str, arguments: &FluentArgs) -> Option<String> {
        let mut errors = Vec::new();
        let words = self.0.format_pattern(self.0.get_message(id)?.value()?, Some(arguments), &mut errors);
        errors.is_empty().then(|| words.into_owned())
    }
}
