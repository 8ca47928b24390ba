use macroquad::input::KeyCode::*;

use super::{Sitting, home};
use crate::app::{Flight, Level, Plan, Search};
use crate::input::{Control, PadButton, PadId, Signal};
use crate::replay::Assist;
use crate::sim::{Carry, Setup, Start};
use crate::store::read_replay;
use crate::view::grouped;

impl Sitting {
    pub(super) fn start_campaign(&mut self) {
        self.keys(&[Enter, Enter, Enter]);
    }

    fn campaign(&self) -> Level {
        Level::load(&self.app.game.places.locate("campaign/little".as_ref()).unwrap()).unwrap()
    }

    /// As `starlash play` would.
    fn play(&mut self, setup: Setup) {
        let flight = Flight::new(Plan::new(self.campaign(), setup), &mut self.app.game);
        self.app.screens.push(Box::new(flight));
    }

    pub(super) fn lose_doom(&mut self) {
        self.choose(1);
        self.until("doom");
        self.keys(&[Enter, Enter, Enter]);
        while !self.run().world.is_over() {
            self.wait(1);
        }
    }
}

#[test]
fn a_pad_alone_goes_from_the_title_through_the_credits_to_a_signed_score() {
    use PadButton::{Down, East, Right, South, West};
    let home = home();
    let mut sitting = Sitting::new(home.path());
    sitting.buttons(&[South, Down, South, South]);
    sitting.set(Control::Button(South), true);
    for text in ["Stage Clear", "Dawn came.", "The night", "Thank you for playing", "Results: Cleared"] {
        sitting.until(text);
    }
    sitting.set(Control::Button(South), false);
    sitting.wait(31);
    sitting.expect("Second Spell");
    sitting.buttons(&[South, Right, South, West, Down, South, East]);
    sitting.expect("Music Room");

    let sitting = sitting.restart();
    let records = sitting.app.game.records.get();
    let [score] = records.scores() else { panic!("{records:?}") };
    assert_eq!((score.player.as_str(), score.difficulty.name(), score.cleared), ("B", "Hard", true));
    assert!(!score.assisted && records.saved_campaigns.is_empty());
    assert_eq!(records.spells().iter().map(|spell| spell.tries[2].captures).collect::<Vec<_>>(), [1, 1]);
    let replays = sitting.app.game.store.replays();
    assert_eq!(
        replays.iter().map(|file| file.open().unwrap().verify().unwrap().score).collect::<Vec<_>>(),
        [score.points; 2]
    );
}

#[test]
fn quitting_asks_first_and_the_answer_never_reaches_the_ship() {
    let home = home();
    let mut sitting = Sitting::new(home.path());
    sitting.start_campaign();
    sitting.keys(&[Escape, Up, Enter]);
    sitting.expect("Quit this run?");
    let frame = sitting.run().world.frame;
    sitting.wait(100);
    assert!(sitting.app.is_still());
    sitting.keys(&[Enter]);
    sitting.set(Control::key(X), true);
    sitting.wait(30);
    assert_eq!((sitting.run().world.frame, sitting.run().world.bombs_used), (frame + 30, 0));
    sitting.keys(&[Escape, Up, Enter, Down, Enter]);
    sitting.expect("Music Room");
}

#[test]
fn game_over_is_deaf_for_half_a_second_and_a_continue_marks_the_score() {
    let home = home();
    let mut sitting = Sitting::new(home.path());
    sitting.lose_doom();
    sitting.keys(&[Z; 15]);
    assert!(sitting.run().world.is_over());
    sitting.keys(&[Z]);
    assert_eq!((sitting.run().world.is_over(), sitting.run().world.continues_used), (false, 1));
    sitting.until("Game Over");
    sitting.wait(30);
    sitting.choose(2);
    sitting.expect("CONTINUED");
    sitting.keys(&[Z; 15]);
    sitting.expect("Results");
    sitting.keys(&[Z]);
    assert_eq!(sitting.run().world.frame, 1);
    let mut continues: Vec<u8> =
        sitting.app.game.records.get().scores().iter().map(|score| score.continues).collect();
    continues.sort();
    assert_eq!(continues, [0, 1]);
}

#[test]
fn the_autopilot_searches_and_then_flies_to_the_credits_and_its_recording_verifies() {
    let home = home();
    let mut sitting = Sitting::new(home.path());
    let (level, game) = (sitting.campaign(), &mut sitting.app.game);
    let record = home.path().join("out.replay");
    let search =
        Search::new(Plan { record: Some(record.clone()), ..Plan::new(level, Default::default()) }, game);
    sitting.app.screens.push(Box::new(search));
    sitting.until("AUTOPILOT");
    sitting.signal(Signal::FocusLost);
    sitting.until("The night");
    let replay = read_replay(&record).unwrap();
    assert!(replay.verify().unwrap().is_over() && replay.header.notes.assists.contains(&Assist::Autopilot));
    assert_eq!(*sitting.app.game.records.get(), Default::default());
}

#[test]
fn losing_the_focus_or_the_pad_pauses() {
    let home = home();
    for (signal, why) in [(Signal::FocusLost, "lost the focus"), (Signal::PadLost(PadId(0)), "was unplugged")]
    {
        let mut sitting = Sitting::new(home.path());
        sitting.buttons(&[PadButton::South; 3]);
        sitting.app.feed(signal);
        sitting.wait(20);
        sitting.expect(why);
    }
}

#[test]
fn a_campaign_left_between_stages_resumes_with_its_score() {
    let home = home();
    let mut sitting = Sitting::new(home.path());
    sitting.start_campaign();
    sitting.until("Stage Clear");
    let score = sitting.run().world.score;
    // A kill, with no chance to close.
    let mut sitting = Sitting::new(home.path());
    sitting.expect("Resume Voyage");
    sitting.keys(&[Enter, Enter]);
    assert_eq!((sitting.run().world.stage_index, sitting.run().world.score), (1, score));
}

#[test]
fn a_campaign_stays_marked_as_assisted_through_a_resume_and_a_retry() {
    for (game_speed, power) in [(0.5, None), (1.0, Some(50))] {
        let home = home();
        let mut sitting = Sitting::new(home.path());
        sitting.app.game.settings.edit().game_speed = game_speed;
        sitting.play(Setup { carry: Carry { power, ..Carry::default() }, ..Setup::default() });
        sitting.until("Stage Clear");
        sitting.app.game.settings.edit().game_speed = 1.0;
        let mut sitting = sitting.restart();
        sitting.keys(&[Enter, Enter, Escape, Down, Enter, Down, Enter]);
        sitting.until("Dawn came.");
        let [score] = sitting.app.game.records.get().scores() else { panic!("there is one score") };
        assert!(score.assisted && score.cleared);
    }
}

#[test]
fn a_run_that_skips_part_of_the_campaign_is_not_saved() {
    let home = home();
    let mut sitting = Sitting::new(home.path());
    sitting.play(Setup { start: Start::Phase(0), ..Setup::default() });
    sitting.until("Stage Clear");
    assert!(sitting.app.game.records.get().saved_campaigns.is_empty());
}

#[test]
fn a_lost_score_stays_the_best_after_a_continue_or_a_retry() {
    for choice in [0, 1] {
        let home = home();
        let mut sitting = Sitting::new(home.path());
        sitting.lose_doom();
        let lost = sitting.run().world.score;
        sitting.wait(31);
        sitting.choose(choice);
        sitting.wait(20);
        assert!(sitting.run().world.score < lost);
        sitting.expect(&format!("BEST\n{}\n", grouped(lost)));
    }
}

#[test]
fn a_late_bomb_does_not_give_the_run_up() {
    let home = home();
    let mut sitting = Sitting::new(home.path());
    sitting.lose_doom();
    sitting.wait(40);
    sitting.keys(&[X]);
    sitting.expect("Game Over");
    sitting.keys(&[X]);
    sitting.expect("Save replay");
}

#[test]
fn a_name_is_typed_even_with_the_keys_that_confirm_and_go_back() {
    let home = home();
    let mut sitting = Sitting::new(home.path());
    sitting.lose_doom();
    sitting.wait(31);
    sitting.choose(2);
    sitting.wait(31);
    sitting.choose(1);
    sitting.keys(&[Z, X, Q, Backspace, Space, Key7, Enter]);
    sitting.expect("Name: ZX 7");
    sitting.keys(&[Enter, Right, Z, C]);
    assert_eq!(sitting.app.game.records.get().scores()[0].player, "ZX 7B");
}

#[test]
fn taking_over_the_last_run_leaves_its_replay_alone() {
    let home = home();
    let mut sitting = Sitting::new(home.path());
    sitting.start_campaign();
    sitting.wait(299);
    let mut sitting = sitting.restart();
    sitting.choose(4);
    sitting.keys(&[Enter]);
    sitting.wait(100);
    sitting.keys(&[C]);
    sitting.expect("The ship is yours");
    sitting.app.close();
    assert_eq!(read_replay(&home.path().join("replays/last-run.replay")).unwrap().inputs().len(), 300);
}

#[test]
fn practice_opens_what_was_reached_and_can_rewind_and_slow_time() {
    let home = home();
    let mut sitting = Sitting::new(home.path());
    sitting.choose(2);
    assert!(!sitting.shows("Second"));
    sitting.keys(&[Down, Enter]);
    sitting.expect("Reach it in play first");
    sitting.keys(&[Up, Enter, Up, Left, Left, Up, Right, Up, Right, Enter]);
    sitting.wait(99);
    let world = sitting.run().world;
    assert_eq!((world.frame, world.ship.lives, world.ship.power), (50, 4, 10));
    sitting.keys(&[Backspace]);
    assert!(
        sitting.run().world.frame <= 1 && sitting.run().recording.notes.assists.contains(&Assist::Rewind)
    );
    sitting.until("Results");
    assert!(sitting.app.game.records.get().scores().is_empty());
    sitting.wait(31);
    sitting.keys(&[Escape, Escape]);
    sitting.expect("First Spell");
}

#[test]
fn viewing_mode_opens_everything_and_earns_nothing() {
    let home = home();
    let mut sitting = Sitting::new(home.path());
    sitting.choose(3);
    sitting.keys(&[Up, Enter, Enter]);
    assert!(sitting.run().world.setup.invincible && sitting.run().world.stage_index == 1);
    sitting.until("Results");
    assert_eq!(*sitting.app.game.records.get(), Default::default());
}

#[test]
fn a_reports_replay_opens_five_seconds_earlier_and_can_be_taken_over() {
    let home = home();
    let mut sitting = Sitting::new(home.path());
    sitting.start_campaign();
    sitting.wait(399);
    sitting.app.report(Some(b"picture".to_vec()), Some("it broke"));
    sitting.expect("Report saved in");
    let replay = sitting.app.game.store.replays().remove(0).path;
    let facts: serde_json::Value =
        serde_json::from_slice(&std::fs::read(replay.with_file_name("report.json")).unwrap()).unwrap();
    assert_eq!(
        [&facts["level"], &facts["difficulty"], &facts["crash"]],
        ["campaign/little", "normal", "it broke"]
    );
    assert_eq!(facts["seed"], sitting.run().world.setup.seed);
    assert_eq!(read_replay(&replay).unwrap().verify().unwrap().frame, 400);

    let mut sitting = Sitting::new(home.path());
    sitting.choose(4);
    sitting.keys(&[Enter, Enter]);
    sitting.expect("Paused at frame 102");
    sitting.keys(&[PageUp]);
    sitting.expect("Paused at frame 101");
    sitting.keys(&[C, Enter]);
    sitting.set(Control::key(Left), true);
    assert_eq!(sitting.run().world.frame, 103);
    assert!(sitting.run().world.ship.position.x < 192.0);
}
