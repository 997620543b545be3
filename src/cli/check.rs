//! `check`: would this program be accepted, and if not, on what input?

use std::io::{self, IsTerminal};
use std::time::Duration;

use crate::cli::arguments::{parse_number, Arguments, Command, Operands};
use crate::cli::dialect::Dialect;
use crate::cli::failure::{on_one_line, print, printable, tell, Failure};
use crate::cli::program;
use crate::cli::progress::Progress;
use crate::cli::time::table::spell_time;
use crate::generate::test_set;
use crate::judge::{plural, Range};
use crate::trial::{Checker, Counterexample, Ending, Judgement, Verdict};

pub const COMMAND: Command = Command {
    name: "check",
    help: include_str!("help/check.txt"),
    operands: Operands::Program,
    action: check,
};

/// How many of the last lines of the program's standard error are shown.
const STDERR_LINES: usize = 8;
/// The most characters of the input that the report repeats.
const MAX_SHOWN: usize = 66;

fn check(arguments: &Arguments) -> Result<(), Failure> {
    let dialect = Dialect::chosen(arguments)?.unwrap_or_default();
    let (range, limit) = (range(arguments, &dialect)?, program::limit(arguments)?);
    if arguments.operands.is_empty() {
        return Err(Failure::usage("check needs a program, as in `knight-steps check ./a.out`"));
    }
    let program = program::parse(&arguments.operands, limit, &COMMAND);
    let files = test_set(&dialect.layout, dialect.format, range, arguments.seed()?.unwrap_or(1));

    let checker = Checker { layout: &dialect.layout, program: &program };
    let not_started = |cause: io::Error| program::not_started(&program, &cause);
    let (mut progress, mut slowest) = (Progress::new(String::new()), Duration::ZERO);
    for (number, file) in (1..).zip(&files) {
        let place = format!("file {number} of {} ({})", files.len(), file.stage.name);
        progress.show(true, format_args!("{place}"));
        let judgement = checker.judge(file, &file.cases).map_err(not_started)?;
        slowest = slowest.max(judgement.execution.time);
        if judgement.verdict.is_failure() {
            progress.show(true, format_args!("{place} fails; looking for the case"));
            let found = checker.cut_down(file, judgement).map_err(not_started)?;
            drop(progress);
            return report(&found, &place, (number == 1).then_some(&dialect));
        }
    }
    drop(progress);
    let cases = plural(files.iter().map(|file| file.cases.len() as u64).sum(), "case");
    let (files, slowest) = (plural(files.len() as u64, "file"), spell_time(slowest));
    tell(&format!("AC  {cases} in {files}, as {}. The slowest took {slowest}.\n", dialect.name()));
    Ok(())
}

/// The judge's range, or what `--size [LEAST..]MOST` makes of it.
fn range(arguments: &Arguments, dialect: &Dialect) -> Result<Range, Failure> {
    let Some(text) = arguments.text("--size") else {
        return dialect.accept_size(None).map(|()| dialect.range());
    };
    let (least, most) =
        text.split_once("..").map_or((None, &*text), |(least, it)| (Some(least), it));
    let mut range = dialect.range().up_to(dialect.parse_size("--size", most)?);
    dialect.accept_size(Some(range.most))?;
    if let Some(least) = least {
        if dialect.layout.is_without_end() {
            return Err(Failure::usage("--size is only the largest coordinate here"));
        }
        range.least = parse_number("the start of --size", least, 1..=range.most as u64)? as i64;
    }
    Ok(range)
}

/// A program that fails its very first case is told the `dialect`.
fn report(found: &Counterexample, place: &str, dialect: Option<&Dialect>) -> Result<(), Failure> {
    let Judgement { input, verdict, difference, execution } = &found.judgement;
    let (input, mut rows) = (String::from_utf8_lossy(input), String::new());
    let mut row = |label: &str, text: &str| rows += &format!("  {label:8}  {text}\n");
    let is_shown = io::stdout().is_terminal();
    tell(if is_shown { "The input:\n" } else { "" });
    // A reader that hangs up must not turn the verdict into a success.
    print(&input).or_else(|failure| if failure.status == 0 { Ok(()) } else { Err(failure) })?;
    if !is_shown {
        let line = on_one_line(&input);
        let ellipsis = if line.len() > MAX_SHOWN { "..." } else { "" };
        row("input", &format!("{line:.MAX_SHOWN$}{ellipsis}"));
    }
    if let Some(difference) = difference {
        if found.cases > 1 || !difference.cell.is_empty() {
            row("at", &format!("case {}{}", difference.case, difference.cell));
        }
        row("expected", difference.expected.as_deref().unwrap_or("nothing"));
        row("found", difference.found.as_deref().unwrap_or("nothing"));
    }
    if execution.ending != Ending::Finished {
        row("program", &execution.ending.to_string());
    }
    let stderr: Vec<&str> = execution.stderr.trim_end().lines().collect();
    for (index, line) in stderr.iter().rev().take(STDERR_LINES).rev().enumerate() {
        row(if index == 0 { "stderr" } else { "" }, &printable(line));
    }
    let gap = if is_shown { "\n" } else { "" };
    tell(&format!("{gap}{}  in {place}\n\n{rows}\n{}\n", verdict.label(), conclusion(found)));
    if let Some((name, layout)) = dialect.map(|it| (it.name(), &it.layout)) {
        tell(&format!("It is the very first case. The program was given `{layout}`,\n"));
        tell(&format!("as {name} has it. For another judge, see --format.\n"));
        if execution.output.trim_ascii().is_empty() {
            tell("It printed nothing. A solution that is only a function needs a main:\n");
            tell("`knight-steps check --help` has one.\n");
        }
    }
    Err(Failure { status: 1, message: None })
}

fn conclusion(found: &Counterexample) -> &'static str {
    match found.cases {
        _ if !found.repeats => "The failure does not repeat: that input has since passed.",
        1 => "That input was run again, and fails by itself.",
        _ if !found.is_least => "That input fails again. There was no time to cut it down further.",
        3.. if found.judgement.verdict == Verdict::TimeLimit => {
            "Each case passes alone. Together they are too slow, or one is spoiling the next."
        }
        _ => "Each case passes alone, so one is spoiling the next: is all state reset?",
    }
}
