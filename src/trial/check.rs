//! Tries a program on the files of a test set.

use std::io;

use crate::generate::{Case, TestFile};
use crate::judge::judges::{Comparison, Spacing};
use crate::judge::layout::Layout;
use crate::trial::process::{Ending, Limits};
use crate::trial::program::Program;
use crate::trial::rules::Rules;
use crate::trial::{spacing, Judgement, Trial, Verdict};

pub struct Checker<'a> {
    pub layout: &'a Layout,
    pub program: &'a Program,
    pub rules: Rules<'a>,
    pub comparison: Comparison,
    /// What the judge calls a presentation error.
    pub refused_spacing: &'a [Spacing],
}

/// How the program fared on one input.
pub struct Attempt {
    pub input: Vec<u8>,
    pub expected: Vec<u8>,
    pub limits: Limits,
    pub judgement: Judgement,
    /// The cause of a presentation error.
    pub spacing: Option<Spacing>,
    /// Whether it was too slow on two runs.
    pub is_confirmed: bool,
}

impl Checker<'_> {
    /// Runs the program on some `cases` of `file`.
    pub fn attempt(&self, file: &TestFile, cases: &[Case]) -> io::Result<Attempt> {
        let (input, expected) = file.with_answers(self.layout, cases)?;
        let (layout, comparison) = (self.layout, self.comparison);
        let trial = Trial { layout, comparison, input, expected: Some(expected) };
        let limits = self.rules.limits(file.stage.purpose, cases.len());
        let mut judgement = trial.judge(self.program, limits)?;
        let mut is_confirmed = false;
        // A judge's limit is so short that one hiccup of the machine could pass it.
        if is_over_processor_time(&judgement) {
            judgement = trial.judge(self.program, limits)?;
            is_confirmed = is_over_processor_time(&judgement);
        }
        let is_right = judgement.verdict == Verdict::Accepted;
        let is_found = |it: &Spacing| is_right && spacing::has(&judgement.execution.output, *it);
        let spacing = self.refused_spacing.iter().copied().find(is_found);
        if spacing.is_some() {
            judgement.verdict = Verdict::PresentationError;
        }
        let expected = trial.expected.unwrap_or_default();
        Ok(Attempt { input: trial.input, expected, limits, judgement, spacing, is_confirmed })
    }
}

fn is_over_processor_time(judgement: &Judgement) -> bool {
    judgement.verdict == Verdict::TimeLimit
        && matches!(judgement.execution.ending, Ending::OutOfProcessorTime(_))
}
