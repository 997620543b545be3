//! Rows as a table that keeps to 80 columns where it can.

use std::iter;
use std::time::Duration;

use crate::cli::figures::{spell_rate, spell_seconds, spell_time, three_figures};
use crate::cli::time::input::Input;
use crate::cli::time::measure::Row;

const SCREEN: usize = 80;
/// A longer name pushes its row along, and a longer solver is cut.
const MAX_NAME: usize = 60;
const MAX_SOLVER: usize = 20;
/// A comparison puts each name on a line of its own rather than leave the bars less room.
const MIN_BAR: usize = 10;
/// The cube root of ten. Calling `log10` would make every start of the program load a library.
const RATIO_PER_MARK: f64 = 2.1544;

/// The widths of the columns.
pub struct Table {
    name: usize,
    cases: usize,
    /// Absent unless it is a comparison.
    solver: Option<usize>,
}

impl Table {
    pub fn new(inputs: &[Input<'_>], solvers: Option<Vec<String>>) -> Table {
        let width = |text: &String| text.chars().count();
        let digits = |input: &Input<'_>| input.most_cases.map_or(9, |it| it.to_string().len());
        let mut table = Table {
            name: inputs.iter().map(|input| width(&input.name)).fold(5, usize::max).min(MAX_NAME),
            cases: inputs.iter().map(digits).fold(5, usize::max),
            solver: solvers.map(|it| it.iter().map(width).fold(6, usize::max).min(MAX_SOLVER)),
        };
        if table.solver.is_some() && table.bar_room() < MIN_BAR {
            table.name = 0;
        }
        table
    }

    pub fn header(&self) -> String {
        let name = if self.name == 0 { "" } else { "input" };
        match self.solver {
            None => self.single(["file", "cases", "verdict", "median", "min", "cases/s"]),
            Some(_) => {
                self.compared([name, "cases", "solver", "verdict", "median", "a case", "ratio", ""])
            }
        }
    }

    /// The rows of one input, each followed by its notes.
    pub fn rows(&self, input: &Input<'_>, rows: &[Row]) -> String {
        let right = rows.iter().filter(|row| !row.verdict.is_failure());
        let fastest = right.filter_map(|row| Some(row.timing?.median)).min();
        let mut text = if self.name == 0 { format!("{}\n", input.name) } else { String::new() };
        for (index, row) in rows.iter().enumerate() {
            text += &self.row(&input.name, row, fastest.unwrap_or_default());
            if index == 0 || row.notes != rows[index - 1].notes {
                text.extend(row.notes.iter().map(|note| format!("    {note}\n")));
            }
        }
        text
    }

    fn row(&self, name: &str, row: &Row, fastest: Duration) -> String {
        let or_dash = |text: Option<String>| text.unwrap_or("-".to_string());
        let cases = or_dash(row.cases.map(|it| it.to_string()));
        let verdict = row.verdict.label();
        let time = row.timing.map(|timing| timing.median.as_secs_f64());
        let median = or_dash(time.map(spell_seconds));
        if self.solver.is_none() {
            let min = or_dash(row.timing.map(|timing| spell_time(timing.min)));
            let rate = row.timing.zip(row.cases).map(|(it, cases)| spell_rate(cases, it.median));
            return self.single([name, &cases, verdict, &median, &min, &or_dash(rate)]);
        }
        let each = time.zip(row.cases.filter(|&it| it > 0)).map(|(time, it)| time / it as f64);
        let right_time = time.filter(|_| !row.verdict.is_failure());
        let ratio = right_time.map(|time| (time / fastest.as_secs_f64().max(1e-9)).max(1.0));
        let bar = ratio.map_or(String::new(), |ratio| self.bar(ratio));
        let ratio = or_dash(ratio.map(|ratio| three_figures(ratio) + "x"));
        let name = if self.name == 0 { "" } else { name };
        let each = or_dash(each.map(spell_seconds));
        self.compared([name, &cases, &row.solver, verdict, &median, &each, &ratio, &bar])
    }

    fn single(&self, [name, cases, verdict, median, min, rate]: [&str; 6]) -> String {
        let Table { name: names, cases: digits, .. } = *self;
        format!("{name:names$}  {cases:>digits$}  {verdict:7}  {median:>7}  {min:>7}  {rate:>8}\n")
    }

    fn compared(&self, cells: [&str; 8]) -> String {
        let [name, cases, solver, verdict, median, each, ratio, bar] = cells;
        let names = self.name;
        let digits = self.cases;
        let solvers = self.solver.unwrap_or(0);
        let who =
            format!("{name:names$}  {cases:>digits$}  {solver:solvers$.solvers$}  {verdict:7}");
        format!("{who}  {median:>7}  {each:>7}  {ratio:>8}  {bar}").trim_end().to_string() + "\n"
    }

    fn bar_room(&self) -> usize {
        SCREEN.saturating_sub(self.compared(["", "", "", "", "", "", "", "#"]).len() - 2)
    }

    fn bar(&self, ratio: f64) -> String {
        let rungs = iter::successors(Some(RATIO_PER_MARK.sqrt()), |it| Some(it * RATIO_PER_MARK));
        let marks = 1 + rungs.take_while(|&rung| rung < ratio).count();
        match self.bar_room().max(2) {
            room if marks > room => "#".repeat(room - 1) + ">",
            _ => "#".repeat(marks),
        }
    }
}
