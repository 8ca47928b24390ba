use proptest::prelude::*;

use super::read::LIBRARY;
use super::*;

fn attempt(text: &str) -> (Option<Score>, Report) {
    let mut report = Report::default();
    (Score::read(&File::in_memory("tune.score", text), &mut report), report)
}

/// At this tempo a step lasts a second, and a bar has four.
const SLOW: &str = "score 1\ntempo 60\nsteps 1\n";

fn score(body: &str) -> Score {
    let (score, report) = attempt(&format!("{SLOW}{body}"));
    assert!(report.is_empty(), "{report}");
    score.unwrap()
}

/// Each note as its start, its length and its key.
fn notes(body: &str) -> Vec<(f64, f32, i32)> {
    score(body).notes.iter().map(|note| (note.start, note.length, note.key)).collect()
}

#[test]
fn a_length_holds_until_the_next() {
    assert_eq!(
        notes("section a\n  harp C4:2 D4 | r:1 E4+G4 - A4'"),
        [(0.0, 2.0, 60), (2.0, 2.0, 62), (5.0, 2.0, 64), (5.0, 2.0, 67), (7.0, 0.5, 69)]
    );
}

#[test]
fn patterns_and_groups_repeat_and_transpose() {
    let played = notes("pattern p C4:1/2 D4\nsection a transpose=1\n  harp ($p^12)2 ((E4)2)2");
    assert_eq!(played.iter().map(|note| note.2).collect::<Vec<_>>(), [73, 75, 73, 75, 65, 65, 65, 65]);
    assert_eq!(played[7].0, 5.0);
}

#[test]
fn a_held_chord_keeps_its_common_tones() {
    assert_eq!(
        notes("part p pad from=C4\nsection a\n  chords C Am | Fmaj7\n  p *:8"),
        [(0.0, 8.0, 60), (0.0, 8.0, 64), (0.0, 2.0, 67), (2.0, 6.0, 69)]
    );
}

#[test]
fn a_second_voice_takes_the_chord_tone_under_the_tune() {
    let played = notes("part p flute under=3\nsection a\n  chords C\n  p C5 D5 E5 G5");
    assert_eq!(played.iter().map(|note| note.2).collect::<Vec<_>>(), [67, 67, 72, 76]);
}

#[test]
fn short_lines_repeat_until_the_fill() {
    let starts = |line: &str| -> Vec<f64> {
        notes(&format!("section a bars=2\n  kick {line}")).iter().map(|note| note.0).collect()
    };
    assert_eq!(starts("x. fill .x"), [0.0, 2.0, 4.0, 7.0]);
    assert_eq!(starts("x.x once"), [0.0, 2.0]);
}

#[test]
fn a_section_inherits_lines_and_can_drop_them() {
    let text =
        "section a\n  chords C\n  bass @1:4\n  harp E5:4\nsection b with=a\n  chords D\n  harp off\nplay b";
    assert_eq!(notes(text), [(0.0, 4.0, 38)]);
}

#[test]
fn swing_delays_every_second_step() {
    let starts: Vec<f64> = notes("swing 0.25\nsection a\n  hat xxxx").iter().map(|note| note.0).collect();
    assert_eq!(starts, [0.0, 1.25, 2.0, 3.25]);
}

#[test]
fn errors_give_their_place_and_cause() {
    let cases = [
        ("section a\n  harp C4 H4", "5:11: expected a note"),
        ("section a\n  harp C4:3 | D4", "5:13: the bar before this `|` is 1 step too short"),
        ("section a\n  hrap C4", "5:3: unknown part or instrument `hrap`; did you mean `harp`?"),
        ("section a\n  harp 1", "5:8: this note comes from a chord"),
        ("section a\n  chords Cmaj8\n  harp 1", "5:11: unknown kind of chord `maj8`"),
        ("section a bars=1\n  kick x..", "5:3: this line's 3 steps do not fit evenly"),
        ("section a\n  harp (C4", "5:8: this `(` is never closed"),
        ("section a\n  harp r -", "5:10: `-` holds the note before it"),
        ("section a\n  harp C4:0.33", "5:11: a length must be a whole number"),
        ("section a transpose=24\n  harp B9", "5:8: in `a` this note falls outside"),
        ("pattern p $p", "4:12: unknown pattern `p`"),
        ("instrument i\n  saw lowpass=1e9", "5:15: expected a number from 20 to 18000"),
        ("instrument i\n  saw fm=1", "5:3: only a `sine` can take `fm`"),
        ("instrument i\n  saw sustain=0.5", "5:3: `sustain` does nothing without `decay`"),
        ("tempo 90", "4:1: `tempo` is given twice"),
        ("section a\nharp C4", "5:1: unknown statement `harp`"),
        ("section a\n  harp C4\nplay a loop", "6:8: the sections after `loop`"),
        ("section a\n  harp r", "1:1: this score plays no notes"),
        ("section a\n  harp C4:601", "4:9: a score can last at most 600 seconds"),
        ("section a\n  harp (((C4:1/16)256)256)256", "5:11: a score can hold at most 100000 notes"),
        ("section a\n  harp (((r:999)256)256)256", "5:11: a line can last at most"),
    ];
    for (body, expected) in cases {
        let (score, report) = attempt(&format!("{SLOW}{body}"));
        let found = report.first_error().map(Diagnostic::summary).unwrap_or_default();
        assert!(score.is_none() && found.starts_with(&format!("tune.score:{expected}")), "{body}\n{found}");
    }
    for text in ["", "score 2", "tempo 90", "<stage/>"] {
        assert!(attempt(text).1.first_error().unwrap().message.contains("score"), "{text}");
    }
}

#[test]
fn a_section_that_never_plays_is_a_warning() {
    let (score, report) = attempt("score 1\nsection a\n  harp C4\nsection b\n  harp D4\nplay a");
    assert!(score.is_some() && !report.has_errors());
    assert_eq!(report.diagnostics()[0].summary(), "tune.score:4:9: the section `b` is never played");
}

#[test]
fn every_library_instrument_is_heard_and_dies_away() {
    for name in LIBRARY.keys() {
        let frames = Player::render_once(score(&format!("room 0.2\necho 0.25\nsection a\n  {name} x")), 10.0);
        let peak = frames.as_flattened().iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
        assert!((0.02..0.5).contains(&peak), "{name} peaks at {peak}");
        assert!(frames.len() < 6 * SAMPLE_RATE as usize, "{name} rings on");
    }
}

#[test]
fn concert_a_is_440_hz() {
    for wave in ["sine", "triangle"] {
        let frames = Player::render_once(score(&format!("instrument i\n  {wave}\nsection a\n  i A4:2")), 2.0);
        let second = &frames[1000..][..SAMPLE_RATE as usize];
        assert_eq!(second.windows(2).filter(|pair| pair[0][0] < 0.0 && pair[1][0] >= 0.0).count(), 440);
    }
}

#[test]
fn music_plays_its_opening_once_and_its_loop_for_ever() {
    let text = "instrument i\n  sine decay=0.1\nsection a\n  i x.\nsection b\n  i .x\nplay a loop b";
    let mut player = Player::new(score(text));
    let mut heard = Vec::new();
    for block in 0..(9.9 / BLOCK_SECONDS) as usize {
        if player.next_block()[BLOCK / 2][0].abs() > 0.03 {
            heard.push((block as f32 * BLOCK_SECONDS).round() as u32);
        }
    }
    heard.dedup();
    assert_eq!(heard, [0, 3, 5, 7, 9]);
}

#[test]
fn the_manuals_examples_load_and_it_names_every_instrument() {
    let manual = include_str!("../../docs/sound.md").replace("\r\n", "\n");
    let examples: Vec<&str> =
        manual.split("```score\n").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    assert!(examples.len() >= 3);
    for example in examples {
        let (score, report) = attempt(example);
        assert!(report.is_empty(), "{report}");
        assert!(!Player::render_once(score.unwrap(), 0.5).is_empty());
    }
    for name in LIBRARY.keys() {
        assert!(manual.contains(&format!("`{name}`")), "{name} is not in the manual");
    }
}

fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_mistyped_score_plays_or_is_reported(
        edits in prop::collection::vec((any::<prop::sample::Index>(), "[ -~é\n]{0,2}"), 1..4)
    ) {
        let original = "score 1\ninstrument i decay=1\n saw lowpass=900 bend=9\n sine fm=2\npart p i under=3\n\
            pattern t ~C4:4/3 (D4+F4!)2 -:12 |\nsection a\n chords Am/C - | E7\n p $t^2\n i *:2 @5 3 r fill xo\n\
            section b with=a bars=4\n p off\nplay a loop b";
        let mut text: Vec<char> = original.chars().collect();
        for (place, typed) in edits {
            let place = place.index(text.len());
            text.splice(place..=place, typed.chars());
        }
        let (score, report) = attempt(&text.into_iter().collect::<String>());
        prop_assert_eq!(score.is_none(), report.has_errors());
        let frames = score.map(|score| Player::render_once(score, 0.02)).unwrap_or_default();
        prop_assert!(frames.as_flattened().iter().all(|sample| sample.is_finite()));
    }
}

#[test]
fn keywords_and_names_take_any_letter_case_unless_it_tells_two_apart() {
    let lower = "instrument zap gain=-3 decay=1\n  sine bend=2\npart tune harp transpose=2\npattern up C4 r\n\
        section a bars=1\n  chords Fm\n  tune $up once\n  zap * fill G4\nsection b with=a\n  zap off\nplay a loop b";
    let mixed = "Instrument zap GAIN=-3 Decay=1\n  SINE Bend=2\nPART Tune Harp Transpose=2\nPattern Up C4 R\n\
        Section a Bars=1\n  Chords Fm\n  tune $up Once\n  ZAP * FILL G4\nSECTION b With=A\n  ZAP Off\nPlay A Loop B";
    let sorted = |body| {
        notes(body).iter().map(|note| (note.0 as u32, note.2)).collect::<std::collections::BTreeSet<_>>()
    };
    assert_eq!((sorted(mixed), score(mixed).loop_start), (sorted(lower), 4.0));
    assert!(attempt("SCORE 1\nTempo 90\nsection a\n  harp C4").1.is_empty());
    let apart = "part Chords harp\nsection a\n  Chords C4\nsection A\n  harp D4\nsection Loop\n  harp E4\nplay A a Loop";
    assert_eq!(notes(apart).iter().map(|note| note.2).collect::<Vec<_>>(), [62, 60, 64]);
}
