//! Cuts a file that a program fails down to the fewest cases that it still fails.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io;
use std::time::Duration;

use crate::generate::{Case, TestFile};
use crate::listing::Listed;
use crate::trial::check::{Attempt, Checker};
use crate::trial::compare::Difference;
use crate::trial::process::Ending;
use crate::trial::{Judgement, Verdict};

/// No cut is begun once the runs have taken so many time limits, or `MAX_PATIENCE`.
const PATIENCE: u32 = 10;
const MAX_PATIENCE: Duration = Duration::from_secs(30);
/// A longer file is shortened before its cases are tried one by one.
const MAX_TRIED_ALONE: usize = 100;

/// An input that the program failed.
pub struct Counterexample {
    /// How many cases it has.
    pub cases: usize,
    pub attempt: Attempt,
    pub finding: Finding,
}

/// What the cuts showed.
#[derive(Clone, Copy, PartialEq)]
pub enum Finding {
    /// One case fails by itself.
    OneCase,
    /// Each case passes alone, but not after the others.
    OnlyTogether,
    /// Whichever case comes first is answered, and no other.
    StopsAfterOne,
    /// The cases are too many for the time limit.
    TooSlowTogether,
    /// There was no time to try every cut.
    Unfinished,
    /// The user gave the input, so it was not cut.
    Uncut,
    /// The input passed when it was run again.
    DoesNotRepeat,
}

/// `failure` is how all of `file` failed.
pub fn cut_down(
    checker: &Checker<'_>,
    file: &TestFile,
    failure: Attempt,
) -> io::Result<Counterexample> {
    let limit = failure.limits.processor_time.unwrap_or(failure.limits.time);
    let may_stop_after_one = answers_only_the_first(&failure);
    let mut cutter = Cutter {
        checker,
        file,
        time_left: limit.saturating_mul(PATIENCE).min(MAX_PATIENCE),
        was_too_slow_twice: failure.is_confirmed,
        cases: file.cases.clone(),
        failure,
        slowest_pass: Duration::ZERO,
        passed: Vec::new(),
    };
    cutter.try_the_suspect()?;
    let is_given_whole = file.stage.purpose.is_full() && cutter.has_timed_out();
    if !is_given_whole {
        if cutter.cases.len() > MAX_TRIED_ALONE {
            cutter.drop_stretches()?;
        }
        cutter.try_each_alone()?;
        cutter.drop_stretches()?;
    }
    let has_finished = cutter.has_time();
    let repeats = cutter.confirm()?;

    let cases = cutter.cases.len();
    // Cases that take no time alone cannot add up to a timeout: one must make another hang.
    let may_add_up = match cutter.failure.judgement.execution.ending {
        Ending::TimedOut(limit) | Ending::OutOfProcessorTime(limit) => {
            cutter.slowest_pass.saturating_mul(2 * cases as u32) > limit
        }
        _ => false,
    };
    let finding = match cases {
        _ if !repeats => Finding::DoesNotRepeat,
        1 => Finding::OneCase,
        _ if is_given_whole => Finding::TooSlowTogether,
        _ if !has_finished => Finding::Unfinished,
        _ if cutter.has_timed_out() && may_add_up => Finding::TooSlowTogether,
        _ if may_stop_after_one && cutter.stops_after_one_case()? => Finding::StopsAfterOne,
        _ => Finding::OnlyTogether,
    };
    Ok(Counterexample { cases, attempt: cutter.failure, finding })
}

struct Cutter<'a> {
    checker: &'a Checker<'a>,
    file: &'a TestFile,
    time_left: Duration,
    /// Of the whole file.
    was_too_slow_twice: bool,
    /// The fewest cases that are known to fail, and how they did.
    cases: Vec<Case>,
    failure: Attempt,
    slowest_pass: Duration,
    /// The hash of each input that has passed. Where cases are alike, so are many cuts.
    passed: Vec<u64>,
}

impl Cutter<'_> {
    /// The first case with a wrong answer or none. A crash loses output, so it may be innocent.
    fn try_the_suspect(&mut self) -> io::Result<()> {
        let difference = self.failure.judgement.difference.as_ref();
        let suspect = difference.and_then(|it| self.cases.get(it.case as usize - 1));
        if let Some(suspect) = suspect.filter(|_| self.cases.len() > 1) {
            self.keep_if_failing(vec![suspect.clone()])?;
        }
        Ok(())
    }

    fn try_each_alone(&mut self) -> io::Result<()> {
        for case in self.cases.clone() {
            if self.cases.len() == 1 || !self.has_time() {
                break;
            }
            self.keep_if_failing(vec![case])?;
        }
        Ok(())
    }

    /// Drops halves, then quarters and so on, until no single case can be dropped.
    fn drop_stretches(&mut self) -> io::Result<()> {
        let mut len = self.cases.len() / 2;
        while len > 0 && self.has_time() {
            let has_dropped = self.drop_stretches_of(len)?;
            // Without one case, another that was needed may no longer be.
            if len > 1 || !has_dropped {
                len /= 2;
            }
        }
        Ok(())
    }

    /// Tries without each stretch of `len` cases in turn, and tells whether it dropped any.
    fn drop_stretches_of(&mut self, len: usize) -> io::Result<bool> {
        let before = self.cases.len();
        let mut start = 0;
        while start < self.cases.len() && len < self.cases.len() && self.has_time() {
            let end = self.cases.len().min(start + len);
            if !self.keep_if_failing([&self.cases[..start], &self.cases[end..]].concat())? {
                start = end;
            }
        }
        Ok(self.cases.len() < before)
    }

    /// Whether the cases that are left fail once more.
    fn confirm(&mut self) -> io::Result<bool> {
        let has_repeated =
            self.failure.is_confirmed || self.was_too_slow_twice && self.has_timed_out();
        Ok(has_repeated || self.keep_if_failing(self.cases.clone())?)
    }

    /// The other order tells this from a program that quits at some special case.
    fn stops_after_one_case(&self) -> io::Result<bool> {
        let reversed = self.cases.iter().rev().cloned().listed();
        Ok(answers_only_the_first(&self.failure)
            && answers_only_the_first(&self.checker.attempt(self.file, &reversed)?))
    }

    /// Runs the program on `cases`, and tells whether it failed.
    fn keep_if_failing(&mut self, cases: Vec<Case>) -> io::Result<bool> {
        let hash = BuildHasherDefault::<DefaultHasher>::default()
            .hash_one(self.file.text(self.checker.layout, &cases));
        if self.passed.contains(&hash) {
            return Ok(false);
        }
        let attempt = self.checker.attempt(self.file, &cases)?;
        let time = attempt.judgement.execution.time;
        let runs = if attempt.is_confirmed { 2 } else { 1 };
        self.time_left = self.time_left.saturating_sub(runs * time);
        if !attempt.judgement.verdict.is_failure() {
            self.slowest_pass = self.slowest_pass.max(time);
            self.passed.push(hash);
            return Ok(false);
        }
        self.cases = cases;
        self.failure = attempt;
        Ok(true)
    }

    fn has_timed_out(&self) -> bool {
        self.failure.judgement.verdict == Verdict::TimeLimit
    }

    fn has_time(&self) -> bool {
        !self.time_left.is_zero()
    }
}

/// Whether the output is right for the first case, and ends there.
fn answers_only_the_first(attempt: &Attempt) -> bool {
    let Judgement { difference, execution, .. } = &attempt.judgement;
    let ends_before_the_second =
        |it: &Difference| it.case == 2 && it.row == 1 && it.found.is_none();
    execution.ending == Ending::Finished && difference.as_ref().is_some_and(ends_before_the_second)
}
