//! A `<hint>`: advice that stays over the field, and may name the player's controls.

use super::values::prose;
use crate::source::{Element, Report, keyword, plain_characters};

#[derive(Debug, PartialEq)]
pub struct Hint(String);

#[derive(Debug, PartialEq)]
pub enum HintPart<'a> {
    Words(&'a str),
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
    pub fn new(text: &str) -> Self {
        Self(text.to_owned())
    }

    /// As it was written, with each control in braces.
    pub fn text(&self) -> &str {
        &self.0
    }

    /// Braces that name no control, as a translation may have, are words.
    pub fn parts(&self) -> Vec<HintPart<'_>> {
        let (mut parts, mut start) = (Vec::new(), 0);
        for (open, _) in self.0.match_indices('{') {
            let name =
                self.0[open + 1..].split_inclusive(['{', '}']).next().and_then(|name| name.strip_suffix('}'));
            let Some(name) = name else { continue };
            let typed = plain_characters(name);
            if let Some(&(_, control)) =
                CONTROLS.iter().find(|(word, _)| word.eq_ignore_ascii_case(typed.trim()))
            {
                parts.extend([HintPart::Words(&self.0[start..open]), HintPart::Control(control)]);
                start = open + name.len() + 2;
            }
        }
        parts.push(HintPart::Words(&self.0[start..]));
        parts
    }

    pub fn controls(&self) -> Vec<HintControl> {
        let control = |part| if let HintPart::Control(control) = part { Some(control) } else { None };
        self.parts().into_iter().filter_map(control).collect()
    }

    /// `None` for an empty one, which takes the last away.
    pub(super) fn read(element: &Element, report: &mut Report) -> Option<Self> {
        let text = prose(&element.text);
        let mut rest = text.as_str();
        while let Some((_, after)) = rest.split_once('{') {
            let Some((name, after)) = after.split_once('}') else {
                report.add(element.error("a `{` is not closed").hint("write a control as {fire}"));
                return None;
            };
            report.ok(keyword(name, &element.span, &CONTROLS))?;
            rest = after;
        }
        (!text.is_empty()).then_some(Self(text))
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
