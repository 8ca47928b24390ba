//! Waits that a person notices, in the real binary under Xvfb: from launch to the title screen, and
//! from a save to the lab showing it. It reads the wall clock, so it needs an idle machine.

#![allow(clippy::disallowed_methods, reason = "it runs only on a desktop")]

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

const WIDTH: usize = 960;
const HEIGHT: usize = 720;
const ROUNDS: usize = 9;
const PATIENCE: Duration = Duration::from_secs(20);

/// Boxes of the window, as left, top, right and bottom.
const LOGO: [usize; 4] = [60, 70, 480, 200];
const MARKER: [usize; 4] = [90, 90, 130, 130];

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        // Asked, so that Xvfb tidies up.
        Command::new("sh").args(["-c", &format!("kill {}", self.0.id())]).status().ok();
        self.0.wait().ok();
    }
}

struct Screen<'a> {
    folder: &'a Path,
    display: String,
    _server: Process,
}

impl<'a> Screen<'a> {
    fn start(folder: &'a Path) -> Self {
        let mut command = Command::new("Xvfb");
        command.args([
            "-displayfd",
            "1",
            "-nolisten",
            "tcp",
            "-noreset",
            "-screen",
            "0",
            &format!("{WIDTH}x{HEIGHT}x24"),
        ]);
        let command = command.arg("-fbdir").arg(folder).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server = Process(command.spawn().expect("Xvfb is installed"));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { folder, display: format!(":{number}"), _server: server }
    }

    fn launch(&self, arguments: &[&str]) -> Process {
        let mut command = Command::new(env!("CARGO_BIN_EXE_starlash"));
        command
            .args(arguments)
            .current_dir(self.folder)
            .env("STARLASH_HOME", self.folder)
            .env("DISPLAY", &self.display);
        Process(command.spawn().unwrap())
    }

    /// How long it takes until a tenth of a box has a colour, given as blue, green and red.
    fn wait_for(
        &self,
        [left, top, right, bottom]: [usize; 4],
        is_wanted: impl Fn(&[u8]) -> bool,
    ) -> Duration {
        let start = Instant::now();
        while start.elapsed() < PATIENCE {
            let file = fs::read(self.folder.join("Xvfb_screen0")).unwrap();
            let pixels = &file[file.len() - WIDTH * HEIGHT * 4..];
            let rows = (top..bottom).map(|y| &pixels[(y * WIDTH + left) * 4..(y * WIDTH + right) * 4]);
            if rows.flat_map(|row| row.chunks(4)).filter(|pixel| is_wanted(pixel)).count() * 10
                > (right - left) * (bottom - top)
            {
                return start.elapsed();
            }
            std::thread::sleep(Duration::from_millis(4));
        }
        panic!("the picture never came");
    }
}

/// A phase of about 1,000 bullets, with a plain square in its corner.
fn stage(sprite: &str) -> String {
    format!(
        r#"<stage><timeline><boss><phase spell="Bench" seconds="99"><still/>
        <enemy id="marker" sprite="{sprite}"/><familiar enemy="marker" offset="-150,-55"/>
        <shooter direction="0" count="20" spin="1.3" interval="4" speed="1.4"/></phase></boss></timeline></stage>"#
    )
}

fn square(channel: usize) -> String {
    let fill = ["#00f", "#0f0"][channel];
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-30 -30 60 60"><path d="M-30-30h60v60h-60z" fill="{fill}"/></svg>"#
    )
}

fn report(what: &str, measure: impl FnMut(usize) -> Duration) {
    let mut times: Vec<Duration> = (0..ROUNDS).map(measure).collect();
    times.sort();
    println!("{what}: median {:.0?}, worst {:.0?}", times[ROUNDS / 2], times[ROUNDS - 1]);
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    report("launch to the title screen", |_| {
        let screen = Screen::start(folder.path());
        let _game = screen.launch(&[]);
        screen.wait_for(LOGO, |pixel| pixel[2] > 170 && pixel[1] > 110)
    });

    let screen = Screen::start(folder.path());
    let save = |name: &str, text: String| fs::write(folder.path().join(name), text).unwrap();
    let shows = |channel: usize| screen.wait_for(MARKER, |pixel| pixel[channel] > 240 && pixel[2] < 20);
    fs::create_dir(folder.path().join("sprites")).unwrap();
    (0..2).for_each(|channel| save(&format!("sprites/square{channel}.svg"), square(channel)));
    save("stage.xml", stage("square0"));
    let _lab = screen.launch(&["lab", "stage.xml", "--phase", "1"]);
    shows(0);
    std::thread::sleep(Duration::from_secs(15));
    for (what, saves_art) in [("saving a stage to seeing it", false), ("saving a sprite to seeing it", true)]
    {
        report(what, |round| {
            std::thread::sleep(Duration::from_millis(700));
            let channel = (round + 1 + usize::from(saves_art)) % 2;
            match saves_art {
                false => save("stage.xml", stage(&format!("square{channel}"))),
                true => save("sprites/square1.svg", square(channel)),
            }
            shows(channel)
        });
    }
}
