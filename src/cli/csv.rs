//! Rows as CSV, with times in seconds.

use crate::cli::time::input::Input;
use crate::cli::time::measure::Row;
use crate::trial::timing::Timing;

/// What a spreadsheet takes as the start of a formula, in ASCII and at full width.
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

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

/// A field that a spreadsheet will read as text, even one that splits lines at semicolons. Control
/// characters are escaped already.
fn text(text: &str) -> String {
    let guard = |part: &str| {
        let start = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        format!("{}{part}", if start.starts_with(FORMULA_STARTS) { "'" } else { "" })
    };
    let text: String = text.split_inclusive(';').map(guard).collect();
    if text.contains([',', ';', '"']) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text
    }
}
