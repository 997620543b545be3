//! The default command: answers files, or standard input.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use crate::cli::advice::{self, Recorder};
use crate::cli::arguments::{Arguments, Command, Operands};
use crate::cli::commands::COMMANDS;
use crate::cli::dialect::Dialect;
use crate::cli::failure::{complain, Failure};
use crate::cli::flag::Flag;
use crate::cli::terminal;
use crate::judge::answer::answer;
use crate::judge::error::{Fault, TextError};
use crate::judge::options::Options;
use crate::wording::input_name;

/// A file with a fault in every case would otherwise bury its answers.
const MAX_WARNINGS: u64 = 20;

pub const COMMAND: Command = Command {
    name: "",
    help: include_str!("help/solve.txt"),
    flags: &[Flag::Format, Flag::Layout, Flag::Engine, Flag::Path, Flag::Draw, Flag::Lenient],
    operands: Operands::Paths,
    action: solve,
};

fn solve(arguments: &Arguments) -> Result<(), Failure> {
    let chosen = Dialect::chosen(arguments)?;
    let draw = arguments.has(Flag::Draw);
    let options = Options {
        engine: arguments.engine()?,
        lenient: arguments.has(Flag::Lenient),
        path: arguments.has(Flag::Path),
        draw,
        colour: draw && terminal::takes_colour(),
    };

    let stdin = [OsString::from("-")];
    let paths = if arguments.operands.is_empty() { &stdin } else { &arguments.operands[..] };
    for path in paths {
        let dialect = Dialect::of_input(Path::new(path), chosen.as_ref());
        dialect.accept(options).map_err(Failure::usage)?;
        let source: Box<dyn Read + Send> =
            if path == "-" { Box::new(io::stdin()) } else { Box::new(open(path)?) };
        answer_input(Recorder::new(source), path, &dialect, options)?;
    }
    Ok(())
}

fn answer_input(
    mut input: Recorder,
    path: &OsStr,
    dialect: &Dialect,
    options: Options,
) -> Result<(), Failure> {
    let name = input_name(path);
    let is_typed = path == "-" && io::stdin().is_terminal();
    if is_typed {
        let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
        let example = advice::what_to_type(dialect);
        complain(&format!("reading what you type, until {end}; {example}; see --help"));
    }
    let mut warnings = 0;
    let mut warn = |fault: Fault| {
        warnings += 1;
        if warnings <= MAX_WARNINGS {
            complain(&fault.as_warning(&name));
        }
    };
    let output = &mut io::stdout().lock();
    let outcome = answer(&dialect.layout, options, &mut input, output, &mut warn);
    if warnings > MAX_WARNINGS {
        complain(&format!("warning: {name}: and {} more", warnings - MAX_WARNINGS));
    }
    let explain =
        |error| advice::explain(&error, &name, dialect, options, || input.into_start(is_typed));
    outcome.map(|_tally| ()).map_err(explain)
}

/// What names no file may be a folder, a case, or a mistyped command.
fn open(path: &OsStr) -> Result<File, Failure> {
    let failure = |cause: io::Error| Failure::of(&TextError::Read(cause), &input_name(path));
    if Path::new(path).is_dir() {
        let failure = failure(io::Error::other("it is a folder"));
        return Err(failure.with_advice("`knight-steps time` takes folders"));
    }
    File::open(path).map_err(|cause| {
        if cause.kind() != io::ErrorKind::NotFound || Path::new(path).file_stem() != Some(path) {
            return failure(cause);
        }
        let commands = COMMANDS.map(|command| command.name).join(", ");
        let advice = format!(
            "a command must be one of {commands}; to solve a case, pipe it in, as in \
             `echo \"6  4 5  1 1\" | knight-steps`; see `knight-steps --help` or \
             `knight-steps COMMAND --help`"
        );
        failure(cause).with_advice(&advice)
    })
}
