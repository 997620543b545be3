//! The user's own program, as `time --against` and `check` take it.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::Path;
use std::time::Duration;

use crate::cli::arguments::{Arguments, Command};
use crate::cli::failure::{complain, printable, Failure};
use crate::judge::quote;
use crate::trial::Program;

/// The endings of scripts, and what runs each.
const INTERPRETERS: [(&str, &str); 5] =
    [("py", "python3"), ("js", "node"), ("rb", "ruby"), ("sh", "sh"), ("java", "java")];

/// What `--limit` says.
pub fn limit(arguments: &Arguments) -> Result<Option<Duration>, Failure> {
    let Some(text) = arguments.text("--limit") else { return Ok(None) };
    let limit = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    let message = format!("--limit is {}, but it takes seconds, such as 2 or 0.5", quote(&*text));
    limit.filter(|limit| !limit.is_zero()).map(Some).ok_or(Failure::usage(message))
}

/// It takes the rest of the line, so a flag of `ours` there was probably not meant for it.
pub fn parse(command: &[OsString], ours: &Command) -> Result<Program, Failure> {
    for (flag, _) in ours.flags() {
        if command.iter().any(|it| it.to_string_lossy().split('=').next() == Some(flag)) {
            complain(&format!("warning: {flag} goes to the program; our own flags come before it"));
        }
    }
    Program::new(command.to_vec()).map_err(Failure::usage)
}

pub fn name(program: &Program) -> String {
    printable(&program.command.join(OsStr::new(" ")).to_string_lossy())
}

pub fn not_started(program: &Program, cause: &io::Error) -> Failure {
    let (name, path) = (name(program), Path::new(&program.command[0]));
    let failure = Failure::usage(format!("cannot run {name}: {cause}"));
    let ending = path.extension().and_then(OsStr::to_str).unwrap_or("");
    let advice = match INTERPRETERS.iter().find(|(it, _)| *it == ending) {
        _ if !path.is_file() => return failure,
        Some((_, it)) => format!("a script needs its interpreter, as in `{it} {name}`"),
        None if ["c", "cc", "cpp", "cxx", "rs"].contains(&ending) => "compile it first".into(),
        None if cause.kind() == io::ErrorKind::NotFound
            && path.file_name() == Some(path.as_os_str()) =>
        {
            format!("a program in this folder needs ./ before it, as in `./{name}`")
        }
        None => "if it is a script, give its interpreter first".into(),
    };
    failure.with_advice(&advice)
}
