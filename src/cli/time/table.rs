//! Rows as a table that keeps to 80 columns where it can.

use std::iter;
use std::time::Duration;

use crate::cli::figures::{spell_seconds, three_figures};
use crate::cli::time::input::Input;
use crate::cli::time::measure::Row;

const SCREEN: usize = 80;
/// A longer name of a solver pushes its row along.
const MAX_SOLVER: usize = 28;
/// Each input's name goes on a line of its own, rather than leave the bars less room.
const MIN_BAR: usize = 10;
/// The cube root of ten. Calling `log10` would make every start of the program load a library.
const RATIO_PER_MARK: f64 = 2.1544;

/// The widths of the columns.
pub struct Table {
    /// It is 0 if each name has a line of its own.
    name: usize,
    cases: usize,
    solver: usize,
    has_ratios: bool,
}

/// The text of one line.
#[derive(Default)]
struct Cells<'a> {
    name: &'a str,
    cases: &'a str,
    solver: &'a str,
    verdict: &'a str,
    median: &'a str,
    each: &'a str,
    ratio: &'a str,
    bar: &'a str,
}

impl Table {
    pub fn new(inputs: &[Input<'_>], solvers: &[String]) -> Table {
        let width = |text: &String| text.chars().count();
        let digits = |input: &Input<'_>| input.most_cases.map_or(9, |it| it.to_string().len());
        let mut table = Table {
            name: inputs.iter().map(|input| width(&input.name)).fold(5, usize::max).min(SCREEN),
            cases: inputs.iter().map(digits).fold(5, usize::max),
            solver: solvers.iter().map(width).fold(6, usize::max).min(MAX_SOLVER),
            has_ratios: solvers.len() > 1,
        };
        let is_too_wide = match table.has_ratios {
            true => table.bar_room() < MIN_BAR,
            false => table.header().trim_end().len() > SCREEN,
        };
        if is_too_wide {
            table.name = 0;
        }
        table
    }

    pub fn header(&self) -> String {
        self.line(Cells {
            name: "input",
            cases: "cases",
            solver: "solver",
            verdict: "verdict",
            median: "median",
            each: "a case",
            ratio: if self.has_ratios { "ratio" } else { "" },
            bar: "",
        })
    }

    /// The rows of one input, each followed by its notes.
    pub fn rows(&self, input: &Input<'_>, rows: &[Row]) -> String {
        let right = rows.iter().filter(|row| !row.verdict.is_failure());
        let fastest = right.filter_map(|row| Some(row.timing?.median)).min().unwrap_or_default();
        let mut text = if self.name == 0 { format!("{}\n", input.name) } else { String::new() };
        for (index, row) in rows.iter().enumerate() {
            text += &self.row(&input.name, row, (rows.len() > 1).then_some(fastest));
            if index == 0 || row.notes != rows[index - 1].notes {
                text.extend(row.notes.iter().map(|note| format!("    {note}\n")));
            }
        }
        text
    }

    /// There is no `fastest` time to compare with if the input has one solver.
    fn row(&self, name: &str, row: &Row, fastest: Option<Duration>) -> String {
        let or_dash = |text: Option<String>| text.unwrap_or("-".to_string());
        let time = row.timing.map(|timing| timing.median.as_secs_f64());
        let each = time.zip(row.cases.filter(|&it| it > 0)).map(|(time, it)| time / it as f64);
        let right_time = time.filter(|_| !row.verdict.is_failure());
        let to_fastest = |(time, fastest): (f64, Duration)| time / fastest.as_secs_f64().max(1e-9);
        let ratio = right_time.zip(fastest).map(to_fastest).map(|ratio| ratio.max(1.0));
        let spelled_ratio = or_dash(ratio.map(|ratio| three_figures(ratio) + "x"));
        self.line(Cells {
            name,
            cases: &or_dash(row.cases.map(|it| it.to_string())),
            solver: &row.solver,
            verdict: row.verdict.label(),
            median: &or_dash(time.map(spell_seconds)),
            each: &or_dash(each.map(spell_seconds)),
            ratio: if fastest.is_some() { &spelled_ratio } else { "" },
            bar: &ratio.map_or(String::new(), |ratio| self.bar(ratio)),
        })
    }

    fn line(&self, cells: Cells<'_>) -> String {
        let Cells { name, cases, solver, verdict, median, each, ratio, bar } = cells;
        let Table { name: names, cases: digits, solver: solvers, .. } = *self;
        let name = if names == 0 { "" } else { name };
        let who = format!("{name:names$}  {cases:>digits$}  {solver:solvers$}  {verdict:7}");
        format!("{who}  {median:>7}  {each:>7}  {ratio:>8}  {bar}").trim_end().to_string() + "\n"
    }

    fn bar_room(&self) -> usize {
        let line = self.line(Cells { bar: "#", ..Cells::default() });
        SCREEN.saturating_sub(line.len() - "#\n".len())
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
