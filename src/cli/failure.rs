use std::error::Error;
use std::fmt::Display;
use std::io;
use std::process::ExitCode;

use super::terminal;
use crate::source::Report;

/// Why a command failed. Any error converts to it, so commands can use `?`.
pub struct Failure(Box<dyn Error>);

impl Failure {
    pub fn new(message: impl Display) -> Self {
        Self(message.to_string().into())
    }

    /// For a command that has said why already.
    pub fn reported() -> Self {
        Report::default().into()
    }

    /// Says why on stderr, and gives the exit status.
    pub fn exit(self) -> ExitCode {
        // A reader such as `head` has all that it wanted.
        if self.0.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        match self.0.downcast_ref::<Report>() {
            Some(report) => terminal::show_report(report),
            None => terminal::note(format_args!("error: {}", self.0)),
        }
        ExitCode::FAILURE
    }
}

impl<E: Error + 'static> From<E> for Failure {
    fn from(error: E) -> Self {
        Self(Box::new(error))
    }
}
