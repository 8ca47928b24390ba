//! Recordings as tools write them.

use super::clip::{Clip, check};
use super::recording::Recording;
use super::tests::{OGG, wav};
use crate::files::File;
use crate::source::Report;

/// A quarter of a second of 440 Hz and one of 880 Hz, at 8,000 Hz. Their tags loop the second.
const FLAC: &[u8] = include_bytes!("../../tests/sounds/rising.flac");
const MP3: &[u8] = include_bytes!("../../tests/sounds/rising.mp3");
/// The same with a second of each, at 44,100 Hz.
const TAGGED_OGG: &[u8] = include_bytes!("../../tests/faults/loop-tags/music/tune.ogg");

fn file(bytes: &[u8]) -> File {
    File::in_memory("music/a.ogg", bytes)
}

fn samples(bytes: &[u8]) -> Vec<f32> {
    let mut report = Report::default();
    check(&file(bytes), &mut report);
    assert!(report.is_empty(), "{report}");
    Recording::open(&file(bytes)).unwrap().frames().map(|frame| frame.left).collect()
}

fn looped(bytes: &[u8], count: usize) -> Vec<f32> {
    Clip::open(&file(bytes), &mut Report::default())
        .unwrap()
        .looped(|| false)
        .take(count)
        .map(|frame| frame.left)
        .collect()
}

/// To the nearest 20 Hz.
fn pitch(samples: &[f32], rate: usize) -> usize {
    let rises = samples.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
    (rises * rate / samples.len() + 10) / 20 * 20
}

fn with_loop(wav: &[u8], first: u32, last: u32) -> Vec<u8> {
    let fields = [0, 0, 0, 60, 0, 0, 0, 1, 0, 0, 0, first, last, 0, 0].map(u32::to_le_bytes);
    [wav, b"smpl", &60u32.to_le_bytes(), fields.as_flattened()].concat()
}

#[test]
fn a_tagged_track_plays_its_intro_once_and_then_its_loop_with_no_gap() {
    for (bytes, part, rate) in [(TAGGED_OGG, 44_100, 44_100), (FLAC, 2000, 8000), (MP3, 2000, 8000)] {
        let (once, heard) = (samples(bytes), looped(bytes, 4 * part));
        assert_eq!(
            heard.chunks(part).map(|part| pitch(part, rate)).collect::<Vec<_>>(),
            [440, 880, 880, 880]
        );
        assert!(heard == [&once[..], &once[part..], &once[part..]].concat(), "{rate}");
    }
}

#[test]
fn a_wavs_loop_is_exact_whether_it_is_short_or_long() {
    let plain = wav(4000, 1, 100_000);
    let once = samples(&plain);
    for (first, last) in [(7, 1033), (13, 99_000), (0, 1010), (99_990, 200_000)] {
        let (first, end) = (first as usize, once.len().min(last as usize + 1));
        let expected: Vec<f32> =
            once[..first].iter().chain(once[first..end].iter().cycle()).take(300_000).copied().collect();
        assert!(looped(&with_loop(&plain, first as u32, last), 300_000) == expected, "{first} to {last}");
    }
}

#[test]
fn a_loop_past_the_end_is_named_and_the_track_loops_whole() {
    let (bytes, mut report) = (with_loop(&wav(4000, 1, 100), 500, 600), Report::default());
    check(&file(&bytes), &mut report);
    assert!(!report.has_errors() && report.to_string().contains("sample 500"), "{report}");
    assert_eq!(looped(&bytes, 300).len(), 300);
}

#[test]
fn a_wav_loads_whatever_lengths_it_states() {
    let piped = include_bytes!("../../tests/faults/wav-piped.wav");
    let (mut unfinished, mut overstated) = (piped.to_vec(), piped.to_vec());
    unfinished[4..8].fill(0);
    unfinished[40..44].fill(0);
    overstated[40..44].copy_from_slice(&0x7fff_f000u32.to_le_bytes());
    let unpadded = [&piped[..36], b"note\x03\0\0\0abc", &piped[36..]].concat();
    for bytes in [
        piped,
        include_bytes!("../../tests/faults/wav-riff-size.wav"),
        &unfinished[..],
        &overstated,
        &unpadded,
    ] {
        assert_eq!(samples(bytes).len(), 6615);
    }
}

#[test]
fn a_chained_ogg_plays_each_link_at_its_own_pitch() {
    let (first, chain) = (samples(OGG).len(), samples(&[OGG, TAGGED_OGG].concat()));
    assert!(chain.len().abs_diff(first + 44_100) <= 1, "{}", chain.len());
    let parts = [&chain[..first], &chain[first..][..22_000], &chain[first + 22_050..]];
    assert_eq!(parts.map(|part| pitch(part, 22_050)), [440, 440, 880]);
}

#[test]
fn an_mp3_plays_though_it_is_cut_short_or_has_a_tag_at_its_end() {
    let mp3 = include_bytes!("../../tests/faults/mp3-music/music/theme.mp3");
    let whole = samples(mp3).len();
    assert_eq!(samples(&[mp3, &b"TAG"[..], &[b' '; 125]].concat()).len(), whole);
    assert!((whole / 2..whole).contains(&samples(&mp3[..mp3.len() * 9 / 10]).len()));
}

#[test]
fn opus_in_an_ogg_is_named() {
    let mut report = Report::default();
    check(&file(include_bytes!("../../tests/sounds/opus.ogg")), &mut report);
    assert!(report.first_error().unwrap().message.starts_with("this is really Opus"));
}
