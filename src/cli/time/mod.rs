//! `time`: checks and times files in this process, since a case takes far less than starting one.

mod compare;
mod files;
mod measure;
mod progress;
mod report;

use crate::cli::arguments::{Arguments, Flag};
use crate::cli::failure::Failure;
use crate::cli::Command;
use measure::Plan;
use progress::Progress;
use report::Report;

pub const COMMAND: Command = Command {
    name: "time",
    help: "\
Checks and times files, or the NAME.in files of folders, inside one process.

Usage: knight-steps time PATH... [--format NAME] [--engine E] [--lenient]
                         [--runs R] [--warmup W] [--csv]

  --format NAME  the format of every file; by default that of the folder's name
                 if it is a format's, and otherwise gfg
  --engine E     auto (the default), bfs, bfs-full or formula
  --lenient      accept data that breaks its own statement
  --runs R       timed runs of each file, each with a fresh solver (default: 5)
  --warmup W     untimed runs before them (default: 1)
  --csv          print file,cases,verdict,runs,median,min,max, in seconds

Answers are compared with NAME.out or NAME.ans, ignoring line ends, spacing,
blank lines and ~ lines. The verdicts are AC, WA, RE (bad input), and - when
there is nothing to compare with.

Exit status: 1 on any WA or RE, and 2 if there is no input file.

Example:
  knight-steps time samples
",
    flags: &[
        Flag::Valued("--format"),
        Flag::Valued("--engine"),
        Flag::Switch("--lenient"),
        Flag::Valued("--runs"),
        Flag::Valued("--warmup"),
        Flag::Switch("--csv"),
    ],
    operands: usize::MAX,
    run,
};

/// Every run's time is kept, for the median.
const MAX_RUNS: u64 = 1_000_000;

fn run(arguments: &Arguments) -> Result<(), Failure> {
    let format = arguments.has("--format").then(|| arguments.format_and_options()).transpose()?;
    let plan = Plan {
        options: arguments.options()?,
        runs: arguments.number("--runs", 1..=MAX_RUNS)?.unwrap_or(5),
        warmups: arguments.number("--warmup", 0..=MAX_RUNS)?.unwrap_or(1),
    };
    let inputs = files::find(&arguments.operands)?;

    let mut progress = Progress::new(inputs.len());
    let mut report = Report::start(&inputs, arguments.has("--csv"))?;
    for input in &inputs {
        let format = format.map_or_else(|| input.format_of_folder(), |(format, _)| format);
        let outcome = plan.measure(input, format, &mut progress);
        progress.finish_file();
        report.add(input, &outcome)?;
    }
    report.finish(&plan)
}
