//! Runs a command within limits on its time, its memory and its output, and leaves nothing of it
//! running.

use std::io::Read;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{fmt, io, mem, thread};

use crate::trial::capture::Capture;
pub use crate::trial::capture::Echo;
use crate::trial::cores::{Seat, Turn};
use crate::trial::leftovers;
use crate::trial::system::Family;

/// A run is looked at after the first of these, and then after pauses that double up to the second.
const FIRST_PAUSE: Duration = Duration::from_micros(500);
const LONGEST_PAUSE: Duration = Duration::from_millis(20);
/// How long its pipes are read after it ends. Children of its own may keep them open for ever.
const GRACE: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
pub struct Limits {
    /// By the clock.
    pub time: Duration,
    /// Of all its processes together. Where that cannot be measured, the clock stands in for it.
    pub processor_time: Option<Duration>,
    /// How long it may go on without using the processor at all.
    pub idle_time: Option<Duration>,
    /// The most resident bytes, of all its processes together.
    pub memory: Option<u64>,
}

impl Limits {
    pub const fn by_the_clock(time: Duration, memory: Option<u64>) -> Limits {
        Limits { time, processor_time: None, idle_time: None, memory }
    }
}

/// What becomes of what it prints.
pub struct Kept {
    /// To have more than so many bytes kept is a flood, which stops it.
    pub most: usize,
    /// So much of the end of its standard error.
    pub of_stderr: usize,
    pub echoes: Echoes,
}

#[derive(Default)]
pub struct Echoes {
    pub stdout: Option<Echo>,
    pub stderr: Option<Echo>,
}

pub struct Execution {
    pub ending: Ending,
    /// By the clock.
    pub time: Duration,
    /// What a judge counts. A busy machine does not add to it. Some systems always say 0.
    pub processor_time: Duration,
    /// The most resident bytes that were seen. Absent where they cannot be measured.
    pub memory: Option<u64>,
    /// How many of those a runtime such as Java's may have taken for itself.
    pub runtime_memory: u64,
    /// Whether no other run of ours went beside it.
    pub was_alone: bool,
    pub output: Vec<u8>,
    pub stderr: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Finished,
    Crashed(ExitStatus),
    /// By the clock.
    TimedOut(Duration),
    OutOfProcessorTime(Duration),
    /// It had a cap of this many bytes.
    OutOfMemory(u64),
    /// Java's heap had room for this many bytes.
    OutOfHeap(u64),
    /// It printed more than this many bytes.
    Flooded(usize),
}

impl Ending {
    /// Whether runs beside this one could be the cause.
    pub fn is_at_a_limit(self) -> bool {
        !matches!(self, Ending::Finished | Ending::Crashed(_) | Ending::Flooded(_))
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Ending::Finished => write!(f, "finished"),
            Ending::Crashed(status) => write!(f, "ended with {status}"),
            Ending::TimedOut(limit) => write!(f, "was killed after {limit:?}"),
            Ending::OutOfProcessorTime(limit) => write!(f, "used over {limit:?} of processor time"),
            Ending::OutOfHeap(heap) => write!(f, "filled Java's heap of {} MiB", heap >> 20),
            Ending::OutOfMemory(cap) => {
                write!(f, "ran out of memory, with a cap of {} MiB", cap >> 20)
            }
            Ending::Flooded(most) => write!(f, "was killed after printing {} MiB", most >> 20),
        }
    }
}

/// The error is that it could not be started.
pub fn run(
    mut command: Command,
    limits: Limits,
    kept: Kept,
    turn: Turn<'_>,
) -> io::Result<Execution> {
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let seat = Seat::wait_for(turn);
    let mut leftovers = leftovers::lock();
    let start = Instant::now();
    let (family, mut child) = Family::start(command)?;
    let family = Arc::new(family);
    leftovers.running.push(Arc::clone(&family));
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
        seat: &seat,
        turn,
        limits,
        most_kept: kept.most,
        start,
        memory: None,
        processor_time: Duration::ZERO,
        last_busy: start,
        output: Capture::start(stdout, usize::MAX, kept.echoes.stdout, while_open.clone()),
        stderr: Capture::start(stderr, kept.of_stderr, kept.echoes.stderr, while_open),
    };

    let cut_short = watch.until_hang_up(&first_process, start, limits.time);
    if cut_short.is_none() {
        watch.until_hang_up(&pipes, Instant::now(), GRACE);
    }
    family.stop();
    let _ = pipes.recv_timeout(GRACE);
    let (exit, time) = waiter.join().expect("waiting does not panic");
    leftovers::lock().running.retain(|other| !Arc::ptr_eq(other, &family));

    let exit = exit?;
    watch.memory = watch.memory.max(exit.peak);
    watch.measure_time();
    let ending = watch.excess().or(cut_short).unwrap_or(match exit.status {
        status if status.success() => Ending::Finished,
        status => Ending::Crashed(status),
    });
    let output = mem::take(&mut *watch.output.bytes());
    let stderr = String::from_utf8_lossy(&watch.stderr.bytes()).into_owned();
    let Watch { memory, processor_time, .. } = watch;
    let was_alone = seat.has_been_alone();
    Ok(Execution {
        ending,
        time,
        processor_time,
        memory,
        runtime_memory: 0,
        was_alone,
        output,
        stderr,
    })
}

/// What a run has taken so far.
struct Watch<'a> {
    family: &'a Family,
    seat: &'a Seat,
    turn: Turn<'a>,
    limits: Limits,
    most_kept: usize,
    start: Instant,
    memory: Option<u64>,
    processor_time: Duration,
    /// When that was last seen to grow.
    last_busy: Instant,
    output: Capture,
    stderr: Capture,
}

impl Watch<'_> {
    /// Waits for `awaited` to hang up within `patience` of `start`, or tells why it stopped waiting.
    fn until_hang_up(
        &mut self,
        awaited: &Receiver<()>,
        start: Instant,
        patience: Duration,
    ) -> Option<Ending> {
        let mut pause = FIRST_PAUSE;
        while awaited.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
            if start.elapsed() > patience || self.turn.is_cancelled() {
                return Some(Ending::TimedOut(patience));
            }
            self.memory = self.memory.max(self.family.memory());
            if self.limits.processor_time.is_some() {
                self.measure_time();
            }
            let idle_time = self.limits.idle_time.filter(|&it| self.last_busy.elapsed() > it);
            if let Some(ending) = self.excess().or(idle_time.map(Ending::TimedOut)) {
                return Some(ending);
            }
            pause = LONGEST_PAUSE.min(2 * pause);
        }
        None
    }

    fn measure_time(&mut self) {
        let time = self.family.processor_time().unwrap_or_else(|| self.start.elapsed());
        if time > self.processor_time {
            self.processor_time = time;
            self.last_busy = Instant::now();
        }
    }

    fn excess(&self) -> Option<Ending> {
        if self.output.bytes().len().max(self.stderr.bytes().len()) > self.most_kept {
            return Some(Ending::Flooded(self.most_kept));
        }
        let held = self.memory.unwrap_or(0);
        let memory =
            self.limits.memory.filter(|&cap| held > cap || self.seat.is_crowding(held, cap));
        let time = self.limits.processor_time.filter(|&limit| self.processor_time > limit);
        memory.map(Ending::OutOfMemory).or(time.map(Ending::OutOfProcessorTime))
    }
}
