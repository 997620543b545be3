//! What stops a run, and where in the input it happened.

use std::fmt;
use std::io;

/// The most characters of the input that a message quotes.
const MAX_QUOTED: usize = 48;

/// Something wrong at one place in the input.
#[derive(Debug)]
pub struct Fault {
    pub line: u64,
    /// Counted from 1, and absent outside any case.
    pub case: Option<u64>,
    pub cause: String,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.case {
            Some(case) => write!(f, "{}: case {}: {}", self.line, case, self.cause),
            None => write!(f, "{}: {}", self.line, self.cause),
        }
    }
}

#[derive(Debug)]
pub enum Error {
    Read(io::Error),
    Write(io::Error),
    /// The input holds nothing but separators.
    Empty,
    Input(Box<Fault>),
}

impl Error {
    /// The message for an input called `name`.
    pub fn describe(&self, name: &str) -> String {
        match self {
            Error::Read(cause) => format!("{}: cannot read it: {}", name, cause),
            Error::Write(cause) => format!("cannot write the output: {}", cause),
            Error::Empty => format!("{}: there is no input", name),
            Error::Input(fault) => format!("{}:{}", name, fault),
        }
    }

    /// A reader that hangs up early, as `head` does, is no failure.
    pub fn exit_status(&self) -> u8 {
        match self {
            Error::Write(cause) if cause.kind() == io::ErrorKind::BrokenPipe => 0,
            Error::Read(_) | Error::Write(_) => 1,
            Error::Empty | Error::Input(_) => 2,
        }
    }
}

/// Text from the input, in quotes, cut short and safe to print on a terminal.
pub fn quote(text: &[u8]) -> String {
    let text = String::from_utf8_lossy(text);
    let shown: String = text.chars().take(MAX_QUOTED).flat_map(char::escape_debug).collect();
    let ellipsis = if text.chars().count() > MAX_QUOTED { "..." } else { "" };
    format!("\"{}{}\"", shown, ellipsis)
}

/// `1 case`, `2 cases`.
pub fn plural(count: u64, noun: &str) -> String {
    format!("{} {}{}", count, noun, if count == 1 { "" } else { "s" })
}
