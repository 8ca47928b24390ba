//! All that commands print goes through here, so that users' text cannot steer the terminal, and a reader that
//! has gone, such as `head`, changes no verdict.

use std::fmt::Display;
use std::io::{self, Write};

use serde::Serialize;

use crate::source::{Report, printable};

/// Prints one line of a command's result.
pub fn print(line: impl Display) -> io::Result<()> {
    write_line(&printable(&line.to_string()))
}

pub fn print_json(value: &impl Serialize) -> io::Result<()> {
    write_json(&serde_json::to_string(value)?)
}

pub fn print_pretty_json(value: &impl Serialize) -> io::Result<()> {
    write_json(&serde_json::to_string_pretty(value)?)
}

/// Prints one line on stderr.
pub fn note(line: impl Display) {
    write_to_stderr(format_args!("{}\n", printable(&line.to_string())));
}

/// Prints a diagnostic, which has several lines, on stderr.
pub fn show_problem(problem: impl Display) {
    problem.to_string().lines().chain([""]).for_each(note);
}

pub fn show_report(report: &Report) {
    write_to_stderr(report);
}

/// JSON may hold the control characters from DEL up as they are, and terminals obey those too.
fn write_json(json: &str) -> io::Result<()> {
    let escaped = |c: char| match c.is_control() && c != '\n' {
        true => format!("\\u{:04x}", u32::from(c)),
        false => c.into(),
    };
    write_line(&json.chars().map(escaped).collect::<String>())
}

fn write_line(line: &str) -> io::Result<()> {
    match writeln!(io::stdout(), "{line}") {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}

fn write_to_stderr(text: impl Display) {
    // There is nowhere left to report a failure.
    let _ = write!(io::stderr(), "{text}");
}
