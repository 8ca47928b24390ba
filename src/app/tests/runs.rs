use macroquad::input::KeyCode::*;

use super::{Harness, home};
use crate::app::{Gameplay, Level, Plan, Search};
use crate::input::{Control, PadButton, PadId, Signal};
use crate::replay::Assist;
use crate::sim::{Carry, Setup, Start};
use crate::store::read_replay;
use crate::view::grouped;

impl Harness {
    pub(super) fn start_campaign(&mut self) {
        self.keys(&[Enter, Enter, Enter]);
    }

    fn campaign(&self) -> Level {
        Level::load(&self.app.game.places.locate("campaign/little".as_ref()).unwrap()).unwrap()
    }

    /// As `starlash play` would.
    pub(super) fn play(&mut self, setup: Setup) {
        let gameplay = Gameplay::new(Plan::new(self.campaign(), setup), &mut self.app.game);
        self.app.screens.push(Box::new(gameplay));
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
    let mut harness = Harness::new(home.path());
    harness.buttons(&[South, Down, South, South]);
    harness.set(Control::Button(South), true);
    for text in ["Stage Clear", "Dawn came.", "The night", "Thank you for playing", "Results: Cleared"] {
        harness.until(text);
    }
    harness.set(Control::Button(South), false);
    harness.wait(31);
    harness.expect("Second Spell");
    harness.expect(&format!("Spells\n{}\n", grouped(harness.run().world.score_by().spells)));
    harness.buttons(&[South, Right, South, West, Down, South, East]);
    harness.expect("Music Room");

    let harness = harness.restart();
    let records = harness.app.game.records.get();
    let [score] = records.scores() else { panic!("{records:?}") };
    assert_eq!((score.player.as_str(), score.difficulty.name(), score.cleared), ("B", "Hard", true));
    assert!(!score.assisted && records.saved_campaigns.is_empty());
    assert_eq!(records.spells().iter().map(|spell| spell.tries[2].captures).collect::<Vec<_>>(), [1, 1]);
    let replays = harness.app.game.store.replays();
    assert_eq!(
        replays.iter().map(|file| file.open().unwrap().verify().unwrap().score()).collect::<Vec<_>>(),
        [score.points; 2]
    );
}

#[test]
fn quitting_asks_first_and_the_answer_never_reaches_the_ship() {
    let home = home();
    let mut harness = Harness::new(home.path());
    harness.start_campaign();
    harness.keys(&[Escape, Up, Enter]);
    harness.expect("Quit this run?");
    let frame = harness.run().world.frame();
    harness.wait(100);
    assert!(harness.app.is_still());
    harness.keys(&[Enter]);
    harness.set(Control::key(X), true);
    harness.wait(30);
    assert_eq!((harness.run().world.frame(), harness.run().world.bombs_used()), (frame + 30, 0));
    harness.keys(&[Escape, Up, Enter, Down, Enter]);
    harness.expect("Music Room");
}

#[test]
fn game_over_is_deaf_for_half_a_second_and_a_continue_marks_the_score() {
    let home = home();
    let mut harness = Harness::new(home.path());
    harness.lose_doom();
    harness.keys(&[Z; 15]);
    assert!(harness.run().world.is_over());
    harness.keys(&[Z]);
    assert_eq!((harness.run().world.is_over(), harness.run().world.continues_used()), (false, 1));
    harness.until("Game Over");
    harness.wait(30);
    harness.choose(2);
    harness.expect("CONTINUED");
    harness.keys(&[Z; 15]);
    harness.expect("Results");
    harness.keys(&[Z]);
    assert_eq!(harness.run().world.frame(), 1);
    let mut continues: Vec<u8> =
        harness.app.game.records.get().scores().iter().map(|score| score.continues).collect();
    continues.sort();
    assert_eq!(continues, [0, 1]);
}

#[test]
fn the_autopilot_searches_and_then_flies_to_the_credits_and_its_recording_verifies() {
    let home = home();
    let mut harness = Harness::new(home.path());
    let (level, game) = (harness.campaign(), &mut harness.app.game);
    let record = home.path().join("out.replay");
    let search =
        Search::new(Plan { record: Some(record.clone()), ..Plan::new(level, Default::default()) }, game);
    harness.app.screens.push(Box::new(search));
    harness.until("AUTOPILOT");
    harness.signal(Signal::FocusLost);
    harness.until("The night");
    let replay = read_replay(&record).unwrap();
    assert!(replay.verify().unwrap().is_over() && replay.header.notes.assists.contains(&Assist::Autopilot));
    assert_eq!(*harness.app.game.records.get(), Default::default());
}

#[test]
fn losing_the_focus_or_the_pad_pauses() {
    let home = home();
    for (signal, why) in [(Signal::FocusLost, "lost the focus"), (Signal::PadLost(PadId(0)), "was unplugged")]
    {
        let mut harness = Harness::new(home.path());
        harness.buttons(&[PadButton::South; 3]);
        harness.app.feed(signal);
        harness.wait(20);
        harness.expect(why);
    }
}

#[test]
fn a_campaign_left_between_stages_resumes_with_its_score() {
    let home = home();
    let mut harness = Harness::new(home.path());
    harness.start_campaign();
    harness.until("Stage Clear");
    let score = harness.run().world.score();
    // A kill, with no chance to close.
    let mut harness = Harness::new(home.path());
    harness.expect("Resume Voyage");
    harness.keys(&[Enter, Enter]);
    assert_eq!((harness.run().world.stage_index(), harness.run().world.score()), (1, score));
}

#[test]
fn a_campaign_stays_marked_as_assisted_through_a_resume_and_a_retry() {
    for (game_speed, power) in [(0.5, None), (1.0, Some(50))] {
        let home = home();
        let mut harness = Harness::new(home.path());
        harness.app.game.settings.edit().game_speed = game_speed;
        harness.play(Setup { carry: Carry { power, ..Carry::default() }, ..Setup::default() });
        harness.until("Stage Clear");
        harness.app.game.settings.edit().game_speed = 1.0;
        let mut harness = harness.restart();
        harness.keys(&[Enter, Enter, Escape, Down, Enter, Down, Enter]);
        harness.until("Dawn came.");
        let [score] = harness.app.game.records.get().scores() else { panic!("there is one score") };
        assert!(score.assisted && score.cleared);
    }
}

#[test]
fn a_run_that_skips_part_of_the_campaign_is_not_saved() {
    let home = home();
    let mut harness = Harness::new(home.path());
    harness.play(Setup { start: Start::Phase(0), ..Setup::default() });
    harness.until("Stage Clear");
    assert!(harness.app.game.records.get().saved_campaigns.is_empty());
}

#[test]
fn a_lost_score_stays_the_best_after_a_continue_or_a_retry() {
    for choice in [0, 1] {
        let home = home();
        let mut harness = Harness::new(home.path());
        harness.lose_doom();
        let lost = harness.run().world.score();
        harness.wait(31);
        harness.choose(choice);
        harness.wait(20);
        assert!(harness.run().world.score() < lost);
        harness.expect(&format!("BEST\n{}\n", grouped(lost)));
    }
}

#[test]
fn a_late_bomb_does_not_give_the_run_up() {
    let home = home();
    let mut harness = Harness::new(home.path());
    harness.lose_doom();
    harness.wait(40);
    harness.keys(&[X]);
    harness.expect("Game Over");
    harness.keys(&[X]);
    harness.expect("Save replay");
}

#[test]
fn a_name_is_typed_even_with_the_keys_that_confirm_and_go_back() {
    let home = home();
    let mut harness = Harness::new(home.path());
    harness.lose_doom();
    harness.wait(31);
    harness.choose(2);
    harness.wait(31);
    harness.choose(1);
    harness.keys(&[Z, X, Q, Backspace, Space, Key7, Enter]);
    harness.expect("Name: ZX 7");
    harness.keys(&[Enter, Right, Z, C]);
    assert_eq!(harness.app.game.records.get().scores()[0].player, "ZX 7B");
}

#[test]
fn taking_over_the_last_run_leaves_its_replay_alone() {
    let home = home();
    let mut harness = Harness::new(home.path());
    harness.start_campaign();
    harness.wait(299);
    let mut harness = harness.restart();
    harness.choose(4);
    harness.keys(&[Enter]);
    harness.wait(100);
    harness.keys(&[C]);
    harness.expect("The ship is yours");
    harness.app.close();
    assert_eq!(read_replay(&home.path().join("replays/last-run.replay")).unwrap().inputs().len(), 300);
}

#[test]
fn practice_opens_what_was_reached_and_can_rewind_and_slow_time() {
    let home = home();
    let mut harness = Harness::new(home.path());
    harness.choose(2);
    assert!(!harness.shows("Second"));
    harness.keys(&[Down, Enter]);
    harness.expect("Reach it in play first");
    harness.keys(&[Up, Enter, Up, Left, Left, Up, Right, Up, Right, Enter]);
    harness.wait(99);
    let world = harness.run().world;
    assert_eq!((world.frame(), world.ship().lives, world.ship().power), (50, 4, 10));
    harness.keys(&[Backspace]);
    assert!(
        harness.run().world.frame() <= 1 && harness.run().recording.notes.assists.contains(&Assist::Rewind)
    );
    harness.until("Results");
    assert!(harness.app.game.records.get().scores().is_empty());
    harness.wait(31);
    harness.keys(&[Escape, Escape]);
    harness.expect("First Spell");
}

#[test]
fn viewing_mode_opens_everything_and_earns_nothing() {
    let home = home();
    let mut harness = Harness::new(home.path());
    harness.choose(3);
    harness.keys(&[Up, Enter, Up, Enter, Enter]);
    assert!(harness.run().world.setup().invincible && harness.run().world.stage_index() == 1);
    harness.until("Results");
    assert_eq!(*harness.app.game.records.get(), Default::default());
}

#[test]
fn a_reports_replay_opens_five_seconds_earlier_and_can_be_taken_over() {
    let home = home();
    let mut harness = Harness::new(home.path());
    harness.start_campaign();
    harness.wait(399);
    harness.app.report(Some(b"picture".to_vec()), Some("it broke"));
    harness.expect("Report saved in");
    let replay = harness.app.game.store.replays().remove(0).path;
    let facts: serde_json::Value =
        serde_json::from_slice(&std::fs::read(replay.with_file_name("report.json")).unwrap()).unwrap();
    assert_eq!(
        [&facts["level"], &facts["difficulty"], &facts["crash"]],
        ["campaign/little", "normal", "it broke"]
    );
    assert_eq!(facts["seed"], harness.run().world.setup().seed);
    assert_eq!(read_replay(&replay).unwrap().verify().unwrap().frame(), 400);

    let mut harness = Harness::new(home.path());
    harness.choose(4);
    harness.keys(&[Enter, Enter]);
    harness.expect("Paused at frame 102");
    harness.keys(&[PageUp]);
    harness.expect("Paused at frame 101");
    harness.keys(&[C, Enter]);
    harness.set(Control::key(Left), true);
    assert_eq!(harness.run().world.frame(), 103);
    assert!(harness.run().world.ship().position.x < 192.0);
}

#[test]
fn the_crack_is_heard_while_fire_and_focus_are_held() {
    let pad = [PadButton::South, PadButton::LeftShoulder, PadButton::RightShoulder].map(Control::Button);
    for controls in [[Z, LeftShift, V].map(Control::key), pad] {
        let home = home();
        let mut harness = Harness::new(home.path());
        harness.play(Setup { carry: Carry { tension: 100, ..Carry::default() }, ..Setup::default() });
        controls.into_iter().for_each(|control| harness.set(control, true));
        let world = harness.run().world;
        assert_eq!((world.cracks(), world.ship().firing, world.ship().focused), (1, true, true));
    }
}
