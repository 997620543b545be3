//! Every flag of every command. A command lists those that it takes.

use std::ffi::OsStr;
use std::fmt;

#[derive(Clone, Copy, PartialEq)]
pub enum Flag {
    Against,
    Cases,
    Csv,
    Draw,
    Engine,
    Force,
    Format,
    Input,
    Language,
    Layout,
    Lenient,
    Limit,
    Memory,
    Output,
    Path,
    Plot,
    Runs,
    Seed,
    Shape,
    Size,
    Sizes,
    Tests,
    Warmup,
}

impl Flag {
    pub fn name(self) -> &'static str {
        match self {
            Flag::Against => "--against",
            Flag::Cases => "--cases",
            Flag::Csv => "--csv",
            Flag::Draw => "--draw",
            Flag::Engine => "--engine",
            Flag::Force => "--force",
            Flag::Format => "--format",
            Flag::Input => "--input",
            Flag::Language => "--language",
            Flag::Layout => "--layout",
            Flag::Lenient => "--lenient",
            Flag::Limit => "--limit",
            Flag::Memory => "--memory",
            Flag::Output => "--output",
            Flag::Path => "--path",
            Flag::Plot => "--plot",
            Flag::Runs => "--runs",
            Flag::Seed => "--seed",
            Flag::Shape => "--shape",
            Flag::Size => "--size",
            Flag::Sizes => "--sizes",
            Flag::Tests => "--tests",
            Flag::Warmup => "--warmup",
        }
    }

    pub fn takes_value(self) -> bool {
        !matches!(self, Flag::Csv | Flag::Draw | Flag::Force | Flag::Lenient | Flag::Path)
    }

    /// Whether `word` is this flag, with or without a value.
    pub fn starts(self, word: &OsStr) -> bool {
        word.to_string_lossy().split('=').next() == Some(self.name())
    }
}

impl fmt::Display for Flag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
