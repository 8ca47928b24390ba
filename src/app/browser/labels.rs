//! The words on the page around the game. An element names its message in `data-label`.

use std::collections::BTreeMap;

use crate::input::TouchButton;
use crate::text::{Language, Message, Translate, msg};

const MESSAGES: [Message; 15] = [
    msg!("page-lab"),
    msg!("page-files"),
    msg!("page-full-screen"),
    msg!("page-sound-waits"),
    msg!("page-files-note"),
    msg!("page-no-files"),
    msg!("page-open-file"),
    msg!("page-download"),
    msg!("page-download-all"),
    msg!("page-delete"),
    msg!("page-delete-really"),
    msg!("page-close"),
    msg!("page-drop"),
    msg!("page-crashed"),
    msg!("page-reload"),
];

pub fn in_language(language: &Language) -> BTreeMap<&'static str, String> {
    let messages = MESSAGES.into_iter().chain(TouchButton::ALL.map(TouchButton::label));
    messages.map(|message| (message.0, message.translate(language).into_owned())).collect()
}
