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
    let texts =
        ["starlash", "starlash-patterns"].map(|name| project_text(&format!("assets/starter/{name}.xsd")));
    let documents = texts.each_ref().map(|text| Document::parse(text).unwrap());
    let in_schema =
        |name| documents.iter().flat_map(move |document| children_named(document.root_element(), name));
    let mut unvisited: VecDeque<Vec<Node>> = in_schema("element").map(|root| vec![root]).collect();
    let (desk, mut visited) = (Desk::new(), BTreeSet::new());
    while let Some(trail) = unvisited.pop_front() {
        let kind = value(&trail[trail.len() - 1], "type");
        if !visited.insert(kind) {
            continue;
        }
        let names: Vec<&str> = trail.iter().map(|element| value(element, "name")).collect();
        let referred_to = |name: &str| match name {
            "actionRef" => "<action label='top'/>",
            "fireRef" | "bulletRef" => "<fire label='top'><bullet label='top'/></fire>",
            _ => "",
        };
        let opening: Vec<String> =
            names.iter().map(|name| format!("{}<{name} {ESSENTIALS}", referred_to(name))).collect();
        let closing: String = names.iter().rev().map(|name| format!("</{name}>")).collect();
        let path = if names[0] == "bullets" { "mod/bullets/probe.xml" } else { "probe.xml" };
        desk.write(path, format!("{} {NONSENSE}=''><{NONSENSE}/>{closing}", opening.join(">")));
        let messages = desk.run(&["check", path]).stderr;

        let definition = in_schema("complexType").find(|other| value(other, "name") == kind).unwrap();
        let children: Vec<Node> = children_named(definition, "choice")
            .flat_map(|choice| children_named(choice, "element"))
            .collect();
        let mut elements: BTreeSet<&str> = children.iter().map(|child| value(child, "name")).collect();
        let mut attributes: BTreeSet<&str> =
            children_named(definition, "attribute").map(|a| value(&a, "name")).collect();
        // A stage takes a shooter's id, and a holder's lone <bulletml>, before the pattern reader looks.
        attributes.retain(|&name| (kind, name) != ("pattern.shooter", "id"));
        if elements.contains("fire") && kind != "stage.phase" {
            elements.remove("bulletml");
        }
        assert_eq!(attributes, choices(&messages, &format!("no attribute `{NONSENSE}`")), "{kind}");
        assert_eq!(elements, choices(&messages, &format!("<{NONSENSE}> is unknown")), "{kind}");
        unvisited.extend(children.into_iter().map(|child| [&trail[..], &[child]].concat()));
    }
    assert_eq!(visited.len(), in_schema("complexType").count());
}

#[test]
fn the_schema_accepts_a_stage_that_acts_and_bulletml_in_its_namespace() {
    let desk = Desk::new();
    desk.succeed(&["new", "mine/stage"]);
    let is_valid = |text: &str| {
        desk.write("file.xml", text);
        let schema = desk.path("home/levels/mine/starlash.xsd");
        let mut xmllint = Command::new("xmllint");
        xmllint
            .args(["--noout", "--schema"])
            .arg(schema)
            .arg(desk.path("file.xml"))
            .output()
            .unwrap()
            .status
            .success()
    };
    let standard = r#"<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml" type="vertical">
        <action label="top"><fire><direction type="aim">0</direction><bullet/></fire></action></bulletml>"#;
    assert!(is_valid(&project_text("tests/scenes/acting.xml")));
    assert!(is_valid(standard) && is_valid(&format!("<phase>{standard}</phase>")));
    assert!(!is_valid(&standard.replace("fire>", "fier>")));
}
