//! Writes a file again with only what rules version 1 read, so that no later name comes to life in it.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use quick_xml::escape::{escape, partial_escape};
use serde::Deserialize;

use crate::source::Element;

/// One kind of element, in `grammar-1.toml`.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Kind {
    attributes: String,
    children: String,
    text: bool,
}

#[derive(Deserialize)]
struct Grammar {
    lists: BTreeMap<String, String>,
    kinds: BTreeMap<String, Kind>,
}

static GRAMMAR: LazyLock<Grammar> = LazyLock::new(|| {
    toml::from_str(include_str!("grammar-1.toml")).expect("the released replays' tests read it")
});

impl Grammar {
    /// The kind that a list gives to a name.
    fn find<'a>(&'a self, list: &'a str, name: &str) -> Option<&'a str> {
        list.split_whitespace().find_map(|word| match word.strip_prefix('@') {
            Some(shared) => self.find(&self.lists[shared], name),
            None => Some(word.split_once('=').unwrap_or((word, word)))
                .filter(|(own, _)| *own == name)
                .map(|(_, kind)| kind),
        })
    }

    fn write(&self, element: &Element, kind: Option<&str>, out: &mut String) {
        // Even an element that was ignored made its parent not empty, and the labels inside it counted.
        let name = if kind.is_some() { element.name.as_str() } else { "ignored" };
        let Kind { attributes, children, text } = &self.kinds[kind.unwrap_or("ignored")];
        *out += &format!("<{name}");
        for attribute in
            element.attributes.iter().filter(|given| self.find(attributes, &given.name).is_some())
        {
            *out += &format!(" {}=\"{}\"", attribute.name, escape(&attribute.value));
        }
        out.push('>');
        if *text {
            *out += &partial_escape(&element.text);
        }
        for child in &element.children {
            // Outside a pattern a label meant nothing, where now it would be shared.
            let is_shared = matches!(kind, Some("stage" | "library" | "phase"));
            let labelled = || {
                child
                    .attribute("label")
                    .filter(|_| !is_shared)
                    .and_then(|_| self.find("@labelled", &child.name))
            };
            self.write(child, self.find(children, &child.name).or_else(labelled), out);
        }
        *out += &format!("</{name}>");
    }
}

pub fn to_version_1(root: &Element) -> String {
    let mut out = String::new();
    match GRAMMAR.find("@roots", &root.name) {
        Some(kind) => GRAMMAR.write(root, Some(kind), &mut out),
        // A ship's file could have any root.
        None => GRAMMAR.write(&Element { name: "ship".to_owned(), ..root.clone() }, Some("ship"), &mut out),
    }
    out
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::File;
    use crate::source::Report;

    #[test]
    fn every_name_in_the_grammar_has_a_kind() {
        let lists = GRAMMAR
            .kinds
            .values()
            .map(|kind| &kind.children)
            .chain(["roots", "labelled", "steps", "pattern"].map(|list| &GRAMMAR.lists[list]));
        for word in lists.flat_map(|list| list.split_whitespace()) {
            match word.strip_prefix('@') {
                Some(list) => assert!(GRAMMAR.lists.contains_key(list), "{word}"),
                None => assert!(GRAMMAR.kinds.contains_key(word.rsplit('=').next().unwrap()), "{word}"),
            }
        }
    }

    #[test]
    fn what_was_ignored_is_left_out_but_for_its_labels() {
        let text = "<phase id='a' hp='1 &lt; 2'>x<var name='v'><action label='b' takes='c'/></var><shooter if='0' count='3'/></phase>";
        let root = File::in_memory("a.xml", text).xml(&mut Report::default()).unwrap();
        let expected = r#"<phase hp="1 &lt; 2"><ignored><action label="b"></action></ignored><shooter count="3"></shooter></phase>"#;
        assert_eq!(to_version_1(&root), expected);
    }
}
