//! Times several runs.

use std::time::Duration;

/// How many runs are timed, and how many come untimed before them.
#[derive(Clone, Copy)]
pub struct Repeats {
    pub runs: u64,
    pub warmups: u64,
}

impl Repeats {
    /// `time_one` is told which run it is, from 1. Its first error ends them.
    pub fn time<E>(self, time_one: impl FnMut(u64) -> Result<Duration, E>) -> Result<Timing, E> {
        let mut times: Vec<Duration> =
            (1..=self.warmups + self.runs).map(time_one).collect::<Result<_, E>>()?;
        Ok(Timing::new(times.split_off(self.warmups as usize)))
    }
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
        times.sort();
        let runs = times.len();
        let median = (times[(runs - 1) / 2] + times[runs / 2]) / 2;
        Timing { runs: runs as u64, median, min: times[0], max: times[runs - 1] }
    }
}
