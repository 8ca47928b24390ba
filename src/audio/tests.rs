use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc::Receiver;
use std::time::Duration;

use ebur128::{EbuR128, Mode};
use kira::backend::Renderer;

use super::device::Speaker;
use super::*;
use crate::files::{AssetKind, File};
use crate::platform;
use crate::source::Report;

const RATE: u32 = 48_000;
/// Half a second of 440 Hz, in mono at 22,050 Hz.
pub const OGG: &[u8] = include_bytes!("tone.ogg");

/// The game's end of the sound, joined to a mixer that renders a frame at a time with no device or thread.
struct Rig {
    audio: Audio,
    inbox: Receiver<Request>,
    mixer: Mixer,
    renderer: Renderer,
    now: Duration,
}

impl Rig {
    fn new(files: &Files) -> Self {
        platform::forbid_threads();
        let (requests, inbox) = mpsc::channel();
        let mut mixer = Mixer::new(files.clone());
        let renderer = mixer.connect(RATE).unwrap();
        Self { audio: Audio::sending_to(requests, files), inbox, mixer, renderer, now: Duration::ZERO }
    }

    /// The samples of the next frames, left and right in turn.
    fn listen(&mut self, frames: usize) -> Vec<f32> {
        let frame_samples = 2 * RATE as usize / 60;
        let mut samples = vec![0.0; frames * frame_samples];
        for frame in samples.chunks_mut(frame_samples) {
            self.audio.end_frame();
            self.inbox.try_iter().for_each(|request| self.mixer.apply(request, self.now));
            platform::pump(Duration::ZERO);
            self.renderer.on_start_processing();
            self.renderer.process(frame, 2);
            self.now += Duration::from_secs(1) / 60;
        }
        samples
    }
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

/// The pitch of a pure tone.
fn hz(samples: &[f32]) -> u32 {
    let left: Vec<f32> = samples.iter().copied().step_by(2).collect();
    let rises: Vec<usize> = (1..left.len()).filter(|&at| left[at - 1] < 0.0 && left[at] >= 0.0).collect();
    ((rises.len() - 1) as f32 * RATE as f32 / (rises[rises.len() - 1] - rises[0]) as f32).round() as u32
}

/// A score of plain sines at eight steps a second.
fn sines(settings: &str, notes: &str) -> String {
    format!("score 1\n{settings}\ninstrument i\n  sine release=0.005\nsection a\n  i {notes}")
}

/// A 16-bit WAV file of a loud square wave at a fortieth of the sample rate.
pub fn wav(rate: u32, channels: u16, frames: u32) -> Vec<u8> {
    let (stride, sizes) = (2 * u32::from(channels), u32::to_le_bytes);
    let mut bytes = [*b"RIFF", sizes(36 + frames * stride), *b"WAVE", *b"fmt ", sizes(16)].concat();
    bytes.extend([1, channels].map(u16::to_le_bytes).as_flattened());
    bytes.extend([rate, rate * stride].map(sizes).as_flattened());
    bytes.extend([2 * channels, 16].map(u16::to_le_bytes).as_flattened());
    bytes.extend([*b"data", sizes(frames * stride)].as_flattened());
    let sample = |frame: u32| if frame % 40 < 20 { 30_000i16 } else { -30_000 }.to_le_bytes();
    bytes.extend((0..frames).flat_map(|frame| sample(frame).repeat(channels.into())));
    bytes
}

fn with_tunes() -> Files {
    Files::built_in()
        .with("levels/music/rise.score", sines("", "A4:8 A5:32"))
        .with("levels/music/low.score", sines("", "A3:64"))
}

#[test]
fn the_same_track_carries_on_unless_it_was_stopped() {
    let mut rig = Rig::new(&with_tunes());
    rig.audio.play_music("rise");
    assert_eq!(hz(&rig.listen(55)), 440);
    rig.audio.use_files(&with_tunes());
    rig.audio.play_music("RISE");
    rig.listen(10);
    assert_eq!(hz(&rig.listen(20)), 880);
    rig.audio.stop_music();
    rig.audio.play_music("rise");
    rig.listen(32);
    assert_eq!(hz(&rig.listen(20)), 440);
}

#[test]
fn another_track_crossfades_in_and_a_stop_fades_out() {
    let mut rig = Rig::new(&with_tunes());
    rig.audio.play_music("rise");
    rig.listen(5);
    rig.audio.play_music("low");
    assert!(rig.listen(32).chunks(800).all(|moment| peak(moment) > 0.08));
    assert_eq!(hz(&rig.listen(20)), 220);
    rig.audio.stop_music();
    assert!(peak(&rig.listen(32)) > 0.08);
    assert_eq!(peak(&rig.listen(5)), 0.0);
}

#[test]
fn a_pause_holds_the_music_in_place_and_lets_effects_through() {
    let mut rig = Rig::new(&with_tunes());
    rig.audio.play_music("rise");
    rig.listen(10);
    rig.audio.set_paused(true);
    rig.listen(10);
    assert_eq!(peak(&rig.listen(90)), 0.0);
    rig.audio.play(Effect::Tally, 0.0);
    assert!(peak(&rig.listen(20)) > 0.05);
    rig.audio.set_paused(false);
    assert_eq!(hz(&rig.listen(20)), 440);
}

#[test]
fn each_volume_governs_its_own_sounds() {
    let level = |music: f32, effects: f32| {
        let mut rig = Rig::new(&with_tunes().with("levels/sounds/beep.score", sines("gain 6", "A5:8")));
        rig.audio.set_volumes(music, effects);
        rig.listen(3);
        rig.audio.play_music("low");
        rig.audio.play_named("beep", 0.0);
        peak(&rig.listen(10))
    };
    assert_eq!(level(0.0, f32::NAN), 0.0);
    assert!((level(0.5, 0.0) / level(1.0, 0.0) - 0.25).abs() < 0.01);
    assert!((level(0.0, 1.0) / level(1.0, 0.0) - 2.0).abs() < 0.05);
}

#[test]
fn a_frames_requests_merge_into_one_play_between_their_places() {
    let files = Files::built_in().with("levels/sounds/beep.score", sines("gap 0", "A5"));
    let heard = |pans: &[f32]| {
        let mut rig = Rig::new(&files);
        pans.iter().for_each(|&pan| rig.audio.play_named("beep", pan));
        let samples = rig.listen(6);
        [0, 1].map(|side| peak(&samples[side..].iter().copied().step_by(2).collect::<Vec<_>>()))
    };
    let ([single, _], [left, right]) = (heard(&[0.0]), heard(&[-1.0, 1.0].repeat(200)));
    assert!((left / right - 1.0).abs() < 0.01 && left > single && left < 1.5 * single);
    assert_eq!(heard(&[-1.0])[1], 0.0);
}

#[test]
fn an_effect_keeps_its_gap_and_varies_its_pitch() {
    let mut rig =
        Rig::new(&Files::built_in().with("levels/sounds/beep.score", sines("gap 0.19\nvary 2", "A5:0.5")));
    let mut samples = Vec::new();
    for _ in 0..60 {
        rig.audio.play_named("beep", 0.0);
        samples.extend(rig.listen(1));
    }
    let plays = samples.chunks(samples.len() / 5);
    assert!(plays.clone().all(|play| peak(&play[play.len() / 2..]) < 1e-6));
    let mut pitches: Vec<u32> = plays.map(|play| hz(&play[1000..5000])).collect();
    pitches.dedup();
    assert!(pitches.len() == 5 && pitches.iter().all(|hz| (783..=988).contains(hz)), "{pitches:?}");
}

#[test]
fn the_mix_stays_under_minus_1_dbfs_with_every_effect_on_every_frame() {
    let mut rig = Rig::new(&Files::built_in().with("levels/sounds/blare.wav", wav(8000, 2, 4000)));
    rig.audio.play_music("boss6");
    let mut meter = EbuR128::new(2, RATE, Mode::TRUE_PEAK).unwrap();
    for frame in 0..180 {
        for &effect in Effect::ALL {
            rig.audio.play(effect, (frame % 3 - 1) as f32);
        }
        rig.audio.play_named("blare", 0.0);
        meter.add_frames_f32(&rig.listen(1)).unwrap();
    }
    let true_peak = 20.0 * meter.true_peak(0).unwrap().max(meter.true_peak(1).unwrap()).log10();
    assert!((-4.0..-1.0).contains(&true_peak), "{true_peak}");
}

#[test]
fn a_mods_recordings_replace_the_built_in_ones_and_its_music_loops() {
    let mut rig = Rig::new(&Files::built_in());
    rig.audio.play(Effect::Hit, 0.0);
    rig.listen(10);
    rig.audio.use_files(
        &Files::built_in()
            .with("levels/sounds/hit.wav", wav(8000, 1, 2000))
            .with("levels/music/title.ogg", OGG),
    );
    rig.audio.play(Effect::Hit, 0.0);
    assert_eq!(hz(&rig.listen(20)[1000..20_000]), 200);
    rig.audio.play_music("title");
    let music = rig.listen(100);
    assert!(hz(&music[1000..]).abs_diff(440) <= 3);
    assert!(music[1000..].chunks(400).all(|moment| peak(moment) > 0.1), "the loop has a gap");
}

#[test]
fn missing_and_broken_files_fall_back_to_built_in_ones() {
    let heard = |files: &Files, music: &str, effect: &str| {
        let mut rig = Rig::new(files);
        rig.audio.play_music(music);
        rig.audio.play_named(effect, 0.0);
        rig.listen(5)
    };
    let built_in = Files::built_in();
    let broken =
        built_in.clone().with("levels/music/boss1.ogg", "junk").with("levels/sounds/hit.score", "score 9");
    assert_eq!(heard(&broken, "boss1", "hit"), heard(&built_in, "boss1", "hit"));
    assert_eq!(heard(&built_in, "gone", "gone"), heard(&built_in, "stage1", "enemy-fire"));
}

#[test]
fn check_names_a_broken_or_oversized_file() {
    let cases: [(&str, Vec<u8>, &str); 8] = [
        ("music/a.ogg", b"junk".to_vec(), "not a sound that the game reads"),
        ("music/a.ogg", OGG[..OGG.len() - 100].to_vec(), ""),
        ("music/a.wav", Vec::new(), "not a sound that the game reads"),
        ("music/a.wav", wav(8000, 1, 0), "holds no sound"),
        ("music/a.wav", wav(8000, 6, 100), "6 channels"),
        ("music/a.wav", wav(10, 1, 100), "sample rate is 10 Hz"),
        ("sounds/a.wav", wav(4000, 1, 64_000), "limit of 15 seconds"),
        ("sounds/a.score", sines("", "A4:200").into(), "limit of 15 seconds"),
    ];
    for (name, bytes, expected) in cases {
        let mut report = Report::default();
        check(&File::in_memory(name, bytes), &mut report);
        let found = report.first_error().map(|error| error.summary()).unwrap_or_default();
        assert!(found.starts_with(name) && found.contains(expected), "{name} {expected}: {found}");
    }
    let mut report = Report::default();
    check(&File::in_memory("sounds/music/a.wav", wav(4000, 1, 64_000)), &mut report);
    check(&File::in_memory("sounds/a.ogg", OGG), &mut report);
    assert!(report.is_empty(), "{report}");
}

#[test]
fn a_recording_with_a_damaged_header_never_panics() {
    for (name, original) in [("music/a.wav", wav(8000, 2, 100)), ("music/a.ogg", OGG.to_vec())] {
        let mut errors = 0;
        for (place, value) in (0..60).flat_map(|place| [0, 1, 0x7f, 0xff].map(|value| (place, value))) {
            let (mut bytes, mut report) = (original.clone(), Report::default());
            bytes[place] = value;
            check(&File::in_memory(name, bytes), &mut report);
            errors += report.error_count();
        }
        assert!(errors > 50, "{name}");
    }
}

#[test]
fn every_effect_has_a_clean_file_that_ends_in_silence() {
    let files = Files::built_in();
    let mut mixer = Mixer::new(files.clone());
    for effect in Effect::ALL {
        let file = files.read(files.asset(AssetKind::Sound, effect.name()).unwrap()).unwrap();
        let mut report = Report::default();
        check(&file, &mut report);
        assert!(report.is_empty(), "{report}");
        let frames = &mixer.catalogue.effect(effect.name()).unwrap().sound.frames;
        let left: Vec<f32> = frames.iter().map(|frame| frame.left).collect();
        assert!((0.03..0.9).contains(&peak(&left)), "{effect:?} peaks at {}", peak(&left));
        assert!(peak(&left[left.len() - 16..]) < 0.003, "{effect:?} ends in a click");
    }
}

#[test]
fn the_music_room_lists_the_campaign_in_order_and_then_a_mods_tracks() {
    let tracks = Audio::silent(&Files::built_in().with("levels/music/mine.ogg", OGG)).tracks();
    let names: Vec<&str> = tracks.iter().map(|track| track.name.as_str()).collect();
    assert_eq!(names[..4], ["title", "stage1", "boss1", "stage2"]);
    assert_eq!(names[names.len() - 5..], ["dawn3", "ending", "stage7", "boss7", "mine"]);
    assert_eq!(tracks[1].title, "Lanterns on the Tide");
}

#[test]
fn the_music_comes_back_when_a_lost_device_does() {
    static OPENINGS: AtomicUsize = AtomicUsize::new(0);
    static HEARD_AGAIN: AtomicBool = AtomicBool::new(false);

    /// Opens, is lost at once, stays away for two tries, and comes back.
    struct Flaky;
    impl Speaker for Flaky {
        fn open(mixer: &mut Mixer) -> Option<Self> {
            let opening = OPENINGS.fetch_add(1, Ordering::SeqCst);
            let mut renderer = (!(1..3).contains(&opening)).then(|| mixer.connect(RATE))??;
            let mut samples = [0.0; 4000];
            platform::pump(Duration::MAX);
            renderer.on_start_processing();
            renderer.process(&mut samples, 2);
            HEARD_AGAIN.fetch_or(opening >= 3 && peak(&samples) > 0.1, Ordering::SeqCst);
            Some(Self)
        }

        fn is_alive(&self) -> bool {
            false
        }
    }

    platform::forbid_threads();
    let (requests, inbox) = mpsc::channel();
    let mut audio = Audio::sending_to(requests, &with_tunes());
    audio.play_music("low");
    let mut slice = device::job::<Flaky>(Mixer::new(with_tunes()), inbox, Duration::ZERO);
    for _ in 0..4 {
        slice();
    }
    assert!(HEARD_AGAIN.load(Ordering::SeqCst));
}

#[test]
fn a_lift_doubles_the_tune_an_octave_up_until_another_track_is_asked_for() {
    let mut rig = Rig::new(&with_tunes());
    let strength_of = |hz: f32, samples: Vec<f32>| {
        let turns =
            (0..).map(|frame| crate::math::Vec2::toward(360.0 * (frame as f32 * hz / RATE as f32).fract()));
        let sum = turns
            .zip(samples.iter().step_by(2))
            .fold(crate::math::Vec2::ZERO, |sum, (turn, &left)| sum + turn * left);
        sum.length() * 4.0 / samples.len() as f32
    };
    let mut octave = |track: &str, lifted: bool| {
        rig.audio.play_music(track);
        rig.audio.lift_music(lifted);
        rig.listen(70);
        strength_of(1760.0, rig.listen(20))
    };
    assert!(octave("rise", true) > 0.05);
    octave("low", false);
    assert!(octave("rise", false) < 0.005);
}

#[test]
fn an_effect_climbs_a_pentatonic_scale() {
    let mut rig = Rig::new(&Files::built_in().with("assets/sounds/star.score", sines("", "A4:2")));
    let pitches = [0, 3, 5].map(|notes| {
        rig.audio.play_higher(Effect::Star, 0.0, notes);
        hz(&rig.listen(30)[..9000])
    });
    assert_eq!(pitches, [440, 659, 880]);
}
