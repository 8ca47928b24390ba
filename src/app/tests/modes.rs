use macroquad::input::KeyCode::*;

use super::{Harness, home};
use crate::content::Difficulty;
use crate::daily::{Date, Day, Request};
use crate::files::{LevelKey, ModId};
use crate::replay::Replay;

fn date(seed: u64) -> Date {
    seed.try_into().unwrap()
}

impl Harness {
    /// On the Daily's screen, on 14 February 2027. These days are kept, so none of them is composed.
    fn at_the_daily(mut self, kept: &[(u64, Difficulty)]) -> Self {
        for &(seed, difficulty) in kept {
            Day::new(Request { date: date(seed), difficulty }, Vec::new())
                .keep(&self.app.game.store)
                .unwrap();
        }
        self.app.game.today = || date(20_270_214);
        self.choose(3);
        self.keys(&[Enter]);
        self
    }

    /// Sits still with fire held until the game is over, and goes on to the results.
    fn lose(&mut self) {
        self.set(super::Control::Key(super::Key(Z)), true);
        while !self.run().world.is_over() {
            self.wait(10);
        }
        self.set(super::Control::Key(super::Key(Z)), false);
        self.wait(60);
        self.keys(&[Up, Enter]);
        self.wait(31);
    }
}

#[test]
fn a_day_has_its_own_seed_records_replay_and_line_to_paste() {
    let home = home();
    let mut harness = Harness::new(home.path()).at_the_daily(&[(20_270_214, Difficulty::Normal)]);
    harness.expect(" Sign: ");
    harness.keys(&[Enter, Enter]);
    harness.lose();
    let (run, records) = (harness.run(), harness.app.game.records.get());
    let key = LevelKey { mod_id: ModId::BuiltIn, level: "modes/daily/20270214".into() };
    assert_eq!(Vec::from_iter(records.scores().iter().map(|score| &score.level)), [&key]);
    assert!(records.spells().is_empty());

    harness.choose(1);
    let line = harness.app.game.text_to_copy.take().unwrap().in_english();
    let start = format!(
        "Starlash Daily 2027-02-14 · Normal · Tulip · {} · ",
        crate::view::grouped(run.world.score())
    );
    assert!(line.starts_with(&start) && line.ends_with("– · game over"), "{line}");
    harness.expect("Starlash Daily 2027-02-14");

    let replay = Replay::open(&std::fs::read(home.path().join("replays/last-run.replay")).unwrap()).unwrap();
    assert_eq!((replay.verify().unwrap().score(), replay.header.setup.seed), (run.world.score(), 20_270_214));
    harness.keys(&[Up, Enter]);
    assert_eq!((harness.run().world.frame() < 9, harness.run().world.setup().seed), (true, 20_270_214));
}

#[test]
fn only_a_proved_day_is_offered_and_each_difficulty_is_proved_by_itself() {
    let home = home();
    let kept = [(20_270_214, Difficulty::Normal), (20_270_213, Difficulty::Hard)];
    let mut harness = Harness::new(home.path()).at_the_daily(&kept);
    harness.keys(&[Down, Right, Enter]);
    harness.expect("Finding a way through");
    harness.keys(&[Down, Left]);
    harness.until(" Sign: ");
    // Going back from the hangar leads to no other choice of difficulty.
    harness.keys(&[Enter, Escape]);
    harness.expect("2027-02-13");
    harness.keys(&[Enter, Enter]);
    let setup = harness.run().plan.setup;
    assert_eq!((setup.seed, setup.difficulty), (20_270_213, Difficulty::Hard));
}

#[test]
fn a_day_that_is_saved_as_a_mod_is_among_the_levels_and_the_modes_are_not() {
    let home = tempfile::tempdir().unwrap();
    let mut harness = Harness::as_released(home.path()).at_the_daily(&[(20_270_214, Difficulty::Normal)]);
    harness.keys(&[Up, Enter, Enter]);
    assert_eq!(std::fs::read_dir(home.path().join("levels")).unwrap().count(), 1);
    harness.keys(&[Escape, Escape, Up, Up, Enter]);
    harness.until("Built in");
    harness.expect("Daily 2027-02-14");
    for _ in 0..20 {
        harness.keys(&[Down]);
        assert!(!harness.shows("Boss Rush"));
    }
}

#[test]
fn a_clear_opens_the_boss_rush() {
    let home = home();
    let mut harness = Harness::new(home.path());
    harness.choose(3);
    harness.choose(2);
    harness.expect("Clear the campaign");
    let campaign = LevelKey { mod_id: ModId::BuiltIn, level: "campaign/little".into() };
    harness.app.game.records.edit().clears.insert(campaign);
    harness.keys(&[Enter; 3]);
    assert_eq!(
        harness.run().plan.level.key,
        LevelKey { mod_id: ModId::BuiltIn, level: "modes/boss-rush".into() }
    );
}
