//! Rows as CSV, with times in seconds.

use crate::cli::csv::text;
use crate::cli::time::input::Input;
use crate::cli::time::measure::Row;
use crate::trial::timing::Timing;

pub const HEADER: &str = "file,cases,verdict,runs,median,min,max,solver,size,timed\n";

pub fn line(input: &Input<'_>, row: &Row, is_process: bool) -> String {
    let or_empty = |number: Option<u64>| number.map_or(String::new(), |it| it.to_string());
    let times = row.timing.map_or("0,,,".to_string(), |Timing { runs, median, min, max }| {
        let [median, min, max] = [median, min, max].map(|time| time.as_secs_f64());
        format!("{runs},{median:.9},{min:.9},{max:.9}")
    });
    let fields = [
        text(&input.name),
        or_empty(row.cases),
        row.verdict.label().to_string(),
        times,
        text(&row.solver),
        or_empty(input.size.map(|it| it as u64)),
        if is_process { "process" } else { "memory" }.to_string(),
    ];
    fields.join(",") + "\n"
}
