//! The user's own solutions, as `check` and `time --against` take them: sources, or a program.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::Path;

use crate::cli::arguments::Command;
use crate::cli::dialect::Dialect;
use crate::cli::failure::{complain, Failure};
use crate::cli::progress::Progress;
use crate::cli::unbuilt::Unbuilt;
use crate::judge::judges::Runtime;
use crate::trial::compile::{Built, Record, Toolchain, TOOLCHAINS};
use crate::trial::files::{self, Entry};
use crate::trial::kind::{has_source_ending, is_on_path, is_program, is_source};
use crate::trial::program::Program;
use crate::wording::{input_name, printable, spell_list};

/// The endings of scripts that are no source of ours, and what runs each.
const INTERPRETERS: [(&str, &str); 3] = [("js", "node"), ("rb", "ruby"), ("sh", "sh")];

pub struct Solution {
    /// As the user gave them.
    pub words: Vec<OsString>,
    /// Absent for a program.
    toolchain: Option<&'static Toolchain>,
}

/// A solution that can be run.
pub struct Ready {
    pub program: Program,
    /// Absent unless it was built from a source.
    pub record: Option<Record>,
}

/// One line of a class list.
pub enum Candidate {
    Solution(Solution),
    /// A file or a folder that may be a student's work, and why it cannot be judged.
    NoSource {
        name: String,
        cause: &'static str,
    },
}

impl Candidate {
    /// One program, or else all that `words` name or that lies under a folder of theirs.
    pub fn all(words: &[OsString], ours: &Command) -> Result<Vec<Candidate>, Failure> {
        let is_sources = |word: &OsString| {
            let path = Path::new(word);
            path.is_dir() || has_source_ending(path)
        };
        let first = Path::new(&words[0]);
        let is_folder = first.is_dir() && !(words.len() > 1 && is_on_path(first));
        if !is_folder && !is_source(first) {
            warn_of_arguments(words, ours);
            return Ok(vec![Candidate::Solution(Solution {
                words: words.to_vec(),
                toolchain: None,
            })]);
        }
        if let Some(other) = words.iter().find(|word| !is_sources(word)) {
            let cause = format!("{} is not a source or a folder", input_name(other));
            return Err(Failure::usage(cause).with_advice("a source takes no arguments"));
        }
        let entries = files::survey(words, has_source_ending, warn_of_skipped);
        if !entries.iter().any(|entry| matches!(entry, Entry::Wanted(_))) {
            let cause = format!("found no source in {}", input_name(&words[0]));
            return Err(Failure::usage(cause).with_advice(&format!("it takes {}", languages())));
        }
        Ok(entries.into_iter().map(Candidate::of).collect())
    }

    fn of(entry: Entry) -> Candidate {
        let (path, cause) = match entry {
            Entry::Wanted(path) => {
                let toolchain = Toolchain::of(&path);
                return Candidate::Solution(Solution { words: vec![path.into()], toolchain });
            }
            Entry::OtherFile(path) => (path, "this file is not a source that we build"),
            Entry::EmptyFolder(path) => (path, "this folder has no source that we build"),
        };
        Candidate::NoSource { name: input_name(path.as_os_str()), cause }
    }

    pub fn name(&self) -> String {
        match self {
            Candidate::Solution(solution) => solution.name(),
            Candidate::NoSource { name, .. } => name.clone(),
        }
    }
}

impl Solution {
    pub fn name(&self) -> String {
        printable(&self.words.join(OsStr::new(" ")).to_string_lossy())
    }

    pub fn is_source(&self) -> bool {
        self.toolchain.is_some()
    }

    /// Nobody knows what a program is written in, so it may have one.
    pub fn may_have_runtime(&self) -> bool {
        self.toolchain.is_none_or(|toolchain| toolchain.runtime.is_some())
    }

    /// A command may name its runtime, as `java Main` and `./mine.py` do.
    pub fn runtime(&self) -> Option<Runtime> {
        let first = Path::new(&self.words[0]);
        let name = first.file_stem()?.to_string_lossy();
        match name.trim_end_matches(|c: char| c.is_ascii_digit()) {
            _ if has_source_ending(first) => Toolchain::of(first)?.runtime,
            "java" => Some(Runtime::Java),
            "python" | "pypy" | "py" => Some(Runtime::Python),
            _ => None,
        }
    }

    /// Makes it ready for inputs in `dialect`. A source is built for that judge.
    pub fn build(&self, dialect: &Dialect) -> Result<Ready, Unbuilt> {
        let Some(toolchain) = self.toolchain else {
            let program = Program::new(self.words.clone()).map_err(Unbuilt::not_run)?;
            return Ok(Ready { program, record: None });
        };
        let mut progress = Progress::new(String::new());
        progress.show(true, format_args!("building {}", self.name()));
        match toolchain.build(Path::new(&self.words[0]), dialect.function()) {
            Ok(Built { program, record }) => Ok(Ready { program, record: Some(record) }),
            Err(error) => Err(Unbuilt::new(error, &self.name())),
        }
    }

    pub fn not_started(&self, cause: &io::Error) -> Failure {
        let name = self.name();
        let path = Path::new(&self.words[0]);
        let failure = Failure::usage(format!("cannot run {name}: {cause}"));
        if self.is_source() || !path.is_file() {
            return failure;
        }
        if !is_program(path) {
            let script =
                INTERPRETERS.iter().find(|(it, _)| path.extension() == Some(OsStr::new(it)));
            let example = script.map(|(_, interpreter)| format!(", as in `{interpreter} {name}`"));
            return Failure::usage(format!(
                "cannot run {name}: it is not a program, and only {} are built; \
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

pub fn warn_of_skipped(path: &Path) {
    let name = input_name(path.as_os_str());
    complain(&format!("warning: {name} is skipped, because it is not a regular file"));
}

/// A program takes the rest of the line, so some words there are probably a slip.
fn warn_of_arguments(words: &[OsString], ours: &Command) {
    for word in words.iter().filter(|word| ours.has_flag(word)) {
        let flag = input_name(word);
        complain(&format!("warning: {flag} goes to the program; put our options before it"));
    }
    if words.len() > 1 && words.iter().all(|word| has_source_ending(Path::new(word))) {
        complain(&format!(
            "warning: {} is a program, so the other files go to it; to try each, give their folder",
            input_name(&words[0])
        ));
    }
}

/// Each with its usual ending.
fn languages() -> String {
    spell_list(&TOOLCHAINS.each_ref().map(|it| format!("{} (.{})", it.name, it.endings[0])))
}
