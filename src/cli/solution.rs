//! The user's own solution, as `check` and `time --against` take it: a source, or a program.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::cli::arguments::Command;
use crate::cli::dialect::Dialect;
use crate::cli::failure::{complain, printable, printable_line, tell, Failure};
use crate::cli::progress::Progress;
use crate::trial::build::{BuildError, Language, Tool};
use crate::trial::program::Program;

/// The endings of scripts that are no source of ours, and what runs each.
const INTERPRETERS: [(&str, &str); 3] = [("js", "node"), ("rb", "ruby"), ("sh", "sh")];
/// How many of the first lines of a compiler's messages are shown, and how much of each.
const COMPILER_LINES: usize = 20;
const COMPILER_WIDTH: usize = 240;

pub struct Solution {
    /// As the user gave them.
    words: Vec<OsString>,
    /// Absent for a program.
    language: Option<&'static Language>,
}

impl Solution {
    /// A program takes the rest of the line, so a flag of `ours` there was probably not meant for it.
    pub fn parse(words: &[OsString], ours: &Command) -> Solution {
        for flag in ours.flags {
            if words.iter().any(|it| it.to_string_lossy().split('=').next() == Some(flag.name())) {
                complain(&format!(
                    "warning: {flag} goes to the program; our own flags come before it"
                ));
            }
        }
        let path = Path::new(&words[0]);
        let language = Language::of(path).filter(|_| words.len() == 1 && is_source(path));
        Solution { words: words.to_vec(), language }
    }

    pub fn name(&self) -> String {
        printable(&self.words.join(OsStr::new(" ")).to_string_lossy())
    }

    pub fn is_source(&self) -> bool {
        self.language.is_some()
    }

    /// The program to run on inputs in `dialect`. A source is built for that judge.
    pub fn program(&self, dialect: &Dialect) -> Result<Program, Failure> {
        let Some(language) = self.language else {
            return Program::new(self.words.clone()).map_err(Failure::usage);
        };
        let mut progress = Progress::new(String::new());
        progress.show(true, format_args!("building {}", self.name()));
        let built = language.build(Path::new(&self.words[0]), dialect.function());
        drop(progress);
        built.map_err(|error| match error {
            BuildError::Unreadable(cause) => {
                Failure::usage(format!("{}: cannot read it: {cause}", self.name()))
            }
            BuildError::NoRoom(cause) => Failure::usage(cause),
            BuildError::NoTool(tool, cause) => self.lacks(tool, &cause),
            BuildError::DoesNotCompile(messages) => self.does_not_compile(&messages),
        })
    }

    pub fn not_started(&self, cause: &io::Error) -> Failure {
        let name = self.name();
        let path = Path::new(&self.words[0]);
        let failure = Failure::usage(format!("cannot run {name}: {cause}"));
        if self.is_source() || !path.is_file() {
            return failure;
        }
        let has_no_folder = path.file_name() == Some(path.as_os_str());
        let script = INTERPRETERS.iter().find(|(it, _)| path.extension() == Some(OsStr::new(it)));
        let advice = if is_source(path) {
            "a source takes no arguments".to_string()
        } else if let Some((_, interpreter)) = script {
            format!("a script needs its interpreter, as in `{interpreter} {name}`")
        } else if cause.kind() == io::ErrorKind::NotFound && has_no_folder {
            format!("a program in this folder needs ./ before it, as in `./{name}`")
        } else {
            "if it is a script, give its interpreter first".to_string()
        };
        failure.with_advice(&advice)
    }

    fn lacks(&self, tool: Tool, cause: &io::Error) -> Failure {
        let (needed, advice) = match (tool.variable, tool.chosen()) {
            (Some(variable), Some(chosen)) => {
                (printable(&chosen.to_string_lossy()), format!("{variable} names it"))
            }
            (Some(variable), None) => {
                (tool.usual.to_string(), format!("install it, or name another in {variable}"))
            }
            (None, _) => (tool.usual.to_string(), "install it".to_string()),
        };
        let message = format!("{} needs {needed}, which cannot be run: {cause}", self.name());
        Failure::usage(message).with_advice(&advice)
    }

    fn does_not_compile(&self, messages: &str) -> Failure {
        tell(&format!("CE  {} does not compile\n\n", self.name()));
        for line in messages.trim_end().lines().take(COMPILER_LINES) {
            tell(&format!("  {:.COMPILER_WIDTH$}\n", printable_line(line)));
        }
        Failure { status: 1, message: None }
    }
}

pub fn is_source(path: &Path) -> bool {
    Language::of(path).is_some() && !runs_by_itself(path)
}

/// Whether it is executable, and starts with `#!`.
fn runs_by_itself(path: &Path) -> bool {
    let mut start = [0; 2];
    is_executable(path)
        && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && start == *b"#!"
}

#[cfg(unix)]
fn is_executable(path: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;
    path.metadata().is_ok_and(|it| it.permissions().mode() & 0o111 != 0)
}

#[cfg(not(unix))]
fn is_executable(_: &Path) -> bool {
    false
}
