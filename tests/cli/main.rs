//! The real binary, without a window, as a modder uses it from an empty folder.

mod acting;
mod daily;
mod languages;
mod levels;
mod limits;
mod manual;
mod outputs;
mod schema;
mod sharing;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

/// An empty working directory, and an empty player's folder called `home` inside it.
struct Desk(TempDir);

struct Outcome {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Desk {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    fn write(&self, path: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), bytes).unwrap();
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_starlash"));
        command.args(arguments).current_dir(self.0.path()).env("STARLASH_HOME", self.path("home"));
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command
    }

    fn run(&self, arguments: &[&str]) -> Outcome {
        let output = self.command(arguments).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Outcome {
            status: output.status.code().unwrap(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    /// Runs a command that has to succeed, and gives what it printed.
    #[track_caller]
    fn succeed(&self, arguments: &[&str]) -> String {
        let Outcome { status, stdout, stderr } = self.run(arguments);
        assert_eq!(status, 0, "{arguments:?}\n{stdout}\n{stderr}");
        stdout
    }
}

fn project_path(path: &str) -> String {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path).display().to_string()
}

fn project_text(path: &str) -> String {
    fs::read_to_string(project_path(path)).unwrap().replace("\r\n", "\n")
}
