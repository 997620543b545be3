//! Tries a program on the files of a test set.

use std::io;

use crate::generate::{Case, TestFile};
use crate::judge::judges::{Comparison, Spacing};
use crate::judge::layout::Layout;
use crate::trial::cores::Turn;
use crate::trial::process::{Ending, Limits};
use crate::trial::program::{Program, Terms};
use crate::trial::rules::Rules;
use crate::trial::{spacing, Judgement, Trial, Verdict};

#[derive(Clone, Copy)]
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
    /// Runs the program on some `cases` of `file`, and confirms any limit that it reaches.
    pub fn attempt(&self, file: &TestFile, cases: &[Case]) -> io::Result<Attempt> {
        self.confirm(self.run_on(file, cases, Turn::Beside)?)
    }

    /// Runs it once on some `cases` of `file`.
    pub fn run_on(&self, file: &TestFile, cases: &[Case], turn: Turn<'_>) -> io::Result<Attempt> {
        let (input, expected) = file.with_answers(self.layout, cases)?;
        let limits = self.rules.limits(file.stage.purpose, cases.len());
        self.run(input, expected, Terms::silent(limits, turn))
    }

    /// Replaces `first` by a run that is alone, if other runs may have brought it to a limit. A
    /// judge's time is so short that even one hiccup of the machine could.
    pub fn confirm(&self, first: Attempt) -> io::Result<Attempt> {
        let execution = &first.judgement.execution;
        match execution.ending {
            Ending::OutOfProcessorTime(_) => self.repeat_alone(first),
            ending if ending.is_at_a_limit() && !execution.was_alone => self.repeat_alone(first),
            _ => Ok(first),
        }
    }

    pub fn repeat_alone(&self, first: Attempt) -> io::Result<Attempt> {
        let second =
            self.run(first.input, first.expected, Terms::silent(first.limits, Turn::Alone))?;
        let verdicts = [first.judgement.verdict, second.judgement.verdict];
        Ok(Attempt { is_confirmed: verdicts == [Verdict::TimeLimit; 2], ..second })
    }

    pub fn run(&self, input: Vec<u8>, expected: Vec<u8>, terms: Terms<'_>) -> io::Result<Attempt> {
        let (layout, comparison, limits) = (self.layout, self.comparison, terms.limits);
        let trial = Trial { layout, comparison, input, expected: Some(expected) };
        let mut judgement = trial.judge(self.program, terms)?;
        let is_right = judgement.verdict == Verdict::Accepted;
        let is_found = |it: &Spacing| is_right && spacing::has(&judgement.execution.output, *it);
        let spacing = self.refused_spacing.iter().copied().find(is_found);
        if spacing.is_some() {
            judgement.verdict = Verdict::PresentationError;
        }
        let expected = trial.expected.unwrap_or_default();
        Ok(Attempt {
            input: trial.input,
            expected,
            limits,
            judgement,
            spacing,
            is_confirmed: false,
        })
    }
}
