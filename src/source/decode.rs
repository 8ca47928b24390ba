//! Bytes to text.

use std::sync::Arc;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

use super::{Diagnostic, Report, Source};

pub const MAX_TEXT_BYTES: usize = 4 << 20;

/// Decodes a file that messages will call `path`. One that is not Unicode gets a warning.
pub fn decode(path: &str, bytes: &[u8], report: &mut Report) -> Option<Arc<Source>> {
    if bytes.len() > MAX_TEXT_BYTES {
        let problem = Diagnostic::file_error(path, "the file is larger than the limit of 4 MiB");
        report.add(problem.hint("split it into several files"));
        return None;
    }
    decode_any_size(path, bytes, report)
}

/// The same, for a file with a limit of its own.
pub fn decode_any_size(path: &str, bytes: &[u8], report: &mut Report) -> Option<Arc<Source>> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, encoding, damaged) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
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
    } else if ![UTF_8, UTF_16LE, UTF_16BE].contains(&encoding) {
        let span = first(|c| !c.is_ascii()).unwrap_or(source.span(0..0));
        report.add(Diagnostic::warning(&span, format!("guessed that the encoding is {name}")).hint(hint));
    }
    Some(source)
}

#[cfg(test)]
mod tests {
    use encoding_rs::{EUC_JP, SHIFT_JIS, WINDOWS_1252};

    use super::*;

    fn read(bytes: &[u8]) -> (String, Vec<String>) {
        let mut report = Report::default();
        let text = decode("a.xml", bytes, &mut report).map(|source| source.text().to_owned());
        (text.unwrap_or_default(), report.diagnostics().iter().map(|d| d.message.clone()).collect())
    }

    #[test]
    fn a_file_that_is_not_unicode_is_read_with_a_warning_that_names_its_encoding() {
        let samples = [
            (SHIFT_JIS, "<a name='弾幕のパターン'/>"),
            (EUC_JP, "<a name='弾幕のパターン'/>"),
            (WINDOWS_1252, "<a name='Étoile du café'/>"),
        ];
        for (encoding, text) in samples {
            let guess = format!("guessed that the encoding is {}", encoding.name());
            assert_eq!(read(&encoding.encode(text).0), (text.to_owned(), vec![guess]));
        }
    }

    #[test]
    fn unicode_reads_in_silence_whatever_it_declares() {
        let text = "<?xml version='1.0' encoding='Shift_JIS'?><a>星</a>";
        let marked = format!("\u{feff}{text}");
        let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [text.as_bytes(), marked.as_bytes(), &little, &big] {
            assert_eq!(read(bytes), (text.to_owned(), vec![]));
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
