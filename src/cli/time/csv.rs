//! Rows as CSV, with times in seconds.

use crate::cli::csv::text;
use crate::cli::time::measure::Race;
use crate::cli::time::results::{Cell, Heat};
use crate::trial::timing::Timing;

pub const HEADER: &str = "file,cases,verdict,runs,median,min,max,solver,size,timed\n";

/// A line for each solver that was not left out.
pub fn lines(heat: &Heat, race: &Race) -> String {
    let cells = heat.cells.iter().zip(&race.entrants);
    let lines = cells.filter_map(|(cell, entrant)| {
        Some(line(heat, cell.as_ref()?, &entrant.name(), race.times_processes()))
    });
    lines.collect()
}

fn line(heat: &Heat, cell: &Cell, solver: &str, is_process: bool) -> String {
    let or_empty = |number: Option<u64>| number.map_or(String::new(), |it| it.to_string());
    let times = cell.timing.map_or("0,,,".to_string(), |Timing { runs, median, min, max }| {
        let [median, min, max] = [median, min, max].map(|time| time.as_secs_f64());
        format!("{runs},{median:.9},{min:.9},{max:.9}")
    });
    let fields = [
        text(&heat.name),
        or_empty(heat.cases),
        cell.verdict.label().to_string(),
        times,
        text(solver),
        or_empty(heat.size.map(|it| it as u64)),
        if is_process { "process" } else { "memory" }.to_string(),
    ];
    fields.join(",") + "\n"
}
