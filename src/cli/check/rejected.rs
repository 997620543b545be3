//! The report on a solution that failed. The input goes to standard output, and nothing else does.

use std::io::{self, IsTerminal};

use crate::cli::check::exam::{Outcome, Rejection};
use crate::cli::check::hints::Evidence;
use crate::cli::check::{case, limits, replay};
use crate::cli::failure::{print, tell, Failure};
use crate::cli::record;
use crate::generate::Case;
use crate::judge::judges::Spacing;
use crate::trial::cut::{Counterexample, Finding};
use crate::trial::process::Ending;
use crate::trial::{compile, Judgement};
use crate::wording::{on_one_line, printable_line};

/// How many of the last lines of the program's standard error are shown.
const STDERR_LINES: usize = 12;
/// How many of the compiler's warnings are shown.
const MAX_WARNINGS: usize = 8;
/// The most characters of the input that the report repeats.
const MAX_SHOWN: usize = 64;

pub fn report(outcome: &Outcome<'_>, rejection: &Rejection<'_>) -> Result<(), Failure> {
    let Rejection { file, number, found } = rejection;
    let layout = &outcome.exam.dialect.layout;
    let is_on_screen = io::stdout().is_terminal();
    if is_on_screen {
        tell("The input:\n");
    }
    // A reader that hangs up must not turn the verdict into a success.
    print(&String::from_utf8_lossy(&found.attempt.input)).or_else(|failure| {
        if failure.status == 0 {
            Ok(())
        } else {
            Err(failure)
        }
    })?;
    if is_on_screen {
        tell("\n");
    }

    tell(&format!("{}, in {}\n\n", found.attempt.judgement.verdict, outcome.exam.place(*number)));
    if !is_on_screen {
        tell_row("input", &input_on_one_line(found, MAX_SHOWN));
    }
    let case = failing_case(found);
    if let Some(case) = case {
        tell_row("case", &case::named_values(layout, case));
    }
    tell_what_happened(found);
    if let Some(drawing) = case.and_then(|case| case::drawing(layout, file, case)) {
        tell(&format!("\n{drawing}"));
    }
    tell_warnings(outcome);

    let mut lines = limits::exceeded(found, &outcome.rules);
    lines.push(conclusion(found));
    lines.extend(Evidence { outcome, rejection }.hints());
    lines.extend(outcome.record.map(record::on_tool));
    lines.extend(outcome.record.and_then(record::on_main));
    let replay = replay::command(outcome, &found.attempt);
    tell(&format!("\n{}\n\nTo run it again:\n{replay}\n", lines.join("\n")));
    Ok(())
}

/// It is cut short after `most` characters.
pub fn input_on_one_line(found: &Counterexample, most: usize) -> String {
    let line = on_one_line(&String::from_utf8_lossy(&found.attempt.input));
    format!("{line:.most$}{}", if line.len() > most { "..." } else { "" })
}

/// A crash loses output, so of several cases only one with a wrong answer is surely at fault.
fn failing_case(found: &Counterexample) -> Option<&Case> {
    match (&found.cases[..], &found.attempt.judgement.difference) {
        _ if found.attempt.spacing.is_some() => None,
        ([case], _) => Some(case),
        (cases, Some(it)) if it.found.is_some() => cases.get(it.case as usize - 1),
        _ => None,
    }
}

fn tell_what_happened(found: &Counterexample) {
    let Judgement { difference, execution, .. } = &found.attempt.judgement;
    if let Some(difference) = difference {
        if found.cases.len() > 1 || !difference.cell.is_empty() {
            tell_row("at", &format!("case {}{}", difference.case, difference.cell));
        }
        tell_row("expected", difference.expected.as_deref().unwrap_or("nothing"));
        tell_row("found", difference.found.as_deref().unwrap_or("nothing"));
    }
    if let Some(spacing) = found.attempt.spacing {
        tell_row("output", &format!("is right, but has {}", describe(spacing)));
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

fn tell_warnings(outcome: &Outcome<'_>) {
    let warnings = outcome.record.map_or(Vec::new(), |it| compile::warnings(it, outcome.program));
    if !warnings.is_empty() {
        tell("\nThe compiler warned:\n");
    }
    for warning in warnings.iter().take(MAX_WARNINGS) {
        tell(&format!("  {}\n", printable_line(warning)));
    }
}

fn tell_row(label: &str, text: &str) {
    tell(&format!("  {label:8}  {text}\n"));
}

fn describe(spacing: Spacing) -> &'static str {
    match spacing {
        Spacing::BlankLineAbove => "a blank line before an answer",
        Spacing::BlankLineAtEnd => "a blank line at the end",
        Spacing::ExtraSpaces => "extra spaces or tabs",
        Spacing::NoFinalNewline => "no newline at the end",
    }
}

fn conclusion(found: &Counterexample) -> String {
    let cases = found.cases.len();
    match found.finding {
        Finding::OneCase => "That input was run again, and fails by itself.".to_string(),
        Finding::OnlyTogether | Finding::StopsAfterOne => {
            format!("That input was run again. Its {cases} cases fail only together.")
        }
        Finding::TooSlowTogether => {
            format!("That input was run again. Its {cases} cases are too slow together.")
        }
        Finding::Unfinished => {
            "That input fails again. There was no time to make it shorter.".to_string()
        }
        Finding::DoesNotRepeat => {
            "The failure does not repeat: that input passed on the next run.".to_string()
        }
    }
}
