//! The XML Schema against the readers. For every element that the schema has, a file gives it a
//! nonsense attribute and a nonsense child, and `check` answers with what it would have taken.

use std::collections::{BTreeSet, VecDeque};

use resvg::usvg::roxmltree::{Document, Node};

use super::*;

const NONSENSE: &str = "zzzzzzzzzzzzzzzzzzzzzzzz";
/// Enough for the readers to look inside any element.
const ESSENTIALS: &str = "id='p' label='top' sprite='scout' at='0,0'";

fn value<'a>(element: &Node<'a, '_>, attribute: &str) -> &'a str {
    element.attribute(attribute).unwrap()
}

fn children_named<'a, 'b>(element: Node<'a, 'b>, name: &str) -> impl Iterator<Item = Node<'a, 'b>> {
    element.children().filter(move |child| child.tag_name().name() == name)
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
    let text = project_text("assets/starter/starlash.xsd");
    let document = Document::parse(&text).unwrap();
    let schema = document.root_element();
    let mut unvisited: VecDeque<Vec<Node>> =
        children_named(schema, "element").map(|root| vec![root]).collect();
    let (desk, mut visited) = (Desk::new(), BTreeSet::new());
    while let Some(trail) = unvisited.pop_front() {
        let kind = value(&trail[trail.len() - 1], "type");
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
            children_named(schema, "complexType").find(|other| value(other, "name") == kind).unwrap();
        let children: Vec<Node> = children_named(definition, "choice")
            .flat_map(|choice| choice.children().filter(Node::is_element))
            .collect();
        let mut elements: BTreeSet<&str> = children.iter().map(|child| value(child, "name")).collect();
        let mut attributes: BTreeSet<&str> =
            children_named(definition, "attribute").map(|a| value(&a, "name")).collect();
        // A stage takes a shooter's id, and a holder's lone <bulletml>, before the pattern reader looks.
        attributes.retain(|&name| (kind, name) != ("pattern.shooter", "id"));
        if elements.contains("fire") {
            elements.remove("bulletml");
        }
        assert_eq!(attributes, choices(&messages, &format!("no attribute `{NONSENSE}`")), "{kind}");
        assert_eq!(elements, choices(&messages, &format!("<{NONSENSE}> is unknown")), "{kind}");
        unvisited.extend(children.into_iter().map(|child| [&trail[..], &[child]].concat()));
    }
    assert_eq!(visited.len(), children_named(schema, "complexType").count());
}
