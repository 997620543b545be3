//! On Windows a family is a job. A program's stack is fixed when it is linked.

use std::ffi::c_void;
use std::io;
use std::os::windows::io::{AsHandle, BorrowedHandle, HandleOrNull, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{self, Child, Command};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::OnceLock;
use std::time::Duration;

use super::{until_gone, Exit};

const CREATE_SUSPENDED: u32 = 0x4;
const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
const JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION: u32 = 0x400;
const JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE: u32 = 0x2000;
const JOB_OBJECT_BASIC_ACCOUNTING_INFORMATION: i32 = 1;
const JOB_OBJECT_BASIC_PROCESS_ID_LIST: i32 = 3;
const JOB_OBJECT_EXTENDED_LIMIT_INFORMATION: i32 = 9;
const PROCESS_QUERY_INFORMATION_AND_VM_READ: u32 = 0x410;
const STATUS_CONTROL_C_EXIT: u32 = 0xC000_013A;
/// The most members that are measured.
const MAX_MEMBERS: usize = 1024;

/// `JOBOBJECT_EXTENDED_LIMIT_INFORMATION`.
#[repr(C)]
#[derive(Default)]
struct JobLimits {
    times: [i64; 2],
    flags: u32,
    working_set: [usize; 2],
    processes: u32,
    affinity: usize,
    classes: [u32; 2],
    io_counters: [u64; 6],
    memory: [usize; 4],
}

/// `JOBOBJECT_BASIC_ACCOUNTING_INFORMATION`. Times are in units of 100 ns.
#[repr(C)]
#[derive(Default)]
struct Accounting {
    user_time: u64,
    kernel_time: u64,
    times_of_this_period: [u64; 2],
    counts: [u32; 4],
}

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`.
#[repr(C)]
struct PidList {
    assigned: u32,
    listed: u32,
    pids: [usize; MAX_MEMBERS],
}

/// `PROCESS_MEMORY_COUNTERS`.
#[repr(C)]
#[derive(Default)]
struct Counters {
    bytes: u32,
    page_faults: u32,
    peak_working_set: usize,
    working_set: usize,
    others: [usize; 6],
}

// SAFETY: these are the system's declarations. Those that are safe take no size on trust.
#[link(name = "kernel32")]
unsafe extern "system" {
    safe fn SetConsoleCtrlHandler(handler: extern "system" fn(u32) -> i32, adds: i32) -> i32;
    safe fn CreateJobObjectW(attributes: Option<&()>, name: Option<&()>) -> HandleOrNull;
    safe fn AssignProcessToJobObject(job: BorrowedHandle<'_>, process: BorrowedHandle<'_>) -> i32;
    safe fn TerminateJobObject(job: BorrowedHandle<'_>, status: u32) -> i32;
    safe fn OpenProcess(access: u32, is_inherited: i32, pid: u32) -> HandleOrNull;
    fn SetInformationJobObject(
        job: BorrowedHandle<'_>,
        class: i32,
        limits: &JobLimits,
        bytes: u32,
    ) -> i32;
    fn QueryInformationJobObject(
        job: BorrowedHandle<'_>,
        class: i32,
        answer: *mut c_void,
        bytes: u32,
        written: Option<&mut u32>,
    ) -> i32;
    fn K32GetProcessMemoryInfo(
        process: BorrowedHandle<'_>,
        counters: &mut Counters,
        bytes: u32,
    ) -> i32;
}

// SAFETY: likewise.
#[link(name = "ntdll")]
unsafe extern "system" {
    safe fn NtResumeProcess(process: BorrowedHandle<'_>) -> i32;
}

static CLEAN_UP: OnceLock<fn()> = OnceLock::new();
static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub fn prepare(clean_up: fn()) -> io::Result<()> {
    CLEAN_UP.get_or_init(|| clean_up);
    succeeded(SetConsoleCtrlHandler(on_interrupt, 1))
}

pub fn is_interrupted() -> bool {
    IS_INTERRUPTED.load(SeqCst)
}

/// It runs on a thread of its own.
extern "system" fn on_interrupt(_event: u32) -> i32 {
    IS_INTERRUPTED.store(true, SeqCst);
    CLEAN_UP.get().inspect(|clean_up| clean_up());
    process::exit(STATUS_CONTROL_C_EXIT as i32)
}

pub struct Family {
    job: OwnedHandle,
}

impl Family {
    pub fn start(mut command: Command) -> io::Result<(Family, Child)> {
        let job = OwnedHandle::try_from(CreateJobObjectW(None, None));
        let job = job.map_err(|_| io::Error::last_os_error())?;
        // A crash opens no dialog, and the job ends with us, however we end.
        let flags =
            JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION | JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
        let limits = JobLimits { flags, ..JobLimits::default() };
        let (class, bytes) = (JOB_OBJECT_EXTENDED_LIMIT_INFORMATION, size_of_val(&limits) as u32);
        // SAFETY: it reads no more than `bytes`.
        succeeded(unsafe { SetInformationJobObject(job.as_handle(), class, &limits, bytes) })?;

        // It can start nothing before it is in the job, and Ctrl-C is for us to act on.
        let mut child =
            command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP).spawn()?;
        if let Err(cause) = succeeded(AssignProcessToJobObject(job.as_handle(), child.as_handle()))
        {
            return child.kill().and(Err(cause));
        }
        NtResumeProcess(child.as_handle());
        Ok((Family { job }, child))
    }

    pub fn wait(&self, mut first: Child) -> io::Result<Exit> {
        let status = first.wait()?;
        let peak = counters(first.as_handle()).map(|counters| counters.peak_working_set as u64);
        Ok(Exit { status, peak })
    }

    pub fn memory(&self) -> Option<u64> {
        let open = |pid: u32| OpenProcess(PROCESS_QUERY_INFORMATION_AND_VM_READ, 0, pid);
        let members =
            self.pids().into_iter().filter_map(|pid| OwnedHandle::try_from(open(pid)).ok());
        let members = Vec::from_iter(members.filter_map(|member| counters(member.as_handle())));
        let together: usize = members.iter().map(|member| member.working_set).sum();
        let peak = members.iter().map(|member| member.peak_working_set).max()?;
        Some(together.max(peak) as u64)
    }

    pub fn processor_time(&self) -> Option<Duration> {
        let mut times = Accounting::default();
        self.query(JOB_OBJECT_BASIC_ACCOUNTING_INFORMATION, &mut times).ok()?;
        Some(Duration::from_nanos(100 * (times.user_time + times.kernel_time)))
    }

    pub fn stop(&self) {
        TerminateJobObject(self.job.as_handle(), 1);
        until_gone(|| !self.pids().is_empty());
    }

    fn pids(&self) -> Vec<u32> {
        let mut list = PidList { assigned: 0, listed: 0, pids: [0; MAX_MEMBERS] };
        // It fails if there are too many, but lists the first ones.
        let _ = self.query(JOB_OBJECT_BASIC_PROCESS_ID_LIST, &mut list);
        list.pids.iter().take(list.listed as usize).map(|&pid| pid as u32).collect()
    }

    /// `answer` is the structure of that `class`, and holds only numbers.
    fn query<T>(&self, class: i32, answer: &mut T) -> io::Result<()> {
        let (answer, bytes) = (std::ptr::from_mut(answer).cast(), size_of::<T>() as u32);
        // SAFETY: it writes no more than `bytes`.
        succeeded(unsafe {
            QueryInformationJobObject(self.job.as_handle(), class, answer, bytes, None)
        })
    }
}

fn counters(process: BorrowedHandle<'_>) -> Option<Counters> {
    let bytes = size_of::<Counters>() as u32;
    let mut counters = Counters { bytes, ..Counters::default() };
    // SAFETY: it writes no more than `bytes`.
    let result = unsafe { K32GetProcessMemoryInfo(process, &mut counters, bytes) };
    succeeded(result).ok().map(|()| counters)
}

fn succeeded(result: i32) -> io::Result<()> {
    if result == 0 {
        return Err(io::Error::last_os_error());
    }
    Ok(())
}
