//! One of the user's own solutions: a source, or a program.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{Path, PathBuf};

use crate::cli::dialect::Dialect;
use crate::cli::failure::Failure;
use crate::cli::progress::Progress;
use crate::cli::unbuilt::Unbuilt;
use crate::judge::judges::Runtime;
use crate::trial::compile::{Built, Record, Toolchain, TOOLCHAINS};
use crate::trial::kind::{has_source_ending, is_program};
use crate::trial::program::Program;
use crate::wording::{printable, spell_list};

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

impl Solution {
    pub fn source(path: PathBuf) -> Solution {
        Solution { toolchain: Toolchain::of(&path), words: vec![path.into()] }
    }

    pub fn program(words: Vec<OsString>) -> Solution {
        Solution { words, toolchain: None }
    }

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
    pub fn build(&self, dialect: &Dialect, mut progress: Progress) -> Result<Ready, Unbuilt> {
        let Some(toolchain) = self.toolchain else {
            let program = Program::new(self.words.clone()).map_err(Unbuilt::not_run)?;
            return Ok(Ready { program, record: None });
        };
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

/// Each with its usual ending.
pub fn languages() -> String {
    spell_list(&TOOLCHAINS.each_ref().map(|it| format!("{} (.{})", it.name, it.endings[0])))
}
