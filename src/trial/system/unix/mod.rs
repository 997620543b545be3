//! What Linux and macOS share. Each has its own way to find the members of a family.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
mod members;
mod signals;

use std::ffi::{c_int, c_long};
use std::io;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use super::{until_gone, Exit, STACK_BYTES};
use members::Members;
pub use signals::is_interrupted;

type Pid = c_int;

const SIGKILL: c_int = 9;
const RLIMIT_STACK: c_int = 3;

/// C's `struct timeval`.
#[repr(C)]
#[derive(Default)]
struct Time {
    seconds: c_long,
    microseconds: members::Microseconds,
}

/// C's `struct rusage`.
#[repr(C)]
#[derive(Default)]
struct Usage {
    user: Time,
    system: Time,
    max_resident: c_long,
    counts: [c_long; 13],
}

/// C's `struct rlimit64`, which is `struct rlimit` on a 64-bit system.
#[repr(C)]
#[derive(Default)]
struct Rlimit {
    current: u64,
    most: u64,
}

// SAFETY: these are C's declarations, and each call touches only what its references lend it.
unsafe extern "C" {
    safe fn kill(pid: Pid, signal: c_int) -> c_int;
    safe fn wait4(pid: Pid, status: &mut c_int, options: c_int, usage: &mut Usage) -> Pid;
    safe fn getrlimit(resource: c_int, limit: &mut Rlimit) -> c_int;
    safe fn setrlimit(resource: c_int, limit: &Rlimit) -> c_int;
}

pub fn prepare(clean_up: fn()) -> io::Result<()> {
    raise_stack_limit();
    members::prepare();
    signals::catch(clean_up)
}

/// Every program that is started later inherits the limit.
fn raise_stack_limit() {
    let mut limit = Rlimit::default();
    if cfg!(target_pointer_width = "64") && getrlimit(RLIMIT_STACK, &mut limit) == 0 {
        setrlimit(RLIMIT_STACK, &Rlimit { current: STACK_BYTES.min(limit.most), ..limit });
    }
}

impl Usage {
    /// That of a process that has been waited for, and of the children that it has waited for.
    fn processor_time(&self) -> Duration {
        let duration = |it: &Time| Duration::new(it.seconds as u64, 1000 * it.microseconds as u32);
        duration(&self.user) + duration(&self.system)
    }
}

pub struct Family {
    first: Pid,
    /// Once the first is waited for, its number may go to a stranger.
    has_ended: AtomicBool,
    members: Members,
    time_of_the_ended: Mutex<Duration>,
}

impl Family {
    pub fn start(command: Command) -> io::Result<(Family, Child)> {
        let (members, child) = Members::start(command)?;
        let (first, has_ended) = (child.id() as Pid, AtomicBool::new(false));
        Ok((Family { first, has_ended, members, time_of_the_ended: Mutex::default() }, child))
    }

    pub fn wait(&self, first: Child) -> io::Result<Exit> {
        let (mut status, mut usage) = (0, Usage::default());
        // No signal makes this return early, since the handlers have calls restarted.
        if wait4(first.id() as Pid, &mut status, 0, &mut usage) < 0 {
            return Err(io::Error::last_os_error());
        }
        *self.time_of_the_ended() += usage.processor_time();
        self.has_ended.store(true, SeqCst);
        let peak = self.members.peak(usage.max_resident as u64);
        Ok(Exit { status: ExitStatus::from_raw(status), peak })
    }

    pub fn memory(&self) -> Option<u64> {
        self.members.memory(self.first)
    }

    pub fn processor_time(&self) -> Option<Duration> {
        // In this order, one that ends meanwhile is missed for a moment, and not counted twice.
        let ended = *self.time_of_the_ended();
        Some(ended + self.members.time_of_the_living(self.first))
    }

    pub fn stop(&self) {
        until_gone(|| {
            let has_ended = self.has_ended.load(SeqCst);
            if !has_ended {
                kill(self.first, SIGKILL);
            }
            let mut on_reaped = |usage: &Usage| *self.time_of_the_ended() += usage.processor_time();
            self.members.kill(self.first, &mut on_reaped) || !has_ended
        });
    }

    fn time_of_the_ended(&self) -> MutexGuard<'_, Duration> {
        self.time_of_the_ended.lock().expect("no holder panics")
    }
}
