//! Runs a command within limits on its time, its memory and its output, and leaves nothing of it
//! running.

use std::io::Read;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{fmt, io, mem, thread};

use crate::trial::capture::Capture;
use crate::trial::leftovers;
use crate::trial::system::Family;

/// A run is looked at after the first of these, and then after pauses that double up to the second.
const FIRST_PAUSE: Duration = Duration::from_micros(500);
const LONGEST_PAUSE: Duration = Duration::from_millis(20);
/// How long its pipes are read after it ends. Children of its own may keep them open for ever.
const GRACE: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    /// The most resident bytes, of all its processes together.
    pub memory: Option<u64>,
}

/// What is kept of what it prints.
#[derive(Clone, Copy)]
pub struct Kept {
    /// To have more than so many bytes kept is a flood, which stops it.
    pub most: usize,
    /// So much of the end of its standard error.
    pub of_stderr: usize,
}

pub struct Execution {
    pub ending: Ending,
    pub time: Duration,
    /// The most resident bytes that were seen. Absent where they cannot be measured.
    pub memory: Option<u64>,
    pub output: Vec<u8>,
    pub stderr: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Finished,
    Crashed(ExitStatus),
    TimedOut(Duration),
    /// It had a cap of this many bytes.
    OutOfMemory(u64),
    /// It printed more than this many bytes.
    Flooded(usize),
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Ending::Finished => write!(f, "finished"),
            Ending::Crashed(status) => write!(f, "ended with {status}"),
            Ending::TimedOut(limit) => write!(f, "was killed after {limit:?}"),
            Ending::OutOfMemory(cap) => {
                write!(f, "ran out of memory, with a cap of {} MiB", cap >> 20)
            }
            Ending::Flooded(most) => write!(f, "was killed after printing {} MiB", most >> 20),
        }
    }
}

/// The error is that it could not be started.
pub fn run(mut command: Command, limits: Limits, kept: Kept) -> io::Result<Execution> {
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut leftovers = leftovers::lock();
    let start = Instant::now();
    let (family, mut child) = Family::start(command)?;
    let family = Arc::clone(leftovers.running.insert(Arc::new(family)));
    drop(leftovers);

    // Closing the pipe after one byte too many stops a program that prints without end.
    let stdout = child.stdout.take().map(|pipe| pipe.take(kept.most as u64 + 1));
    let stderr = child.stderr.take();
    // Nothing is ever sent on these. Each hangs up once its threads are done.
    let (while_running, first_process) = mpsc::channel();
    let (while_open, pipes) = mpsc::channel();
    // The clock is stopped by a thread that only waits, so that measuring cannot delay that.
    let waited_for = Arc::clone(&family);
    let waiter = thread::spawn(move || {
        let outcome = (waited_for.wait(child), start.elapsed());
        drop(while_running);
        outcome
    });
    let mut watch = Watch {
        family: &family,
        limits,
        most_kept: kept.most,
        memory: None,
        output: Capture::start(stdout, usize::MAX, while_open.clone()),
        stderr: Capture::start(stderr, kept.of_stderr, while_open),
    };

    let has_ended = watch.until_hang_up(&first_process, start, limits.time);
    if has_ended {
        watch.until_hang_up(&pipes, Instant::now(), GRACE);
    }
    family.stop();
    let _ = pipes.recv_timeout(GRACE);
    let (exit, time) = waiter.join().expect("waiting does not panic");
    leftovers::lock().running = None;

    let exit = exit?;
    watch.memory = watch.memory.max(exit.peak);
    let ending = watch.excess().unwrap_or(match exit.status {
        _ if !has_ended => Ending::TimedOut(limits.time),
        status if status.success() => Ending::Finished,
        status => Ending::Crashed(status),
    });
    let output = mem::take(&mut *watch.output.bytes());
    let stderr = String::from_utf8_lossy(&watch.stderr.bytes()).into_owned();
    Ok(Execution { ending, time, memory: watch.memory, output, stderr })
}

/// What a run has taken so far.
struct Watch<'a> {
    family: &'a Family,
    limits: Limits,
    most_kept: usize,
    memory: Option<u64>,
    output: Capture,
    stderr: Capture,
}

impl Watch<'_> {
    /// Tells whether `awaited` hung up within `patience` of `start`, and before any excess.
    fn until_hang_up(
        &mut self,
        awaited: &Receiver<()>,
        start: Instant,
        patience: Duration,
    ) -> bool {
        let mut pause = FIRST_PAUSE;
        while awaited.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
            if start.elapsed() > patience {
                return false;
            }
            self.memory = self.memory.max(self.family.memory());
            if self.excess().is_some() {
                return false;
            }
            pause = LONGEST_PAUSE.min(2 * pause);
        }
        true
    }

    fn excess(&self) -> Option<Ending> {
        if self.output.bytes().len().max(self.stderr.bytes().len()) > self.most_kept {
            return Some(Ending::Flooded(self.most_kept));
        }
        self.limits.memory.filter(|&cap| self.memory > Some(cap)).map(Ending::OutOfMemory)
    }
}
