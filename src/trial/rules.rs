//! The limits that decide a TLE or an MLE: the user's, or else the judge's, or else ours.

use std::time::Duration;

use crate::generate::{Purpose, TestFile};
use crate::judge::formats::{Format, Limit};
use crate::trial::process::Limits;
use crate::trial::program::{DEFAULT_MEMORY, DEFAULT_TIME};

const TIME_FOR_THE_LARGEST: Duration = Duration::from_secs(30);
/// Machines differ by about this much, so a file gets so many times the judge's limit.
pub const TIME_MARGIN: u32 = 2;
/// What Java or Python takes before a solution starts.
pub const RUNTIME_BYTES: u64 = 64 << 20;

/// What `--limit` and `--memory` say.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub time: Option<Duration>,
    pub memory: Option<u64>,
}

#[derive(Clone, Copy)]
pub struct Rules<'a> {
    pub allowance: Allowance,
    /// Absent for a layout, and for sizes past the judge's range.
    pub format: Option<&'a Format>,
    /// Whether the solution may run inside a larger program.
    pub has_runtime: bool,
}

impl Allowance {
    /// The limits where no judge has a say.
    pub fn limits(self) -> Limits {
        let memory = self.memory.unwrap_or(DEFAULT_MEMORY);
        Limits { time: self.time.unwrap_or(DEFAULT_TIME), memory: Some(memory) }
    }
}

impl Rules<'_> {
    /// The judge's limit, if it decides for a file of so many cases. Unless the statement gives the
    /// most cases, the judge's own files may hold as few as one.
    pub fn judges_time(&self, cases: usize) -> Option<Limit> {
        let format = self.format.filter(|_| self.allowance.time.is_none())?;
        format.time_limit.filter(|_| cases <= format.most_cases.unwrap_or(1))
    }

    /// The judge's limit, if it decides.
    pub fn judges_memory(&self) -> Option<Limit> {
        self.format.filter(|_| self.allowance.memory.is_none())?.memory_limit
    }

    /// What a run on so many `cases` of `file` may take.
    pub fn limits(&self, file: &TestFile, cases: usize) -> Limits {
        let with_margin = |limit: Limit| TIME_MARGIN * Duration::from_secs(limit.amount);
        let with_runtime =
            |limit: Limit| limit.amount + u64::from(self.has_runtime) * RUNTIME_BYTES;
        let for_largest = (file.stage.purpose == Purpose::Largest).then_some(TIME_FOR_THE_LARGEST);
        let time = self.judges_time(cases).map(with_margin).or(self.allowance.time).or(for_largest);
        let memory = self.judges_memory().map(with_runtime).or(self.allowance.memory);
        Allowance { time, memory }.limits()
    }
}
