//! Times several runs.

use std::time::Duration;

/// How many runs are timed, and how many come untimed before them.
#[derive(Clone, Copy)]
pub struct Repeats {
    pub runs: u64,
    pub warmups: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timing {
    pub runs: u64,
    pub median: Duration,
    pub min: Duration,
    pub max: Duration,
}

impl Timing {
    /// There is at least one time.
    pub fn new(mut times: Vec<Duration>) -> Timing {
        times.sort_unstable();
        let runs = times.len();
        let median = (times[(runs - 1) / 2] + times[runs / 2]) / 2;
        Timing { runs: runs as u64, median, min: times[0], max: times[runs - 1] }
    }

    /// Whether its runs differ by more than half.
    pub fn is_noisy(&self) -> bool {
        2 * self.max > 3 * self.min
    }
}
