//! The Fluent files of one folder of `assets/languages`.

use std::sync::{Arc, LazyLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use unic_langid::LanguageIdentifier;

use super::{Message, Text, Translate};
use crate::files::{FileName, Files};

pub struct Language(FluentBundle<FluentResource>);

impl Language {
    pub fn english() -> Arc<Self> {
        static ENGLISH: LazyLock<Arc<Language>> = LazyLock::new(|| {
            Arc::new(Language::load(&Files::built_in(), "en".parse().expect("a language tag")))
        });
        Arc::clone(&ENGLISH)
    }

    /// An entry that does not parse is left out.
    pub(super) fn load(files: &Files, id: LanguageIdentifier) -> Self {
        let sources = sources(files, &id.to_string());
        let mut bundle = FluentBundle::new_concurrent(vec![id]);
        // The marks that isolate an argument would end up in paths copied from the terminal.
        bundle.set_use_isolating(false);
        for source in sources {
            bundle.add_resource_overriding(FluentResource::try_new(source).unwrap_or_else(|(rest, _)| rest));
        }
        Self(bundle)
    }

    /// A message that is missing shows as its id.
    pub(super) fn format(&self, Message(id): Message, arguments: &[(&'static str, Text)]) -> String {
        let Some(pattern) = self.0.get_message(id).and_then(|message| message.value()) else {
            return id.to_owned();
        };
        let arguments = FluentArgs::from_iter(arguments.iter().map(|(name, text)| match text {
            Text::Number(number) => (*name, FluentValue::from(number)),
            _ => (*name, FluentValue::String(text.translate(self))),
        }));
        self.0.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
    }
}

pub(super) fn sources(files: &Files, language: &str) -> Vec<String> {
    let names = files.list(&FileName::new("assets/languages").join(language));
    let found =
        names.iter().filter(|name| name.has_extension("ftl")).filter_map(|name| files.read(name).ok());
    found.map(|file| String::from_utf8_lossy(&file.bytes).into_owned()).collect()
}
