//! The verdicts, and what each is called.

use std::fmt;

use crate::listing::Listed;

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    PresentationError,
    /// Bad input, a file that cannot be read, or a program that failed.
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    CompileError,
    /// The solution could not be tried, through no fault of its own.
    NotRun,
    /// There is nothing to judge by.
    Unchecked,
}

impl Verdict {
    fn names(self) -> (&'static str, &'static str) {
        match self {
            Verdict::Accepted => ("AC", "accepted"),
            Verdict::WrongAnswer => ("WA", "wrong answer"),
            Verdict::PresentationError => ("PE", "presentation error"),
            Verdict::RuntimeError => ("RE", "runtime error"),
            Verdict::TimeLimit => ("TLE", "time limit exceeded"),
            Verdict::MemoryLimit => ("MLE", "memory limit exceeded"),
            Verdict::CompileError => ("CE", "compile error"),
            Verdict::NotRun => ("ERR", "not run"),
            Verdict::Unchecked => ("-", "not judged"),
        }
    }

    pub fn label(self) -> &'static str {
        self.names().0
    }

    pub fn is_failure(self) -> bool {
        !matches!(self, Verdict::Accepted | Verdict::Unchecked)
    }

    /// As in `2 AC, 1 WA`.
    pub fn count(verdicts: &[Verdict]) -> String {
        let verdicts = verdicts.iter().copied().sorted_by_key(|&verdict| verdict as i64);
        let spell = |same: &[Verdict]| match same[0] {
            Verdict::Unchecked => format!("{} {}", same.len(), same[0].names().1),
            verdict => format!("{} {}", same.len(), verdict.label()),
        };
        verdicts.chunk_by(PartialEq::eq).map(spell).listed().join(", ")
    }
}

/// As in `WA, wrong answer`.
impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (label, words) = self.names();
        write!(f, "{label}, {words}")
    }
}
