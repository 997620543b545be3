//! On Linux we adopt orphans, so no process can leave our descendants, which `/proc` lists.
//! A family is those of its first process, and the orphans that bear no other family's surname.
//! It stays in our process group, so Ctrl-Z suspends it with us.

use std::ffi::{c_int, c_long, c_ulong};
use std::process::{self, Child, Command};
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};
use std::{fs, io};

use super::{kill, wait4, Pid, Rlimit, Usage, SIGKILL};
use crate::listing::Listed;
use crate::trial::system::status::Status;

pub type Microseconds = c_long;

/// The unit of the times in `/proc`.
const TICK: Duration = Duration::from_millis(10);
const PR_SET_CHILD_SUBREAPER: c_int = 36;
const WNOHANG: c_int = 1;
const RLIMIT_LOCKS: c_int = 10;
/// Until then only the first process is measured, since to list the others would slow a short run.
const INFANCY: Duration = Duration::from_millis(20);

/// The number by which an orphan still shows its family. A process bears it as its limit on file
/// locks, which children inherit and Linux does not enforce. Its environment would not do: that
/// cannot be read during an `exec`, or after the process has ended.
type Surname = u64;

static CENSUS: Mutex<Census> =
    Mutex::new(Census { strangers: Vec::new(), families: Vec::new(), started: 0 });

struct Census {
    /// The processes that are known to be none of ours, and so need not be read again.
    strangers: Vec<Pid>,
    /// The first process and the surname of each family that is running.
    families: Vec<(Pid, Surname)>,
    started: u64,
}

// SAFETY: these are C's declarations, and `prlimit` touches only what its references lend it.
unsafe extern "C" {
    fn prctl(option: c_int, ...) -> c_int;
    #[cfg_attr(target_env = "gnu", link_name = "prlimit64")]
    safe fn prlimit(pid: Pid, resource: c_int, new: Option<&Rlimit>, old: &mut Rlimit) -> c_int;
}

pub fn prepare() {
    // SAFETY: this option takes one number, and touches no memory.
    unsafe { prctl(PR_SET_CHILD_SUBREAPER, 1 as c_ulong) };
    // Some may be our children all the same, as in a shell's `2> >(tee log)`.
    census().strangers = other_processes();
}

pub struct Members {
    surname: Surname,
    born: Instant,
    /// The system counts our own peak as a child's too, up to when the child was started.
    our_peak: Option<u64>,
}

impl Members {
    pub fn start(mut command: Command) -> io::Result<(Members, Child)> {
        // Until it is in the census, another family would take it for an orphan.
        let mut census = census();
        census.started += 1;
        let surname = census.started;
        hand_down(surname);
        let child = command.spawn()?;
        census.families.push((child.id() as Pid, surname));
        Ok((Members { surname, born: Instant::now(), our_peak: our_peak() }, child))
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
        census().members(self.surname)
    }

    /// Kills them all, and tells whether any was left. It waits for the orphans that have ended.
    pub(super) fn kill(&self, first: Pid, on_reaped: &mut dyn FnMut(&Usage)) -> bool {
        let mut census = census();
        let members = census.members(self.surname);
        for &Process { pid, parent, .. } in &members {
            kill(pid, SIGKILL);
            let (is_orphan, mut usage) = (parent == our_pid() && pid != first, Usage::default());
            if is_orphan && wait4(pid, &mut 0, WNOHANG, &mut usage) == pid {
                on_reaped(&usage);
            }
        }
        !members.is_empty()
    }
}

impl Drop for Members {
    fn drop(&mut self) {
        census().families.retain(|(_, surname)| *surname != self.surname);
    }
}

impl Census {
    fn members(&mut self, surname: Surname) -> Vec<Process> {
        let present = other_processes();
        self.strangers.retain(|pid| present.contains(pid));
        let unknown = present.into_iter().filter(|pid| !self.strangers.contains(pid));
        let unknown = unknown.filter_map(Process::read).listed();

        let mut members = Vec::new();
        for &process in &unknown {
            let mut eldest = process;
            while let Some(&older) = unknown.iter().find(|it| it.pid == eldest.parent) {
                eldest = older;
            }
            // It is neither if that parent has just ended, and then the next look will tell.
            if eldest.parent == our_pid() {
                let is_member = self.surname_of(eldest.pid).is_none_or(|it| it == surname);
                members.extend(is_member.then_some(process));
            } else if self.strangers.contains(&eldest.parent) {
                self.strangers.push(process.pid);
            }
        }
        members
    }

    /// Absent for an orphan that has changed its surname, or is now another user's.
    fn surname_of(&self, child: Pid) -> Option<Surname> {
        let borne = lock_limit(child).map(|limit| limit.current);
        let mut families = self.families.iter();
        let family = families.find(|&&(first, surname)| first == child || borne == Some(surname));
        family.map(|&(_, surname)| surname)
    }
}

/// The next process that we start will bear it.
fn hand_down(surname: Surname) {
    if let Some(mut old) = lock_limit(our_pid()) {
        let new = Rlimit { current: surname, ..old };
        prlimit(our_pid(), RLIMIT_LOCKS, Some(&new), &mut old);
    }
}

fn lock_limit(pid: Pid) -> Option<Rlimit> {
    let mut limit = Rlimit::default();
    (prlimit(pid, RLIMIT_LOCKS, None, &mut limit) == 0).then_some(limit)
}

fn census() -> MutexGuard<'static, Census> {
    CENSUS.lock().expect("no holder panics")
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

fn other_processes() -> Vec<Pid> {
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    let pids = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    let us = our_pid();
    pids.filter(|&pid| pid != us).listed()
}
