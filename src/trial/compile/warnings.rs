//! What a C or C++ compiler warns of by default. It takes a second build, so it is asked for only
//! when a solution has failed.

use std::process::{Command, Stdio};

use crate::trial::compile::compilation::{KEPT, LIMITS};
use crate::trial::compile::outcome::Record;
use crate::trial::process;
use crate::trial::program::Program;

/// What a driver renames the source's own `main` to. Only a real `main` may lack a `return`.
const UNUSED_MAIN: &str = "sourcesOwnMain";

/// The first line of each warning that is about the source itself.
pub fn warnings(record: &Record, program: &Program) -> Vec<String> {
    let ([compiler, arguments @ ..], Some(source)) = (&record.lint[..], &program.source) else {
        return Vec::new();
    };
    let mut command = Command::new(compiler);
    command.args(arguments).stdin(Stdio::null()).env("TMPDIR", program.scratch.folder());
    // The verdict stands without them.
    let Ok(execution) = process::run(command, LIMITS, KEPT) else { return Vec::new() };
    let messages = source.restore(&execution.stderr, &program.scratch);

    let mut warnings = Vec::new();
    let mut is_in_unused_main = false;
    for line in messages.lines() {
        let Some(rest) = line.strip_prefix(&source.name) else { continue };
        // A newer compiler may call an error what the first build let pass.
        if rest.contains(": warning: ") || rest.contains(": error: ") {
            warnings.extend((!is_in_unused_main).then(|| line.to_string()));
        } else if rest.starts_with(": ") {
            // GCC names the function that the next warnings are in.
            is_in_unused_main = rest.contains(UNUSED_MAIN);
        }
    }
    warnings
}
