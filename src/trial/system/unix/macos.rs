//! On macOS a family is a process group of its own.

use std::ffi::c_int;
use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};

use super::signals::{self, Action};
use super::{kill, Pid, SIGKILL};

const SIGTSTP: c_int = 18;
const RUSAGE_INFO_V0: c_int = 0;
/// The most members that are measured.
const MAX_MEMBERS: usize = 1024;

/// C's `struct rusage_info_v0`.
#[repr(C)]
#[derive(Default)]
struct Info {
    uuid: [u8; 16],
    before: [u64; 6],
    resident: u64,
    /// This counts the pages that the system has compressed, too.
    footprint: u64,
    after: [u64; 2],
}

unsafe extern "C" {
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
        let mut pids = [0; MAX_MEMBERS];
        let bytes = size_of_val(&pids) as c_int;
        // SAFETY: it writes no more than `bytes`.
        let is_listed = unsafe { proc_listpgrppids(first, &mut pids, bytes) } >= 0;
        is_listed.then(|| pids.into_iter().take_while(|&pid| pid != 0).map(memory_of).sum())
    }

    /// Kills them all, and tells whether any was still alive.
    pub fn kill(&self, first: Pid, _has_first_ended: bool) -> bool {
        kill(-first, SIGKILL) == 0
    }
}

/// It is 0 for a process that has ended.
fn memory_of(pid: Pid) -> u64 {
    let mut info = Info::default();
    // SAFETY: `Info` is what this flavour writes.
    unsafe { proc_pid_rusage(pid, RUSAGE_INFO_V0, &mut info) };
    info.resident.max(info.footprint)
}
