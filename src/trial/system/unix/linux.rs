//! On Linux a family is all our descendants, as `/proc` lists them. We adopt its orphans, so none
//! can leave it. It stays in our process group, so Ctrl-Z suspends it with us.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::{c_int, c_long, c_ulong};
use std::process::{self, Child, Command};
use std::sync::Mutex;
use std::time::{Duration, Instant};
use std::{fs, io};

use super::{kill, wait4, Pid, Usage, SIGKILL};
use crate::trial::system::status::Status;

pub type Microseconds = c_long;

/// The unit of the times in `/proc`.
const TICK: Duration = Duration::from_millis(10);
const PR_SET_CHILD_SUBREAPER: c_int = 36;
const WNOHANG: c_int = 1;
const ANY_CHILD: Pid = -1;
/// Until then only the first process is measured, since to list the others would slow a short run.
const INFANCY: Duration = Duration::from_millis(20);

/// The processes that are known to be none of ours, and so need not be read again.
static STRANGERS: Mutex<BTreeSet<Pid>> = Mutex::new(BTreeSet::new());

unsafe extern "C" {
    fn prctl(option: c_int, ...) -> c_int;
}

pub fn prepare() {
    // SAFETY: this option takes one number, and touches no memory.
    unsafe { prctl(PR_SET_CHILD_SUBREAPER, 1 as c_ulong) };
    // Some may be our children all the same, as in a shell's `2> >(tee log)`.
    *STRANGERS.lock().expect("no holder panics") = other_processes();
}

pub struct Members {
    born: Instant,
    /// The system counts our own peak as a child's too, up to when the child was started.
    our_peak: Option<u64>,
}

impl Members {
    pub fn start(mut command: Command) -> io::Result<(Members, Child)> {
        let child = command.spawn()?;
        Ok((Members { born: Instant::now(), our_peak: our_peak() }, child))
    }

    /// What the system's count for the first process, in KiB, shows of its peak.
    pub fn peak(&self, counted: u64) -> Option<u64> {
        let (counted, ours) = (counted << 10, self.our_peak?);
        // Both counts are rough.
        let is_its_own = counted > ours + ours / 8 + (1 << 20);
        Some(if is_its_own { counted } else { 0 })
    }

    pub fn memory(&self, first: Pid) -> Option<u64> {
        let mut members = self.list(first);
        // For a moment after it starts, a process still shows our memory.
        let ours = our_peak()?;
        members.retain(|member| member.peak != ours);
        let together = members.iter().map(|member| member.resident).sum();
        Some(members.iter().map(|member| member.peak).fold(together, u64::max))
    }

    /// It includes that of the children that they have waited for.
    pub fn time_of_the_living(&self, first: Pid) -> Duration {
        TICK * self.list(first).iter().filter_map(|member| ticks_of(member.pid)).sum::<u32>()
    }

    fn list(&self, first: Pid) -> Vec<Process> {
        if self.born.elapsed() < INFANCY {
            return Vec::from_iter(Process::read(first));
        }
        descendants()
    }

    /// Kills them all, and tells whether any was still alive.
    pub fn kill(&self, _first: Pid, has_first_ended: bool) -> bool {
        if has_first_ended && !reap_orphans() {
            return false;
        }
        let members = descendants();
        for member in &members {
            kill(member.pid, SIGKILL);
        }
        !members.is_empty()
    }
}

/// Waits for the children that have ended, and tells whether any others are left.
fn reap_orphans() -> bool {
    loop {
        match wait4(ANY_CHILD, &mut 0, WNOHANG, &mut Usage::default()) {
            0 => return true,
            ..0 => return false,
            _reaped => {}
        }
    }
}

#[derive(Clone, Copy)]
struct Process {
    pid: Pid,
    parent: Pid,
    /// In bytes, as is the most that it has been.
    resident: u64,
    peak: u64,
}

impl Process {
    fn read(pid: Pid) -> Option<Process> {
        let status = fs::read(format!("/proc/{pid}/status")).ok()?;
        let Status { parent, resident, peak } = Status::parse(&String::from_utf8_lossy(&status))?;
        Some(Process { pid, parent: parent as Pid, resident, peak })
    }
}

/// The sum of `utime`, `stime`, `cutime` and `cstime`: the 12th to 15th numbers after the name.
fn ticks_of(pid: Pid) -> Option<u32> {
    let stat = fs::read(format!("/proc/{pid}/stat")).ok()?;
    let stat = String::from_utf8_lossy(&stat);
    let times = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(4);
    times.map(|ticks| ticks.parse::<u32>().ok()).sum()
}

fn our_pid() -> Pid {
    process::id() as Pid
}

fn our_peak() -> Option<u64> {
    Process::read(our_pid()).map(|us| us.peak)
}

fn other_processes() -> BTreeSet<Pid> {
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    let pids = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    let us = our_pid();
    pids.filter(|&pid| pid != us).collect()
}

fn descendants() -> Vec<Process> {
    let listed = other_processes();
    let mut strangers = STRANGERS.lock().expect("no holder panics");
    strangers.retain(|pid| listed.contains(pid));
    let unknown = listed.difference(&strangers).filter_map(|&pid| Process::read(pid));
    let unknown = BTreeMap::from_iter(unknown.map(|process| (process.pid, process)));

    let mut descendants = Vec::new();
    for &process in unknown.values() {
        let mut ancestor = process.parent;
        while let Some(older) = unknown.get(&ancestor) {
            ancestor = older.parent;
        }
        // It is neither if that ancestor has just ended, and then the next look will tell.
        if ancestor == our_pid() {
            descendants.push(process);
        } else if strangers.contains(&ancestor) {
            strangers.insert(process.pid);
        }
    }
    descendants
}
