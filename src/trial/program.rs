//! A solution that is ready to run, and how a judge runs it: with no shell, and within limits.

use std::ffi::OsString;
use std::fs::File;
use std::process::Command;
use std::{env, io};

use crate::trial::compile::{Alias, Caveat};
use crate::trial::jvm;
use crate::trial::process::{self, Execution, Kept, Limits};
use crate::trial::scratch::Scratch;

/// How much of the end of its standard error is kept.
const MAX_STDERR: usize = 2048;

pub struct Program {
    /// The program, and then its arguments.
    command: Vec<OsString>,
    /// Holds its input, and whatever was built.
    scratch: Scratch,
    /// Absent unless it was built from a source.
    source: Option<Alias>,
    pub caveat: Option<Caveat>,
}

impl Program {
    pub fn new(command: Vec<OsString>) -> io::Result<Program> {
        Ok(Program { command, scratch: Scratch::new()?, source: None, caveat: None })
    }

    pub fn built(
        command: Vec<OsString>,
        scratch: Scratch,
        source: Alias,
        caveat: Option<Caveat>,
    ) -> Program {
        Program { command, scratch, source: Some(source), caveat }
    }

    /// Runs it on `input`, and lets it print `most` bytes.
    pub fn run(&self, input: &[u8], limits: Limits, most: usize) -> io::Result<Execution> {
        // A regular file can be measured and mapped, as a pipe cannot.
        let stdin = File::open(self.scratch.write("standard-input", input)?)?;
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).stdin(stdin);
        if self.source.is_some() {
            // As on a judge, it finds none of the user's files, such as an `input.txt`.
            command.current_dir(self.scratch.folder()).env("ONLINE_JUDGE", "1");
            // A backtrace would push a panic's own message out of the report.
            command.env_remove("RUST_BACKTRACE");
        }
        // A judge's numbers have no thousands marks. The encoding stays, since paths need it.
        command.envs(env::var_os("LC_ALL").map(|locale| ("LC_CTYPE", locale)));
        command.env_remove("LC_ALL").env("LC_NUMERIC", "C");
        jvm::configure(&mut command, limits.memory);

        let mut execution = process::run(command, limits, Kept { most, of_stderr: MAX_STDERR })?;
        jvm::interpret(&mut execution, limits.memory);
        if let Some(source) = &self.source {
            execution.stderr = source.restore(&execution.stderr, &self.scratch);
        }
        Ok(execution)
    }
}
