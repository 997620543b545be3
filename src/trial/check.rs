//! Tries a program on the files of a test set, and cuts one that it fails down to a few cases.

use std::io;
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::generate::{Case, TestFile};
use crate::judge::{Error, Layout, Options};
use crate::solver::Engine;
use crate::trial::{Judgement, Program, Trial, Verdict};

/// Cutting down stops after this many time limits, and no sooner than `MIN_PATIENCE`.
const PATIENCE: u32 = 3;
const MIN_PATIENCE: Duration = Duration::from_secs(30);

pub struct Checker<'a> {
    pub layout: &'a Layout,
    pub program: &'a Program,
}

/// An input that the program failed.
pub struct Counterexample {
    pub cases: usize,
    pub judgement: Judgement,
    /// Whether the program failed again when it was run again.
    pub repeats: bool,
    /// Whether there was time to try every cut.
    pub is_least: bool,
}

impl Checker<'_> {
    /// Runs the program on some `cases` of `file`.
    pub fn judge(&self, file: &TestFile, cases: &[Case]) -> io::Result<Judgement> {
        let invalid = |error: Error| io::Error::other(error.describe("a generated input"));
        let input = Arc::new(file.text(self.layout, cases).map_err(invalid)?);
        let (mut trial, mut answers) =
            (Trial { layout: self.layout, input, expected: None }, Vec::new());
        trial.answer(Options::new(Engine::Auto), &mut answers, &mut |_| {}).map_err(invalid)?;
        trial.expected = Some(answers);
        trial.judge(self.program)
    }

    /// The fewest cases of `file` that fail, given how all of them failed.
    pub fn cut_down(&self, file: &TestFile, mut failure: Judgement) -> io::Result<Counterexample> {
        let (start, all) = (Instant::now(), &file.cases[..]);
        let has_time =
            || start.elapsed() < self.program.limit.saturating_mul(PATIENCE).max(MIN_PATIENCE);
        let suspect = failure.difference.as_ref().map_or(0, |it| it.case as usize - 1);
        let timed_out = failure.verdict == Verdict::TimeLimit;
        let mut fails = |cases: &[Case]| -> io::Result<bool> {
            let judgement = self.judge(file, cases)?;
            let has_failed = judgement.verdict.is_failure();
            if has_failed {
                failure = judgement;
            }
            Ok(has_failed)
        };

        // One case or two together will nearly always do. Output is lost in a crash, so the first
        // case without an answer is only a suspect.
        let mut cases = all.to_vec();
        let few = all.windows(1).skip(suspect).take(1).chain(all.windows(1)).chain(all.windows(2));
        for few in few.filter(|it| it.len() < all.len()).take_while(|_| has_time()) {
            if fails(few)? {
                cases = few.to_vec();
                break;
            }
        }
        // Otherwise drop ever shorter stretches, for as long as it still fails.
        let (mut len, mut at) = (cases.len() / 2, 0);
        while len > 0 && cases.len() > 2 && has_time() {
            let rest = [&cases[..at], &cases[cases.len().min(at + len)..]].concat();
            if at == cases.len() {
                (len, at) = (len / 2, 0);
            } else if !rest.is_empty() && fails(&rest)? {
                (cases, at) = (rest, if len == 1 { 0 } else { at });
            } else {
                at = cases.len().min(at + len);
            }
        }
        let is_least = cases.len() == 1 || has_time();
        // A cut has been run by itself already, and another timeout is too long to wait for.
        let repeats = timed_out && cases.len() < all.len() || fails(&cases)?;
        Ok(Counterexample { cases: cases.len(), judgement: failure, repeats, is_least })
    }
}
