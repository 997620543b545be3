//! Builds a contestant's source into a program, as its judge would.
//!
//! A language is a [`Toolchain`], in a module that does one [`compilation`]: with one [`tool`],
//! under one of its [`standards`]. The [`builder`] chooses those. For a judge that takes only a
//! function, the `main` that calls it is a file in `drivers/`.
//!
//! The user's file is only read. The tools see a copy under a fixed name, with every line where it
//! was, and the user's own name is put back into whatever they say. So no file name ever goes into
//! a command or a source.

mod builder;
mod c;
mod compilation;
mod diagnosis;
mod headers;
mod java;
mod outcome;
mod pasted;
mod python;
mod rust;
mod signs;
mod skeleton;
mod stack;
mod standards;
mod tool;
mod toolchain;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::judge::formats::Function;
use crate::judge::read::plain_text;
use builder::{Builder, SourceFile};
pub use diagnosis::{diagnose, Diagnosis};
pub use outcome::{BuildError, Built, MainClass, Record, Refusal};
pub use pasted::Pasted;
pub use tool::{BadTool, Trouble};
pub use toolchain::Toolchain;

/// Many times what any judge is known to take.
const MAX_BYTES: u64 = 16 << 20;

pub static TOOLCHAINS: [Toolchain; 5] = [c::C, c::CPP, java::JAVA, python::PYTHON, rust::RUST];

impl Toolchain {
    /// That of the language which the ending of `path` names.
    pub fn of(path: &Path) -> Option<&'static Toolchain> {
        let ending = path.extension()?;
        let has_ending =
            |it: &&Toolchain| it.endings.iter().any(|it| ending.eq_ignore_ascii_case(it));
        TOOLCHAINS.iter().find(has_ending)
    }

    /// Builds the source at `path` for a judge that calls `function`, or else runs a whole program.
    pub fn build(&self, path: &Path, function: Option<Function>) -> Result<Built, BuildError> {
        let text = read(path).map_err(BuildError::Unreadable)?;
        let source = SourceFile { name: &path.to_string_lossy(), text: &text, function };
        let mut bad_tools = Vec::new();
        for tool in self.tool.candidates() {
            match Builder::new(self, &tool, source).and_then(Builder::build) {
                Err(BuildError::BadTool(bad)) if !matches!(bad.trouble, Trouble::TooSlow) => {
                    bad_tools.push(bad)
                }
                outcome => return outcome,
            }
        }
        // One that is there has more to say than one that is not.
        let present =
            bad_tools.iter().position(|bad| !matches!(bad.trouble, Trouble::CannotRun(_)));
        Err(BuildError::BadTool(bad_tools.remove(present.unwrap_or(0))))
    }
}

fn read(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(io::Error::other("a source is limited to 16 MiB"));
    }
    Ok(plain_text(&bytes))
}
