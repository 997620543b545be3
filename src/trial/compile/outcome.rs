//! What comes of building a source.

use std::ffi::OsString;
use std::io;

use crate::judge::formats::Function;
use crate::trial::compile::pasted::Pasted;
use crate::trial::compile::tool::BadTool;
use crate::trial::program::Program;

pub struct Built {
    pub program: Program,
    pub record: Record,
}

pub enum BuildError {
    Unreadable(io::Error),
    /// The temporary folder could not be written.
    NoRoom(io::Error),
    BadTool(BadTool),
    DoesNotCompile(Box<Refusal>),
}

/// A tool's messages on a source that it did not build.
#[derive(Clone)]
pub struct Refusal {
    pub messages: String,
    pub pasted: Option<Pasted>,
    pub record: Record,
}

/// How a source was built, for the verdict to say.
#[derive(Clone, Default)]
pub struct Record {
    pub command: String,
    /// What the tool says of itself. It may be empty.
    pub version: String,
    /// The flag that chose a standard.
    pub standard: Option<&'static str>,
    /// Whether the judge's driver calls its function.
    pub is_driven: bool,
    /// The source has a main, but the judge's driver called this function instead.
    pub called_instead: Option<&'static str>,
    /// The source lacks its judge's function, but has this one.
    pub other_function: Option<Function>,
    /// Absent unless it is a whole Java program.
    pub main_class: Option<MainClass>,
    pub is_cpython: bool,
    /// The bytes that Python took before it ran anything of the source's.
    pub runtime_memory: u64,
    /// The command that builds it, less its output. It is empty unless the source is C or C++.
    pub rebuild: Vec<OsString>,
}

#[derive(Clone)]
pub struct MainClass {
    pub name: String,
    pub has_package: bool,
    pub is_public: bool,
}

impl Record {
    /// On macOS, `gcc` and `g++` are Clang.
    pub fn is_clang(&self) -> bool {
        self.version.contains("clang")
    }
}

impl From<BadTool> for BuildError {
    fn from(bad: BadTool) -> BuildError {
        BuildError::BadTool(bad)
    }
}
