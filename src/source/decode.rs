//! Bytes to text, in whichever encoding an editor of the last twenty years chose.

use std::sync::Arc;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{
    EUC_JP, Encoding, ISO_8859_2, ISO_8859_4, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1250,
    WINDOWS_1252, WINDOWS_1254, WINDOWS_1257, WINDOWS_1258,
};

use super::{Diagnostic, Report, Source};

pub const MAX_TEXT_BYTES: usize = 4 << 20;

/// Decodes a file that messages will call `path`. An encoding that had to be guessed is a warning.
pub fn decode(path: &str, bytes: &[u8], report: &mut Report) -> Option<Arc<Source>> {
    if bytes.len() > MAX_TEXT_BYTES {
        let problem = Diagnostic::file_error(path, "the file is larger than the limit of 4 MiB");
        report.add(problem.hint("split it into several files"));
        return None;
    }
    let (encoding, body, guessed) = match Encoding::for_bom(bytes) {
        Some((encoding, mark)) => (encoding, &bytes[mark..], false),
        None => {
            let (encoding, guessed) = detect(bytes);
            (encoding, bytes, guessed)
        }
    };
    let (text, damaged) = encoding.decode_without_bom_handling(body);
    let source = Source::new(path, text.trim_start_matches('\u{feff}'));
    let (name, hint) = (encoding.name(), "save the file as UTF-8");
    let first = |wanted: fn(char) -> bool| source.text().find(wanted).map(|at| source.span(at..at + 1));
    if let Some(span) = first(|c| c == '\0') {
        report.add(Diagnostic::error(&span, "this is not a text file").hint(hint));
        return None;
    }
    if damaged {
        let span = first(|c| c == char::REPLACEMENT_CHARACTER).unwrap_or(source.span(0..0));
        report.add(Diagnostic::warning(&span, format!("some bytes are not valid {name}")).hint(hint));
    } else if guessed {
        let span = first(|c| !c.is_ascii()).unwrap_or(source.span(0..0));
        report.add(Diagnostic::warning(&span, format!("guessed that the encoding is {name}")).hint(hint));
    }
    Some(source)
}

/// The encoding of bytes with no byte order mark, and whether it is a guess.
fn detect(bytes: &[u8]) -> (&'static Encoding, bool) {
    let wide = match bytes {
        [1..=127, 0, _, 0, ..] => Some(UTF_16LE),
        [0, 1..=127, 0, ..] => Some(UTF_16BE),
        _ => None,
    };
    if let Some(wide) = wide {
        return (wide, !declared(bytes).is_some_and(|name| name == UTF_16LE || name == UTF_16BE));
    }
    // Editors save as UTF-8 and leave the declaration as it was, so the bytes outrank it.
    if str::from_utf8(bytes).is_ok() {
        return (UTF_8, !bytes.is_ascii() && declared(bytes).is_some_and(|name| name != UTF_8));
    }
    match declared(bytes).filter(|name| name.is_ascii_compatible() && fits(name, bytes)) {
        Some(encoding) => (encoding, false),
        None => (guess(bytes), true),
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

#[cfg(test)]
mod tests {
    use super::*;

    fn read(bytes: &[u8]) -> (String, Vec<String>) {
        let mut report = Report::default();
        let text = decode("a.xml", bytes, &mut report).map(|source| source.text().to_owned());
        (text.unwrap_or_default(), report.diagnostics().iter().map(|d| d.message.clone()).collect())
    }

    #[test]
    fn legacy_encodings_read_alike_declared_or_not() {
        let samples = [
            (SHIFT_JIS, "<a name='弾幕のパターン'/>"),
            (SHIFT_JIS, "<wait>３０</wait>"),
            (EUC_JP, "<a name='弾幕のパターン'/>"),
            (EUC_JP, "<wait>３０</wait>"),
            (WINDOWS_1252, "<a name='Étoile du café'/>"),
            (WINDOWS_1252, "<!-- 45° – “fan” --><a/>"),
            (WINDOWS_1252, "<a name='Größe'/>"),
        ];
        for (encoding, text) in samples {
            let guess = format!("guessed that the encoding is {}", encoding.name());
            assert_eq!(read(&encoding.encode(text).0), (text.to_owned(), vec![guess]));
            let text = format!("\n<?xml version='1.0' ENCODING = '{}'?>{text}", encoding.name());
            assert_eq!(read(&encoding.encode(&text).0), (text.clone(), vec![]));
        }
    }

    #[test]
    fn unicode_reads_with_or_without_a_mark() {
        let text = "<a>星</a>";
        for mark in ["", "\u{feff}"] {
            let marked = format!("{mark}{text}");
            let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [marked.as_bytes(), &little, &big] {
                assert_eq!(read(bytes).0, text);
            }
        }
    }

    #[test]
    fn every_line_ending_becomes_one() {
        assert_eq!(read(b"a\r\nb\rc\nd").0, "a\nb\nc\nd");
    }

    #[test]
    fn binary_and_huge_files_are_refused() {
        assert_eq!(read(b"\x89PNG\r\n\x1a\n\0\0").1, ["this is not a text file"]);
        assert_eq!(read(&vec![b' '; MAX_TEXT_BYTES + 1]).1, ["the file is larger than the limit of 4 MiB"]);
    }
}
