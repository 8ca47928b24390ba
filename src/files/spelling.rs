//! How systems spell a file's name: Windows and macOS ignore its letter case, and macOS parts accents from their letters.

use unicode_normalization::UnicodeNormalization;

const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "conin$", "conout$"];
const NUMBERED_DEVICES: [&str; 2] = ["com", "lpt"];
const LONGEST_NAME_BYTES: usize = 255;

#[derive(Debug, thiserror::Error)]
pub enum Unportable {
    #[error("a name cannot hold {0:?}")]
    Character(char),
    #[error("Windows keeps the name `{0}` for a device")]
    Device(String),
    #[error("Windows cannot store `{0}`, which ends in a dot or a space")]
    Ending(String),
    #[error("a name is at most {LONGEST_NAME_BYTES} bytes long")]
    TooLong,
}

/// The same for every spelling of a name.
pub fn folded(name: &str) -> String {
    composed(&name.to_lowercase())
}

/// With each accent joined to its letter, as keyboards type it.
pub fn composed(name: &str) -> String {
    name.nfc().collect()
}

pub fn is_same_name(a: &str, b: &str) -> bool {
    if a.is_ascii() && b.is_ascii() { a.eq_ignore_ascii_case(b) } else { folded(a) == folded(b) }
}

/// Whether every system can store a path, whose parts are parted by `/`.
pub fn check_portable(path: &str) -> Result<(), Unportable> {
    let is_forbidden = |c: &char| c.is_control() || "\\:*?\"<>|\u{fffe}\u{ffff}".contains(*c);
    path.chars().find(is_forbidden).map_or(Ok(()), |character| Err(Unportable::Character(character)))?;
    path.split('/').try_for_each(|part| {
        let before_dot = part.split('.').next().unwrap_or(part).trim_end();
        match part {
            _ if is_device(&before_dot.to_lowercase()) => Err(Unportable::Device(before_dot.to_owned())),
            _ if part.ends_with(['.', ' ']) => Err(Unportable::Ending(part.to_owned())),
            _ if part.len() > LONGEST_NAME_BYTES => Err(Unportable::TooLong),
            _ => Ok(()),
        }
    })
}

fn is_device(name: &str) -> bool {
    let unnumbered = name.strip_suffix(|c: char| c.is_ascii_digit() || "¹²³".contains(c));
    DEVICES.contains(&name) || unnumbered.is_some_and(|name| NUMBERED_DEVICES.contains(&name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_and_the_form_of_an_accent_make_no_other_name() {
        assert!(is_same_name("Étoile.XML", "e\u{301}toile.xml") && is_same_name("ボス", "ホ\u{3099}ス"));
        assert!(!is_same_name("étoile", "etoile"));
    }

    #[test]
    fn what_windows_cannot_store_is_refused() {
        for path in ["CON.xml", "a/nul/b.xml", "Aux .tar.xml", "com¹", "LPT9.xml", "mod./a", "mod /a", "a?b"]
        {
            assert!(check_portable(path).is_err(), "{path}");
        }
        for path in ["console.xml", "com10.xml", "my mod/a.b.xml", "弾幕/com.xml"] {
            assert!(check_portable(path).is_ok(), "{path}");
        }
    }
}
