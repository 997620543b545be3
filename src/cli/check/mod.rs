//! `check`: would this solution be accepted, and if not, on what input?

mod accepted;
mod hints;
mod rejected;

use std::io;

use crate::cli::allowance::Allowance;
use crate::cli::arguments::{parse_number, Arguments, Command, Operands};
use crate::cli::dialect::Dialect;
use crate::cli::failure::{tell, Failure};
use crate::cli::flag::Flag;
use crate::cli::progress::Progress;
use crate::cli::solution::Solution;
use crate::cli::unbuilt;
use crate::generate::{test_set, Problem, STAGES};
use crate::judge::formats::Range;
use crate::solver::MAX_SIDE;
use crate::trial::check::Checker;
use crate::trial::cut::cut_down;
use accepted::Passes;
use hints::Evidence;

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
    ],
    operands: Operands::Solution,
    action: check,
};

const DEFAULT_SEED: u64 = 1;

fn check(arguments: &Arguments) -> Result<(), Failure> {
    let chosen = Dialect::chosen(arguments)?;
    let is_chosen = chosen.is_some();
    let dialect = chosen.unwrap_or_default();
    let range = range(arguments, &dialect)?;
    let most_cases = arguments.number(Flag::Cases, 1..=MAX_SIDE as u64)?;
    let most_cases = most_cases.map(|most| usize::try_from(most).unwrap_or(usize::MAX));
    let allowance = Allowance::given(arguments)?;
    let seed = arguments.seed()?.unwrap_or(DEFAULT_SEED);
    if arguments.operands.is_empty() {
        return Err(Failure::usage(
            "check needs a program or a source, as in `knight-steps check mine.cpp`",
        ));
    }
    let solution = Solution::parse(&arguments.operands, &COMMAND);
    let program = solution.program(&dialect)?;
    let on_main = unbuilt::on_main(program.caveat).unwrap_or_default();
    let problem = Problem { layout: &dialect.layout, format: dialect.format, range, most_cases };
    let files = test_set(problem, STAGES, seed);

    let checker = Checker {
        layout: &dialect.layout,
        program: &program,
        limit: allowance.time,
        memory_cap: allowance.memory_cap(&dialect, Some(range.most)),
    };
    let not_started = |cause: io::Error| solution.not_started(&cause);
    let mut progress = Progress::new(String::new());
    let mut passes = Passes::new(&dialect, &files);
    // The first launch is not timed, so a lone file is run twice.
    for (run, (number, file)) in (1..).zip(&files).cycle().take(files.len().max(2)).enumerate() {
        let place = format!("file {number} of {} ({})", files.len(), file.stage.name);
        progress.show(true, format_args!("{place}"));
        let attempt = checker.attempt(file, &file.cases).map_err(not_started)?;
        if attempt.judgement.verdict.is_failure() {
            progress.show(true, format_args!("{place} fails; looking for the case"));
            let found = cut_down(&checker, file, attempt).map_err(not_started)?;
            drop(progress);
            let evidence = Evidence {
                found: &found,
                dialect: &dialect,
                is_dialect_chosen: is_chosen,
                is_source: solution.is_source(),
                is_first_case: number == 1 && file.cases.len() == 1,
                purpose: file.stage.purpose,
            };
            return rejected::report(&found, &place, &(evidence.hints() + &on_main));
        }
        passes.add(file, &attempt.judgement.execution, run == 0);
    }
    drop(progress);
    tell(&(passes.report(program.caveat) + &on_main));
    Ok(())
}

/// The judge's range, or what `--size [LEAST..]MOST` makes of it.
fn range(arguments: &Arguments, dialect: &Dialect) -> Result<Range, Failure> {
    let Some(text) = arguments.text(Flag::Size) else {
        return dialect.accept_size(None).map(|()| dialect.range());
    };
    let (least, most) = match text.split_once("..") {
        Some((least, most)) => (Some(least), most),
        None => (None, &*text),
    };
    let mut range = dialect.range().up_to(dialect.parse_size(Flag::Size, most)?);
    dialect.accept_size(Some(range.most))?;
    if let Some(least) = least {
        if dialect.layout.is_without_end() {
            return Err(Failure::usage("--size is only the largest coordinate here"));
        }
        range.least = parse_number("the start of --size", least, 1..=range.most as u64)? as i64;
    }
    Ok(range)
}
