//! A `<hint>`: advice that stays over the field, and may name the player's controls.

use super::values::prose;
use crate::source::{Element, Report, keyword};

#[derive(Debug, PartialEq)]
pub struct Hint(pub Vec<HintPart>);

#[derive(Debug, PartialEq)]
pub enum HintPart {
    Words(String),
    Control(HintControl),
}

/// Only drawing knows which key or button this is, so a replay shows its watcher's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintControl {
    Move,
    Fire,
    Crack,
    Bomb,
    Focus,
    Orbs,
    Pause,
}

const CONTROLS: [(&str, HintControl); 7] = [
    ("move", HintControl::Move),
    ("fire", HintControl::Fire),
    ("crack", HintControl::Crack),
    ("bomb", HintControl::Bomb),
    ("focus", HintControl::Focus),
    ("orbs", HintControl::Orbs),
    ("pause", HintControl::Pause),
];

impl Hint {
    /// `None` for an empty one, which takes the last away.
    pub(super) fn read(element: &Element, report: &mut Report) -> Option<Self> {
        let (text, mut parts) = (prose(&element.text), Vec::new());
        let mut rest = text.as_str();
        while let Some((words, after)) = rest.split_once('{') {
            let Some((name, after)) = after.split_once('}') else {
                report.add(element.error("a `{` is not closed").hint("write a control as {fire}"));
                return None;
            };
            let control = report.ok(keyword(name, &element.span, &CONTROLS))?;
            parts.extend([HintPart::Words(words.to_owned()), HintPart::Control(control)]);
            rest = after;
        }
        parts.push(HintPart::Words(rest.to_owned()));
        (!text.is_empty()).then_some(Self(parts))
    }
}

#[cfg(test)]
mod tests {
    use crate::content::Content;
    use crate::files::Location;
    use crate::source::Report;

    #[test]
    fn a_control_that_is_misspelt_or_not_closed_is_an_error() {
        for (text, problem) in [("Hold {fier}", "`fire`"), ("Hold {fire", "is not closed")] {
            let (stage, mut report) =
                (format!("<stage><timeline><hint>{text}</hint></timeline></stage>"), Report::default());
            assert!(Content::load(&Location::in_memory("a", &stage), &mut report).is_none());
            assert!(report.to_string().contains(problem), "{report}");
        }
    }
}
