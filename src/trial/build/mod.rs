//! Builds a contestant's source into a program, as its judge would.
//!
//! A language is one entry of [`LANGUAGES`], with a module that builds it. For a judge that takes
//! only a function, the `main` that calls it is a file in `drivers/`. [`outline`] is how a module
//! tells what a source defines.
//!
//! The user's file is only read. The tools see a copy under a fixed name, with every line where it
//! was, and the user's own name is put back into whatever they say. So no file name ever goes into
//! a command or a source.

mod c;
mod java;
mod outline;
mod python;
mod rust;
mod tool;

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::judge::formats::Function;
use crate::judge::read::Decoder;
use crate::trial::program::Program;
use crate::trial::scratch::Scratch;
pub use tool::Tool;

/// The copy's name, less its ending.
const COPY: &str = "knight_steps_source";
/// Many times what any judge is known to take.
const MAX_BYTES: u64 = 16 << 20;

pub struct Language {
    /// The copy gets the first.
    endings: &'static [&'static str],
    /// Returns the command that runs what it built.
    build: fn(&Job<'_>) -> Result<Vec<OsString>, BuildError>,
}

static LANGUAGES: [Language; 5] = [
    Language { endings: &["c"], build: c::build_c },
    Language { endings: &["cpp", "cc", "cxx"], build: c::build_cpp },
    Language { endings: &["java"], build: java::build },
    Language { endings: &["py"], build: python::build },
    Language { endings: &["rs"], build: rust::build },
];

pub enum BuildError {
    Unreadable(io::Error),
    /// The temporary folder could not be written.
    NoRoom(io::Error),
    NoTool(Tool, io::Error),
    /// What the compiler said.
    DoesNotCompile(String),
}

/// What a language's module is given.
struct Job<'a> {
    text: &'a str,
    /// The name that the copy is to have.
    copy: &'a str,
    /// What the judge calls, if it takes only a function.
    function: Option<Function>,
    scratch: &'a Scratch,
}

/// The user's source, as the tools name it and as the user does.
pub struct Alias {
    copy: String,
    name: String,
}

impl Language {
    /// The language that the ending of `path` names.
    pub fn of(path: &Path) -> Option<&'static Language> {
        let ending = path.extension()?;
        let has_ending =
            |it: &&Language| it.endings.iter().any(|it| ending.eq_ignore_ascii_case(it));
        LANGUAGES.iter().find(has_ending)
    }

    /// Builds the source at `path` for a judge that calls `function`, or else runs a whole program.
    pub fn build(&self, path: &Path, function: Option<Function>) -> Result<Program, BuildError> {
        let text = read(path).map_err(BuildError::Unreadable)?;
        let scratch = Scratch::new().map_err(BuildError::NoRoom)?;
        let alias = Alias {
            copy: format!("{COPY}.{}", self.endings[0]),
            name: path.to_string_lossy().into_owned(),
        };
        match (self.build)(&Job { text: &text, copy: &alias.copy, function, scratch: &scratch }) {
            Ok(command) => Ok(Program::built(command, scratch, alias)),
            Err(BuildError::DoesNotCompile(messages)) => {
                Err(BuildError::DoesNotCompile(alias.restore(&messages, &scratch)))
            }
            Err(other) => Err(other),
        }
    }
}

impl Job<'_> {
    /// Writes a file for the tools, and returns its whole path.
    fn write(&self, name: &str, text: &str) -> Result<OsString, BuildError> {
        self.scratch.write(name, text).map(OsString::from).map_err(BuildError::NoRoom)
    }

    /// The whole path of a file that a tool has written.
    fn path(&self, name: &str) -> OsString {
        self.scratch.folder().join(name).into()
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
