//! Prints each input's row as it finishes, and sums up at the end.

use crate::cli::failure::{complain, print, tell, Failure};
use crate::cli::time::input::Input;
use crate::cli::time::measure::Race;
use crate::cli::time::results::Heat;
use crate::cli::time::summary::{self, MOSTLY_START, NOISY, NOTHING, PARTIAL};
use crate::cli::time::table::{Figure, Row, Table};
use crate::cli::time::{csv, failures};
use crate::listing::Listed;
use crate::trial::Verdict;
use crate::wording::plural;

const LONE_SOLVERS_COLUMNS: [&str; 4] = ["cases", "verdict", "median", "a case"];
const FOOTNOTES: [(char, &str); 3] = [
    (NOISY, "The runs differ by more than half."),
    (MOSTLY_START, "This mostly measures the start of a process. More cases would help."),
    (PARTIAL, "This total lacks the inputs that the engine cannot take."),
];

pub struct Report<'a> {
    race: &'a Race,
    /// Absent for CSV.
    table: Option<Table>,
    pub heats: Vec<Heat>,
    /// All that the table has shown.
    footnotes: String,
}

impl<'a> Report<'a> {
    pub fn new(race: &'a Race, inputs: &[Input<'_>], as_csv: bool) -> Report<'a> {
        let is_sweep = inputs.iter().any(|input| input.size.is_some());
        let (corner, figures) = match &race.entrants[..] {
            [_] => ("input", LONE_SOLVERS_COLUMNS.map(Figure::plain).to_vec()),
            several => (
                if is_sweep { "a case" } else { "input" },
                several.iter().map(|entrant| Figure::plain(entrant.name())).listed(),
            ),
        };
        let labels = inputs.iter().map(|input| &*input.name).chain(["growth"]).listed();
        let table = (!as_csv).then(|| Table::new(Row { label: corner.into(), figures }, &labels));
        Report { race, table, heats: Vec::new(), footnotes: String::new() }
    }

    pub fn add(&mut self, heat: Heat) -> Result<(), Failure> {
        let text = match self.table {
            Some(_) => self.add_rows(vec![self.row(&heat)]),
            None if self.heats.is_empty() => {
                csv::HEADER.to_string() + &csv::lines(&heat, self.race)
            }
            None => csv::lines(&heat, self.race),
        };
        heat.warning.iter().for_each(|warning| complain(warning));
        self.heats.push(heat);
        print(&text)
    }

    pub fn finish(&mut self) -> Result<(), Failure> {
        let failures = failures::describe(&self.heats, &self.race.entrants);
        if self.table.is_none() {
            tell(&failures.join("\n"));
            return Ok(());
        }
        let mut table = self.add_rows(self.last_rows());
        table.extend(self.table.as_mut().map(Table::flush));
        print(&[vec![table], failures, vec![self.conclusion()]].concat().join("\n"))
    }

    pub fn has_failure(&self) -> bool {
        self.verdicts().any(Verdict::is_failure)
    }

    fn verdicts(&self) -> impl Iterator<Item = Verdict> + '_ {
        self.heats.iter().flat_map(|heat| heat.cells.iter().flatten()).map(|cell| cell.verdict)
    }

    fn add_rows(&mut self, rows: Vec<Row>) -> String {
        self.footnotes.extend(rows.iter().flat_map(|row| &row.figures).map(|it| &*it.footnotes));
        self.table.as_mut().map_or(String::new(), |table| table.add(rows))
    }

    fn row(&self, heat: &Heat) -> Row {
        let figures = match &heat.cells[..] {
            [Some(cell)] => {
                let time = |cases: Option<u64>| match cell.right_time().and(cases) {
                    Some(cases @ 1..) => summary::time(Some(cell), cases),
                    _ => Figure::plain(NOTHING),
                };
                let cases = heat.cases.map_or(Figure::plain(NOTHING), Figure::plain);
                vec![cases, Figure::plain(cell.verdict.label()), time(Some(1)), time(heat.cases)]
            }
            cells => {
                // Sizes may have different numbers of cases.
                let cases = heat.size.and(heat.cases).unwrap_or(1);
                cells.iter().map(|cell| summary::time(cell.as_ref(), cases)).listed()
            }
        };
        Row { label: heat.name.clone(), figures }
    }

    /// The total, the ratio and the growth, where each says something.
    fn last_rows(&self) -> Vec<Row> {
        let (heats, solvers) = (&self.heats, self.race.entrants.len());
        let largest = heats.iter().filter(|heat| heat.size.is_some()).max_by_key(|heat| heat.size);
        let compared = largest.map_or(summary::readable(heats), |heat| vec![heat]);
        let empty = Figure::default;
        let mut rows = Vec::new();
        let mut add = |label: &str, figures| rows.push(Row { label: label.into(), figures });
        if largest.is_none() && heats.len() > 1 {
            let totals = (0..solvers).map(|it| summary::total(&compared, it)).listed();
            let cases = Figure::plain(compared.iter().filter_map(|heat| heat.cases).sum::<u64>());
            match &totals[..] {
                [total] => add("total", vec![cases, empty(), total.clone(), empty()]),
                _ => add("total", totals),
            }
        }
        if solvers > 1 {
            add("ratio", summary::ratios(&compared, solvers));
        }
        if heats.iter().any(|heat| heat.size != heats[0].size) {
            let growth = |solver: usize| summary::growth(&summary::points(heats, solver));
            match solvers {
                1 => add("growth", vec![empty(), empty(), empty(), growth(0)]),
                _ => add("growth", (0..solvers).map(growth).listed()),
            }
        }
        rows
    }

    /// Whether the solvers are right, how they were timed, and what the footnotes mean.
    fn conclusion(&self) -> String {
        let runs = plural(self.race.repeats.runs, "run");
        let how = self.race.method();
        let mut text = format!("{} Medians of {runs}, {how}.\n", self.on_verdicts());
        let sized = self.heats.iter().filter(|heat| heat.size.is_some());
        let counts = sized.filter_map(|heat| Some((heat.cases?, &heat.name))).listed();
        if self.race.entrants.len() > 1 && counts.iter().any(|it| it.0 != counts[0].0) {
            let counts = counts.iter().map(|(cases, name)| format!("{cases} at {name}"));
            text += &format!("Cases: {}.\n", counts.listed().join(", "));
        }
        let footnotes = FOOTNOTES.iter().filter(|(sign, _)| self.footnotes.contains(*sign));
        text.extend(footnotes.map(|(sign, meaning)| format!("{sign} {meaning}\n")));
        text
    }

    fn on_verdicts(&self) -> String {
        let entrants = &self.race.entrants;
        if let [engine] = &entrants[..] {
            let verdicts = Verdict::count(&self.verdicts().listed());
            return format!("The engine {}: {verdicts}.", engine.name());
        }
        let readable = summary::readable(&self.heats);
        let has_failed = |solver: &usize| {
            let mut cells = readable.iter().filter_map(|heat| heat.cells[*solver].as_ref());
            cells.any(|cell| cell.verdict.is_failure())
        };
        let mut sentences = Vec::new();
        match (0..entrants.len()).filter(has_failed).count() {
            _ if readable.is_empty() => {}
            0 if readable.iter().all(|heat| heat.has_expected_file) => {
                sentences.push("All solvers are right.".to_string())
            }
            0 => sentences.push("All solvers agree.".to_string()),
            failed => sentences.push(format!("{failed} of {} solvers failed.", entrants.len())),
        }
        if let unread @ 1.. = self.heats.len() - readable.len() {
            sentences.push(format!("That leaves out {}.", plural(unread as u64, "bad input")));
        }
        sentences.join(" ")
    }
}
