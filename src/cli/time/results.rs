//! What was found: a [`Heat`] for each input, with a [`Cell`] for each solver.

use std::time::Duration;

use crate::trial::timing::Timing;
use crate::trial::Verdict;

/// How every solver did on one input.
pub struct Heat {
    pub name: String,
    /// The size that the input was generated at, if it was.
    pub size: Option<i64>,
    /// Absent if the input could not be read.
    pub cases: Option<u64>,
    pub has_expected_file: bool,
    /// The reader's first warning.
    pub warning: Option<String>,
    /// An engine that was left out has none.
    pub cells: Vec<Option<Cell>>,
}

/// How one solver did on one input.
#[derive(Clone)]
pub struct Cell {
    pub verdict: Verdict,
    /// Absent if the runs did not finish.
    pub timing: Option<Timing>,
    /// What went wrong, in one line or more.
    pub failure: Vec<String>,
    /// Whether over half of its time is the start of a process.
    pub is_mostly_start: bool,
}

impl Cell {
    pub const UNTRIED: Cell = Cell {
        verdict: Verdict::Unchecked,
        timing: None,
        failure: Vec::new(),
        is_mostly_start: false,
    };

    pub fn fail(&mut self, verdict: Verdict, cause: String) {
        self.verdict = verdict;
        self.failure = vec![cause];
    }

    /// The median, unless the solver failed.
    pub fn right_time(&self) -> Option<Duration> {
        Some(self.timing.filter(|_| !self.verdict.is_failure())?.median)
    }
}

impl Heat {
    /// The seconds that `solver` took for one case, if it was right.
    pub fn seconds_a_case(&self, solver: usize) -> Option<f64> {
        let time = self.cells[solver].as_ref()?.right_time()?;
        let cases = self.cases.filter(|&cases| cases > 0)?;
        Some(seconds(time) / cases as f64)
    }
}

/// A coarse clock may say 0, which has no ratio and no logarithm.
pub fn seconds(time: Duration) -> f64 {
    time.as_secs_f64().max(1e-9)
}
