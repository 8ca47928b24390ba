//! Names what an SVG asks for and does not get.

use resvg::usvg::roxmltree::Node;

use super::slices::{is_animated, is_part};
use super::{Svg, href, is_svg_element};
use crate::source::{Diagnostic, Report};
use crate::view::art::animation;

pub fn warn(svg: Svg, report: &mut Report) {
    for node in svg.root.descendants().filter(is_svg_element) {
        let mut warn = |message: String, hint: &str| {
            report.warn_with(|| Diagnostic::warning(&svg.span(node), message).hint(hint));
        };
        if let Some(remedy) = remedy(node) {
            warn(format!("<{}> is not drawn in a sprite", node.tag_name().name()), remedy);
        }
        if is_animated(node) && !is_part(node) {
            warn(
                "this element will not move".into(),
                "motion belongs on a <g> that lies only in other <g> elements",
            );
        }
        let names = node.attributes().map(|attribute| attribute.name());
        for name in names.filter(|name| name.starts_with("da") && !animation::ATTRIBUTES.contains(name)) {
            // Editors leave data attributes of their own, so only a near miss is worth a word.
            if let Some(meant) =
                animation::ATTRIBUTES.iter().find(|known| strsim::osa_distance(name, known) == 1)
            {
                warn(format!("`{name}` is ignored"), &format!("did you mean `{meant}`?"));
            }
        }
    }
}

/// What to do about an element, if it is one that is not drawn.
fn remedy(node: Node) -> Option<&'static str> {
    let has_words = || {
        node.descendants()
            .any(|node| node.is_text() && node.text().is_some_and(|text| !text.trim().is_empty()))
    };
    match (node.tag_name().name(), href(node)) {
        ("text" | "flowRoot", _) if has_words() => Some("turn the text into paths"),
        ("image" | "feImage", Some(link)) if link.starts_with("data:image/svg") => {
            Some("paste its shapes into this file")
        }
        ("image" | "feImage", Some(link)) if !link.starts_with("data:") && !link.starts_with('#') => {
            Some("a sprite reads no other file; embed the picture")
        }
        // Illustrator offers its own data first, in a <switch>.
        ("foreignObject", _) if !node.has_attribute("requiredExtensions") => {
            Some("flatten the effect, or export a PNG")
        }
        ("meshgradient" | "meshGradient" | "hatch", _) => {
            Some("use a linear or radial gradient, or export a PNG")
        }
        ("animate" | "animateTransform" | "animateMotion" | "set", _) => {
            Some("move a group with `data-spin` or its kin")
        }
        _ => None,
    }
}
