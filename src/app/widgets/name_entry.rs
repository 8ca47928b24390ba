//! A name for the score table: typed, or spelled on a board of letters, which suits a pad and any keyboard.

use macroquad::input::KeyCode;

use super::style::{CAPTION, NOTE};
use super::{Prompt, cycle};
use crate::audio::{Audio, Effect};
use crate::input::{Command, Control, Device, Key, Reading};
use crate::math::{Rect, Vec2, vec2};
use crate::text::{Text, msg};
use crate::view::{Align, Canvas, Face, TextStyle, ink};

const LONGEST: usize = 10;
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ.-!?0123456789 '&*+=";
const COLUMNS: usize = 10;
const CELL: Vec2 = vec2(28.0, 27.0);
/// Two keys, each two cells wide, follow the letters.
const ERASE: usize = LETTERS.len();
const DONE: usize = ERASE + 2;
const CELLS: usize = DONE + 2;

pub struct NameEntry {
    name: String,
    cell: usize,
    /// Until a direction or a pad is used, a key is its letter, even the one that usually confirms.
    is_typing: bool,
}

impl NameEntry {
    pub fn new(name: &str, device: Device) -> Self {
        Self { name: name.chars().take(LONGEST).collect(), cell: 0, is_typing: device == Device::Keyboard }
    }

    pub fn name(&self) -> &str {
        self.name.trim()
    }

    /// Says whether the name is finished.
    pub fn update(&mut self, reading: &Reading, audio: &mut Audio) -> bool {
        if self.is_typing {
            let capitals = reading.typed.chars().flat_map(char::to_uppercase);
            for letter in capitals.filter(|&typed| typed.is_alphanumeric() || LETTERS.contains(typed)) {
                self.add(letter, audio);
            }
        }
        match (reading.control.filter(|_| self.is_typing), reading.command) {
            (Some(Control::Key(key)), _) if key.character().is_some() => false,
            (Some(Control::Key(Key(KeyCode::Backspace))), _) => {
                audio.play(if self.name.pop().is_some() { Effect::MenuBack } else { Effect::MenuDeny }, 0.0);
                false
            }
            (Some(Control::Key(_)), Some(Command::Confirm | Command::Back)) => true,
            (_, Some(command)) => {
                self.is_typing = false;
                self.spell(command, audio)
            }
            (_, None) => false,
        }
    }

    pub fn prompts(&self) -> Vec<Prompt> {
        match self.is_typing {
            true => vec![(&[Command::Left, Command::Right], msg!("prompt-pick-letters-instead"))],
            false => {
                vec![
                    (&[Command::Confirm], msg!("prompt-add")),
                    (&[Command::Back], msg!("prompt-erase")),
                    (&[Command::Extra], msg!("prompt-done")),
                ]
            }
        }
    }

    fn add(&mut self, letter: char, audio: &mut Audio) {
        let has_room = self.name.chars().count() < LONGEST;
        self.name.extend(has_room.then_some(letter));
        if self.name.chars().count() == LONGEST {
            self.cell = DONE;
        }
        audio.play(if has_room { Effect::MenuConfirm } else { Effect::MenuDeny }, 0.0);
    }

    fn spell(&mut self, command: Command, audio: &mut Audio) -> bool {
        let (row, column) = (self.cell / COLUMNS, self.cell % COLUMNS);
        let key_before = key(self.cell);
        let effect = match (command, key_before) {
            (Command::Up | Command::Down, _) => {
                self.cell = cycle(row, CELLS / COLUMNS, command == Command::Down) * COLUMNS + column;
                Effect::MenuMove
            }
            (Command::Left | Command::Right, _) => {
                while key(self.cell) == key_before {
                    self.cell =
                        row * COLUMNS + cycle(self.cell % COLUMNS, COLUMNS, command == Command::Right);
                }
                Effect::MenuMove
            }
            (Command::Confirm, ERASE) | (Command::Back, _) if self.name.pop().is_some() => Effect::MenuBack,
            (Command::Confirm, DONE) | (Command::Pause | Command::Extra | Command::Back, _) => return true,
            (Command::Confirm, letter) if letter < ERASE => {
                self.add(LETTERS.as_bytes()[letter].into(), audio);
                return false;
            }
            _ => Effect::MenuDeny,
        };
        audio.play(effect, 0.0);
        false
    }

    pub fn draw(&self, canvas: &mut Canvas, top: Vec2) {
        let letter = TextStyle::new(17.0).align(Align::Centre).colour(ink::PAPER);
        canvas.text(msg!("name-your-name"), top, CAPTION.align(Align::Centre));
        let mut typed = self.name.chars();
        for slot in 0..LONGEST {
            let at = top + vec2((slot as f32 - 4.5) * 22.0, 28.0);
            let is_next = slot == self.name.chars().count();
            canvas.rect(
                Rect::new(at.x - 8.0, at.y + 13.0, 16.0, 1.0),
                if is_next { ink::SKY } else { ink::BRASS },
            );
            let style = TextStyle { size: 21.0, ..letter }.face(Face::Bold).colour(ink::GOLD);
            canvas.text(typed.next().map(String::from).unwrap_or_default(), at, style);
        }
        for cell in (0..CELLS).filter(|&cell| key(cell) == cell) {
            let (label, cells) = match cell {
                ERASE => (Text::from(msg!("name-erase")), 2.0),
                DONE => (Text::from(msg!("name-done")), 2.0),
                _ if &LETTERS[cell..=cell] == " " => ("_".into(), 1.0),
                _ => (LETTERS[cell..=cell].into(), 1.0),
            };
            let corner =
                top + vec2(((cell % COLUMNS) as f32 - 5.0) * CELL.x, 58.0 + (cell / COLUMNS) as f32 * CELL.y);
            let rect = Rect::new(corner.x, corner.y, CELL.x * cells, CELL.y).grown(-1.5);
            let is_chosen = key(self.cell) == cell && !self.is_typing;
            canvas.rect(rect, if is_chosen { ink::GOLD.faded(0.25) } else { ink::MIST.faded(0.07) });
            if is_chosen {
                canvas.outline(rect, 1.0, ink::GOLD);
            }
            canvas.text(label, rect.centre(), letter);
        }
        if self.is_typing {
            canvas.text(msg!("name-hint"), top + vec2(0.0, 214.0), NOTE.align(Align::Centre));
        }
    }
}

/// The first cell of the key that covers a cell.
fn key(cell: usize) -> usize {
    if cell < ERASE { cell } else { cell - (cell - ERASE) % 2 }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::Files;

    #[test]
    fn a_name_is_spelled_with_directions_and_two_buttons() {
        use Command::*;
        let (mut entry, mut audio) = (NameEntry::new("", Device::Pad), Audio::silent(&Files::built_in()));
        let presses = [Confirm, Down, Right, Confirm, Confirm, Back, Up, Up, Left, Left, Left, Right];
        assert!(presses.into_iter().all(|command| !entry.spell(command, &mut audio)));
        assert!(entry.spell(Confirm, &mut audio));
        assert_eq!(entry.name(), "AL");
    }
}
