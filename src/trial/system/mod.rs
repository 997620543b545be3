//! All that speaks to the system where the standard library cannot, behind safe functions.
//!
//! Each system's module has the same things:
//!
//! | Item | Does |
//! |---|---|
//! | `prepare(clean_up)` | once, before any run: has `clean_up` called if we are interrupted, and us then end as if nothing had caught that |
//! | `is_interrupted()` | tells whether that has begun |
//! | `Family::start` | starts a process, whose family is itself and all that it starts; several may run at once |
//! | `Family::wait` | waits for that first process |
//! | `Family::memory` | the family's resident bytes now, or more if one of them has had more |
//! | `Family::processor_time` | the family's user and system time so far, also after it has ended |
//! | `Family::stop` | kills all that are left, and waits for them to go |
//!
//! Memory and processor time are measured on Linux, macOS and Windows. On macOS, a process that
//! leaves its process group is not stopped.

#![allow(unsafe_code)]

#[cfg_attr(any(target_os = "linux", target_os = "macos"), path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(not(any(target_os = "linux", target_os = "macos", windows)), path = "other.rs")]
mod native;
pub mod status;

use std::process::ExitStatus;
use std::thread;
use std::time::{Duration, Instant};

pub use native::{is_interrupted, prepare, Family};

/// A judge's stack is large, and contest programs keep whole boards on it.
pub const STACK_BYTES: u64 = 256 << 20;

/// How a family's first process ended.
pub struct Exit {
    pub status: ExitStatus,
    /// It has had at least so many bytes resident. Absent where memory cannot be measured.
    pub peak: Option<u64>,
}

/// Calls `kill` until it finds nothing left alive. One that may not be killed is given up on.
fn until_gone(mut kill: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(5);
    while kill() && Instant::now() < deadline {
        thread::sleep(Duration::from_millis(1));
    }
}
