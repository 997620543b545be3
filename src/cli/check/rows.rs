//! Checks several sources, side by side, and prints their rows in order as they finish.

use std::io::{self, IsTerminal};
use std::time::Duration;

use crate::cli::check::accepted;
use crate::cli::check::exam::{Exam, Outcome};
use crate::cli::check::hints::Evidence;
use crate::cli::check::rejected::input_on_one_line;
use crate::cli::csv;
use crate::cli::failure::{complain, print, tell, Failure};
use crate::cli::figures::{mebibytes, spell_memory, spell_time};
use crate::cli::progress::Progress;
use crate::cli::solutions::Student;
use crate::cli::test_files::TestFiles;
use crate::listing::Listed;
use crate::trial::cores::in_order;
use crate::trial::cut::Finding;
use crate::trial::Verdict;

/// The most characters of a failing input that a row of the table shows.
const MAX_SHOWN: usize = 200;
/// The most characters of a failing input in CSV. A spreadsheet's cell holds little more.
const MAX_IN_A_CELL: usize = 32_000;
const CSV_HEADER: &str = "file,verdict,time,memory,input\n";

struct Grade {
    verdict: Verdict,
    time: Option<Duration>,
    memory: Option<u64>,
    input: Option<String>,
    notes: Vec<String>,
}

pub fn check_each(
    exam: &Exam,
    tests: &TestFiles,
    students: &[Student],
    as_csv: bool,
) -> Result<(), Failure> {
    let width = students.iter().map(|it| it.name().chars().count()).fold("file".len(), usize::max);
    let mut verdicts = Vec::new();
    let header = match as_csv {
        true => CSV_HEADER.to_string(),
        false if io::stdout().is_terminal() => {
            line(["", "file", "time", "memory", "failing input"], width)
        }
        false => String::new(),
    };
    let mut printed = print(&header);
    let most_shown = if as_csv { MAX_IN_A_CELL } else { MAX_SHOWN };
    let announce = |done: usize| {
        let mut progress = Progress::new(format!("{} of {}: ", done + 1, students.len()));
        progress.show(true, format_args!("{}", students.get(done)?.name()));
        Some(progress)
    };
    let mut progress = announce(0);
    in_order(
        students.len(),
        &|index, _| Grade::of(exam, tests, &students[index], most_shown),
        &mut |row| {
            drop(progress.take());
            let name = students[verdicts.len()].name();
            verdicts.push(row.verdict);
            printed = if as_csv { row.print_as_csv(&name) } else { row.print(&name, width) };
            progress = announce(verdicts.len());
            printed.is_ok()
        },
    );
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

impl Grade {
    /// It keeps `most_shown` characters of a failing input.
    fn of(exam: &Exam, tests: &TestFiles, student: &Student, most_shown: usize) -> Grade {
        let unmeasured = |verdict: Verdict, note: String| Grade {
            verdict,
            time: None,
            memory: None,
            input: None,
            notes: vec![note],
        };
        let solution = match student {
            Student::Solution(solution) => solution,
            Student::NoSource { cause, .. } => {
                return unmeasured(Verdict::Unchecked, cause.to_string())
            }
        };
        let ready = match solution.build(&exam.dialect, Progress::hidden()) {
            Ok(ready) => ready,
            Err(unbuilt) => return unmeasured(unbuilt.verdict, unbuilt.summary),
        };
        let mut outcome = exam.begin(solution, &ready, tests.are_in_range);
        match outcome.try_files(tests, Progress::hidden()) {
            Ok(()) => Grade::measured(&outcome, most_shown),
            Err(failure) => unmeasured(Verdict::NotRun, failure.message.unwrap_or_default()),
        }
    }

    fn measured(outcome: &Outcome<'_>, most_shown: usize) -> Grade {
        let mut verdict = Verdict::Accepted;
        let mut input = None;
        let mut notes = Vec::new();
        if let Some(rejection) = &outcome.rejection {
            let (found, evidence) = (&rejection.found, Evidence { outcome, rejection, case: None });
            verdict = found.attempt.judgement.verdict;
            input = Some(input_on_one_line(found, most_shown));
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
        Grade {
            verdict,
            time: Some(outcome.slowest.time()),
            memory: outcome.most_memory,
            input,
            notes,
        }
    }

    fn print(self, name: &str, width: usize) -> Result<(), Failure> {
        let label = self.verdict.label();
        let time = self.time.map_or("-".to_string(), spell_time);
        let memory = self.memory.map_or("-".to_string(), spell_memory);
        let notes = self.input.into_iter().chain(self.notes).listed().join("; ");
        print(&line([label, name, &time, &memory, &notes], width))
    }

    /// The notes have no column, so they go to standard error.
    fn print_as_csv(self, name: &str) -> Result<(), Failure> {
        let fields = [
            csv::text(name),
            self.verdict.label().to_string(),
            self.time.map_or(String::new(), |time| format!("{:.3}", time.as_secs_f64())),
            self.memory.map_or(String::new(), |bytes| mebibytes(bytes).to_string()),
            csv::text(&self.input.unwrap_or_default()),
        ];
        print(&(fields.join(",") + "\n"))?;
        self.notes.iter().for_each(|note| complain(&format!("{name}: {note}")));
        Ok(())
    }
}

fn line([verdict, name, time, memory, notes]: [&str; 5], width: usize) -> String {
    let line = format!("{verdict:3}  {name:width$}  {time:>7}  {memory:>8}  {notes}");
    format!("{}\n", line.trim_end())
}
