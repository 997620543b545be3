//! The limits that decide a TLE or an MLE: the user's, or else the judge's, or else ours.

use std::time::Duration;

use crate::generate::Purpose;
use crate::judge::formats::Format;
use crate::judge::judges::{Bonus, Runtime};
use crate::trial::process::Limits;
use crate::trial::program::{DEFAULT_MEMORY, DEFAULT_TIME};
use crate::trial::RUNTIME_BYTES;

const TIME_FOR_THE_LARGEST: Duration = Duration::from_secs(30);
/// Machines differ by about this much, so a file gets so many times the judge's limit.
pub const TIME_MARGIN: u32 = 2;
/// On a busy machine the clock runs ahead of the processor, so it gets so many times as long.
const CLOCK_MARGIN: u32 = 2;

/// What `--limit` and `--memory` say.
#[derive(Clone, Copy, Default)]
pub struct Allowance {
    pub time: Option<Duration>,
    pub memory: Option<u64>,
}

#[derive(Clone, Copy)]
pub struct Rules<'a> {
    pub allowance: Allowance,
    /// Absent for a layout.
    pub format: Option<&'a Format>,
    /// The judge has no say on sizes past its range.
    pub is_in_range: bool,
    /// The solution's language, if that is known to be a slower one.
    pub runtime: Option<Runtime>,
    /// Whether the solution may run inside a larger program.
    pub may_have_runtime: bool,
}

impl Allowance {
    /// The limits where no judge has a say, and solutions race by the clock.
    pub fn limits(self) -> Limits {
        let memory = self.memory.unwrap_or(DEFAULT_MEMORY);
        Limits::by_the_clock(self.time.unwrap_or(DEFAULT_TIME), Some(memory))
    }
}

impl Rules<'_> {
    /// What the judge adds for the solution's language.
    pub fn bonus(&self) -> Option<&Bonus> {
        self.format?.judge.bonuses.iter().find(|bonus| Some(bonus.runtime) == self.runtime)
    }

    /// The time that the judge allows this solution.
    pub fn judges_time(&self) -> Option<Duration> {
        let time = Duration::from_secs(self.format?.time_limit?.amount);
        Some(self.bonus().map_or(time, |it| time * it.time_factor + it.more_time))
    }

    /// The bytes that the judge allows this solution.
    pub fn judges_memory(&self) -> Option<u64> {
        let bytes = self.format?.memory_limit?.amount;
        Some(self.bonus().map_or(bytes, |it| bytes * it.memory_factor + it.more_memory))
    }

    /// Whether the judge's files may surely hold so many cases. Unless the statement gives the
    /// most, they may hold as few as one.
    pub fn surely_holds(&self, cases: usize) -> bool {
        cases <= self.format.and_then(|format| format.most_cases).unwrap_or(1)
    }

    /// The judge's time, unless the sizes or the user overrule it.
    pub fn deciding_time(&self) -> Option<Duration> {
        self.judges_time().filter(|_| self.is_in_range && self.allowance.time.is_none())
    }

    /// The judge's memory, unless the sizes or the user overrule it.
    pub fn deciding_memory(&self) -> Option<u64> {
        self.judges_memory().filter(|_| self.is_in_range && self.allowance.memory.is_none())
    }

    /// Whether a run's `time` is more than the judge allows, and whether its `memory` is.
    pub fn excesses(&self, time: Duration, memory: u64) -> (bool, bool) {
        let is_slow = self.judges_time().is_some_and(|limit| time > limit);
        let is_large = self.judges_memory().is_some_and(|limit| memory > limit);
        (self.is_in_range && is_slow, self.is_in_range && is_large)
    }

    /// What a run on so many `cases` of a stage with that `purpose` may take.
    pub fn limits(&self, purpose: Purpose, cases: usize) -> Limits {
        let Allowance { time: users_time, memory: users_memory } = self.allowance;
        let judges_time = self.deciding_time().map(|time| TIME_MARGIN * time);
        let by_the_clock = |time: Duration| time.saturating_mul(CLOCK_MARGIN);
        let usual = if matches!(purpose, Purpose::Largest | Purpose::LongSearches) {
            TIME_FOR_THE_LARGEST
        } else {
            DEFAULT_TIME
        };
        let with_runtime = |bytes: u64| bytes + u64::from(self.may_have_runtime) * RUNTIME_BYTES;
        let memory = self.deciding_memory().map(with_runtime).or(users_memory);
        Limits {
            time: users_time.or(judges_time).map_or(usual, |time| by_the_clock(time).max(usual)),
            processor_time: users_time.or(judges_time.filter(|_| self.surely_holds(cases))),
            idle_time: users_time.map(by_the_clock),
            memory: Some(memory.unwrap_or(DEFAULT_MEMORY)),
        }
    }
}
