//! What stops the answers, and where in the input it happened.

use std::{fmt, io};

use crate::judge::layout::Layout;

/// Something wrong at one place in the input.
#[derive(Debug)]
pub struct Fault {
    pub line: u64,
    /// Counted from 1, and absent outside any case.
    pub case: Option<u64>,
    pub cause: String,
    pub kind: Kind,
    /// The layout that the text itself seems to ask for.
    pub better_layout: Option<Box<Layout>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// The text is not what the layout says.
    Unexpected,
    /// The text breaks the layout in a way that real judges' data is known for.
    Forgivable,
    /// The text could mean two things, and only its author can say which.
    Unclear,
    /// The question is sound, but past a limit.
    Refused,
}

impl Fault {
    pub fn new(kind: Kind, line: u64, cause: impl ToString) -> Fault {
        Fault { line, case: None, cause: cause.to_string(), kind, better_layout: None }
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

/// Why text could not be read, understood or written.
#[derive(Debug)]
pub enum TextError {
    Read(io::Error),
    Write(io::Error),
    /// The input holds nothing but separators and headings.
    Empty,
    Input(Box<Fault>),
}

/// Hears of each fault that a lenient reader forgives.
pub type Warn<'a> = &'a mut dyn FnMut(Fault) -> Result<(), TextError>;

impl From<Fault> for TextError {
    fn from(fault: Fault) -> TextError {
        TextError::Input(Box::new(fault))
    }
}

impl TextError {
    /// Places a fault in a case, unless it has one.
    pub fn in_case(mut self, case: u64) -> TextError {
        if let TextError::Input(fault) = &mut self {
            fault.case.get_or_insert(case);
        }
        self
    }

    /// The message for an input called `name`.
    pub fn describe(&self, name: &str) -> String {
        match self {
            TextError::Read(cause) => format!("{name}: cannot read it: {cause}"),
            TextError::Write(cause) => format!("cannot write the output: {cause}"),
            TextError::Empty => format!("{name}: there is no input"),
            TextError::Input(fault) => format!("{name}:{fault}"),
        }
    }
}
