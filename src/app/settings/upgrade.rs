//! Settings of version 1, which had no crack.
//!
//! This frees the crack's button. Reading the bindings then gives it controls that no other action has.

use serde_json::{Value, json};

/// Focus's buttons in version 1, unless the player chose others.
const FOCUS_BUTTONS: [&str; 4] = ["left-shoulder", "right-shoulder", "left-trigger", "right-trigger"];

/// What is not as version 1 wrote it is passed on, for the reader to judge.
pub(super) fn from_version_1(settings: &mut Value) {
    if !settings.is_object() || settings.pointer("/controls/bindings/crack").is_some() {
        return;
    }
    settings["known"] = json!({"bindings": false});
    if let Some(focus) = settings.pointer_mut("/controls/bindings/focus").and_then(Value::as_array_mut)
        && focus.iter().filter_map(|control| control.get("button")).eq(FOCUS_BUTTONS.iter())
    {
        focus.retain(|control| control["button"] != "right-shoulder");
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::Settings;
    use crate::input::Bindings;

    const RELEASED: &str = include_str!("../../../tests/released/0.1/player/settings.json");

    /// Such as `V north`: a key's name has a capital.
    fn controls(names: &str) -> Value {
        let kind = |name: &str| if name.starts_with(char::is_uppercase) { "key" } else { "button" };
        names.split_whitespace().map(|name| json!({kind(name): name})).collect()
    }

    /// The bindings before and after, of a player of 0.1 who changed only these.
    fn upgraded(changes: &[(&str, &str)]) -> [Value; 2] {
        let mut settings: Value = serde_json::from_str(RELEASED).unwrap();
        let usual = [("bomb", "X Tab east"), ("rewind", "A Backspace north")];
        for (action, names) in usual.iter().chain(changes) {
            settings["controls"]["bindings"][action] = controls(names);
        }
        let before = settings["controls"]["bindings"].clone();
        from_version_1(&mut settings);
        [before, json!(serde_json::from_value::<Settings>(settings).unwrap().controls.bindings)]
    }

    #[test]
    fn the_usual_bindings_of_0_1_become_todays() {
        assert_eq!(upgraded(&[])[1], json!(Bindings::default()));
    }

    #[test]
    fn a_player_who_changed_only_keys_gets_the_right_shoulder_and_a_free_key() {
        let focus = "V left-shoulder right-shoulder left-trigger right-trigger";
        let [_, after] = upgraded(&[("focus", focus)]);
        assert_eq!(after["focus"], controls("V left-shoulder left-trigger right-trigger"));
        assert_eq!(after["crack"], controls("S Enter right-shoulder"));
    }

    #[test]
    fn what_the_player_chose_stays_and_the_crack_takes_what_is_free() {
        let cases: [(&[_], _); 3] = [
            (&[("focus", "Space left-trigger")], "V Enter right-shoulder"),
            (&[("focus", "Enter right-shoulder")], "right-trigger V"),
            (
                &[("bomb", "V right-shoulder"), ("focus", "Space left-shoulder left-trigger right-trigger")],
                "east X Enter",
            ),
        ];
        for (changes, crack) in cases {
            let [mut expected, after] = upgraded(changes);
            expected["crack"] = controls(crack);
            assert_eq!(after, expected);
        }
    }

    #[test]
    fn with_every_button_taken_the_crack_gets_one_that_can_be_spared() {
        let [_, after] = upgraded(&[
            ("focus", "Space right-shoulder left-shoulder left-trigger right-trigger"),
            ("switch", "C west left-stick"),
        ]);
        assert_eq!(
            [&after["crack"], &after["switch"]],
            [&controls("left-stick V Enter"), &controls("C west")]
        );
    }

    #[test]
    fn todays_settings_that_have_lost_their_version_stay_as_they_are() {
        let mut settings = json!(Settings::default());
        from_version_1(&mut settings);
        assert_eq!(settings, json!(Settings::default()));
    }
}
