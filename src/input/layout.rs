//! A [`Key`] is a place, named as on a US keyboard. A [`KeyLayout`] says what the player's own keyboard has there.

use macroquad::input::KeyCode;

use super::Key;

/// The keys that layouts move, row by row: the first one's PC scan code, their US characters, and their names.
#[rustfmt::skip]
const ROWS: [(u8, &str, &[KeyCode]); 6] = {
    use KeyCode::*;
    [
        (2, "1234567890-=", &[Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9, Key0, Minus, Equal]),
        (16, "qwertyuiop[]", &[Q, W, E, R, T, Y, U, I, O, P, LeftBracket, RightBracket]),
        (30, "asdfghjkl;'`", &[A, S, D, F, G, H, J, K, L, Semicolon, Apostrophe, GraveAccent]),
        (43, "\\", &[Backslash]),
        (44, "zxcvbnm,./", &[Z, X, C, V, B, N, M, Comma, Period, Slash]),
        (86, "<", &[if cfg!(windows) { World2 } else { World1 }]),
    ]
};

/// A key that types a character.
#[derive(Clone, Copy)]
pub struct TypingKey {
    pub key: Key,
    #[cfg_attr(not(any(target_os = "linux", windows)), allow(dead_code))]
    pub scan_code: u8,
    pub in_us: char,
}

impl TypingKey {
    pub fn all() -> impl Iterator<Item = Self> {
        ROWS.into_iter().flat_map(|(first, characters, codes)| {
            let row = (first..).zip(characters.chars()).zip(codes);
            row.map(|((scan_code, in_us), &code)| Self { key: Key(code), scan_code, in_us })
        })
    }

    pub fn of(key: Key) -> Option<Self> {
        Self::all().find(|typing| typing.key == key)
    }
}

/// The keys that type something else than on a US keyboard, with no modifier.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct KeyLayout(Vec<(Key, char)>);

impl FromIterator<(Key, char)> for KeyLayout {
    fn from_iter<I: IntoIterator<Item = (Key, char)>>(keys: I) -> Self {
        let differs = |&(key, typed): &(Key, char)| TypingKey::of(key).is_some_and(|key| key.in_us != typed);
        Self(keys.into_iter().filter(differs).collect())
    }
}

impl KeyLayout {
    fn character(&self, key: Key) -> Option<char> {
        let own = self.0.iter().find(|&&(other, _)| other == key).map(|&(_, typed)| typed);
        own.or(Some(TypingKey::of(key)?.in_us))
    }

    fn key_that_types(&self, typed: char) -> Option<Key> {
        TypingKey::all().map(|typing| typing.key).find(|&key| self.character(key) == Some(typed))
    }

    /// What is printed on a key, if that is not its name. Keyboards for other scripts have the US letters too,
    /// and every keyboard has the digits.
    pub fn legend(&self, key: Key) -> Option<char> {
        let (typed, in_us) = (self.character(key)?, TypingKey::of(key)?.in_us);
        let is_latin = ('!'..='\u{24f}').contains(&typed) && !typed.is_control();
        let capital = typed.to_uppercase().to_string().parse().unwrap_or(typed);
        (typed != in_us && is_latin && !in_us.is_ascii_digit()).then_some(capital)
    }

    /// The US key with the same legend, for commands that go by their initials.
    pub fn namesake(&self, key: Key) -> Key {
        let typed = self.character(key);
        TypingKey::all().find(|other| Some(other.in_us) == typed).map_or(key, |other| other.key)
    }

    /// Where this keyboard has the legend of a US key.
    pub fn place_of(&self, namesake: Key) -> Key {
        TypingKey::of(namesake).and_then(|key| self.key_that_types(key.in_us)).unwrap_or(namesake)
    }

    /// Takes note of what a key typed, where the system cannot be asked. Layouts mostly swap letters in pairs.
    pub(super) fn learn(&mut self, key: Key, typed: char) {
        let Some(old) = self.character(key).filter(|&old| old != typed) else { return };
        let changed = [Some((key, typed)), self.key_that_types(typed).map(|other| (other, old))];
        self.0.retain(|&(known, _)| changed.iter().flatten().all(|&(key, _)| key != known));
        *self = self.0.drain(..).chain(changed.into_iter().flatten()).collect();
    }
}

#[cfg(test)]
mod tests {
    use KeyCode::*;

    use super::*;

    fn layout(keys: &[(KeyCode, char)]) -> KeyLayout {
        keys.iter().map(|&(code, typed)| (Key(code), typed)).collect()
    }

    #[test]
    fn a_key_shows_what_is_printed_on_it() {
        let layout = layout(&[(Z, 'y'), (X, 'ч'), (C, 'c'), (Semicolon, 'ö'), (Minus, 'ß'), (Key1, '&')]);
        let legends = [Z, X, C, Semicolon, Minus, Key1, Tab].map(|code| layout.legend(Key(code)));
        assert_eq!(legends, [Some('Y'), None, None, Some('Ö'), Some('ß'), None, None]);
    }

    #[test]
    fn places_and_legends_lead_to_each_other() {
        let french = layout(&[(Z, 'w'), (W, 'z'), (Semicolon, 'm'), (M, ','), (Comma, ';')]);
        assert_eq!([Semicolon, Z, Tab].map(|code| french.namesake(Key(code)).0), [M, W, Tab]);
        assert_eq!([M, Comma, Tab].map(|code| french.place_of(Key(code)).0), [Semicolon, M, Tab]);
    }

    #[test]
    fn one_press_teaches_a_swapped_pair_and_another_undoes_it() {
        let mut layout = KeyLayout::default();
        layout.learn(Key(Y), 'z');
        assert_eq!([Y, Z].map(|code| layout.legend(Key(code))), [Some('Z'), Some('Y')]);
        layout.learn(Key(Z), 'z');
        assert_eq!(layout, KeyLayout::default());
    }
}
