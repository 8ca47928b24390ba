//! The ships' balance. `cargo test --lib damage -- --nocapture` prints the table in docs/ships.md.

use super::*;

const SHIPS: [&str; 3] = ["tulip", "lance", "halo"];
const STILL: &str = "<still/>";
const MOVING: &str = "<glide to='52,112 332,112' frames='150'/>";
const STYLES: [(&str, Buttons); 4] = [
    ("homing", Buttons::NONE),
    ("homing, focus", Buttons::FOCUS),
    ("straight", Buttons::SWITCH),
    ("straight, focus", Buttons(Buttons::SWITCH.0 | Buttons::FOCUS.0)),
];

/// Over 20 seconds, from where the ship starts.
fn damage_per_second(ship: &str, power: u32, buttons: Buttons, movement: &str) -> f32 {
    let carry = Carry { power: Some(power), ..Carry::default() };
    let setup = Setup { ship: Some(ship.into()), start: Start::Phase(0), carry, ..Setup::default() };
    let mut world =
        stage_with("", &format!("<boss><phase hp='5000' seconds='99'>{movement}</phase></boss>"), setup);
    let mut health_after = |frames| {
        run(&mut world, frames, Input::holding(Buttons::FIRE | buttons));
        world.boss.as_ref().unwrap().hp
    };
    (health_after(210) - health_after(1200)) / 20.0
}

#[test]
fn damage_grows_in_steps_from_about_30_to_about_60() {
    for ship in SHIPS {
        let steps =
            [0, 10, 30, 50, 75, 100].map(|power| damage_per_second(ship, power, Buttons::SWITCH, STILL));
        assert!(steps.windows(2).all(|pair| pair[1] > pair[0] + 2.0), "{ship}: {steps:?}");
        assert!((27.0..33.0).contains(&steps[0]) && (54.0..66.0).contains(&steps[5]), "{ship}: {steps:?}");
    }
}

#[test]
fn no_ship_mode_or_focus_is_best_at_everything() {
    let table = SHIPS.map(|ship| {
        STYLES.map(|(name, buttons)| {
            let [still, moving] =
                [STILL, MOVING].map(|movement| damage_per_second(ship, 100, buttons, movement));
            println!("| {ship} | {name} | {still:.1} | {moving:.1} |");
            [still, moving]
        })
    });
    for style in 0..STYLES.len() {
        for boss in 0..2 {
            let mut ships = table.map(|ship| ship[style][boss]);
            ships.sort_by(f32::total_cmp);
            assert!(ships[2] <= ships[0] * 1.15, "{}: {ships:?}", STYLES[style].0);
        }
    }
    let best = |rows: &[[f32; 2]], boss: usize| {
        (0..rows.len()).max_by(|&a, &b| rows[a][boss].total_cmp(&rows[b][boss]))
    };
    for styles in table {
        assert_eq!([best(&styles, 0), best(&styles, 1)], [Some(3), Some(0)], "{styles:?}");
    }
    let best_ship = |boss| best(table.as_flattened(), boss).map(|row| SHIPS[row / STYLES.len()]);
    assert_ne!(best_ship(0), best_ship(1));
}
