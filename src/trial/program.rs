//! Runs another program as a judge does: with no shell, and with its time and its output bounded.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};
use std::{fmt, mem, thread};

use crate::trial::build::Alias;
use crate::trial::scratch::Scratch;
use crate::trial::stack;

/// How long a running program is left before it is asked whether it has ended.
const POLL: Duration = Duration::from_millis(10);
/// How long its pipes are read after it ends. Children of its own may keep them open for ever.
const GRACE: Duration = Duration::from_secs(1);
/// How much of the end of its standard error is kept.
const MAX_STDERR: usize = 2048;

pub struct Program {
    /// The program, and then its arguments.
    command: Vec<OsString>,
    /// Holds its input, and whatever was built.
    scratch: Scratch,
    /// Absent unless it was built from a source.
    source: Option<Alias>,
}

pub struct Execution {
    pub ending: Ending,
    pub time: Duration,
    pub output: Vec<u8>,
    /// The end of its standard error.
    pub stderr: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Finished,
    Crashed(ExitStatus),
    TimedOut(Duration),
    /// It printed more than this many bytes.
    Flooded(usize),
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Ending::Finished => write!(f, "finished"),
            Ending::Crashed(status) => write!(f, "ended with {status}"),
            Ending::TimedOut(limit) => write!(f, "was killed after {limit:?}"),
            Ending::Flooded(most) => write!(f, "was killed after printing {} MiB", most >> 20),
        }
    }
}

impl Program {
    pub fn new(command: Vec<OsString>) -> io::Result<Program> {
        Ok(Program { command, scratch: Scratch::new()?, source: None })
    }

    pub fn built(command: Vec<OsString>, scratch: Scratch, source: Alias) -> Program {
        Program { command, scratch, source: Some(source) }
    }

    /// Runs it on `input` for at most `limit`, and lets it print `most` bytes.
    pub fn run(&self, input: &[u8], limit: Duration, most: usize) -> io::Result<Execution> {
        // A regular file can be measured and mapped, as a pipe cannot.
        let stdin = File::open(self.scratch.write("standard-input", input)?)?;
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).stdin(stdin);
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        if self.source.is_some() {
            // As on a judge, it finds none of the user's files, such as an `input.txt`.
            command.current_dir(self.scratch.folder()).env("ONLINE_JUDGE", "1");
            // A backtrace would push a panic's own message out of the report.
            command.env_remove("RUST_BACKTRACE");
        }
        stack::raise_limit();
        let start = Instant::now();
        let mut child = command.spawn()?;

        let (while_open, pipes) = mpsc::channel();
        // Closing the pipe after one byte too many stops a program that prints without end.
        let stdout = child.stdout.take().map(|pipe| pipe.take(most as u64 + 1));
        let output = Capture::start(stdout, usize::MAX, while_open.clone());
        let stderr = Capture::start(child.stderr.take(), MAX_STDERR, while_open);

        let status =
            wait(&mut child, &pipes, || start.elapsed() > limit || output.bytes().len() > most);
        let time = start.elapsed();
        // These two fail only for a program that has ended already.
        let _ = child.kill();
        let _ = child.wait();
        // Nothing is ever sent: this returns once both pipes have been read to their ends.
        let _ = pipes.recv_timeout(GRACE);
        let output = mem::take(&mut *output.bytes());
        let ending = match status? {
            _ if output.len() > most => Ending::Flooded(most),
            None => Ending::TimedOut(limit),
            Some(status) if status.success() => Ending::Finished,
            Some(status) => Ending::Crashed(status),
        };
        let mut stderr = String::from_utf8_lossy(&stderr.bytes()).into_owned();
        if let Some(source) = &self.source {
            stderr = source.restore(&stderr, &self.scratch);
        }
        Ok(Execution { ending, time, output, stderr })
    }
}

/// The child's status once it ends, or nothing once `must_stop`.
fn wait(
    child: &mut Child,
    pipes: &Receiver<()>,
    must_stop: impl Fn() -> bool,
) -> io::Result<Option<ExitStatus>> {
    let mut pause = Duration::ZERO;
    loop {
        // A program's pipes close just before it ends, so this wakes in time to see that.
        if pipes.recv_timeout(POLL) == Err(RecvTimeoutError::Disconnected) {
            // But one may close them and go on, and then the pauses grow.
            thread::sleep(pause);
            pause = POLL.min(pause + Duration::from_micros(10));
        }
        let status = child.try_wait()?;
        if status.is_some() || must_stop() {
            return Ok(status);
        }
    }
}

/// The last bytes that a thread has read from a pipe.
struct Capture(Arc<Mutex<Vec<u8>>>);

impl Capture {
    /// The thread holds `while_open` until the pipe ends. It is never joined, as that may be never.
    fn start(
        pipe: Option<impl Read + Send + 'static>,
        keep: usize,
        while_open: Sender<()>,
    ) -> Capture {
        let shared = Arc::default();
        let capture = Capture(Arc::clone(&shared));
        thread::spawn(move || {
            let mut pipe = pipe.expect("it was piped");
            let mut chunk = vec![0; 1 << 16];
            while let Ok(len @ 1..) = pipe.read(&mut chunk) {
                let mut bytes = capture.bytes();
                bytes.extend_from_slice(&chunk[..len]);
                let excess = bytes.len().saturating_sub(keep);
                bytes.drain(..excess);
                // Nobody listens any more. Closing the pipe stops a child that was left printing.
                if Arc::strong_count(&capture.0) == 1 {
                    break;
                }
            }
            drop(while_open);
        });
        Capture(shared)
    }

    fn bytes(&self) -> MutexGuard<'_, Vec<u8>> {
        self.0.lock().expect("no holder panics")
    }
}
