//! The XML Schema against the readers. For every element that the schema has, a file gives it a
//! nonsense attribute and a nonsense child, and `check` answers with what it would have taken.

use std::collections::{BTreeSet, VecDeque};

use starlash::files::File;
use starlash::source::{Element, Report};

use super::*;

const NONSENSE: &str = "zzzzzzzzzzzzzzzzzzzzzzzz";
/// Enough for the readers to look inside any element.
const ESSENTIALS: &str = "id='p' label='top' sprite='scout' at='0,0'";

fn value<'a>(element: &'a Element, attribute: &str) -> &'a str {
    &element.attribute(attribute).unwrap().value
}

/// The names that `check` offers in the warning that holds `complaint`.
fn choices<'a>(messages: &'a str, complaint: &str) -> BTreeSet<&'a str> {
    let warning = messages.split("\n\n").find(|message| message.contains(complaint)).expect(messages);
    let list = warning.split_once("the choices are: ").map(|(_, list)| list.trim().split(", "));
    // Other dialects' tags are read only to be ignored.
    list.into_iter().flatten().filter(|name| !["tag", "untag"].contains(name)).collect()
}

#[test]
fn the_schema_has_just_what_the_readers_take() {
    let schema = File::in_memory("starlash.xsd", project_text("assets/starter/starlash.xsd"));
    let schema = schema.xml(&mut Report::default()).unwrap();
    let mut unvisited: VecDeque<Vec<&Element>> =
        schema.children_named("element").map(|root| vec![root]).collect();
    let (desk, mut visited) = (Desk::new(), BTreeSet::new());
    while let Some(trail) = unvisited.pop_front() {
        let kind = value(trail[trail.len() - 1], "type");
        if !visited.insert(kind) {
            continue;
        }
        let names: Vec<&str> = trail.iter().map(|element| value(element, "name")).collect();
        let opening: Vec<String> = names.iter().map(|name| format!("<{name} {ESSENTIALS}")).collect();
        let closing: String = names.iter().rev().map(|name| format!("</{name}>")).collect();
        let path = if names[0] == "bullets" { "mod/bullets/probe.xml" } else { "probe.xml" };
        desk.write(path, format!("{} {NONSENSE}=''><{NONSENSE}/>{closing}", opening.join(">")));
        let messages = desk.run(&["check", path]).stderr;

        let definition =
            schema.children_named("complexType").find(|other| value(other, "name") == kind).unwrap();
        let children: Vec<&Element> =
            definition.children_named("choice").flat_map(|choice| &choice.children).collect();
        let mut elements: BTreeSet<&str> = children.iter().map(|child| value(child, "name")).collect();
        let mut attributes: BTreeSet<&str> =
            definition.children_named("attribute").map(|a| value(a, "name")).collect();
        // A stage takes a shooter's id, and a holder's lone <bulletml>, before the pattern reader looks.
        attributes.retain(|&name| (kind, name) != ("pattern.shooter", "id"));
        if elements.contains("fire") {
            elements.remove("bulletml");
        }
        assert_eq!(attributes, choices(&messages, &format!("no attribute `{NONSENSE}`")), "{kind}");
        assert_eq!(elements, choices(&messages, &format!("<{NONSENSE}> is unknown")), "{kind}");
        unvisited.extend(children.into_iter().map(|child| [&trail[..], &[child]].concat()));
    }
    assert_eq!(visited.len(), schema.children_named("complexType").count());
}
