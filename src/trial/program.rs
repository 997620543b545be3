//! A solution that is ready to run, and how a judge runs it: with no shell, and within limits.

use std::ffi::OsString;
use std::fs::{File, FileTimes};
use std::io::Seek;
use std::process::Command;
use std::time::{Duration, UNIX_EPOCH};
use std::{env, io};

use crate::trial::alias::{own_stderr, Alias, OwnStderr};
use crate::trial::cores::Turn;
use crate::trial::jvm;
use crate::trial::process::{self, Echo, Echoes, Ending, Execution, Kept, Limits};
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
    /// Holds whatever was built, and a folder for each run.
    pub scratch: Scratch,
    /// Absent unless it was built from a source.
    pub source: Option<Alias>,
}

/// What one run is given, besides its input.
pub struct Terms<'a> {
    pub limits: Limits,
    pub turn: Turn<'a>,
    pub echoes: Echoes,
}

/// What a program was seen to do.
#[derive(Clone, Copy)]
pub struct Probe {
    pub has_read: bool,
    pub has_printed: bool,
    pub has_finished: bool,
}

impl Terms<'_> {
    pub fn silent(limits: Limits, turn: Turn<'_>) -> Terms<'_> {
        Terms { limits, turn, echoes: Echoes::default() }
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
    pub fn run(&self, input: &[u8], terms: Terms<'_>, most: usize) -> io::Result<Execution> {
        let (folder, stdin) = self.folder_with(input)?;
        self.run_in(&folder, stdin, terms, most)
    }

    /// Runs it once, to see whether it reads its input.
    pub fn probe(&self, input: &str) -> io::Result<Probe> {
        let (folder, mut stdin) = self.folder_with(input.as_bytes())?;
        // Reading moves the file's offset. On Linux, mapping it or opening `/dev/stdin` does not,
        // but those change its time of access.
        let has_access_time = cfg!(target_os = "linux")
            && stdin.set_times(FileTimes::new().set_accessed(UNIX_EPOCH)).is_ok();
        let limits = Limits::by_the_clock(DEFAULT_TIME, Some(DEFAULT_MEMORY));
        let terms = Terms::silent(limits, Turn::Beside);
        let execution = self.run_in(&folder, stdin.try_clone()?, terms, SPARE_OUTPUT)?;
        let was_accessed = has_access_time && stdin.metadata()?.accessed()? != UNIX_EPOCH;
        Ok(Probe {
            has_read: stdin.stream_position()? > 0 || was_accessed,
            has_printed: !execution.output.is_empty(),
            has_finished: execution.ending == Ending::Finished,
        })
    }

    /// A folder that no other run shares, and `input` as a regular file in it. That can be measured
    /// and mapped, as a pipe cannot.
    fn folder_with(&self, input: &[u8]) -> io::Result<(Scratch, File)> {
        let folder = Scratch::inside(self.scratch.folder())?;
        let stdin = File::open(folder.write(INPUT, input)?)?;
        Ok((folder, stdin))
    }

    fn run_in(
        &self,
        own: &Scratch,
        stdin: File,
        terms: Terms<'_>,
        most: usize,
    ) -> io::Result<Execution> {
        let Terms { limits, turn, mut echoes } = terms;
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).stdin(stdin);
        if self.source.is_some() {
            // As on a judge, it finds none of the user's files, such as an `input.txt`.
            command.current_dir(own.folder()).env("ONLINE_JUDGE", "1");
            // A backtrace would push a panic's own message out of the report.
            command.env_remove("RUST_BACKTRACE");
        }
        // A judge's numbers have no thousands marks. The encoding stays, since paths need it.
        command.envs(env::var_os("LC_ALL").map(|locale| ("LC_CTYPE", locale)));
        command.env_remove("LC_ALL").env("LC_NUMERIC", "C");
        jvm::configure(&mut command, limits.memory);

        echoes.stderr = echoes.stderr.map(|echo| -> Echo {
            Box::new(OwnStderr { source: self.source.clone(), unfinished_line: Vec::new(), echo })
        });
        let kept = Kept { most, of_stderr: MAX_STDERR, echoes };
        let mut execution = process::run(command, limits, kept, turn)?;
        jvm::interpret(&mut execution, limits.memory);
        execution.stderr = own_stderr(&execution.stderr, self.source.as_ref());
        Ok(execution)
    }
}
