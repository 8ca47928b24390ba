//! An Xvfb server whose screen is also a file.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::{Process, wait_for};

pub struct Display {
    pub name: String,
    screen: PathBuf,
    _server: Process,
}

#[derive(PartialEq)]
pub struct Picture {
    /// Four bytes a pixel, blue first.
    bytes: Vec<u8>,
}

/// The game's window fills it.
const SIZE: [usize; 2] = [960, 720];

impl Display {
    pub fn start(folder: &Path) -> Self {
        let mut command = Command::new("Xvfb");
        command.args(["-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0"]);
        command.arg(format!("{}x{}x24", SIZE[0], SIZE[1])).arg("-fbdir").arg(folder);
        let mut server = Process::start(command.stdout(Stdio::piped()).stderr(Stdio::null()));
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().expect("Xvfb starts").unwrap();
        Self { name: format!(":{number}"), screen: folder.join("Xvfb_screen0"), _server: server }
    }

    pub fn xdotool(&self, arguments: &[&str]) -> String {
        let output = Command::new("xdotool").args(arguments).env("DISPLAY", &self.name).output();
        String::from_utf8_lossy(&output.expect("xdotool is installed").stdout).trim().to_owned()
    }

    /// Gives the window's id.
    pub fn focus_the_game(&self) -> String {
        let search = || self.xdotool(&["search", "--onlyvisible", "--name", "Starlash"]);
        let window = wait_for("the window", || Some(search()).filter(|id| !id.is_empty()));
        self.xdotool(&["windowfocus", &window]);
        window
    }

    pub fn picture(&self) -> Picture {
        // The file is in XWD format, which ends with the pixels.
        let mut file = std::fs::read(&self.screen).unwrap();
        Picture { bytes: file.split_off(file.len() - SIZE[0] * SIZE[1] * 4) }
    }
}

impl Picture {
    /// The share of a box's pixels that pass a test. The box is left, top, right and bottom, out of 640 x 480.
    pub fn share(&self, corners: [usize; 4], test: impl Fn([i32; 3]) -> bool) -> f32 {
        let [left, top, right, bottom] = corners.map(|units| units * SIZE[0] / 640);
        let offsets = (top..bottom).flat_map(|y| (left..right).map(move |x| (y * SIZE[0] + x) * 4));
        let passed =
            offsets.filter(|&at| test([2, 1, 0].map(|channel| self.bytes[at + channel].into()))).count();
        passed as f32 / ((right - left) * (bottom - top)) as f32
    }
}
