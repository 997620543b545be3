//! A compiler or an interpreter: how it is found, and what may be wrong with one.

use std::ffi::{OsStr, OsString};
use std::{env, io};

use crate::listing::Listed;
use crate::trial::kind::split_command;

#[derive(Clone, Copy)]
pub struct Tool {
    /// Its usual names. The first that works is used.
    pub names: &'static [&'static str],
    /// The environment variable that may hold another command.
    pub variable: Option<&'static str>,
    pub version_flag: &'static str,
}

/// One command that may be the tool.
#[derive(Clone)]
pub struct Candidate {
    pub tool: Tool,
    /// The program, and then any arguments.
    pub words: Vec<OsString>,
}

pub struct BadTool {
    pub candidate: Candidate,
    pub trouble: Trouble,
}

pub enum Trouble {
    CannotRun(io::Error),
    TooSlow,
    /// What it said of a source that is known to be good.
    BuildsNothing(String),
    /// It is this version of Python, and the source needs a driver.
    TooOldForDriver(String),
}

impl Tool {
    /// What the variable holds, if it is set.
    pub fn chosen(self) -> Option<Vec<OsString>> {
        Some(split_command(&env::var_os(self.variable?)?)).filter(|words| !words.is_empty())
    }

    /// The commands to try. There is at least one.
    pub fn candidates(self) -> Vec<Candidate> {
        let usual = || self.names.iter().map(|name| vec![name.into()]).listed();
        let commands = self.chosen().map_or_else(usual, |words| vec![words]);
        commands.into_iter().map(|words| Candidate { tool: self, words }).listed()
    }
}

impl Candidate {
    pub fn name(&self) -> String {
        self.words.join(OsStr::new(" ")).to_string_lossy().into_owned()
    }

    /// As in `CXX="g++ -std=c++17"`.
    pub fn chooses_a_standard(&self) -> bool {
        let is_standard = |word: &OsString| {
            let word = word.to_string_lossy();
            ["-std=", "--std", "--edition"].iter().any(|start| word.starts_with(start))
        };
        self.words.iter().any(is_standard)
    }

    pub fn has(&self, trouble: Trouble) -> BadTool {
        BadTool { candidate: self.clone(), trouble }
    }
}
