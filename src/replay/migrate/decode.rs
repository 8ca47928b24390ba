//! Bytes to text exactly as rules version 1 read them, since a line of dialogue lasts by its length.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{
    EUC_JP, Encoding, ISO_8859_2, ISO_8859_4, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1250,
    WINDOWS_1252, WINDOWS_1254, WINDOWS_1257, WINDOWS_1258,
};

pub fn as_version_1(bytes: &[u8]) -> String {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (detect(bytes), 0));
    encoding.decode_without_bom_handling(&bytes[mark..]).0.trim_start_matches('\u{feff}').to_owned()
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        [1..=127, 0, _, 0, ..] => UTF_16LE,
        [0, 1..=127, 0, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => declared(bytes)
            .filter(|name| name.is_ascii_compatible() && fits(name, bytes))
            .unwrap_or_else(|| guess(bytes)),
    }
}

/// The encoding that the XML declaration names.
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let head: Vec<u8> = bytes.iter().copied().filter(|&byte| byte != 0).take(1024).collect();
    let head = String::from_utf8_lossy(&head).to_ascii_lowercase();
    let (declaration, _) = head.trim_start().strip_prefix("<?xml")?.split_once('>')?;
    let label = declaration.split_once("encoding")?.1.split(['"', '\'']).nth(1)?;
    Encoding::for_label(label.as_bytes())
}

fn fits(encoding: &'static Encoding, bytes: &[u8]) -> bool {
    encoding.decode_without_bom_handling_and_without_replacement(bytes).is_some()
}

/// A pattern holds few letters to go by, so doubt is settled in favour of the usual encodings.
fn guess(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let anywhere = detector.guess(None, Utf8Detection::Deny);
    let in_japan = detector.guess(Some(b"jp"), Utf8Detection::Deny);
    let latin =
        [WINDOWS_1250, WINDOWS_1252, WINDOWS_1254, WINDOWS_1257, WINDOWS_1258, ISO_8859_2, ISO_8859_4];
    // Accented letters stand alone among plain ones; Japanese comes in runs of high bytes.
    let has_runs = bytes.windows(3).any(|run| !run[0].is_ascii() && !run[2].is_ascii());
    let japanese = [SHIFT_JIS, EUC_JP].contains(&in_japan) && fits(in_japan, bytes);
    if japanese && (has_runs || !anywhere.is_single_byte()) {
        in_japan
    } else if latin.contains(&anywhere) || !has_runs {
        WINDOWS_1252
    } else {
        anywhere
    }
}
