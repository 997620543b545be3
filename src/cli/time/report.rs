//! Prints each input's rows as it finishes, and sums up at the end.

use std::time::Duration;

use crate::cli::failure::{complain, print, Failure};
use crate::cli::time::csv;
use crate::cli::time::input::Input;
use crate::cli::time::measure::{Row, Setup};
use crate::cli::time::table::{spell_rate, spell_time, Table};
use crate::judge::plural;
use crate::trial::Verdict;

pub struct Report<'a> {
    setup: &'a Setup,
    is_comparison: bool,
    /// What the footer says of rows with no verdict.
    unjudged: &'static str,
    /// Absent for CSV.
    table: Option<Table>,
    verdicts: Vec<Verdict>,
    cases: u64,
    /// The sum of the medians.
    time: Duration,
    slowest: Option<(Duration, String)>,
}

impl<'a> Report<'a> {
    pub fn start(
        setup: &'a Setup,
        inputs: &[Input<'_>],
        is_comparison: bool,
        as_csv: bool,
    ) -> Result<Report<'a>, Failure> {
        let solvers = is_comparison.then(|| setup.solvers().collect());
        let table = (!as_csv).then(|| Table::new(inputs, solvers));
        print(&table.as_ref().map_or_else(|| csv::header(is_comparison), Table::header))?;
        let (verdicts, cases, time, slowest) = Default::default();
        let is_generated = inputs.iter().any(|input| input.size().is_some());
        let unjudged = if is_generated { "not judged" } else { "with no expected file" };
        Ok(Report { setup, is_comparison, unjudged, table, verdicts, cases, time, slowest })
    }

    pub fn add(&mut self, input: &Input<'_>, rows: &[Row]) -> Result<(), Failure> {
        let is_set_apart = self.setup.solvers().count() > 1 && !self.verdicts.is_empty();
        for row in rows {
            self.verdicts.push(row.verdict);
            if let Some(timing) = row.timing {
                self.cases += row.cases.unwrap_or(0);
                self.time += timing.median;
                self.slowest = self.slowest.take().max(Some((timing.median, input.name.clone())));
            }
            if self.table.is_none() {
                print(&csv::line(input, row, self.is_comparison))?;
                row.notes.iter().for_each(|note| complain(note));
            }
        }
        let Some(table) = &self.table else { return Ok(()) };
        print(&format!("{}{}", if is_set_apart { "\n" } else { "" }, table.rows(input, rows)))
    }

    pub fn finish(self) -> Result<(), Failure> {
        if self.table.is_some() {
            print(&(self.tally() + &self.method()))?;
        }
        match self.count(Verdict::Accepted) + self.count(Verdict::Unchecked) {
            passed if passed == self.verdicts.len() => Ok(()),
            _ => Err(Failure { status: 1, message: None }),
        }
    }

    fn count(&self, verdict: Verdict) -> usize {
        self.verdicts.iter().filter(|&&it| it == verdict).count()
    }

    /// A single row is its own summary.
    fn tally(&self) -> String {
        if self.verdicts.len() == 1 {
            return "\n".to_string();
        }
        let mut verdicts = vec![Verdict::Accepted, Verdict::WrongAnswer, Verdict::RuntimeError];
        verdicts.extend(self.setup.rival.as_ref().map(|_| Verdict::TimeLimit));
        let counts: String =
            verdicts.iter().map(|&it| format!("{} {}, ", self.count(it), it.label())).collect();
        let rows =
            plural(self.verdicts.len() as u64, if self.is_comparison { "row" } else { "file" });
        let mut tally =
            format!("\n{rows}: {counts}{} {}", self.count(Verdict::Unchecked), self.unjudged);
        if self.setup.engines.len() > 1 && self.count(Verdict::Unchecked) > 0 {
            tally += ", where the engines agree";
        }
        match &self.slowest {
            Some((time, name)) if !self.is_comparison => format!(
                "{tally}\ntotal: {} in {}, {} cases/s\nslowest: {name}, {}\n",
                plural(self.cases, "case"),
                spell_time(self.time),
                spell_rate(self.cases, self.time),
                spell_time(*time),
            ),
            _ => tally + "\n",
        }
    }

    fn method(&self) -> String {
        if self.slowest.is_none() {
            return String::new();
        }
        let (runs, warmups) =
            (plural(self.setup.repeats.runs, "run"), plural(self.setup.repeats.warmups, "warm-up"));
        let what = match self.setup.rival {
            Some(_) => "each a whole process, start-up included",
            None => "in memory, from parsing to formatting",
        };
        let scale =
            "The ratio is to the input's fastest. Bars are on a log scale: ### is ten times.\n";
        format!(
            "Medians of {runs} after {warmups}, {what}.\n{}",
            if self.is_comparison { scale } else { "" }
        )
    }
}
