//! Runs one solution on every test file, up to the first that it fails.

use std::io;
use std::time::Duration;

use crate::cli::dialect::Dialect;
use crate::cli::failure::Failure;
use crate::cli::progress::Progress;
use crate::cli::solution::{Ready, Solution};
use crate::cli::test_files::TestFiles;
use crate::generate::{Case, TestFile};
use crate::trial::check::Checker;
use crate::trial::compile::Record;
use crate::trial::cut::{cut_down, Counterexample};
use crate::trial::program::Program;
use crate::trial::rules::{Allowance, Rules};

/// What every solution is given.
pub struct Exam {
    pub dialect: Dialect,
    pub is_dialect_chosen: bool,
    pub tests: TestFiles,
    pub allowance: Allowance,
}

/// How one solution did.
pub struct Outcome<'a> {
    pub exam: &'a Exam,
    pub solution: &'a Solution,
    pub program: &'a Program,
    /// Absent for a program.
    pub record: Option<&'a Record>,
    pub rules: Rules<'a>,
    /// In processor time.
    pub slowest_time: Duration,
    pub slowest_cases: &'a [Case],
    /// Absent if it could not be measured.
    pub most_memory: Option<u64>,
    /// The same, less what a runtime takes for itself.
    pub most_own_memory: u64,
    /// Absent if it passed every file.
    pub rejection: Option<Rejection<'a>>,
}

pub struct Rejection<'a> {
    pub file: &'a TestFile,
    /// Counted from 1.
    pub number: usize,
    pub found: Counterexample,
}

impl Exam {
    pub fn run<'a>(
        &'a self,
        solution: &'a Solution,
        ready: &'a Ready,
    ) -> Result<Outcome<'a>, Failure> {
        let Dialect { format, layout } = &self.dialect;
        let rules = Rules {
            allowance: self.allowance,
            format: *format,
            is_in_range: self.tests.are_in_range,
            runtime: solution.runtime(),
            may_have_runtime: solution.may_have_runtime(),
        };
        let refused_spacing = format.map_or(&[][..], |format| format.judge.refused_spacing);
        let comparison = self.dialect.comparison();
        let checker =
            Checker { layout, program: &ready.program, rules, comparison, refused_spacing };
        let mut outcome = Outcome {
            exam: self,
            solution,
            program: &ready.program,
            record: ready.record.as_ref(),
            rules,
            slowest_time: Duration::ZERO,
            slowest_cases: &[],
            most_memory: None,
            most_own_memory: 0,
            rejection: None,
        };
        outcome.try_files(&checker).map_err(|cause| solution.not_started(&cause))?;
        Ok(outcome)
    }

    /// As in `file 2 of 74 (small boards)`.
    pub fn place(&self, number: usize) -> String {
        let files = &self.tests.files;
        format!("file {number} of {} ({})", files.len(), files[number - 1].stage.name)
    }
}

impl Outcome<'_> {
    fn try_files(&mut self, checker: &Checker<'_>) -> io::Result<()> {
        let exam = self.exam;
        let files = &exam.tests.files;
        let mut progress = Progress::new(String::new());
        // A virus scanner may delay the first launch, so that is not timed. A lone file runs twice.
        for (run, (number, file)) in (1..).zip(files).cycle().take(files.len().max(2)).enumerate() {
            let place = exam.place(number);
            progress.show(true, format_args!("{place}: {}", self.solution.name()));
            let attempt = checker.attempt(file, &file.cases)?;
            let execution = &attempt.judgement.execution;
            let has_failed = attempt.judgement.verdict.is_failure();
            if (run > 0 || has_failed) && execution.processor_time > self.slowest_time {
                self.slowest_time = execution.processor_time;
                self.slowest_cases = &file.cases;
            }
            self.most_memory = self.most_memory.max(execution.memory);
            let runtimes =
                self.record.map_or(0, |it| it.runtime_memory).max(execution.runtime_memory);
            let own_memory = execution.memory.unwrap_or(0).saturating_sub(runtimes);
            self.most_own_memory = self.most_own_memory.max(own_memory);
            if has_failed {
                progress.show(true, format_args!("{place} fails; looking for the case"));
                let found = cut_down(checker, file, attempt)?;
                self.rejection = Some(Rejection { file, number, found });
                break;
            }
        }
        Ok(())
    }
}
