//! Prints a row for each file as it finishes, as a table with a summary or as CSV.

use std::time::Duration;

use crate::cli::failure::{complain, print, Failure};
use crate::cli::time::files::Input;
use crate::cli::time::measure::{Outcome, Plan, Timing, Verdict};
use crate::judge::error::plural;

pub struct Report {
    csv: bool,
    name_width: usize,
    verdicts: Vec<Verdict>,
    cases: u64,
    /// The sum of the medians.
    time: Duration,
    slowest: Option<(Duration, String)>,
}

impl Report {
    pub fn start(inputs: &[Input], csv: bool) -> Result<Report, Failure> {
        let name_width = inputs.iter().map(|input| input.name.chars().count()).fold(4, usize::max);
        let report = Report {
            csv,
            name_width,
            verdicts: Vec::new(),
            cases: 0,
            time: Duration::ZERO,
            slowest: None,
        };
        if csv {
            print("file,cases,verdict,runs,median,min,max\n")?;
        } else {
            print(&report.table_row(["file", "cases", "verdict", "median", "min", "cases/s"]))?;
        }
        Ok(report)
    }

    pub fn add(&mut self, input: &Input, outcome: &Outcome) -> Result<(), Failure> {
        self.verdicts.push(outcome.verdict);
        if let Some(timing) = &outcome.timing {
            self.cases += timing.cases;
            self.time += timing.median;
            self.slowest = self.slowest.take().max(Some((timing.median, input.name.clone())));
        }
        if self.csv {
            print(&csv_row(input, outcome))?;
            outcome.notes.iter().for_each(|note| complain(note));
            return Ok(());
        }
        let [cases, median, min, rate] = match outcome.timing {
            Some(Timing { cases, median, min, .. }) => {
                [cases.to_string(), spell_time(median), spell_time(min), spell_rate(cases, median)]
            }
            None => ["-"; 4].map(String::from),
        };
        let row =
            self.table_row([&input.name, &cases, label(outcome.verdict), &median, &min, &rate]);
        print(&outcome.notes.iter().fold(row, |row, note| format!("{row}    {note}\n")))
    }

    pub fn finish(self, plan: &Plan) -> Result<(), Failure> {
        if !self.csv {
            print(&self.summary(plan))?;
        }
        match self.count(Verdict::WrongAnswer) + self.count(Verdict::RuntimeError) {
            0 => Ok(()),
            _ => Err(Failure { status: 1, message: None }),
        }
    }

    fn count(&self, verdict: Verdict) -> usize {
        self.verdicts.iter().filter(|&&it| it == verdict).count()
    }

    fn table_row(&self, [name, cases, verdict, median, min, rate]: [&str; 6]) -> String {
        let width = self.name_width;
        format!("{name:width$}  {cases:>9}  {verdict:7}  {median:>9}  {min:>9}  {rate:>11}\n")
    }

    fn summary(&self, plan: &Plan) -> String {
        let verdicts = format!(
            "\n{}: {} AC, {} WA, {} RE, {} with no expected file\n",
            plural(self.verdicts.len() as u64, "file"),
            self.count(Verdict::Accepted),
            self.count(Verdict::WrongAnswer),
            self.count(Verdict::RuntimeError),
            self.count(Verdict::Unchecked),
        );
        let Some((time, name)) = &self.slowest else { return verdicts };
        format!(
            "{verdicts}total: {} in {}, {} cases/s\n\
             slowest: {name}, {}\n\
             Times are medians of {} after {}. They include parsing, solving and\n\
             formatting, in memory, but not starting the program or reading and writing files.\n",
            plural(self.cases, "case"),
            spell_time(self.time),
            spell_rate(self.cases, self.time),
            spell_time(*time),
            plural(plan.runs, "run"),
            plural(plan.warmups, "warm-up"),
        )
    }
}

fn label(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Accepted => "AC",
        Verdict::WrongAnswer => "WA",
        Verdict::RuntimeError => "RE",
        Verdict::Unchecked => "-",
    }
}

fn spell_time(time: Duration) -> String {
    match time.as_secs_f64() {
        seconds if seconds < 1e-3 => format!("{:.1} us", seconds * 1e6),
        seconds if seconds < 1.0 => format!("{:.2} ms", seconds * 1e3),
        seconds => format!("{seconds:.2} s"),
    }
}

fn spell_rate(cases: u64, time: Duration) -> String {
    match cases as f64 / time.as_secs_f64() {
        rate if !rate.is_finite() => "-".to_string(),
        rate if rate < 10.0 => format!("{rate:.2}"),
        rate => format!("{rate:.0}"),
    }
}

fn csv_row(input: &Input, outcome: &Outcome) -> String {
    let (file, verdict) = (csv_text(&input.path.to_string_lossy()), label(outcome.verdict));
    match outcome.timing {
        Some(Timing { cases, runs, median, min, max }) => {
            let [median, min, max] = [median, min, max].map(|time| time.as_secs_f64());
            format!("{file},{cases},{verdict},{runs},{median:.9},{min:.9},{max:.9}\n")
        }
        None => format!("{file},,{verdict},0,,,\n"),
    }
}

/// A field that a spreadsheet will read as text, never as a formula.
fn csv_text(text: &str) -> String {
    let guard = if text.starts_with(['=', '+', '-', '@', '\t', '\r']) { "'" } else { "" };
    if text.contains([',', '"', '\n', '\r']) {
        format!("\"{guard}{}\"", text.replace('"', "\"\""))
    } else {
        format!("{guard}{text}")
    }
}
