//! An ALSA device that writes to a pipe, which a thread drains as slowly as a sound card would.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::process::Command;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

/// Stereo floats at 48 kHz.
const SAMPLES_A_SECOND: f32 = 96_000.0;
const CHUNK: usize = 1920;

pub struct Speaker(Receiver<Vec<f32>>);

pub struct Sound(Vec<f32>);

impl Speaker {
    /// Writes `alsa.conf` in the folder.
    pub fn start(folder: &Path) -> Self {
        let path = folder.join("speaker");
        assert!(Command::new("mkfifo").arg(&path).status().unwrap().success());
        let device = format!("type file; slave.pcm {{ type null }}; file \"{}\"; format raw", path.display());
        std::fs::write(folder.join("alsa.conf"), format!("pcm.!default {{ {device} }}\n")).unwrap();
        // Open for writing too, it does not end each time that the game closes the device.
        let mut pipe = File::options().read(true).write(true).open(path).unwrap();
        let (sender, receiver) = mpsc::channel();
        std::thread::spawn(move || {
            let mut chunk = [[0; 4]; CHUNK];
            loop {
                let due = Instant::now() + Duration::from_secs_f32(CHUNK as f32 / SAMPLES_A_SECOND);
                let read = pipe.read_exact(chunk.as_flattened_mut());
                if read.is_err() || sender.send(chunk.map(f32::from_le_bytes).to_vec()).is_err() {
                    return;
                }
                std::thread::sleep(due.saturating_duration_since(Instant::now()));
            }
        });
        Self(receiver)
    }

    /// All that was played since the last call.
    pub fn take(&self) -> Sound {
        Sound(self.0.try_iter().flatten().collect())
    }
}

impl Sound {
    /// Gives the new length in seconds.
    pub fn extend(&mut self, more: Self) -> f32 {
        self.0.extend(more.0);
        self.0.len() as f32 / SAMPLES_A_SECOND
    }

    /// The root of the mean square.
    pub fn loudness(&self) -> f32 {
        (self.0.iter().map(|sample| sample * sample).sum::<f32>() / self.0.len().max(1) as f32).sqrt()
    }

    pub fn peak(&self) -> f32 {
        self.0.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }
}
