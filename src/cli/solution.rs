//! The user's own solution, as `check` and `time --against` take it: a source, or a program.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::cli::arguments::Command;
use crate::cli::dialect::Dialect;
use crate::cli::failure::{complain, printable, Failure};
use crate::cli::progress::Progress;
use crate::cli::unbuilt;
use crate::judge::error::spell_list;
use crate::trial::compile::{Toolchain, TOOLCHAINS};
use crate::trial::program::Program;

/// The endings of scripts that are no source of ours, and what runs each.
const INTERPRETERS: [(&str, &str); 3] = [("js", "node"), ("rb", "ruby"), ("sh", "sh")];
/// A compiled program has a zero among so many of its first bytes, and text has none.
const START_BYTES: u64 = 16;

pub struct Solution {
    /// As the user gave them.
    words: Vec<OsString>,
    /// Absent for a program.
    toolchain: Option<&'static Toolchain>,
}

impl Solution {
    /// A program takes the rest of the line, so a flag of `ours` there is probably a slip.
    pub fn parse(words: &[OsString], ours: &Command) -> Solution {
        for flag in ours.flags {
            if words.iter().any(|it| it.to_string_lossy().split('=').next() == Some(flag.name())) {
                complain(&format!(
                    "warning: {flag} goes to the program; our own flags come before it"
                ));
            }
        }
        let path = Path::new(&words[0]);
        let toolchain = Toolchain::of(path).filter(|_| words.len() == 1 && is_source(path));
        Solution { words: words.to_vec(), toolchain }
    }

    pub fn name(&self) -> String {
        printable(&self.words.join(OsStr::new(" ")).to_string_lossy())
    }

    pub fn is_source(&self) -> bool {
        self.toolchain.is_some()
    }

    /// The program to run on inputs in `dialect`. A source is built for that judge.
    pub fn program(&self, dialect: &Dialect) -> Result<Program, Failure> {
        let Some(toolchain) = self.toolchain else {
            return Program::new(self.words.clone()).map_err(Failure::usage);
        };
        let mut progress = Progress::new(String::new());
        progress.show(true, format_args!("building {}", self.name()));
        let built = toolchain.build(Path::new(&self.words[0]), dialect.function());
        drop(progress);
        built.map_err(|error| unbuilt::explain(error, &self.name()))
    }

    pub fn not_started(&self, cause: &io::Error) -> Failure {
        let name = self.name();
        let path = Path::new(&self.words[0]);
        let failure = Failure::usage(format!("cannot run {name}: {cause}"));
        if self.is_source() || !path.is_file() {
            return failure;
        }
        if is_source(path) {
            return failure.with_advice("a source takes no arguments");
        }
        if !is_program(path) {
            let script =
                INTERPRETERS.iter().find(|(it, _)| path.extension() == Some(OsStr::new(it)));
            let example = script.map(|(_, interpreter)| format!(", as in `{interpreter} {name}`"));
            return Failure::usage(format!(
                "cannot run {name}: it is no executable program, and only {} are built; \
                 give the command that runs it{}",
                languages(),
                example.unwrap_or_default()
            ));
        }
        if cause.kind() == io::ErrorKind::NotFound && path.file_name() == Some(path.as_os_str()) {
            return failure.with_advice(&format!(
                "a program in this folder needs ./ before it, as in `./{name}`"
            ));
        }
        failure.with_advice("if it is a script, give its interpreter first")
    }
}

/// Each with its usual ending.
fn languages() -> String {
    spell_list(&TOOLCHAINS.each_ref().map(|it| format!("{} (.{})", it.name, it.endings[0])))
}

pub fn is_source(path: &Path) -> bool {
    Toolchain::of(path).is_some() && !(is_executable(path) && start_of(path).starts_with(b"#!"))
}

/// On some disks every file is executable, so that alone does not tell.
fn is_program(path: &Path) -> bool {
    let start = start_of(path);
    is_executable(path) && (start.starts_with(b"#!") || start.contains(&0))
}

/// Nothing, if it cannot be read.
fn start_of(path: &Path) -> Vec<u8> {
    let mut start = Vec::new();
    let _ = File::open(path).and_then(|file| file.take(START_BYTES).read_to_end(&mut start));
    start
}

#[cfg(unix)]
fn is_executable(path: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;
    path.metadata().is_ok_and(|it| it.permissions().mode() & 0o111 != 0)
}

#[cfg(not(unix))]
fn is_executable(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("exe"))
}
