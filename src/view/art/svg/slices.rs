//! Rewrites a drawing as a row of groups, each of which moves as one.

use std::fmt::Write;

use resvg::usvg::roxmltree::Node;

use super::page::{GEOMETRY, root_tag};
use super::{Svg, is_svg_element, opening_tag, text_of};
use crate::source::{Diagnostic, Report};
use crate::view::art::animation::{self, PartAnimation};
use crate::view::art::sprite::{MOST_SLICES, Part};

/// Slicing repeats the tags around each slice, which must not swell a file without end.
const LONGEST_TEXT: usize = 16 << 20;
/// These draw nothing where they stand.
const UNSEEN: [&str; 5] = ["defs", "style", "title", "desc", "metadata"];

pub struct Sliced {
    /// A whole SVG, in which each slice has its [`slice_id`].
    pub text: String,
    pub parts: Vec<Part>,
    /// The part that each slice rides on.
    pub owners: Vec<Option<usize>>,
}

pub fn slice_id(index: usize) -> String {
    format!("starlash-slice-{index}")
}

pub fn is_animated(node: Node) -> bool {
    node.attributes().any(|attribute| animation::ATTRIBUTES.contains(&attribute.name()))
}

pub fn is_part(node: Node) -> bool {
    let mut below_root = node.ancestors().filter(|node| node.parent_element().is_some());
    node.parent_element().is_some() && below_root.all(|node| node.tag_name().name() == "g")
}

pub fn has_parts(root: Node) -> bool {
    root.descendants().any(|node| is_animated(node) && is_part(node))
}

/// The slices come after the whole original, which lies in `defs` for references to find.
pub fn cut(svg: Svg, report: &mut Report) -> Option<Sliced> {
    let (root, input) = (svg.root, svg.root.document().input_text());
    // The root's paint and opacity go on a group, which each slice repeats.
    let style = root.attributes().filter(|attribute| !GEOMETRY.contains(&attribute.name()));
    let root_group =
        format!("<g {}>", style.map(|attribute| &input[attribute.range()]).collect::<Vec<_>>().join(" "));
    let sliced = Sliced { text: String::new(), parts: Vec::new(), owners: Vec::new() };
    let mut slicer = Slicer { svg, report, around: vec![(&root_group, "</g>")], sliced };
    slicer.slice(root, None);
    let Slicer { sliced, report, .. } = slicer;
    if sliced.owners.len().max(sliced.parts.len()) > MOST_SLICES || sliced.text.len() > LONGEST_TEXT {
        let problem = Diagnostic::file_error(svg.source.path(), "the sprite has too many moving parts");
        return report.ok(Err(problem.hint(format!("the limit is {MOST_SLICES} pieces"))));
    }
    let (prolog, original) =
        (&input[..root.range().start], root.children().filter(is_svg_element).map(text_of));
    let defs = format!("<defs>{root_group}{}</g></defs>", original.collect::<String>());
    Some(Sliced { text: format!("{prolog}{}{defs}{}</svg>", root_tag(root), sliced.text), ..sliced })
}

struct Slicer<'a, 'r> {
    svg: Svg<'a>,
    report: &'r mut Report,
    /// The tags of the enclosing groups, whose attributes each slice must inherit.
    around: Vec<(&'a str, &'a str)>,
    sliced: Sliced,
}

impl<'a> Slicer<'a, '_> {
    fn slice(&mut self, group: Node<'a, 'a>, part: Option<usize>) {
        let mut run = String::new();
        for child in group
            .children()
            .filter(|child| is_svg_element(child) && !UNSEEN.contains(&child.tag_name().name()))
        {
            if child.tag_name().name() != "g" || !child.descendants().any(is_animated) {
                run.push_str(text_of(child));
                continue;
            }
            self.close_run(&mut run, part);
            let inner = if is_animated(child) { Some(self.add_part(child, part)) } else { part };
            let text = text_of(child);
            self.around.push((opening_tag(child), &text[text.rfind('<').unwrap_or(0)..]));
            self.slice(child, inner);
            self.around.pop();
        }
        self.close_run(&mut run, part);
    }

    fn add_part(&mut self, group: Node, parent: Option<usize>) -> usize {
        let mut animation = PartAnimation::default();
        for attribute in
            group.attributes().filter(|attribute| animation::ATTRIBUTES.contains(&attribute.name()))
        {
            let span = self.svg.source.span_of(&group.document().input_text()[attribute.range()]);
            self.report.ok(animation.read(attribute.name(), attribute.value(), &span));
        }
        self.sliced.parts.push(Part { parent, animation });
        self.sliced.parts.len() - 1
    }

    fn close_run(&mut self, run: &mut String, part: Option<usize>) {
        let Sliced { text, owners, .. } = &mut self.sliced;
        if !run.is_empty() && text.len() <= LONGEST_TEXT {
            let _ = write!(text, "<g id=\"{}\">", slice_id(owners.len()));
            text.extend(self.around.iter().map(|tags| tags.0));
            text.push_str(run);
            text.extend(self.around.iter().rev().map(|tags| tags.1));
            text.push_str("</g>");
            owners.push(part);
        }
        run.clear();
    }
}
