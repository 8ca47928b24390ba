use std::error::Error;
use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use crate::source::Report;

/// Why a command failed. Any error converts to it, so commands can use `?`.
pub struct Failure(Box<dyn Error>);

impl Failure {
    pub fn new(message: impl Display) -> Self {
        Self(message.to_string().into())
    }

    /// For a command that has said why already.
    pub fn said() -> Self {
        Report::default().into()
    }

    /// Says why on stderr, and gives the exit status.
    pub fn exit(self) -> ExitCode {
        // A reader such as `head` has all that it wanted.
        if self.0.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        let text = if self.0.is::<Report>() { self.0.to_string() } else { format!("error: {}\n", self.0) };
        let _ = io::stderr().write_all(text.as_bytes());
        ExitCode::FAILURE
    }
}

impl<E: Error + 'static> From<E> for Failure {
    fn from(error: E) -> Self {
        Self(Box::new(error))
    }
}
