//! Refusing an SVG that is small as a file, but would take all the time, memory or stack there is to read.

use std::collections::HashMap;

use resvg::usvg::roxmltree::Node;
use simplecss::{AttributeOperator, DeclarationTokenizer, PseudoClass, StyleSheet};

use super::{href, is_svg_element};

/// Elements within elements, and clip paths, masks and patterns that use another: usvg reads them by recursion.
const DEEPEST: usize = 128;
const MOST_ELEMENTS: f64 = 100_000.0;
const MOST_DATA_BYTES: f64 = (8 << 20) as f64;
const MOST_ENTITY_BYTES: usize = 16 << 20;
const MOST_STYLE_MATCHES: f64 = 1e7;
/// Base64 is this much quicker to read than a path.
const PICTURE_DISCOUNT: f64 = 8.0;
/// The XML reader lets a reference lead to this many more.
const MOST_NESTED_REFERENCES: usize = 255;

/// Marks in the text whose number bounds the readers' work, each with its limit.
const MARKS: [(&str, usize, &str); 3] =
    [("<", 400_000, "tags"), ("{", 10_000, "style rules"), ("xmlns", 10_000, "namespaces")];

/// For before it is parsed at all.
pub fn check_text(text: &str) -> Result<(), String> {
    match MARKS.iter().find(|(mark, most, _)| text.matches(mark).nth(*most).is_some()) {
        Some((_, most, what)) => Err(format!("it has over {most} {what}")),
        None => check_entities(text),
    }
}

fn check_entities(text: &str) -> Result<(), String> {
    let values = text.split("<!ENTITY").skip(1).filter_map(|rest| {
        let (at, quote) = rest.match_indices(['"', '\'']).next()?;
        rest[at + 1..].split(quote).next()
    });
    let (longest, is_nested) = values
        .fold((0, false), |(most, nested), value| (value.len().max(most), nested || value.contains('&')));
    let references = || text.matches('&').count() - text.matches("&#").count();
    let each = longest.saturating_mul(if is_nested { MOST_NESTED_REFERENCES } else { 1 });
    match each > 0 && each.saturating_mul(references()) > MOST_ENTITY_BYTES {
        true => Err(format!("its entities may expand to over {} MiB", MOST_ENTITY_BYTES >> 20)),
        false => Ok(()),
    }
}

pub fn check(root: Node) -> Result<(), String> {
    let (mut styles, mut by_id) = (StyleSheet::new(), HashMap::new());
    for node in root.descendants() {
        by_id.extend(node.attribute("id").map(|id| (id, node)));
        if node.tag_name().name() == "style" {
            node.children().filter_map(|text| text.text()).for_each(|text| styles.parse_more(text));
        }
    }
    let depth = |node: Node| node.ancestors().take(DEEPEST).count();
    let depth = root.descendants().map(depth).max().unwrap_or(1) as f64;
    // Each space in a selector may try every ancestor.
    let tries = |rule: &simplecss::Rule| {
        (0..rule.selector.to_string().matches(' ').count()).fold(1.0, |tries, _| tries * depth)
    };
    let tries: f64 = styles.rules.iter().map(tries).sum();
    let check_styles = |elements: f64| match tries * elements > MOST_STYLE_MATCHES {
        true => Err("it has too many style rules for its elements".to_owned()),
        false => Ok(()),
    };
    check_styles(root.descendants().filter(Node::is_element).count() as f64)?;
    styles
        .rules
        .retain(|rule| rule.declarations.iter().any(|declaration| declaration.value.contains("url(")));
    let weight = Scales { styles: &styles, by_id, weighed: HashMap::new() }.weigh(root, 0)?;
    check_styles(weight.elements)
}

/// Of an element with all that it holds and refers to, each counted as often as it is used.
#[derive(Clone, Copy, Default)]
struct Weight {
    elements: f64,
    bytes: f64,
    depth: usize,
}

impl Weight {
    fn add(&mut self, inner: Self, times: f64) {
        self.elements += inner.elements * times;
        self.bytes += inner.bytes * times;
        self.depth = self.depth.max(inner.depth + 1);
    }
}

struct Scales<'a> {
    /// Only the rules that refer to something.
    styles: &'a StyleSheet<'a>,
    by_id: HashMap<&'a str, Node<'a, 'a>>,
    weighed: HashMap<u32, Weight>,
}

impl<'a> Scales<'a> {
    fn weigh(&mut self, node: Node<'a, 'a>, level: usize) -> Result<Weight, String> {
        let too_deep = || format!("its groups, clip paths, masks or patterns nest over {DEEPEST} deep");
        if let Some(&known) = self.weighed.get(&node.id().get()) {
            return Ok(known);
        } else if level > DEEPEST {
            return Err(too_deep());
        }
        // usvg ignores a reference that leads back to itself.
        self.weighed.insert(node.id().get(), Weight::default());
        let bytes = |value: &str| {
            value.len() as f64 / if value.starts_with("data:") { PICTURE_DISCOUNT } else { 1.0 }
        };
        let mut weight = Weight {
            elements: 1.0,
            bytes: node.attributes().map(|given| bytes(given.value())).sum(),
            depth: 0,
        };
        for child in node.children().filter(is_svg_element) {
            weight.add(self.weigh(child, level + 1)?, 1.0);
        }
        let content = weight;
        for (property, target) in self.references(node) {
            let times = match property {
                _ if target.tag_name().name().ends_with("Gradient") => 0.0,
                // A vertex takes at least two bytes to write.
                "marker" | "marker-mid" => content.bytes / 2.0,
                "marker-start" | "marker-end" => content.elements,
                _ => 1.0,
            };
            weight.add(self.weigh(target, level + 1)?, times);
        }
        self.weighed.insert(node.id().get(), weight);
        match weight {
            Weight { depth, .. } if depth > DEEPEST => Err(too_deep()),
            Weight { elements, .. } if elements > MOST_ELEMENTS => {
                Err(format!("it uses over {MOST_ELEMENTS} elements"))
            }
            Weight { bytes, .. } if bytes > MOST_DATA_BYTES => {
                Err("it uses over 8 MiB of paths and styles".to_owned())
            }
            _ => Ok(weight),
        }
    }

    /// What an element refers to, and by which property.
    fn references(&self, node: Node<'a, 'a>) -> Vec<(&'a str, Node<'a, 'a>)> {
        let rules = self.styles.rules.iter().filter(|rule| rule.selector.matches(&Styled(node)));
        let inline = node
            .attribute("style")
            .filter(|style| style.contains("url("))
            .into_iter()
            .flat_map(DeclarationTokenizer::from);
        let declared = rules
            .flat_map(|rule| rule.declarations.iter().copied())
            .chain(inline)
            .map(|given| (given.name, given.value));
        let written = node
            .attributes()
            .filter(|given| given.name() != "style")
            .map(|given| (given.name(), given.value()));
        let urls = written.chain(declared).flat_map(|(property, value)| {
            value.split("url(").skip(1).filter_map(move |rest| {
                Some((property, rest.split(')').next()?.trim_matches([' ', '"', '\''])))
            })
        });
        let links = urls.chain(href(node).map(|link| ("href", link)));
        links
            .filter_map(|(property, link)| Some((property, *self.by_id.get(link.strip_prefix('#')?)?)))
            .collect()
    }
}

struct Styled<'a>(Node<'a, 'a>);

impl simplecss::Element for Styled<'_> {
    fn parent_element(&self) -> Option<Self> {
        self.0.parent_element().map(Self)
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        self.0.prev_sibling_element().map(Self)
    }

    fn has_local_name(&self, name: &str) -> bool {
        self.0.tag_name().name() == name
    }

    fn attribute_matches(&self, name: &str, operator: AttributeOperator) -> bool {
        self.0.attribute(name).is_some_and(|value| operator.matches(value))
    }

    /// Counting a rule that does not hold errs on the safe side.
    fn pseudo_class_matches(&self, _: PseudoClass) -> bool {
        true
    }
}
