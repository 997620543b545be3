//! Builds a contestant's source into a program, as its judge would.
//!
//! A language is one entry of [`TOOLCHAINS`], from a module that does one [`compilation`]: with one
//! [`tool`], under one standard. For a judge that takes only a function, the `main` that calls it
//! is a file in `drivers/`, and a source's [`signs`] tell whether it needs that.
//!
//! A build that fails is blamed on the source only once the same tool has built one that is known
//! to be good, under the same standard.
//!
//! The user's file is only read. The tools see a copy under a fixed name, with every line where it
//! was, and the user's own name is put back into whatever they say. So no file name ever goes into
//! a command or a source.

mod c;
mod compilation;
mod java;
mod python;
mod rust;
mod signs;
mod skeleton;
mod tool;

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::judge::formats::Function;
use crate::judge::read::Decoder;
use crate::trial::program::Program;
use crate::trial::scratch::Scratch;
use compilation::Compilation;
use tool::Tool;
pub use tool::{BadTool, Trouble};

/// The copy's name, less its ending.
const COPY: &str = "knight_steps_source";
/// Many times what any judge is known to take.
const MAX_BYTES: u64 = 16 << 20;

/// How sources in one language are built.
pub struct Toolchain {
    pub name: &'static str,
    /// The copy gets the first.
    pub endings: &'static [&'static str],
    tool: Tool,
    /// Flags that are tried in turn, since judges' compilers are of every age.
    standards: &'static [&'static [&'static str]],
    /// A whole program that every standard takes.
    known_good: &'static str,
    /// Returns the command that runs what it built.
    build: fn(&mut Compilation<'_>) -> Result<Vec<OsString>, BuildError>,
}

pub static TOOLCHAINS: [Toolchain; 5] = [c::C, c::CPP, java::JAVA, python::PYTHON, rust::RUST];

pub enum BuildError {
    Unreadable(io::Error),
    /// The temporary folder could not be written.
    NoRoom(io::Error),
    BadTool(BadTool),
    DoesNotCompile {
        messages: String,
        caveat: Option<Caveat>,
    },
}

/// What a verdict on a source must say of how it was built.
#[derive(Clone, Copy, PartialEq)]
pub enum Caveat {
    /// The judge's driver called this function instead.
    MainNotRun(&'static str),
    /// A whole Java program declares one.
    Package,
}

/// The user's source.
#[derive(Clone, Copy)]
struct SourceFile<'a> {
    name: &'a str,
    text: &'a str,
    /// What the judge calls, if it takes only a function.
    function: Option<Function>,
}

/// The user's source, as the tools name it and as the user does.
pub struct Alias {
    copy: String,
    name: String,
}

impl Toolchain {
    /// That of the language which the ending of `path` names.
    pub fn of(path: &Path) -> Option<&'static Toolchain> {
        let ending = path.extension()?;
        let has_ending =
            |it: &&Toolchain| it.endings.iter().any(|it| ending.eq_ignore_ascii_case(it));
        TOOLCHAINS.iter().find(has_ending)
    }

    /// Builds the source at `path` for a judge that calls `function`, or else runs a whole program.
    pub fn build(&self, path: &Path, function: Option<Function>) -> Result<Program, BuildError> {
        let text = read(path).map_err(BuildError::Unreadable)?;
        let source = SourceFile { name: &path.to_string_lossy(), text: &text, function };
        let mut bad_tools = Vec::new();
        for program in self.tool.candidates() {
            match self.build_with(&program, source) {
                Err(BuildError::BadTool(bad)) if !matches!(bad.trouble, Trouble::TooSlow) => {
                    bad_tools.push(bad)
                }
                outcome => return outcome,
            }
        }
        // One that is there has more to say than one that is not.
        bad_tools.sort_by_key(|bad| matches!(bad.trouble, Trouble::CannotRun(_)));
        Err(BuildError::BadTool(bad_tools.remove(0)))
    }

    /// Builds under the first standard that works, or else finds who is at fault.
    fn build_with(&self, program: &OsStr, source: SourceFile<'_>) -> Result<Program, BuildError> {
        let mut refusals = Vec::new();
        for &standard in self.standards {
            match self.attempt(program, standard, source) {
                Err(BuildError::DoesNotCompile { messages, caveat }) => {
                    refusals.push((standard, messages, caveat))
                }
                outcome => return outcome,
            }
        }
        // The standard that it was written for finds the least fault with it.
        refusals.sort_by_key(|(_, messages, _)| messages.matches("error").count());

        let known_good = SourceFile { name: "known-good", text: self.known_good, function: None };
        let mut complaint = String::new();
        for (standard, messages, caveat) in refusals {
            match self.attempt(program, standard, known_good) {
                Ok(_) => return Err(BuildError::DoesNotCompile { messages, caveat }),
                Err(BuildError::DoesNotCompile { messages, .. }) => complaint = messages,
                Err(other) => return Err(other),
            }
        }
        Err(self.tool.is_bad(program, Trouble::BuildsNothing(complaint)))
    }

    fn attempt(
        &self,
        program: &OsStr,
        standard: &[&str],
        source: SourceFile<'_>,
    ) -> Result<Program, BuildError> {
        let scratch = Scratch::new().map_err(BuildError::NoRoom)?;
        let alias =
            Alias { copy: format!("{COPY}.{}", self.endings[0]), name: source.name.to_string() };
        let mut job = Compilation {
            text: source.text,
            copy: &alias.copy,
            function: source.function,
            tool: self.tool,
            program,
            standard,
            scratch: &scratch,
            caveat: None,
        };
        let built = (self.build)(&mut job);
        let caveat = job.caveat;
        match built {
            Ok(command) => Ok(Program::built(command, scratch, alias, caveat)),
            Err(BuildError::DoesNotCompile { messages, caveat }) => {
                Err(BuildError::DoesNotCompile {
                    messages: alias.restore(&messages, &scratch),
                    caveat,
                })
            }
            Err(other) => Err(other),
        }
    }
}

impl Alias {
    /// `messages` with the user's name for the source, and nothing of the temporary folder.
    pub fn restore(&self, messages: &str, scratch: &Scratch) -> String {
        let folder = scratch.folder().join("");
        messages.replace(&*folder.to_string_lossy(), "").replace(&self.copy, &self.name)
    }
}

/// What is not UTF-8 is nearly always a comment in an older encoding, and is replaced.
fn read(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    Decoder::new(File::open(path)?).take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(io::Error::other("a source is limited to 16 MiB"));
    }
    Ok(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').to_string())
}
