//! Prints each input's rows as it finishes, and sums up at the end.

use std::time::Duration;

use crate::cli::failure::{complain, print, Failure};
use crate::cli::figures::{spell_rate, spell_time};
use crate::cli::time::csv;
use crate::cli::time::input::Input;
use crate::cli::time::measure::{Row, Setup};
use crate::cli::time::table::Table;
use crate::trial::timing::Repeats;
use crate::trial::Verdict;
use crate::wording::plural;

const SCALE: &str =
    "The ratio is to the fastest solver. Bars are on a log scale: ### is ten times.\n";

pub struct Report<'a> {
    setup: &'a Setup,
    /// Absent for CSV.
    table: Option<Table>,
    verdicts: Vec<Verdict>,
    timed: Vec<Timed>,
    inputs: usize,
    /// In the order in which the solvers first came.
    totals: Vec<Total>,
}

/// One solver's rows.
#[derive(Default)]
struct Total {
    solver: String,
    verdicts: Vec<Verdict>,
    medians: Vec<Duration>,
}

/// A row that has a time. They are ordered by it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Timed {
    median: Duration,
    name: String,
    cases: u64,
}

impl<'a> Report<'a> {
    pub fn start(setup: &'a Setup, inputs: &[Input<'_>], as_csv: bool) -> Result<Self, Failure> {
        let table = (!as_csv).then(|| Table::new(inputs, &Vec::from_iter(setup.solvers())));
        print(&table.as_ref().map_or(csv::HEADER.to_string(), Table::header))?;
        Ok(Report {
            setup,
            table,
            verdicts: Vec::new(),
            timed: Vec::new(),
            inputs: inputs.len(),
            totals: Vec::new(),
        })
    }

    pub fn add(&mut self, input: &Input<'_>, rows: &[Row]) -> Result<(), Failure> {
        let is_set_apart = self.has_several_solvers() && !self.verdicts.is_empty();
        for row in rows {
            self.verdicts.push(row.verdict);
            self.add_to_total(row);
            let cases = row.cases.unwrap_or(0);
            self.timed.extend(row.timing.map(|timing| Timed {
                median: timing.median,
                name: input.name.clone(),
                cases,
            }));
            if self.table.is_none() {
                print(&csv::line(input, row, self.setup.times_processes()))?;
                row.notes.iter().for_each(|note| complain(note));
            }
        }
        let Some(table) = &self.table else { return Ok(()) };
        print(&format!("{}{}", if is_set_apart { "\n" } else { "" }, table.rows(input, rows)))
    }

    pub fn finish(self) -> Result<(), Failure> {
        if self.table.is_some() {
            print(&(self.tally() + &self.method() + &self.totals()))?;
        }
        if self.verdicts.iter().any(|verdict| verdict.is_failure()) {
            return Err(Failure::FAILED);
        }
        Ok(())
    }

    fn add_to_total(&mut self, row: &Row) {
        let known = self.totals.iter().position(|total| total.solver == row.solver);
        let index = known.unwrap_or(self.totals.len());
        if known.is_none() {
            self.totals.push(Total { solver: row.solver.clone(), ..Total::default() });
        }
        self.totals[index].verdicts.push(row.verdict);
        self.totals[index].medians.extend(row.timing.map(|timing| timing.median));
    }

    /// A line for each solver. With one input, its own row says as much.
    fn totals(&self) -> String {
        if !self.has_several_solvers() || self.inputs == 1 {
            return String::new();
        }
        let width = self.totals.iter().map(|it| it.solver.chars().count()).max().unwrap_or(0);
        let line = |Total { solver, verdicts, medians }: &Total| {
            let time = spell_time(medians.iter().sum());
            let time = match medians.len() {
                0 => "no run finished".to_string(),
                all if all == self.inputs => format!("{time} in total"),
                some => format!("{time} in total, on {some} of {} inputs", self.inputs),
            };
            format!("{solver:width$}  {}; {time}\n", Verdict::count(verdicts))
        };
        format!("\n{}", String::from_iter(self.totals.iter().map(line)))
    }

    fn has_several_solvers(&self) -> bool {
        self.setup.solvers().count() > 1
    }

    /// A single row is its own summary.
    fn tally(&self) -> String {
        if self.verdicts.len() == 1 {
            return "\n".to_string();
        }
        let rows = plural(self.verdicts.len() as u64, "row");
        let mut tally = format!("\n{rows}: {}", Verdict::count(&self.verdicts));
        if self.setup.engines.len() > 1 && self.verdicts.contains(&Verdict::Unchecked) {
            tally += ", where the engines agree";
        }
        if let Some(slowest) = self.timed.iter().max().filter(|_| !self.has_several_solvers()) {
            let time = self.timed.iter().map(|row| row.median).sum();
            let cases = self.timed.iter().map(|row| row.cases).sum();
            tally += &format!("\ntotal: {} in {}", plural(cases, "case"), spell_time(time));
            tally += &format!(", {} cases/s", spell_rate(cases, time));
            tally += &format!("\nslowest: {}, {}", slowest.name, spell_time(slowest.median));
        }
        tally + "\n"
    }

    fn method(&self) -> String {
        if self.timed.is_empty() {
            return String::new();
        }
        let Repeats { runs, warmups } = self.setup.repeats;
        let runs = plural(runs, "run");
        let warmups = plural(warmups, "warm-up");
        let what = match self.setup.times_processes() {
            true => "each a whole process, start-up included",
            false => "in memory, from parsing to formatting",
        };
        let scale = if self.has_several_solvers() { SCALE } else { "" };
        format!("Medians of {runs} after {warmups}, {what}.\n{scale}")
    }
}
