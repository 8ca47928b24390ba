//! Holds the built-in music to its loudness, length and seam.

use ebur128::{EbuR128, Mode};

use super::*;
use crate::files::{AssetKind, Files};

const TARGET_LUFS: f64 = -18.0;
/// -1 dBFS.
const HIGHEST_PEAK: f32 = 0.891;
const EXCERPTS: u32 = 10;

fn soundtrack() -> Vec<(String, Score)> {
    let files = Files::built_in();
    let read = |name| {
        let (file, mut report) = (files.read(name).unwrap(), Report::default());
        let score = Score::read(&file, &mut report);
        assert!(report.is_empty(), "{report}");
        (file.name.stem().to_owned(), score.unwrap())
    };
    let tracks: Vec<_> = files.assets(AssetKind::Music).iter().map(read).collect();
    assert!(tracks.len() >= 14);
    tracks
}

fn play(player: &mut Player, seconds: f64) -> Vec<f32> {
    let mut samples = Vec::new();
    for _ in 0..(seconds / f64::from(BLOCK_SECONDS)) as usize {
        samples.extend_from_slice(player.next_block().as_flattened());
    }
    samples
}

fn lufs(samples: &[f32]) -> f64 {
    let mut meter = EbuR128::new(2, SAMPLE_RATE, Mode::I).unwrap();
    meter.add_frames_f32(samples).unwrap();
    meter.loudness_global().unwrap()
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

#[test]
fn every_track_has_a_title_and_a_minute_in_its_loop() {
    for (name, score) in soundtrack() {
        assert!(score.title.is_some() && score.track.is_some(), "{name}");
        assert!(score.length - score.loop_start >= 60.0, "{name}");
    }
}

/// Excerpts keep this quick; `measure_every_track` plays all of each.
#[test]
fn every_track_is_near_the_target_loudness() {
    for (name, score) in soundtrack() {
        let length = score.length;
        let mut player = Player::new(score);
        let mut samples = Vec::new();
        for excerpt in 0..EXCERPTS {
            player.seek(length * (f64::from(excerpt) + 0.5) / f64::from(EXCERPTS));
            samples.extend(play(&mut player, 0.7));
        }
        let (loudness, peak) = (lufs(&samples), peak(&samples));
        assert!((loudness - TARGET_LUFS).abs() < 1.2, "{name} is at {loudness:.1} LUFS");
        assert!(peak < HIGHEST_PEAK, "{name} peaks at {peak}");
    }
}

#[test]
fn every_track_rings_on_across_its_seam() {
    for (name, score) in soundtrack() {
        let mut first_time = Player::new(score.clone());
        first_time.seek(score.loop_start);
        let end = score.length;
        let mut player = Player::new(score);
        player.seek(end - 0.8);
        play(&mut player, 0.5);
        let around_seam = play(&mut player, 0.8);
        let quietest = around_seam.chunks_exact(2048).map(peak).fold(1.0, f32::min);
        assert!(quietest > 0.015, "{name} drops to {quietest}");

        // Half a second on, what came before has faded, and the loop is as loud as it first was.
        play(&mut first_time, 0.5);
        let change = lufs(&play(&mut player, 0.5)) - lufs(&play(&mut first_time, 0.5));
        assert!((-1.0..2.5).contains(&change), "{name} comes round {change:.1} LU louder");
    }
}

#[test]
#[ignore = "plays all of every track, and prints the figures in docs/sound.md"]
fn measure_every_track() {
    let mut tracks = soundtrack();
    tracks.sort_by_key(|(_, score)| score.track);
    for (name, score) in tracks {
        let (length, looped) = (score.length, score.length - score.loop_start);
        let title = score.title.clone().unwrap();
        let samples = play(&mut Player::new(score), length);
        let (loudness, peak) = (lufs(&samples), peak(&samples));
        println!("| `{name}` | {title} | {looped:.0} s | {loudness:.1} | {:.1} |", 20.0 * peak.log10());
        assert!((loudness - TARGET_LUFS).abs() < 0.5 && peak < HIGHEST_PEAK, "{name}");
    }
}
