//! A compiler or an interpreter, and what may be wrong with one.

use std::ffi::{OsStr, OsString};
use std::{env, io};

use crate::trial::compile::BuildError;

#[derive(Clone, Copy)]
pub struct Tool {
    /// Its usual names. The first that works is used.
    pub names: &'static [&'static str],
    /// The environment variable that may name another.
    pub variable: Option<&'static str>,
}

pub struct BadTool {
    pub tool: Tool,
    /// The name that it was tried under.
    pub program: OsString,
    pub trouble: Trouble,
}

pub enum Trouble {
    CannotRun(io::Error),
    TooSlow,
    /// What it said of a source that is known to be good.
    BuildsNothing(String),
    /// It is Python 2, and the source needs a driver.
    TooOldForDriver,
}

impl Tool {
    /// What the variable names, if it is set.
    pub fn chosen(self) -> Option<OsString> {
        env::var_os(self.variable?).filter(|name| !name.is_empty())
    }

    /// The programs to try, of which there is at least one.
    pub fn candidates(self) -> Vec<OsString> {
        self.chosen().map_or_else(|| self.names.iter().map(OsString::from).collect(), |it| vec![it])
    }

    pub fn is_bad(self, program: &OsStr, trouble: Trouble) -> BuildError {
        BuildError::BadTool(BadTool { tool: self, program: program.into(), trouble })
    }
}
