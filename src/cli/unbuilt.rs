//! What is said of a source that was not built, or not built as it stands.

use crate::cli::failure::{printable, printable_line, tell, Failure};
use crate::trial::compile::{BadTool, BuildError, Caveat, Trouble};

/// How many of the first lines of a tool's messages are shown, and how much of each.
const TOOL_LINES: usize = 20;
const TOOL_WIDTH: usize = 240;

/// Why the source called `name` was not built. A CE is a verdict, and is told at once.
pub fn explain(error: BuildError, name: &str) -> Failure {
    match error {
        BuildError::Unreadable(cause) => Failure::usage(format!("{name}: cannot read it: {cause}")),
        BuildError::NoRoom(cause) => Failure::usage(cause),
        BuildError::BadTool(bad) => blame_the_tool(&bad, name),
        BuildError::DoesNotCompile { messages, caveat } => {
            let on_main = on_main(caveat).map_or(String::new(), |note| format!("\n{note}"));
            tell(&format!("CE  {name} does not compile\n{}\n{on_main}", indented(&messages)));
            Failure { status: 1, message: None }
        }
    }
}

/// The lines that every verdict ends with, if a source's own `main` was not run.
pub fn on_main(caveat: Option<Caveat>) -> Option<String> {
    let Caveat::MainNotRun(function) = caveat? else { return None };
    Some(format!(
        "note: the source's own main was not run, as it does not seem to read the input;\n      \
         the judge's driver calls {function}\n"
    ))
}

fn blame_the_tool(BadTool { tool, program, trouble }: &BadTool, name: &str) -> Failure {
    let (what, quoted) = match trouble {
        Trouble::CannotRun(cause) => (format!("cannot be run: {cause}"), String::new()),
        Trouble::TooSlow => ("was stopped after a minute".to_string(), String::new()),
        Trouble::BuildsNothing(messages) => (
            "cannot build even a source that is known to be good".to_string(),
            format!("; it said:{}", indented(messages)),
        ),
        Trouble::TooOldForDriver => {
            ("is Python 2, but the judge's driver needs Python 3".to_string(), String::new())
        }
    };
    let remedy = if matches!(trouble, Trouble::CannotRun(_)) {
        "install it"
    } else {
        "check its installation"
    };
    let advice = match tool.variable {
        Some(variable) if tool.chosen().is_some() => format!("{variable} names it"),
        Some(variable) => format!("{remedy}, or name another in {variable}"),
        None => remedy.to_string(),
    };
    let program = printable(&program.to_string_lossy());
    Failure::usage(format!("{name} needs {program}, which {what}; {advice}{quoted}"))
}

/// The first lines of `messages`, each after a line break.
fn indented(messages: &str) -> String {
    let lines = messages.trim_end().lines().take(TOOL_LINES);
    lines.map(|line| format!("\n  {:.TOOL_WIDTH$}", printable_line(line))).collect()
}
