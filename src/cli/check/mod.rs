//! `check`: would this solution be accepted, and if not, on what input?
//!
//! A solution takes an [`exam`]. One alone gets a report, as [`accepted`] or [`rejected`], and
//! several get [`rows`].

mod accepted;
mod case;
mod exam;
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
    ],
    operands: Operands::Solutions,
    action: check,
};

fn check(arguments: &Arguments) -> Result<(), Failure> {
    let chosen = Dialect::chosen(arguments)?;
    let is_dialect_chosen = chosen.is_some();
    let dialect = chosen.unwrap_or_default();
    let allowance = allowance::given(arguments)?;
    let tests = TestFiles::new(arguments, &dialect)?;
    let Some(solutions) = arguments.solutions.first() else {
        return Err(Failure::usage(
            "check needs a program or a source, as in `knight-steps check mine.cpp`",
        ));
    };
    let students = solutions.students()?;
    let exam = Exam { dialect, is_dialect_chosen, tests, allowance };
    let as_csv = arguments.has(Flag::Csv);
    match &students[..] {
        [Student::Solution(solution)] if solutions.is_one() && !as_csv => one(&exam, solution),
        _ => rows::check_each(&exam, &students, as_csv),
    }
}

fn one(exam: &Exam, solution: &Solution) -> Result<(), Failure> {
    let ready = solution.build(&exam.dialect).map_err(|unbuilt| unbuilt.fail())?;
    let outcome = exam.run(solution, &ready)?;
    let Some(rejection) = &outcome.rejection else {
        tell(&accepted::report(&outcome));
        return Ok(());
    };
    rejected::report(&outcome, rejection)?;
    Err(Failure::FAILED)
}
