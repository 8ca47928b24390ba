use macroquad::input::KeyCode;

use super::*;

#[derive(Default)]
struct Desk {
    controller: Controller,
    controls: Controls,
}

impl Desk {
    fn tick(&mut self, mode: Mode, signals: &[Signal]) -> Reading {
        signals.iter().for_each(|signal| self.controller.feed(signal.clone()));
        self.controller.tick(&self.controls, mode)
    }
}

fn key(code: KeyCode, down: bool) -> Signal {
    Signal::Key { key: Key(code), down }
}

fn tap(code: KeyCode) -> [Signal; 2] {
    [key(code, true), key(code, false)]
}

fn stick(pad: usize, x: f32) -> Signal {
    Signal::Stick { pad: PadId(pad), at: vec2(x, 0.0) }
}

#[test]
fn a_tap_shorter_than_a_tick_lasts_one_tick() {
    let mut desk = Desk::default();
    assert!(desk.tick(Mode::Play, &tap(KeyCode::X)).holds(Action::Bomb));
    assert!(!desk.tick(Mode::Play, &[]).holds(Action::Bomb));
}

#[test]
fn a_press_that_closes_a_menu_never_reaches_the_ship() {
    let mut desk = Desk::default();
    desk.tick(Mode::Play, &[key(KeyCode::Z, true)]);
    assert_eq!(desk.tick(Mode::Menu, &[key(KeyCode::X, true)]).command, Some(Command::Back));
    // The system repeats a held key.
    let reading = desk.tick(Mode::Play, &[key(KeyCode::X, true)]);
    assert!(!reading.holds(Action::Bomb) && reading.holds(Action::Fire));
    assert!(desk.tick(Mode::Play, &[key(KeyCode::X, false), key(KeyCode::X, true)]).holds(Action::Bomb));
}

#[test]
fn presses_within_one_frame_reach_a_menu_in_order() {
    let mut desk = Desk::default();
    let first = desk.tick(Mode::Menu, &[tap(KeyCode::Down), tap(KeyCode::Enter)].concat());
    let second = desk.tick(Mode::Menu, &[]);
    assert_eq!([first.command, second.command], [Some(Command::Down), Some(Command::Confirm)]);
}

#[test]
fn a_held_direction_repeats_in_menus() {
    for signal in [key(KeyCode::Right, true), stick(0, 1.0)] {
        let mut desk = Desk::default();
        desk.controller.feed(signal);
        let ticks: Vec<u32> = (0..31).filter(|_| desk.tick(Mode::Menu, &[]).command.is_some()).collect();
        assert_eq!(ticks, [0, 20, 25, 30]);
    }
}

#[test]
fn losing_focus_leaves_no_direction_stuck() {
    let mut desk = Desk::default();
    for (signal, interruption) in
        [(Signal::FocusLost, Some(Interruption::FocusLost)), (Signal::FocusBlinked, None)]
    {
        assert_eq!(desk.tick(Mode::Play, &[key(KeyCode::Left, true)]).movement, vec2(-1.0, 0.0));
        let reading = desk.tick(Mode::Play, &[signal]);
        assert_eq!((reading.movement, reading.interruption), (Vec2::ZERO, interruption));
    }
}

#[test]
fn any_pad_can_play_and_only_losing_the_active_one_interrupts() {
    let mut desk = Desk::default();
    assert_eq!(desk.tick(Mode::Play, &[stick(0, 1.0)]).movement.x, 1.0);
    assert_eq!(desk.tick(Mode::Play, &[stick(1, -1.0), stick(2, 0.3)]).movement.x, -1.0);
    assert_eq!(desk.controller.device(), Device::Pad);
    assert_eq!(desk.tick(Mode::Play, &[Signal::PadLost(PadId(0))]).interruption, None);
    desk.tick(Mode::Play, &[Signal::Button { pad: PadId(1), button: PadButton::Up, down: true }]);
    let reading = desk.tick(Mode::Play, &[Signal::PadLost(PadId(1))]);
    assert_eq!((reading.movement, reading.interruption), (Vec2::ZERO, Some(Interruption::PadLost)));
}

#[test]
fn drift_does_not_pile_up_but_a_flick_is_kept() {
    let mut desk = Desk::default();
    let drift = (0..1000).map(|step| stick(step % 2, 0.1));
    drift.clone().chain([stick(0, 1.0)]).chain(drift).for_each(|signal| desk.controller.feed(signal));
    assert_eq!(desk.controller.waiting.len(), 5);
    assert_eq!(desk.tick(Mode::Menu, &[]).command, Some(Command::Right));
}

#[test]
fn toggled_fire_lasts_from_one_press_to_the_next() {
    let mut desk = Desk::default();
    desk.controls.toggle_fire = true;
    let signals = [&tap(KeyCode::Z)[..], &[], &tap(KeyCode::Z), &[]];
    assert_eq!(signals.map(|s| desk.tick(Mode::Play, s).holds(Action::Fire)), [true, true, false, false]);
}

#[test]
fn one_pad_seen_twice_presses_once() {
    let start = |pad, down| Signal::Button { pad: PadId(pad), button: PadButton::Start, down };
    for twins in [[start(0, true), start(1, true)], [stick(0, 1.0), stick(1, 1.0)]] {
        for delay in 0..ECHO_TICKS {
            let mut desk = Desk::default();
            assert!(desk.tick(Mode::Menu, &twins[..1]).command.is_some());
            (0..delay).for_each(|_| drop(desk.tick(Mode::Menu, &[])));
            assert_eq!(desk.tick(Mode::Menu, &twins[1..]).command, None);
            assert_eq!(desk.controller.active_pad(), Some(PadId(0)));
        }
    }
}

#[test]
fn a_quick_second_press_counts_and_so_does_another_pads_a_moment_later() {
    let mut desk = Desk::default();
    let tap =
        |pad| [true, false].map(|down| Signal::Button { pad: PadId(pad), button: PadButton::East, down });
    assert!([tap(0), tap(0)].iter().all(|tap| desk.tick(Mode::Play, tap).presses(Action::Bomb)));
    (0..ECHO_TICKS).for_each(|_| drop(desk.tick(Mode::Play, &[])));
    assert!(desk.tick(Mode::Play, &tap(1)).presses(Action::Bomb));
}
