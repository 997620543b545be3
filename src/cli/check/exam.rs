//! Runs one solution on every test file, up to the first that it fails.
//!
//! Files run side by side for as long as they plainly pass. Any other result that this may have
//! caused is replaced by that of a run alone.

use std::io;
use std::time::Duration;

use crate::cli::dialect::Dialect;
use crate::cli::failure::Failure;
use crate::cli::progress::Progress;
use crate::cli::solution::{Ready, Solution};
use crate::cli::test_files::TestFiles;
use crate::generate::{Case, Purpose, TestFile};
use crate::listing::Listed;
use crate::trial::check::{Attempt, Checker};
use crate::trial::compile::Record;
use crate::trial::cores::{in_order, Turn};
use crate::trial::cut::{cut_down, Counterexample};
use crate::trial::process::Execution;
use crate::trial::rules::{Allowance, Rules};

/// What every solution is held to.
pub struct Exam {
    pub dialect: Dialect,
    pub is_dialect_chosen: bool,
    pub allowance: Allowance,
}

/// How one solution has done so far.
pub struct Outcome<'a> {
    pub exam: &'a Exam,
    pub solution: &'a Solution,
    pub checker: Checker<'a>,
    /// Absent for a program.
    pub record: Option<&'a Record>,
    /// Those that apply to it, and how many of them it has passed.
    pub files: Vec<&'a TestFile>,
    passed: usize,
    pub slowest: Slowest<'a>,
    /// Absent if it could not be measured.
    pub most_memory: Option<u64>,
    /// The most memory, less what a runtime takes for itself.
    pub most_own_memory: u64,
    /// Whether it failed a file beside its other runs, and passed that alone.
    pub needs_to_be_alone: bool,
    /// Absent unless it has failed.
    pub rejection: Option<Rejection<'a>>,
}

/// The file that took the most processor time. Where none is reported, the clock decides.
#[derive(Default)]
pub struct Slowest<'a> {
    pub processor_time: Duration,
    pub by_the_clock: Duration,
    pub cases: &'a [Case],
}

pub struct Rejection<'a> {
    /// Absent for an input that the user gave.
    pub file: Option<&'a TestFile>,
    pub found: Counterexample,
}

impl Exam {
    pub fn begin<'a>(
        &'a self,
        solution: &'a Solution,
        ready: &'a Ready,
        is_in_range: bool,
    ) -> Outcome<'a> {
        let Dialect { format, layout } = &self.dialect;
        let rules = Rules {
            allowance: self.allowance,
            format: *format,
            is_in_range,
            runtime: solution.runtime(),
            may_have_runtime: solution.may_have_runtime(),
        };
        let refused_spacing = format.map_or(&[][..], |format| format.judge.refused_spacing);
        let comparison = self.dialect.comparison();
        Outcome {
            exam: self,
            solution,
            checker: Checker {
                layout,
                program: &ready.program,
                rules,
                comparison,
                refused_spacing,
            },
            record: ready.record.as_ref(),
            files: Vec::new(),
            passed: 0,
            slowest: Slowest::default(),
            most_memory: None,
            most_own_memory: 0,
            needs_to_be_alone: false,
            rejection: None,
        }
    }
}

impl Slowest<'_> {
    pub fn time(&self) -> Duration {
        Some(self.processor_time).filter(|time| !time.is_zero()).unwrap_or(self.by_the_clock)
    }
}

impl<'a> Outcome<'a> {
    pub fn try_files(
        &mut self,
        tests: &'a TestFiles,
        mut progress: Progress,
    ) -> Result<(), Failure> {
        let is_compiled = !self.solution.may_have_runtime();
        let applies = |file: &&TestFile| is_compiled || file.stage.purpose != Purpose::LongSearches;
        self.files = tests.files.iter().filter(applies).listed();
        self.try_all(&mut progress).map_err(|cause| self.solution.not_started(&cause))
    }

    /// The file that is tried now, or that has failed, as in `file 2 of 74 (small boards)`.
    pub fn place(&self) -> String {
        let stage = self.files[self.passed].stage.name;
        format!("file {} of {} ({stage})", self.passed + 1, self.files.len())
    }

    /// Whether it is a function, which the judge's driver calls.
    pub fn is_driven(&self) -> bool {
        self.record.is_some_and(|record| record.is_driven)
    }

    pub fn has_passed_a_file(&self) -> bool {
        self.passed > 0
    }

    /// Whether a file took more time than the judge allows, and whether one took more memory.
    pub fn excesses(&self) -> (bool, bool) {
        self.checker.rules.excesses(self.slowest.processor_time, self.most_own_memory)
    }

    fn try_all(&mut self, progress: &mut Progress) -> io::Result<()> {
        let (checker, first) = (self.checker, self.files[0]);
        self.show(progress);
        let mut next = Some(checker.attempt(first, &first.cases)?);
        let has_passed = |attempt: &mut Attempt| !attempt.judgement.verdict.is_failure();
        // A virus scanner may delay the first launch, so that is not timed. A lone file runs twice.
        if let Some(launch) = next.take_if(has_passed) {
            self.note_memory(&launch.judgement.execution);
            self.passed = usize::from(self.files.len() > 1);
            next = self.next_to_judge(progress)?;
        }
        while let Some(attempt) = next.take_if(has_passed) {
            self.pass(&attempt);
            next = self.next_to_judge(progress)?;
        }
        let Some(attempt) = next else { return Ok(()) };
        self.note(&attempt.judgement.execution, &self.files[self.passed].cases);
        progress.show(true, format_args!("{} fails; looking for the case", self.place()));
        let file = self.files[self.passed];
        self.rejection =
            Some(Rejection { file: Some(file), found: cut_down(&checker, file, attempt)? });
        Ok(())
    }

    /// Goes past the files that plainly pass. For the next, it returns a run that is to be believed.
    fn next_to_judge(&mut self, progress: &mut Progress) -> io::Result<Option<Attempt>> {
        let (checker, mut files) = (self.checker, self.files[self.passed..].to_vec());
        if self.needs_to_be_alone {
            files.truncate(1);
        }
        let mut doubtful = None;
        let run =
            |index: usize, turn: Turn<'_>| checker.run_on(files[index], &files[index].cases, turn);
        in_order(files.len(), &run, &mut |attempt| {
            self.show(progress);
            match attempt {
                Ok(attempt) if self.passes_plainly(&attempt) => self.pass(&attempt),
                other => doubtful = Some(other),
            }
            doubtful.is_none()
        });
        doubtful.map(|attempt| self.settle(attempt?)).transpose()
    }

    fn passes_plainly(&self, attempt: &Attempt) -> bool {
        !attempt.judgement.verdict.is_failure()
            && !self.needs_to_be_alone
            && !self.brings_a_warning(&attempt.judgement.execution)
    }

    fn brings_a_warning(&self, execution: &Execution) -> bool {
        let rules = &self.checker.rules;
        let (is_slow, is_large) =
            rules.excesses(execution.processor_time, self.own_memory(execution));
        let (was_slow, was_large) = self.excesses();
        is_slow && !was_slow || is_large && !was_large
    }

    fn settle(&mut self, first: Attempt) -> io::Result<Attempt> {
        let execution = &first.judgement.execution;
        if execution.was_alone || execution.ending.is_at_a_limit() {
            return self.checker.confirm(first);
        }
        // Each run of a source has its own folder, but a program's runs may clash over a file.
        let has_failed = first.judgement.verdict.is_failure();
        if has_failed && self.solution.is_source() {
            return Ok(first);
        }
        let second = self.checker.repeat_alone(first)?;
        self.needs_to_be_alone |= has_failed && !second.judgement.verdict.is_failure();
        self.checker.confirm(second)
    }

    fn show(&self, progress: &mut Progress) {
        progress.show(true, format_args!("{}: {}", self.place(), self.solution.name()));
    }

    fn pass(&mut self, attempt: &Attempt) {
        self.note(&attempt.judgement.execution, &self.files[self.passed].cases);
        self.passed += 1;
    }

    pub fn note(&mut self, execution: &Execution, cases: &'a [Case]) {
        let Execution { processor_time, time, .. } = *execution;
        if (processor_time, time) >= (self.slowest.processor_time, self.slowest.by_the_clock) {
            self.slowest = Slowest { processor_time, by_the_clock: time, cases };
        }
        self.note_memory(execution);
    }

    fn note_memory(&mut self, execution: &Execution) {
        self.most_memory = self.most_memory.max(execution.memory);
        self.most_own_memory = self.most_own_memory.max(self.own_memory(execution));
    }

    fn own_memory(&self, execution: &Execution) -> u64 {
        let runtimes = self.record.map_or(0, |it| it.runtime_memory).max(execution.runtime_memory);
        execution.memory.unwrap_or(0).saturating_sub(runtimes)
    }
}
