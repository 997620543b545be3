//! How a command fails, and ways to write that never panic.

use std::io::{self, ErrorKind, Write};

use crate::judge::error::TextError;

/// Why a command stopped early.
pub struct Failure {
    pub status: u8,
    /// Absent when all has been said, or when the reader of the output has gone.
    pub message: Option<String>,
}

impl Failure {
    /// A solution or a file failed, and the report has said so.
    pub const FAILED: Failure = Failure { status: 1, message: None };

    pub fn usage(message: impl ToString) -> Failure {
        Failure { status: 2, message: Some(message.to_string()) }
    }

    /// What went wrong with the input called `name`, or with the output.
    pub fn of(error: &TextError, name: &str) -> Failure {
        let status = match error {
            // A reader that hangs up early, as `head` does, is no failure.
            TextError::Write(cause) if cause.kind() == ErrorKind::BrokenPipe => 0,
            TextError::Read(_) | TextError::Write(_) => 1,
            TextError::Empty | TextError::Input(_) => 2,
        };
        Failure { status, message: (status != 0).then(|| error.describe(name)) }
    }

    pub fn cannot_write(name: &str, cause: &io::Error) -> Failure {
        Failure { status: 1, message: Some(format!("{name}: cannot write it: {cause}")) }
    }

    pub fn with_advice(self, advice: &str) -> Failure {
        Failure { message: self.message.map(|message| format!("{message}; {advice}")), ..self }
    }
}

/// Writes to standard output.
pub fn print(text: &str) -> Result<(), Failure> {
    let mut output = io::stdout().lock();
    let written = output.write_all(text.as_bytes()).and_then(|()| output.flush());
    written.map_err(|cause| Failure::of(&TextError::Write(cause), ""))
}

/// Writes to standard error. If that fails, there is nobody left to tell.
pub fn tell(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}

pub fn complain(message: &str) {
    tell(&format!("knight-steps: {message}\n"));
}
