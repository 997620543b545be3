//! Checks several sources, and prints a row for each as it finishes.

use crate::cli::check::accepted;
use crate::cli::check::exam::{Exam, Outcome};
use crate::cli::check::hints::Evidence;
use crate::cli::check::rejected::input_on_one_line;
use crate::cli::failure::{print, tell, Failure};
use crate::cli::figures::{spell_memory, spell_time};
use crate::cli::solution::Solution;
use crate::trial::cut::Finding;
use crate::trial::Verdict;

/// The most characters of a failing input that a row shows.
const MAX_SHOWN: usize = 200;

struct Row {
    verdict: Verdict,
    time: String,
    memory: String,
    notes: Vec<String>,
}

pub fn check_each(exam: &Exam, solutions: &[Solution]) -> Result<(), Failure> {
    let width = solutions.iter().map(|it| it.name().chars().count()).max().unwrap_or(0);
    let mut verdicts = Vec::new();
    let mut printed = Ok(());
    for solution in solutions {
        let Row { verdict, time, memory, notes } = Row::of(exam, solution);
        verdicts.push(verdict);
        let (label, name, notes) = (verdict.label(), solution.name(), notes.join("; "));
        let row = format!("{label:3}  {name:width$}  {time:>7}  {memory:>8}  {notes}");
        printed = print(&format!("{}\n", row.trim_end()));
        if printed.is_err() {
            break;
        }
    }
    let has_failed = verdicts.iter().any(|verdict| verdict.is_failure());
    if printed.is_ok() {
        let advice = if has_failed { " To learn more about one, check it alone." } else { "" };
        tell(&format!("{}, as {}.{advice}\n", Verdict::count(&verdicts), exam.dialect.name()));
    }
    // A reader that hangs up must not turn a failure into a success.
    match printed {
        Ok(()) | Err(Failure { status: 0, .. }) if has_failed => Err(Failure::FAILED),
        printed => printed,
    }
}

impl Row {
    fn of(exam: &Exam, solution: &Solution) -> Row {
        let unmeasured = |verdict: Verdict, note: String| Row {
            verdict,
            time: "-".to_string(),
            memory: "-".to_string(),
            notes: vec![note],
        };
        match solution.build(&exam.dialect) {
            Err(unbuilt) => unmeasured(unbuilt.verdict, unbuilt.summary),
            Ok(ready) => match exam.run(solution, &ready) {
                Err(failure) => unmeasured(Verdict::NotRun, failure.message.unwrap_or_default()),
                Ok(outcome) => Row::measured(&outcome),
            },
        }
    }

    fn measured(outcome: &Outcome<'_>) -> Row {
        let mut verdict = Verdict::Accepted;
        let mut notes = Vec::new();
        if let Some(rejection) = &outcome.rejection {
            let (found, evidence) = (&rejection.found, Evidence { outcome, rejection });
            verdict = found.attempt.judgement.verdict;
            notes.push(input_on_one_line(found, MAX_SHOWN));
            notes.extend(
                (found.finding == Finding::DoesNotRepeat).then(|| "it does not repeat".into()),
            );
            notes.extend(evidence.on_purpose().map(|_| "every other case passed".into()));
            notes.extend(evidence.on_other_judge());
        } else {
            notes.extend(accepted::warnings(outcome));
        }
        let called_instead = outcome.record.and_then(|record| record.called_instead);
        notes.extend(called_instead.map(|_| "its own main was not run".into()));
        let memory = outcome.most_memory.map_or("-".to_string(), spell_memory);
        Row { verdict, time: spell_time(outcome.slowest_time), memory, notes }
    }
}
