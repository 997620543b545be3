//! The figures of the table: a cell for each input and solver, and then totals, ratios and growth.

use std::time::Duration;

use crate::cli::figures::{log10, spell_ratio, spell_seconds};
use crate::cli::time::results::{seconds, Cell, Heat};
use crate::cli::time::table::Figure;
use crate::listing::Listed;
use crate::trial::Verdict;

pub const NOISY: char = '~';
pub const MOSTLY_START: char = '*';
pub const PARTIAL: char = '+';
/// What an empty cell shows.
pub const NOTHING: &str = "-";

/// What a ratio compares.
#[derive(Clone, Copy)]
struct Score {
    seconds: f64,
    is_mostly_start: bool,
}

fn with_footnotes(text: String, footnotes: &[(bool, char)]) -> Figure {
    let footnotes =
        footnotes.iter().filter(|(applies, _)| *applies).map(|(_, sign)| sign).collect();
    Figure { text, footnotes }
}

/// The median of `cell`, divided among so many `cases`; or its verdict, if it failed.
pub fn time(cell: Option<&Cell>, cases: u64) -> Figure {
    let Some(cell) = cell else { return Figure::plain(NOTHING) };
    let Some(timing) = cell.timing.filter(|_| !cell.verdict.is_failure()) else {
        return Figure::plain(cell.verdict.label());
    };
    let text = spell_seconds(seconds(timing.median) / cases as f64);
    with_footnotes(text, &[(timing.is_noisy(), NOISY), (cell.is_mostly_start, MOSTLY_START)])
}

/// A file that we could not read is no solver's fault, so it is in no total.
pub fn readable(heats: &[Heat]) -> Vec<&Heat> {
    heats.iter().filter(|heat| heat.cases.is_some()).listed()
}

/// The sum of a solver's medians; or its first failure, and how often that came.
pub fn total(heats: &[&Heat], solver: usize) -> Figure {
    let cells = heats.iter().filter_map(|heat| heat.cells[solver].as_ref()).listed();
    let failures: Vec<Verdict> =
        cells.iter().map(|cell| cell.verdict).filter(|it| it.is_failure()).listed();
    if let Some(first) = failures.first() {
        let count = failures.iter().filter(|&verdict| verdict == first).count();
        return Figure::plain(format!("{count} {}", first.label()));
    }
    let Some(Score { seconds, is_mostly_start }) = sum(&cells) else {
        return Figure::plain(NOTHING);
    };
    let footnotes = [(cells.len() < heats.len(), PARTIAL), (is_mostly_start, MOSTLY_START)];
    with_footnotes(spell_seconds(seconds), &footnotes)
}

/// Each solver's time on `heats`, against the fastest. Only one that was right on all gets a ratio.
pub fn ratios(heats: &[&Heat], solvers: usize) -> Vec<Figure> {
    let score = |solver: usize| {
        let cells = heats.iter().map(|heat| heat.cells[solver].as_ref());
        sum(&cells.collect::<Option<Vec<_>>>()?)
    };
    let scores = (0..solvers).map(score).listed();
    let fastest = scores.iter().flatten().min_by(|a, b| a.seconds.total_cmp(&b.seconds));
    let ratio = |score: &Option<Score>| {
        let (Some(score), Some(fastest)) = (score, fastest) else { return Figure::plain(NOTHING) };
        let is_fastest = score.seconds == fastest.seconds;
        let text =
            if is_fastest { "1x".into() } else { spell_ratio(score.seconds / fastest.seconds) };
        with_footnotes(text, &[(score.is_mostly_start || fastest.is_mostly_start, MOSTLY_START)])
    };
    scores.iter().map(ratio).listed()
}

/// Absent unless there are `cells`, and all are right.
fn sum(cells: &[&Cell]) -> Option<Score> {
    let all: Duration = cells.iter().map(|cell| cell.right_time()).sum::<Option<_>>()?;
    let starts = cells.iter().filter(|cell| cell.is_mostly_start);
    let starts: Duration = starts.filter_map(|cell| cell.right_time()).sum();
    (!cells.is_empty())
        .then_some(Score { seconds: seconds(all), is_mostly_start: 2 * starts > all })
}

/// One size of a sweep, on which a solver was right.
pub struct Point {
    pub size: i64,
    /// For one case.
    pub seconds: f64,
    pub is_mostly_start: bool,
}

/// From the smallest size to the largest.
pub fn points(heats: &[Heat], solver: usize) -> Vec<Point> {
    let mut points: Vec<Point> = Vec::new();
    for heat in heats {
        let (Some(size), Some(seconds)) = (heat.size, heat.seconds_a_case(solver)) else {
            continue;
        };
        let is_mostly_start = heat.cells[solver].as_ref().is_some_and(|it| it.is_mostly_start);
        if let Err(place) = points.binary_search_by_key(&size, |point| point.size) {
            points.insert(place, Point { size, seconds, is_mostly_start });
        }
    }
    points
}

/// The power of N between the last two `points`.
pub fn growth(points: &[Point]) -> Figure {
    let [.., smaller, larger] = points else { return Figure::plain(NOTHING) };
    let sizes = log10(larger.size as f64 / smaller.size as f64);
    let power = log10(larger.seconds / smaller.seconds) / sizes;
    let text = match power {
        // A start that is shared among fewer cases would look like growth.
        _ if larger.is_mostly_start || !power.is_finite() => NOTHING.to_string(),
        ..0.05 => "flat".to_string(),
        _ => format!("N^{power:.1}"),
    };
    with_footnotes(text, &[(smaller.is_mostly_start || larger.is_mostly_start, MOSTLY_START)])
}
