//! What was found about one solver on one input.

use std::time::Duration;

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    /// Bad input, a file that cannot be read, or a program that failed.
    RuntimeError,
    TimeLimit,
    /// There is no expected file.
    Unchecked,
}

impl Verdict {
    pub fn label(self) -> &'static str {
        match self {
            Verdict::Accepted => "AC",
            Verdict::WrongAnswer => "WA",
            Verdict::RuntimeError => "RE",
            Verdict::TimeLimit => "TLE",
            Verdict::Unchecked => "-",
        }
    }
}

pub struct Row {
    pub solver: String,
    pub verdict: Verdict,
    /// Absent if the input could not be read.
    pub cases: Option<u64>,
    /// Absent if the runs did not finish.
    pub timing: Option<Timing>,
    /// What went wrong, and the first warning.
    pub notes: Vec<String>,
}

impl Row {
    pub fn failed(solver: &str, verdict: Verdict, note: String) -> Row {
        Row { solver: solver.to_string(), verdict, cases: None, timing: None, notes: vec![note] }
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
