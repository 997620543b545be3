//! The report on a solution that failed. The input goes to standard output, and nothing else does.

use std::io::{self, IsTerminal};

use crate::cli::failure::{on_one_line, print, printable_line, tell, Failure};
use crate::trial::cut::{Counterexample, Finding};
use crate::trial::process::Ending;
use crate::trial::Judgement;

/// How many of the last lines of the program's standard error are shown.
const STDERR_LINES: usize = 12;
/// The most characters of the input that the report repeats.
const MAX_SHOWN: usize = 64;

/// `place` says which file failed.
pub fn report(found: &Counterexample, place: &str, hints: &str) -> Result<(), Failure> {
    let input = String::from_utf8_lossy(&found.attempt.input);
    let is_on_screen = io::stdout().is_terminal();
    if is_on_screen {
        tell("The input:\n");
    }
    // A reader that hangs up must not turn the verdict into a success.
    print(&input).or_else(|failure| if failure.status == 0 { Ok(()) } else { Err(failure) })?;
    if is_on_screen {
        tell("\n");
    }

    tell(&format!("{}  in {place}\n\n", found.attempt.judgement.verdict.label()));
    if !is_on_screen {
        let line = on_one_line(&input);
        let ellipsis = if line.len() > MAX_SHOWN { "..." } else { "" };
        tell_row("input", &format!("{line:.MAX_SHOWN$}{ellipsis}"));
    }
    tell_outcome(&found.attempt.judgement, found.cases);
    tell(&format!("\n{}\n{hints}", conclusion(found)));
    Err(Failure { status: 1, message: None })
}

fn tell_outcome(Judgement { difference, execution, .. }: &Judgement, cases: usize) {
    if let Some(difference) = difference {
        if cases > 1 || !difference.cell.is_empty() {
            tell_row("at", &format!("case {}{}", difference.case, difference.cell));
        }
        tell_row("expected", difference.expected.as_deref().unwrap_or("nothing"));
        tell_row("found", difference.found.as_deref().unwrap_or("nothing"));
    }
    if execution.ending != Ending::Finished {
        tell_row("program", &execution.ending.to_string());
    }
    let stderr: Vec<&str> = execution.stderr.trim_end().lines().collect();
    let last_lines = &stderr[stderr.len().saturating_sub(STDERR_LINES)..];
    for (index, line) in last_lines.iter().enumerate() {
        tell_row(if index == 0 { "stderr" } else { "" }, &printable_line(line));
    }
}

fn tell_row(label: &str, text: &str) {
    tell(&format!("  {label:8}  {text}\n"));
}

fn conclusion(found: &Counterexample) -> String {
    let cases = found.cases;
    match found.finding {
        Finding::OneCase => "That input was run again, and fails by itself.".to_string(),
        Finding::OnlyTogether | Finding::StopsAfterOne => {
            format!("That input was run again. Its {cases} cases fail only together.")
        }
        Finding::TooSlowTogether => {
            format!("That input was run again. Its {cases} cases are too slow together.")
        }
        Finding::Unfinished => {
            "That input fails again. There was no time to cut it down further.".to_string()
        }
        Finding::DoesNotRepeat => {
            "The failure does not repeat: that input has since passed.".to_string()
        }
    }
}
