//! The steps for bullets that BulletML lacks.

use super::Reader;
use super::style::STYLE_ATTRIBUTES;
use super::values::WordOrPoint;
use crate::pattern::program::{Centre, Op, Orbit, Rebound, Sides, Style};
use crate::source::{Element, keyword};

impl<'a> Reader<'a> {
    /// `None` for a step that is unknown, broken or does nothing.
    pub(super) fn extension(&mut self, step: &'a Element) -> Option<Op> {
        Some(match step.name.as_str() {
            "changelook" => {
                self.expect(step, &STYLE_ATTRIBUTES, &[]);
                Op::ChangeLook(Box::new(self.style(step)))
            }
            "appearance" => {
                let mut style = Style::default();
                self.appearance(step, &mut style);
                Op::ChangeLook(Box::new(style))
            }
            "homing" => {
                self.expect(step, &["turn-rate", "term", "target"], &[]);
                let (rate, term) = (self.required_setting(step, "turn-rate"), self.duration(step, "term"));
                Op::Home { rate, term, target: Box::new(self.target(step)) }
            }
            "orbit" => Op::Orbit(Box::new(self.orbit(step))),
            "bounce" => self.walls(step, Rebound::Bounce, [[true, true], [true, false]]),
            "wrap" => self.walls(step, Rebound::Wrap, [[true, true], [false, false]]),
            "sound" => {
                self.expect(step, &["name"], &[]);
                let name = step.required_attribute("name", self.report)?;
                Op::Sound(self.uses.sound(self.program, name, self.report)?)
            }
            "charge" => {
                self.expect(step, &[], &[]);
                Op::Charge
            }
            _ => self.acting_step(step)?,
        })
    }

    fn orbit(&mut self, step: &Element) -> Orbit {
        self.expect(step, &["rate", "term", "around", "turn"], &[]);
        let words = [("emitter", &Centre::Emitter), ("here", &Centre::Here)];
        let centre = match step.attribute("around").and_then(|around| self.word_or_point(around, &words)) {
            Some(WordOrPoint::Word(centre)) => centre.clone(),
            Some(WordOrPoint::Point(point)) => Centre::Point(point),
            None => Centre::Emitter,
        };
        let (rate, term) = (self.required_setting(step, "rate"), self.duration(step, "term"));
        Orbit { rate, term, centre, turns_heading: step.get("turn", self.report) == Some(true) }
    }

    fn walls(&mut self, step: &Element, rebound: Rebound, usual: Sides) -> Op {
        self.expect(step, &["times", "walls"], &[]);
        let sides = step.attribute("walls").map_or(usual, |walls| {
            let words = [("left", (0, 0)), ("right", (0, 1)), ("top", (1, 0)), ("bottom", (1, 1))];
            let mut sides = Sides::default();
            for word in walls.value.split([' ', ',']).filter(|word| !word.is_empty()) {
                if let Some((axis, end)) = self.report.ok(keyword(word, &walls.span, &words)) {
                    sides[axis][end] = true;
                }
            }
            sides
        });
        Op::Walls { rebound, sides, times: self.setting(step, "times") }
    }
}
