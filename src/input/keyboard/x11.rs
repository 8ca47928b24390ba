//! The X server's keyboard layout. The window library knows only the keys that type what a US keyboard does.

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::ConnectionExt;
use x11rb::rust_connection::RustConnection;
use xkeysym::Keysym;

use crate::input::layout::TypingKey;
use crate::input::{Key, KeyLayout};

/// X's key codes are Linux's, which are the PC's scan codes, plus this.
const FIRST_CODE: u8 = 8;
const CODES: u8 = 100;

pub struct SystemLayout {
    server: RustConnection,
    /// What each key types, plain first and then with modifiers and in other layouts. Empty until it is read.
    characters: Vec<(TypingKey, Vec<Option<char>>)>,
    /// The keys that are down, of those that the window library cannot name.
    unnamed: Vec<TypingKey>,
}

impl SystemLayout {
    pub fn open() -> Option<Self> {
        Some(Self { server: x11rb::connect(None).ok()?.0, characters: Vec::new(), unnamed: Vec::new() })
    }

    /// The layout, the first time and whenever the player has changed it.
    pub fn changed(&mut self) -> Option<KeyLayout> {
        let events = std::iter::from_fn(|| self.server.poll_for_event().ok()?);
        let changes = events.filter(|event| matches!(event, Event::MappingNotify(_))).count();
        if changes == 0 && !self.characters.is_empty() {
            return None;
        }
        let map = self.server.get_keyboard_mapping(FIRST_CODE, CODES).ok()?.reply().ok()?;
        let symbols =
            |key: TypingKey| map.keysyms.chunks(map.keysyms_per_keycode.into()).nth(key.scan_code.into());
        let typed = |key| symbols(key).into_iter().flatten().map(|&symbol| Keysym::new(symbol).key_char());
        self.characters = TypingKey::all().map(|key| (key, typed(key).collect())).collect();
        let plain = |typed: &[Option<char>]| typed.first().copied().flatten().unwrap_or('\0');
        Some(self.characters.iter().map(|(key, typed)| (key.key, plain(typed))).collect())
    }

    /// Finds a key with no name by what it typed.
    pub fn press_unnamed(&mut self, typed: char) -> Option<Key> {
        let is_named =
            |plain: Option<&Option<char>>| TypingKey::all().any(|key| plain == Some(&Some(key.in_us)));
        let mut unnamed = self.characters.iter().filter(|(_, levels)| !is_named(levels.first()));
        let &(key, _) = unnamed.find(|(_, levels)| levels.contains(&Some(typed)))?;
        self.unnamed.retain(|other| other.key != key.key);
        self.unnamed.push(key);
        Some(key.key)
    }

    /// A release types nothing, so the server is asked which keys are up.
    pub fn release_unnamed(&mut self) -> Vec<Key> {
        let reply = self.server.query_keymap().ok().and_then(|asked| asked.reply().ok());
        let down = reply.map(|reply| reply.keys).unwrap_or_default();
        let is_up = |key: &mut TypingKey| {
            let code = key.scan_code + FIRST_CODE;
            down[usize::from(code / 8)] & (1 << (code % 8)) == 0
        };
        self.unnamed.extract_if(.., is_up).map(|key| key.key).collect()
    }
}
