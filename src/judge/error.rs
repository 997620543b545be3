//! What stops the answers, and where in the input it happened.

use std::{fmt, io};

use crate::solver::MAX_SIDE;

/// The most characters of the input that a message quotes.
const MAX_QUOTED: usize = 48;

/// Something wrong at one place in the input.
#[derive(Debug)]
pub struct Fault {
    pub line: u64,
    /// Counted from 1, and absent outside any case.
    pub case: Option<u64>,
    pub cause: String,
    pub kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// The text is not what the layout says.
    Unexpected,
    /// The same, but in a way that real judges' data is known for.
    Forgivable,
    /// The text could mean two things, and only its author can say which.
    Unclear,
    /// The question is sound, but past a limit.
    Refused,
}

impl Fault {
    pub fn new(kind: Kind, line: u64, cause: impl ToString) -> Fault {
        Fault { line, case: None, cause: cause.to_string(), kind }
    }

    /// The message for a fault that was forgiven in the input called `name`.
    pub fn as_warning(&self, name: &str) -> String {
        format!("warning: {name}:{self}")
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.case {
            Some(case) => write!(f, "{}: case {case}: {}", self.line, self.cause),
            None => write!(f, "{}: {}", self.line, self.cause),
        }
    }
}

#[derive(Debug)]
pub enum Error {
    Read(io::Error),
    Write(io::Error),
    /// The input holds nothing but separators and headings.
    Empty,
    Input(Box<Fault>),
}

/// Hears of each fault that a lenient reader forgives.
pub type Warn<'a> = &'a mut dyn FnMut(Fault) -> Result<(), Error>;

impl From<Fault> for Error {
    fn from(fault: Fault) -> Error {
        Error::Input(Box::new(fault))
    }
}

impl Error {
    /// Places a fault in a case, unless it has one.
    pub fn in_case(mut self, case: u64) -> Error {
        if let Error::Input(fault) = &mut self {
            fault.case.get_or_insert(case);
        }
        self
    }

    /// The message for an input called `name`.
    pub fn describe(&self, name: &str) -> String {
        match self {
            Error::Read(cause) => format!("{name}: cannot read it: {cause}"),
            Error::Write(cause) => format!("cannot write the output: {cause}"),
            Error::Empty => format!("{name}: there is no input"),
            Error::Input(fault) => format!("{name}:{fault}"),
        }
    }
}

/// Text from the input, in quotes, cut short and safe to print on a terminal.
pub fn quote(text: impl AsRef<[u8]>) -> String {
    let text = String::from_utf8_lossy(text.as_ref());
    let shown: String = text.chars().take(MAX_QUOTED).flat_map(char::escape_debug).collect();
    let ellipsis = if text.chars().count() > MAX_QUOTED { "..." } else { "" };
    format!("\"{shown}{ellipsis}\"")
}

/// `1 case`, `2 cases`.
pub fn plural(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// As in `a, b and c`.
pub fn spell_list(items: &[String]) -> String {
    match items {
        [others @ .., last] if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => items.concat(),
    }
}

/// A limit, as the manual spells it.
pub fn spell_limit(limit: i64) -> String {
    match limit {
        MAX_SIDE => "10^18".to_string(),
        1000.. => format!("{},{:03}", spell_limit(limit / 1000), limit % 1000),
        _ => limit.to_string(),
    }
}
