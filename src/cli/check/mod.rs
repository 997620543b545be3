//! `check`: would this solution be accepted, and if not, on what input?
//!
//! A solution takes an [`exam`]. One alone gets a report, as [`accepted`] or [`rejected`], and
//! several get [`rows`]. With `--input` it runs only on what is [`given`].

mod accepted;
mod case;
mod exam;
mod given;
mod hints;
mod limits;
mod rejected;
mod replay;
mod rows;

use crate::cli::allowance;
use crate::cli::arguments::{Arguments, Command, Operands};
use crate::cli::dialect::Dialect;
use crate::cli::failure::{tell, Failure};
use crate::cli::flag::Flag;
use crate::cli::progress::Progress;
use crate::cli::solution::Solution;
use crate::cli::solutions::Student;
use crate::cli::test_files::TestFiles;
use exam::Exam;

pub const COMMAND: Command = Command {
    name: "check",
    help: include_str!("../help/check.txt"),
    flags: &[
        Flag::Format,
        Flag::Layout,
        Flag::Size,
        Flag::Cases,
        Flag::Limit,
        Flag::Memory,
        Flag::Seed,
        Flag::Csv,
        Flag::Input,
    ],
    operands: Operands::Solutions,
    action: check,
};

fn check(arguments: &Arguments) -> Result<(), Failure> {
    let chosen = Dialect::chosen(arguments)?;
    let is_dialect_chosen = chosen.is_some();
    let dialect = chosen.unwrap_or_default();
    let allowance = allowance::given(arguments)?;
    let Some(solutions) = arguments.solutions.first() else {
        return Err(Failure::usage(
            "check needs a program or a source, as in `knight-steps check mine.cpp`",
        ));
    };
    let exam = Exam { dialect, is_dialect_chosen, allowance };
    let students = solutions.students()?;
    let lone = match &students[..] {
        [Student::Solution(solution)] if solutions.is_one() => Some(solution),
        _ => None,
    };
    if let Some(path) = arguments.value(Flag::Input) {
        return given::run(arguments, exam, path, lone);
    }
    let tests = TestFiles::new(arguments, &exam.dialect)?;
    let as_csv = arguments.has(Flag::Csv);
    match lone {
        Some(solution) if !as_csv => one(&exam, &tests, solution),
        _ => rows::check_each(&exam, &tests, &students, as_csv),
    }
}

fn one(exam: &Exam, tests: &TestFiles, solution: &Solution) -> Result<(), Failure> {
    let progress = || Progress::new(String::new());
    let ready = solution.build(&exam.dialect, progress()).map_err(|unbuilt| unbuilt.fail())?;
    let mut outcome = exam.begin(solution, &ready, tests.are_in_range);
    outcome.try_files(tests, progress())?;
    let Some(rejection) = &outcome.rejection else {
        tell(&accepted::report(&outcome));
        return Ok(());
    };
    rejected::print_input(&rejection.found)?;
    let replay = replay::command(&outcome, &rejection.found.attempt);
    let report = rejected::report(&outcome, rejection);
    tell(&format!("{report}\nTo run it again, and see all that it prints:\n{replay}\n"));
    Err(Failure::FAILED)
}
