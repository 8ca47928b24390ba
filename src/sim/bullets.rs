//! The enemies' bullets.

use super::context::Context;
use super::event::{Event, Events};
use crate::math::{FIELD, Vec2};
use crate::pattern::{EmitterId, Outcome, Probe, Runner, Surroundings};

#[derive(Clone, Default)]
pub(super) struct Bullets {
    /// Attacks start and move their emitters here.
    pub runner: Runner,
    outcome: Outcome,
}

impl Bullets {
    /// `probe` is the ship, while it can be hit or graze.
    pub fn step(&mut self, cx: Context, probe: Option<Probe>, events: &mut Events) {
        let surroundings = Surroundings { target: cx.fight.ship, probe, ..cx.surroundings() };
        self.runner.step(&cx.content.program, &surroundings, &mut self.outcome);
        if self.outcome.fired > 0 {
            events.push(Event::EnemiesFired { count: self.outcome.fired });
        }
        self.outcome.cues.iter().for_each(|&cue| events.push(Event::Cue(cue)));
    }

    /// Of the last step.
    pub fn outcome(&self) -> &Outcome {
        &self.outcome
    }

    /// As [`Self::cancel`], but it leaves lasers, and all that cannot be seen on the field.
    pub fn catch(
        &mut self,
        chosen: impl Fn(Vec2) -> bool,
        events: &mut Events,
        mut caught: impl FnMut(Vec2),
    ) {
        self.runner.catch(
            |at| chosen(at) && FIELD.contains(at),
            |bullet| {
                let at = bullet.position;
                events.push(Event::BulletCancelled { at, direction: bullet.direction, look: bullet.look });
                caught(at);
            },
        );
    }

    /// Takes the chosen bullets away. `cancelled` is told where each one on the field was.
    pub fn cancel(
        &mut self,
        chosen: impl Fn(Vec2, EmitterId) -> bool,
        events: &mut Events,
        mut cancelled: impl FnMut(Vec2),
    ) {
        self.runner.cancel(chosen, |bullet| {
            let at = bullet.position;
            if FIELD.contains(at) {
                events.push(Event::BulletCancelled { at, direction: bullet.direction, look: bullet.look });
                cancelled(at);
            }
        });
    }
}
