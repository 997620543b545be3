//! The report on a solution that failed: the verdict, the case, what happened, and why.

use std::io::{self, IsTerminal};

use crate::cli::check::exam::{Outcome, Rejection};
use crate::cli::check::hints::Evidence;
use crate::cli::check::{case, limits};
use crate::cli::failure::{print, Failure};
use crate::cli::record;
use crate::generate::Case;
use crate::judge::judges::Spacing;
use crate::judge::layout::Layout;
use crate::listing::Listed;
use crate::trial::compare::{self, Difference};
use crate::trial::compile::{diagnose, Diagnosis};
use crate::trial::cut::{Counterexample, Finding};
use crate::trial::process::Ending;
use crate::trial::{Judgement, Verdict};
use crate::wording::{on_one_line, printable_line, quote};

/// How many of the last lines of the program's standard error are shown.
const STDERR_LINES: usize = 12;
/// How many of the compiler's warnings are shown.
const MAX_WARNINGS: usize = 8;
/// The most characters of the input that the report repeats, and the most calls of a function.
const MAX_SHOWN: usize = 200;
const MAX_CALLS: usize = 6;

/// Standard output gets the input and nothing else. On a terminal the report shows it.
pub fn print_input(found: &Counterexample) -> Result<(), Failure> {
    if io::stdout().is_terminal() {
        return Ok(());
    }
    match print(&String::from_utf8_lossy(&found.attempt.input)) {
        // A reader that hangs up must not turn the verdict into a success.
        Err(Failure { status: 0, .. }) => Ok(()),
        printed => printed,
    }
}

pub fn report(outcome: &Outcome<'_>, rejection: &Rejection<'_>) -> String {
    let (layout, found) = (&outcome.exam.dialect.layout, &rejection.found);
    let verdict = found.attempt.judgement.verdict;
    let case = failing_case(layout, found);
    let evidence = Evidence { outcome, rejection, case: case.as_ref() };
    let may_be_a_bad_index = matches!(verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
    let input = may_be_a_bad_index.then_some(&found.attempt.input[..]);
    let diagnosis = outcome.record.and_then(|it| diagnose(it, outcome.checker.program, input));
    let Diagnosis { warnings, fault } = diagnosis.unwrap_or_default();

    let mut rows = Rows::default();
    rows.add_input(outcome, found, case.as_ref());
    rows.add_output(outcome, found);
    rows.add("cause", fault);
    rows.add("warnings", warnings.iter().take(MAX_WARNINGS).map(|line| printable_line(line)));

    let mut notes = limits::exceeded(found, &outcome.checker.rules, evidence.on_visits().is_some());
    notes.extend(evidence.hints());
    let depends_on_the_tool = !matches!(verdict, Verdict::WrongAnswer | Verdict::PresentationError);
    notes.extend(outcome.record.filter(|_| depends_on_the_tool).map(record::on_tool));
    notes.extend(outcome.record.and_then(record::on_main));

    let place = rejection.file.map(|_| format!(", in {}", outcome.place()));
    let drawn = case.as_ref().filter(|_| verdict == Verdict::WrongAnswer);
    let paragraphs = [
        format!("{verdict}{}\n", place.unwrap_or_default()),
        rows.text,
        notes.into_iter().map(|note| note + "\n").collect(),
        drawn.and_then(|case| case::drawing(layout, case)).unwrap_or_default(),
    ];
    paragraphs.into_iter().filter(|text| !text.is_empty()).listed().join("\n")
}

/// It is cut short after `most` characters.
pub fn input_on_one_line(found: &Counterexample, most: usize) -> String {
    let line = on_one_line(&String::from_utf8_lossy(&found.attempt.input));
    format!("{line:.most$}{}", if line.len() > most { "..." } else { "" })
}

/// A crash loses output, so of several cases only one with a wrong answer is surely at fault.
fn failing_case(layout: &Layout, found: &Counterexample) -> Option<Case> {
    let number = match &found.attempt.judgement.difference {
        _ if found.attempt.spacing.is_some() => return None,
        _ if found.cases == 1 => 1,
        difference => difference.as_ref().filter(|it| it.found.is_some())?.case,
    };
    case::find(layout, &found.attempt.input, number)
}

/// The report's table.
#[derive(Default)]
struct Rows {
    text: String,
}

impl Rows {
    fn add(&mut self, mut label: &str, lines: impl IntoIterator<Item = String>) {
        for line in lines {
            self.text += &format!("  {label:8}  {line}\n");
            label = "";
        }
    }

    /// A function's author has never seen an input, but only arguments.
    fn add_input(&mut self, outcome: &Outcome<'_>, found: &Counterexample, case: Option<&Case>) {
        let layout = &outcome.exam.dialect.layout;
        let is_driven = outcome.is_driven();
        if !is_driven {
            self.add("input", [input_on_one_line(found, MAX_SHOWN)]);
        } else if found.cases > 1 {
            let numbers = 1..=found.cases.min(MAX_CALLS) as u64;
            let calls = numbers.filter_map(|it| case::find(layout, &found.attempt.input, it));
            let more =
                (found.cases > MAX_CALLS).then(|| format!("and {} more", found.cases - MAX_CALLS));
            self.add("calls", calls.map(|call| case::arguments(layout, &call)).chain(more));
        }
        let describe = if is_driven { case::arguments } else { case::named_values };
        self.add("case", case.map(|case| describe(layout, case)));
    }

    fn add_output(&mut self, outcome: &Outcome<'_>, found: &Counterexample) {
        let Judgement { difference, execution, .. } = &found.attempt.judgement;
        let has_finished = execution.ending == Ending::Finished;
        // A run that was cut short may have lost answers, so the first that is missing says nothing.
        let is_telling = |it: &&Difference| has_finished || found.cases == 1 || it.found.is_some();
        if let Some(difference) = difference.as_ref().filter(is_telling) {
            let mut texts = [difference.expected.clone(), difference.found.clone()];
            if found.cases > 1 || !difference.cell.is_empty() {
                self.add("at", [format!("case {}{}", difference.case, difference.cell)]);
            } else if !outcome.exam.dialect.layout.is_map && difference.found.is_some() {
                // It may have printed more than its answer, and then the first difference misleads.
                let whole = |bytes: &[u8]| {
                    let text = String::from_utf8_lossy(bytes);
                    let lines = compare::lines(&text, outcome.checker.comparison).take(MAX_SHOWN);
                    Some(quote(lines.listed().join(" / ")))
                };
                texts = [whole(&found.attempt.expected), whole(&execution.output)];
            }
            let [expected, printed] = texts.map(|text| text.unwrap_or("nothing".into()));
            self.add("expected", [expected]);
            self.add("found", [printed]);
        }
        self.add(
            "output",
            found.attempt.spacing.map(|it| format!("is right, but has {}", describe(it))),
        );
        self.add("program", (!has_finished).then(|| execution.ending.to_string()));
        // With `--input`, it has all been passed on.
        if found.finding != Finding::Uncut {
            let stderr = execution.stderr.trim_end().trim_start_matches('\n').lines().listed();
            let last_lines = &stderr[stderr.len().saturating_sub(STDERR_LINES)..];
            self.add("stderr", last_lines.iter().map(|line| printable_line(line)));
        }
    }
}

fn describe(spacing: Spacing) -> &'static str {
    match spacing {
        Spacing::BlankLineAbove => "a blank line before an answer",
        Spacing::BlankLineAtEnd => "a blank line at the end",
        Spacing::ExtraSpaces => "extra spaces or tabs",
        Spacing::NoFinalNewline => "no newline at the end",
    }
}
