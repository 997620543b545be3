//! A solution that is ready to run, and how a judge runs it: with no shell, and within limits.

use std::ffi::OsString;
use std::fs::{File, FileTimes};
use std::io::Seek;
use std::process::Command;
use std::time::{Duration, UNIX_EPOCH};
use std::{env, io};

use crate::trial::jvm;
use crate::trial::process::{self, Ending, Execution, Kept, Limits};
use crate::trial::scratch::Scratch;

/// What a run may take, unless the user or the judge says. That memory is more than any judge is
/// known to allow, and less than would stall a laptop.
pub const DEFAULT_TIME: Duration = Duration::from_secs(10);
pub const DEFAULT_MEMORY: u64 = 2 << 30;
/// A program may print this much, besides its answers.
pub const SPARE_OUTPUT: usize = 16 << 20;
/// How much of the end of its standard error is kept. Java's longest stack trace fits.
const MAX_STDERR: usize = 128 << 10;
const INPUT: &str = "standard-input";

pub struct Program {
    /// The program, and then its arguments.
    command: Vec<OsString>,
    /// Holds its input, and whatever was built.
    pub scratch: Scratch,
    /// Absent unless it was built from a source.
    pub source: Option<Alias>,
}

/// The user's source, as the tools name it and as the user does.
pub struct Alias {
    pub copy: String,
    pub name: String,
}

/// What a program was seen to do.
#[derive(Clone, Copy)]
pub struct Probe {
    pub has_read: bool,
    pub has_printed: bool,
    pub has_finished: bool,
}

impl Alias {
    /// `messages` with the user's name for the source, and nothing of the temporary folder.
    pub fn restore(&self, messages: &str, scratch: &Scratch) -> String {
        let folder = scratch.folder().join("");
        messages.replace(&*folder.to_string_lossy(), "").replace(&self.copy, &self.name)
    }
}

impl Program {
    pub fn new(command: Vec<OsString>) -> io::Result<Program> {
        Ok(Program { command, scratch: Scratch::new()?, source: None })
    }

    pub fn built(command: Vec<OsString>, scratch: Scratch, source: Alias) -> Program {
        Program { command, scratch, source: Some(source) }
    }

    /// Runs it on `input`, and lets it print `most` bytes.
    pub fn run(&self, input: &[u8], limits: Limits, most: usize) -> io::Result<Execution> {
        // A regular file can be measured and mapped, as a pipe cannot.
        self.run_on(File::open(self.scratch.write(INPUT, input)?)?, limits, most)
    }

    /// Runs it once, to see whether it reads its input.
    pub fn probe(&self, input: &str) -> io::Result<Probe> {
        let mut stdin = File::open(self.scratch.write(INPUT, input)?)?;
        // Reading moves the file's offset. On Linux, mapping it or opening `/dev/stdin` does not,
        // but those change its time of access.
        let has_access_time = cfg!(target_os = "linux")
            && stdin.set_times(FileTimes::new().set_accessed(UNIX_EPOCH)).is_ok();
        let limits = Limits::by_the_clock(DEFAULT_TIME, Some(DEFAULT_MEMORY));
        let execution = self.run_on(stdin.try_clone()?, limits, SPARE_OUTPUT)?;
        let was_accessed = has_access_time && stdin.metadata()?.accessed()? != UNIX_EPOCH;
        Ok(Probe {
            has_read: stdin.stream_position()? > 0 || was_accessed,
            has_printed: !execution.output.is_empty(),
            has_finished: execution.ending == Ending::Finished,
        })
    }

    fn run_on(&self, stdin: File, limits: Limits, most: usize) -> io::Result<Execution> {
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
