//! What is said of a source that was not built.

use crate::cli::failure::{tell, Failure};
use crate::cli::record;
use crate::trial::compile::{BadTool, BuildError, Pasted, Refusal, Trouble};
use crate::trial::Verdict;
use crate::wording::{printable, printable_line};

/// How many of the first lines of a tool's messages are shown, and how much of each.
const TOOL_LINES: usize = 20;
const TOOL_WIDTH: usize = 240;
/// What Clang's messages hold when it refuses code that only GCC takes.
const GCC_ONLY: [&str; 5] = ["__gcd", "__lg", "__gnu_", "'ext/", "variable-sized object"];
const IT_SAID: &str = "; it said:";

pub struct Unbuilt {
    /// A CE if the source is at fault.
    pub verdict: Verdict,
    /// One line, for a row of a table.
    pub summary: String,
    pub report: String,
}

impl Unbuilt {
    /// Why the source called `name` was not built.
    pub fn new(error: BuildError, name: &str) -> Unbuilt {
        match error {
            BuildError::Unreadable(cause) => {
                Unbuilt::not_run(format!("{name}: cannot read it: {cause}"))
            }
            BuildError::NoRoom(cause) => Unbuilt::not_run(cause),
            BuildError::BadTool(bad) => Unbuilt::not_run(blame_the_tool(&bad, name)),
            BuildError::DoesNotCompile(refusal) => Unbuilt::compile_error(&refusal, name),
        }
    }

    pub fn not_run(cause: impl ToString) -> Unbuilt {
        let report = cause.to_string();
        let summary = report.lines().next().unwrap_or("").trim_end_matches(IT_SAID).to_string();
        Unbuilt { verdict: Verdict::NotRun, summary, report }
    }

    fn compile_error(Refusal { messages, pasted, record }: &Refusal, name: &str) -> Unbuilt {
        let verdict = Verdict::CompileError;
        // What the tool makes of such a character would only mislead.
        if let Some(pasted) = pasted {
            let (summary, tool) = (describe_pasted(pasted, name), record::on_tool(record));
            let report =
                format!("{verdict}, in {name}\n\n  {summary}\n\n{}\n{tool}\n", mend(pasted));
            return Unbuilt { verdict, summary, report };
        }
        let is_gcc_only = record.is_clang() && GCC_ONLY.iter().any(|it| messages.contains(it));
        let on_clang = "The compiler is Clang, and this code may need GCC. \
                        You can name GCC in CXX or CC.";
        let notes = [
            Some(record::on_tool(record)),
            is_gcc_only.then(|| on_clang.to_string()),
            record::on_other_judge(record),
            record::on_main(record),
        ];
        let notes: String = notes.into_iter().flatten().map(|note| note + "\n").collect();
        let report = format!("{verdict}, in {name}\n{}\n\n{notes}", indented(messages));

        let first_error = messages.lines().find(|line| line.to_lowercase().contains("error"));
        let first_error = printable_line(first_error.or(messages.lines().next()).unwrap_or(""));
        let summary =
            record::on_other_judge(record).unwrap_or(format!("{first_error:.TOOL_WIDTH$}"));
        Unbuilt { verdict, summary, report }
    }

    /// Tells all of it. A CE is a verdict, and any other cause is bad usage.
    pub fn fail(&self) -> Failure {
        if self.verdict != Verdict::CompileError {
            return Failure::usage(&self.report);
        }
        tell(&self.report);
        Failure::FAILED
    }
}

fn describe_pasted(pasted: &Pasted, source: &str) -> String {
    let Pasted { line, character, name, .. } = *pasted;
    let shown = if character.is_whitespace() { String::new() } else { format!(", {character}") };
    format!("{source}:{line}: this line has {name}{shown} (U+{:04X})", u32::from(character))
}

fn mend(&Pasted { original, count, .. }: &Pasted) -> String {
    let all = if count > 1 { format!("\nThe source has {count} of them.") } else { String::new() };
    format!("It was probably changed by copying. In its place, type {original}{all}")
}

fn blame_the_tool(BadTool { candidate, trouble }: &BadTool, name: &str) -> String {
    let (what, quoted) = match trouble {
        Trouble::CannotRun(cause) => (format!("cannot be run: {cause}"), String::new()),
        Trouble::TooSlow => ("was stopped after a minute".to_string(), String::new()),
        Trouble::BuildsNothing(messages) => (
            "cannot build even a simple, correct source".to_string(),
            format!("{IT_SAID}{}", indented(messages)),
        ),
        Trouble::TooOldForDriver(version) => (
            format!("is too old for the judge's driver: it is {}", printable(version)),
            String::new(),
        ),
    };
    let remedy = match trouble {
        Trouble::CannotRun(_) => "install it",
        Trouble::TooOldForDriver(_) => "install Python 3.8 or later",
        Trouble::TooSlow | Trouble::BuildsNothing(_) => "check its installation",
    };
    let advice = match candidate.tool.variable {
        Some(variable) if candidate.tool.chosen().is_some() => format!("{variable} names it"),
        Some(variable) => format!("{remedy}, or name another in {variable}"),
        None => remedy.to_string(),
    };
    format!("{name} needs {}, which {what}; {advice}{quoted}", printable(&candidate.name()))
}

/// The first lines of `messages`, each after a line break.
fn indented(messages: &str) -> String {
    let lines = messages.trim_end().lines().take(TOOL_LINES);
    lines.map(|line| format!("\n  {:.TOOL_WIDTH$}", printable_line(line))).collect()
}
