//! Who played a run, and what helped them.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::sim::{Carry, Setup, Start};

/// Facts about a run that do not affect how it plays.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Notes {
    pub player: Option<String>,
    pub assists: BTreeSet<Assist>,
    /// It goes on with a saved campaign, so its first stage and what it carries were earned.
    pub resumed: bool,
    /// The frame that a report is about.
    pub mark: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Assist {
    Autopilot,
    /// It began at an hour that was not earned.
    ChosenHour,
    /// It began with power, lives or anything else that was not earned.
    ChosenPower,
    HeldHealth,
    Invincible,
    /// It skipped stages, waves or phases.
    LateStart,
    Practice,
    Rewind,
    Slowed,
    /// A watcher took over from a replay.
    TakenOver,
    /// One that a later release knows.
    #[serde(other)]
    Other,
}

impl Notes {
    /// These notes, with the assists that a setup amounts to.
    pub fn with_setup(&self, setup: &Setup) -> Self {
        let assists = [
            (Assist::Invincible, setup.invincible),
            (Assist::HeldHealth, setup.held_health.is_some()),
            (Assist::ChosenHour, setup.carry.hour.is_some() && !self.resumed),
            (Assist::ChosenPower, Carry { hour: None, ..setup.carry } != Carry::default() && !self.resumed),
            (Assist::LateStart, setup.start != Start::Beginning || (setup.stage > 0 && !self.resumed)),
        ];
        let mut notes = self.clone();
        notes.assists.extend(assists.into_iter().filter_map(|(assist, used)| used.then_some(assist)));
        notes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chosen_power_and_a_late_start_are_assists_and_resuming_is_not() {
        let assists = |resumed, setup: &Setup| {
            Vec::from_iter(Notes { resumed, ..Notes::default() }.with_setup(setup).assists)
        };
        let carry = Carry { power: Some(50), ..Carry::default() };
        let second_stage = Setup { stage: 1, carry, ..Setup::default() };
        assert_eq!(assists(false, &Setup::default()), []);
        assert_eq!(assists(false, &second_stage), [Assist::ChosenPower, Assist::LateStart]);
        assert_eq!(assists(true, &second_stage), []);
        assert_eq!(assists(true, &Setup { start: Start::Wave(2), ..second_stage }), [Assist::LateStart]);
    }
}
