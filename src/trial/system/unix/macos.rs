//! On macOS a family is a process group of its own.

use std::ffi::c_int;
use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::time::Duration;

use super::signals::{self, Action};
use super::{kill, Pid, Usage, SIGKILL};

pub type Microseconds = i32;

const SIGTSTP: c_int = 18;
const RUSAGE_INFO_V0: c_int = 0;
/// The most members that are measured.
const MAX_MEMBERS: usize = 1024;

/// C's `struct rusage_info_v0`.
#[repr(C)]
#[derive(Default)]
struct Info {
    uuid: [u8; 16],
    /// Both are in the ticks of [`Timebase`].
    user_time: u64,
    system_time: u64,
    before: [u64; 4],
    resident: u64,
    /// This counts the pages that the system has compressed, too.
    footprint: u64,
    start_time: u64,
    /// It is 0 until the process ends.
    exit_time: u64,
}

/// C's `struct mach_timebase_info`: the nanoseconds in a tick, as a fraction.
#[repr(C)]
struct Timebase {
    numerator: u32,
    denominator: u32,
}

unsafe extern "C" {
    safe fn mach_timebase_info(timebase: &mut Timebase) -> c_int;
    fn proc_listpgrppids(group: Pid, pids: &mut [Pid; MAX_MEMBERS], bytes: c_int) -> c_int;
    fn proc_pid_rusage(pid: Pid, flavour: c_int, info: &mut Info) -> c_int;
}

/// Ctrl-Z would suspend only us, and leave the family running with nobody to watch it.
pub fn prepare() {
    signals::set(SIGTSTP, Action::Ignore);
}

pub struct Members;

impl Members {
    pub fn start(mut command: Command) -> io::Result<(Members, Child)> {
        Ok((Members, command.process_group(0).spawn()?))
    }

    /// The system's count for the first process is its own, and in bytes.
    pub fn peak(&self, counted: u64) -> Option<u64> {
        Some(counted)
    }

    pub fn memory(&self, first: Pid) -> Option<u64> {
        // One that has ended shows its last figures until it is waited for.
        let living = members_of(first)?.filter(|info| info.exit_time == 0);
        Some(living.map(|info| info.resident.max(info.footprint)).sum())
    }

    /// It includes that of members that have ended, but have not been waited for.
    pub fn time_of_the_living(&self, first: Pid) -> Duration {
        let members = members_of(first).into_iter().flatten();
        let ticks: u64 = members.map(|info| info.user_time + info.system_time).sum();
        let mut timebase = Timebase { numerator: 1, denominator: 1 };
        mach_timebase_info(&mut timebase);
        Duration::from_nanos(ticks) * timebase.numerator / timebase.denominator
    }

    /// Kills them all, and tells whether any was still alive. The system waits for the orphans.
    pub(super) fn kill(&self, first: Pid, _on_reaped: &mut dyn FnMut(&Usage)) -> bool {
        kill(-first, SIGKILL) == 0
    }
}

fn members_of(group: Pid) -> Option<impl Iterator<Item = Info>> {
    let mut pids = [0; MAX_MEMBERS];
    let bytes = size_of_val(&pids) as c_int;
    // SAFETY: it writes no more than `bytes`.
    let is_listed = unsafe { proc_listpgrppids(group, &mut pids, bytes) } >= 0;
    is_listed.then(|| pids.into_iter().take_while(|&pid| pid != 0).map(info_of))
}

/// It is all 0 for a process that is gone.
fn info_of(pid: Pid) -> Info {
    let mut info = Info::default();
    // SAFETY: `Info` is what this flavour writes.
    unsafe { proc_pid_rusage(pid, RUSAGE_INFO_V0, &mut info) };
    info
}
