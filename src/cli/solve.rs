//! The default command: answers files, or standard input.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use crate::cli::advice::{self, Recorder};
use crate::cli::arguments::{Arguments, Command, Flag};
use crate::cli::dialect::Dialect;
use crate::cli::failure::{complain, input_name, Failure};
use crate::cli::terminal;
use crate::judge::answer::answer;
use crate::judge::{Error, Fault, Options};

/// A file with a fault in every case would otherwise bury its answers.
const MAX_WARNINGS: u64 = 20;

pub const COMMAND: Command = Command {
    name: "",
    help: include_str!("help/solve.txt"),
    flags: &[
        Flag::Valued("--format"),
        Flag::Valued("--engine"),
        Flag::Switch("--path"),
        Flag::Switch("--lenient"),
        Flag::Valued("--layout"),
        Flag::Switch("--draw"),
    ],
    operands: usize::MAX,
    run,
};

fn run(arguments: &Arguments) -> Result<(), Failure> {
    let chosen = Dialect::chosen(arguments)?;
    let (is_default, dialect) = (chosen.is_none(), chosen.unwrap_or_default());
    let draw = arguments.has("--draw");
    let options = Options {
        engine: arguments.engine()?,
        lenient: arguments.has("--lenient"),
        path: arguments.has("--path"),
        draw,
        colour: draw && terminal::takes_colour(),
    };
    dialect.accept(options).map_err(Failure::usage)?;

    let stdin = [OsString::from("-")];
    let paths = if arguments.operands().is_empty() { &stdin } else { arguments.operands() };
    for path in paths {
        let source: Box<dyn Read + Send> = if path == "-" {
            Box::new(io::stdin())
        } else {
            let file =
                open(path).map_err(|it| cannot_open(path, it, paths, (&dialect, options)))?;
            if is_default {
                warn_of_folder(path, &dialect);
            }
            Box::new(file)
        };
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
    let (name, is_typed) = (input_name(path), path == "-" && io::stdin().is_terminal());
    if is_typed {
        let (end, example) =
            (if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" }, advice::what_to_type(dialect));
        complain(&format!("reading what you type, until {end}; {example}; see --help"));
    }
    let mut warnings = 0;
    let mut warn = |fault: &Fault| {
        warnings += 1;
        if warnings <= MAX_WARNINGS {
            complain(&format!("warning: {name}:{fault}"));
        }
    };
    let outcome = answer(&dialect.layout, options, &mut input, &mut io::stdout().lock(), &mut warn);
    if warnings > MAX_WARNINGS {
        complain(&format!("warning: {name}: and {} more", warnings - MAX_WARNINGS));
    }
    let explain =
        |error| advice::explain(&error, &name, (dialect, options), || input.into_start(is_typed));
    outcome.map(|_tally| ()).map_err(explain)
}

/// A file from 0 may well be valid from 1 too, and then only its folder can tell.
fn warn_of_folder(path: &OsStr, dialect: &Dialect) {
    if let Some(other) =
        Dialect::of_folder(Path::new(path)).filter(|it| it.name() != dialect.name())
    {
        complain(&format!(
            "warning: {}: read as {}, but its folder names another format, which is {}",
            input_name(path),
            dialect.name(),
            other.flag()
        ));
    }
}

fn open(path: &OsStr) -> io::Result<File> {
    if Path::new(path).is_dir() {
        return Err(io::Error::other("it is a folder"));
    }
    File::open(path)
}

/// What names no file may be a folder, a case, or a mistyped command.
fn cannot_open(
    path: &OsStr,
    cause: io::Error,
    operands: &[OsString],
    (dialect, options): (&Dialect, Options),
) -> Failure {
    let is_missing = cause.kind() == io::ErrorKind::NotFound;
    let failure = Failure::of(&Error::Read(cause), &input_name(path));
    if Path::new(path).is_dir() {
        return failure.with_advice("`knight-steps time` takes folders");
    }
    if !is_missing || Path::new(path).file_stem() != Some(path) {
        return failure;
    }
    let case = operands.join(OsStr::new(" ")).to_string_lossy().into_owned();
    let is_safe = case.chars().all(|c| c.is_ascii_alphanumeric() || " ,-[]()=".contains(c));
    if !is_safe || !case.contains(|c: char| c.is_ascii_digit()) {
        let commands = "formats, bundle, time, generate, show, page";
        return failure.with_advice(&format!("a command comes first, and is one of {commands}"));
    }
    let reader = Some(dialect.clone()).filter(|it| advice::reads(case.as_bytes(), it, options));
    let how = match reader
        .or_else(|| advice::other_readers(case.as_bytes(), dialect, options).into_iter().next())
    {
        Some(it) if it.name() == Dialect::default().name() => {
            format!("`echo \"{case}\" | knight-steps`")
        }
        Some(it) => format!("`echo \"{case}\" | knight-steps {}`", it.flag()),
        None => "`echo \"6  4 5  1 1\" | knight-steps`".to_string(),
    };
    failure.with_advice(&format!("to answer a case, pipe it in: {how}"))
}
