//! The default command: answers files, or standard input.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::Path;

use crate::cli::arguments::{Arguments, Flag};
use crate::cli::catalog::Format;
use crate::cli::failure::{complain, input_name, Failure};
use crate::cli::{Command, COMMANDS};
use crate::judge::error::{Error, Fault};
use crate::judge::session::Options;

/// A file with a fault in every case would otherwise bury its answers.
const MAX_WARNINGS: u64 = 20;

pub const COMMAND: Command = Command {
    name: "",
    help: "\
The fewest knight moves between two squares, or -1 if there is no way.

Usage: knight-steps [FILE...] [--format NAME] [--engine E] [--path] [--lenient]
       knight-steps COMMAND ...

With no FILE, or -, it reads standard input. The default format is an optional
count of cases, then for each: N, the knight's x y, the target's x y, from 1.

  --format NAME  read and answer as that judge does (default: gfg)
  --engine E     auto      bfs to 1,000 a side or with blocked squares, else
                           formula (the default)
                 bfs       breadth-first search in a band; sides to 10,000
                 bfs-full  the same search with no band
                 formula   the closed form; open boards, sides to 10^18
  --path         after each answer, print the squares of one shortest route
  --lenient      accept, with a warning, a square past the far edge, text after
                 the last case, or fewer cases than were announced
  -h, --help     print this; every command has its own
  -V, --version  print the version

Commands:
  formats   list the judges' formats
  bundle    print one Rust file to submit to a judge
  time      check and time files or folders
  generate  print a valid input
  show      draw a route, or the moves to every square
  page      print a web page that plays the search

Exit status: 0 done; 1 a file could not be read or written, or `time` saw a
failure; 2 bad usage or bad input.

Example:
  echo \"6  4 5  1 1\" | knight-steps        prints 3
",
    flags: &[
        Flag::Valued("--format"),
        Flag::Valued("--engine"),
        Flag::Switch("--path"),
        Flag::Switch("--lenient"),
    ],
    operands: usize::MAX,
    run,
};

fn run(arguments: &Arguments) -> Result<(), Failure> {
    let (format, options) = arguments.format_and_options()?;
    if arguments.operands.is_empty() {
        return answer(OsStr::new("-"), format, options);
    }
    arguments.operands.iter().try_for_each(|path| answer(path, format, options))
}

fn answer(path: &OsStr, format: &Format, options: Options) -> Result<(), Failure> {
    let name = input_name(path);
    let mut warnings = 0;
    let mut warn = |fault: &Fault| {
        warnings += 1;
        if warnings <= MAX_WARNINGS {
            complain(&format!("warning: {name}:{fault}"));
        }
    };
    let mut output = io::stdout().lock();
    let outcome = if path == "-" {
        prompt_on_a_terminal(format);
        format.run(&mut io::stdin().lock(), &mut output, options, &mut warn)
    } else {
        let mut file = File::open(path).map_err(|cause| cannot_open(path, cause))?;
        format.run(&mut file, &mut output, options, &mut warn)
    };
    if warnings > MAX_WARNINGS {
        complain(&format!("warning: {name}: and {} more", warnings - MAX_WARNINGS));
    }
    outcome.map(|_cases| ()).map_err(|error| format.explain(&error, &name))
}

fn prompt_on_a_terminal(format: &Format) {
    if io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
        complain(&format!("reading what you type, until {end}; {}; see --help", format.advice()));
    }
}

/// A bare word that names no file may be a mistyped command.
fn cannot_open(path: &OsStr, cause: io::Error) -> Failure {
    let is_bare = Path::new(path).file_stem() == Some(path);
    let may_be_command = is_bare && cause.kind() == io::ErrorKind::NotFound;
    let failure = Failure::of(&Error::Read(cause), &input_name(path));
    if !may_be_command {
        return failure;
    }
    let commands = COMMANDS.map(|command| command.name).join(", ");
    failure.with_advice(&format!("a command comes first, and is one of {commands}"))
}
